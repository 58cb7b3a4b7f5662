//! A pupil's history as a desk uses it. It notes each change, in case the seat was not theirs.

use std::collections::BTreeMap;

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

use crate::play::{
    Achievement, History, Itinerary, Learner, Measure, Milestone, Progress, Record, Settings,
    StopId,
};
use crate::rules::{Hand, Rules};
use crate::solver::Level;
use crate::store::{Earlier, Filing, Profile, SharedStore};

/// What has been written to a history.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Journal {
    /// Oldest first. A room that is resumed reads them from the history.
    #[serde(skip)]
    pub records: Vec<Record>,
    pub stars: BTreeMap<StopId, u8>,
    /// Oldest first.
    pub earlier: Vec<Earlier>,
}

/// The store is locked for each call only, so that other desks go on while this one thinks.
pub struct NotedHistory<'a> {
    pub store: &'a SharedStore,
    pub profile: &'a Profile,
    pub journal: Journal,
}

impl Journal {
    pub fn add(&mut self, later: Self) {
        for record in later.records {
            match self.records.iter_mut().rfind(|old| old.round == record.round) {
                // As in the store, nothing takes a win away.
                Some(old) if old.won && !record.won => {}
                Some(old) => *old = record,
                None => self.records.push(record),
            }
        }
        for (stop, stars) in later.stars {
            let best = self.stars.entry(stop).or_default();
            *best = stars.max(*best);
        }
        self.earlier.extend(later.earlier);
    }

    /// What takes it all out of the history. The records and stars stay here, for the right one.
    pub fn withdraw(&mut self) -> Vec<Filing> {
        let records =
            self.records.iter().map(|record| Filing::Withdraw(record.rules, record.round));
        records.chain(self.earlier.drain(..).rev().map(Filing::Restore)).collect()
    }
}

impl NotedHistory<'_> {
    pub fn change_rules(&mut self, rules: Rules) {
        let mut store = self.store.lock();
        let settings = store.settings(self.profile);
        self.journal.earlier.push(Earlier::Rules(settings.rules));
        store.save_settings(self.profile, &Settings { rules, ..settings });
    }
}

impl History for NotedHistory<'_> {
    fn note(&mut self, milestone: Milestone) {
        match milestone {
            Milestone::Stars(stop, stars) => {
                let before = self.itinerary().0.get(&stop).copied();
                self.journal.earlier.push(Earlier::Stars(stop, before));
                self.journal.stars.insert(stop, stars);
            }
            Milestone::Achievement(new, _) => self.journal.earlier.push(Earlier::Without(new)),
            Milestone::KeptDay(_) | Milestone::Way { .. } => {}
        }
        self.store.lock().note(self.profile, milestone);
    }

    fn save(&mut self, game: Option<&str>, record: Option<&Record>) {
        // Opening a session may put away a hand that was left at the desktop.
        self.journal.records.extend(record.filter(|record| record.mode.is_for_learning()).cloned());
        self.store.lock().save_game(self.profile, game, record);
    }

    fn learner(&mut self, now: Timestamp) -> Learner {
        let work = self.store.lock().work_of(self.profile);
        work.learner(now)
    }

    fn progress(&mut self, rules: &Rules) -> Progress {
        self.store.lock().progress(self.profile, rules)
    }

    fn recent(&mut self, rules: &Rules, most: usize) -> Vec<Record> {
        self.store.lock().recent(self.profile, rules, most)
    }

    fn latest(&mut self, most: usize) -> Vec<Record> {
        self.store.lock().latest(self.profile, most)
    }

    fn record_of(&mut self, rules: &Rules, round: i64) -> Option<Record> {
        self.store.lock().record_of(self.profile, rules, round)
    }

    fn daily_records(&mut self, date: Date, rules: &Rules) -> Vec<Record> {
        self.store.lock().daily_records(self.profile, date, rules)
    }

    fn open_dailies(&mut self) -> Vec<Record> {
        self.store.lock().open_dailies(self.profile)
    }

    fn has_solved(&mut self, hand: Hand, rules: &Rules) -> bool {
        self.store.lock().has_solved(self.profile, hand, rules)
    }

    fn hands_solved(&mut self, rules: &Rules) -> u64 {
        self.store.lock().hands_solved(self.profile, rules)
    }

    fn best_seconds(&mut self, rules: &Rules, level: Level) -> Option<f64> {
        self.store.lock().best_seconds(self.profile, rules, level)
    }

    fn class_rules(&mut self) -> Option<Rules> {
        self.store.lock().class_rules_of(self.profile)
    }

    fn itinerary(&mut self) -> Itinerary {
        self.store.lock().itinerary(self.profile)
    }

    fn achievements(&mut self) -> Vec<Achievement> {
        self.store.lock().achievements(self.profile).into_keys().collect()
    }

    fn measure(&mut self, measure: Measure) -> u64 {
        self.store.lock().measure(self.profile, measure)
    }

    fn saved_game(&mut self) -> Option<String> {
        self.store.lock().saved_game(self.profile)
    }

    fn save_sprint(&mut self, rules: &Rules, solved: u32) {
        self.store.lock().record_sprint(self.profile, rules, solved);
    }
}
