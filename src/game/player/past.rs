//! What My progress shows of the open profile. Each `read_` gives a job for another thread.

use std::collections::{BTreeMap, HashMap};

use bevy::prelude::*;
use jiff::{Timestamp, ToSpan, civil::Date, tz::TimeZone};

use super::Player;
use crate::play::{Endings, Learner, Record, count_solvable};
use crate::rules::{Hand, Rules};
use crate::store::{Collected, DailyDay, Profile, Statistics, Store};

const WEEKS: i64 = 6;
const MOST_LISTED: usize = 40;

#[derive(Resource)]
pub struct Knowledge {
    pub learner: Learner,
    /// The last is this week.
    pub weeks: Vec<Week>,
}

pub struct Week {
    pub monday: Date,
    pub endings: Endings,
}

/// Newest first.
#[derive(Resource)]
pub struct PastHands {
    pub latest: Vec<PastHand>,
    pub missed: Vec<PastHand>,
}

pub struct PastHand {
    pub record: Record,
    /// Neither this time nor any other.
    pub is_unsolved: bool,
}

#[derive(Resource)]
pub struct Totals {
    pub statistics: Statistics,
    pub endings: Endings,
    /// How many solvable hands the rules deal, when that is quick to count.
    pub hands_in_all: Option<u64>,
    pub days: BTreeMap<Date, DailyDay>,
}

impl Player {
    pub fn read_knowledge(&self) -> impl FnOnce() -> Knowledge + use<> {
        let (store, profile, now) = (self.shared_store(), self.profile.clone(), self.now());
        move || {
            let mut store = store.lock();
            Knowledge {
                learner: store.learner(&profile, now),
                weeks: latest_weeks(&mut store, &profile, now),
            }
        }
    }

    pub fn read_collection(
        &self,
        rules: Rules,
    ) -> impl FnOnce() -> HashMap<Hand, Collected> + use<> {
        let (store, profile) = (self.shared_store(), self.profile.clone());
        move || store.lock().collection(&profile, &rules)
    }

    pub fn read_past_hands(&self) -> impl FnOnce() -> PastHands + use<> {
        let (store, profile) = (self.shared_store(), self.profile.clone());
        move || {
            let mut store = store.lock();
            let latest = store.latest(&profile, MOST_LISTED);
            let missed = store.missed(&profile, MOST_LISTED);
            let mut past_hand = |record: Record| {
                let is_solved =
                    record.solved() || store.has_solved(&profile, record.hand, &record.rules);
                PastHand { record, is_unsolved: !is_solved }
            };
            PastHands {
                latest: latest.into_iter().map(&mut past_hand).collect(),
                missed: missed.into_iter().map(past_hand).collect(),
            }
        }
    }

    pub fn read_totals(&self, rules: Rules) -> impl FnOnce() -> Totals + use<> {
        let (store, profile) = (self.shared_store(), self.profile.clone());
        move || {
            let hands_in_all = count_solvable(&rules);
            let mut store = store.lock();
            Totals {
                statistics: store.statistics(&profile, &rules),
                endings: store.endings(&profile, Timestamp::MIN..Timestamp::MAX),
                hands_in_all,
                days: store.daily_calendar(&profile),
            }
        }
    }
}

fn latest_weeks(store: &mut Store, profile: &Profile, now: Timestamp) -> Vec<Week> {
    let zone = TimeZone::system();
    let start_of = |day: Date| zone.to_timestamp(day.at(0, 0, 0, 0)).unwrap_or(now);
    let today = zone.to_datetime(now).date();
    let this_monday = today.saturating_sub(today.weekday().to_monday_zero_offset().days());
    let week = |weeks_ago: i64| {
        let monday = this_monday.saturating_sub(weeks_ago.weeks());
        let during = start_of(monday)..start_of(monday.saturating_add(1.week()));
        Week { monday, endings: store.endings(profile, during) }
    };
    (0..WEEKS).rev().map(week).collect()
}
