//! One profile's part of the store, as a session sees it.

use jiff::{Timestamp, civil::Date};

use super::{Profile, Store};
use crate::play::{Achievement, History, Itinerary, Learner, Measure, Milestone, Progress, Record};
use crate::rules::{Hand, Rules};
use crate::solver::Level;

pub struct ProfileHistory<'a> {
    pub store: &'a mut Store,
    pub profile: &'a Profile,
}

impl History for ProfileHistory<'_> {
    fn progress(&mut self, rules: &Rules) -> Progress {
        self.store.progress(self.profile, rules)
    }

    fn recent(&mut self, rules: &Rules, most: usize) -> Vec<Record> {
        self.store.recent(self.profile, rules, most)
    }

    fn record_of(&mut self, rules: &Rules, round: i64) -> Option<Record> {
        self.store.record_of(self.profile, rules, round)
    }

    fn daily_records(&mut self, date: Date, rules: &Rules) -> Vec<Record> {
        self.store.daily_records(self.profile, date, rules)
    }

    fn latest(&mut self, most: usize) -> Vec<Record> {
        self.store.latest(self.profile, most)
    }

    fn learner(&mut self, now: Timestamp) -> Learner {
        self.store.learner(self.profile, now)
    }

    fn class_rules(&mut self) -> Option<Rules> {
        self.store.class_rules_of(self.profile)
    }

    fn itinerary(&mut self) -> Itinerary {
        self.store.itinerary(self.profile)
    }

    fn achievements(&mut self) -> Vec<Achievement> {
        self.store.achievements(self.profile).into_keys().collect()
    }

    fn measure(&mut self, measure: Measure) -> u64 {
        self.store.measure(self.profile, measure)
    }

    fn note(&mut self, milestone: Milestone) {
        self.store.note(self.profile, milestone);
    }

    fn open_dailies(&mut self) -> Vec<Record> {
        self.store.open_dailies(self.profile)
    }

    fn has_solved(&mut self, hand: Hand, rules: &Rules) -> bool {
        self.store.has_solved(self.profile, hand, rules)
    }

    fn hands_solved(&mut self, rules: &Rules) -> u64 {
        self.store.hands_solved(self.profile, rules)
    }

    fn best_seconds(&mut self, rules: &Rules, level: Level) -> Option<f64> {
        self.store.best_seconds(self.profile, rules, level)
    }

    fn saved_game(&mut self) -> Option<String> {
        self.store.saved_game(self.profile)
    }

    fn save(&mut self, game: Option<&str>, record: Option<&Record>) {
        self.store.save_game(self.profile, game, record);
    }

    fn save_sprint(&mut self, rules: &Rules, solved: u32) {
        self.store.record_sprint(self.profile, rules, solved);
    }
}
