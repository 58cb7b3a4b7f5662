//! The daily puzzles that a profile has played, and its run of days.

use std::collections::BTreeMap;
use std::iter::successors;

use jiff::civil::Date;
use rusqlite::params;

use super::records::{json, select, stored};
use super::{Profile, Store};
use crate::play::Record;
use crate::rules::Rules;

/// How many of one day's hands were played, and how many of those were solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DailyDay {
    pub played: u32,
    pub solved: u32,
}

impl Store {
    /// A record for each hand played of that day's puzzle: its first solve, else its first try.
    pub fn daily_records(&mut self, profile: &Profile, date: Date) -> Vec<Record> {
        let mut records = self.read_for(profile, |db, id| {
            let clauses = "profile = ?1 AND number IN (
                SELECT number FROM records INDEXED BY dailies
                WHERE ledger = ledgers.id AND daily_date = ?2
            ) ORDER BY number";
            select(db, clauses, params![id, date.to_string()])
        });
        records.sort_by_key(|record| (record.daily, !record.solved()));
        records.dedup_by_key(|record| record.daily);
        records
    }

    /// The daily hands, of any day, that were seen and are still to be solved.
    pub fn open_dailies(&mut self, profile: &Profile) -> Vec<Record> {
        self.read_for(profile, |db, id| {
            let clauses = "profile = ?1 AND number IN (
                SELECT number FROM records INDEXED BY dailies
                WHERE ledger = ledgers.id AND daily_date IS NOT NULL
                    AND NOT records.won AND NOT saw_answers
            )";
            select(db, clauses, [id])
        })
    }

    /// Every day with a hand played. Daily puzzles go by the default rules.
    pub fn daily_calendar(&mut self, profile: &Profile) -> BTreeMap<Date, DailyDay> {
        self.read_for(profile, |db, id| {
            let mut query = db.prepare(
                "SELECT daily_date, count(*), sum(solved) FROM (
                    SELECT daily_date, max(won AND NOT saw_answers) AS solved
                    FROM records INDEXED BY dailies
                    WHERE daily_date IS NOT NULL
                        AND ledger = (SELECT id FROM ledgers WHERE profile = ?1 AND rules = ?2)
                    GROUP BY daily_date, daily_slot
                 ) GROUP BY daily_date",
            )?;
            let days = query.query_map(params![id, json(&Rules::default())], |row| {
                Ok((stored(row, 0)?, DailyDay { played: row.get(1)?, solved: row.get(2)? }))
            });
            days?.collect()
        })
    }
}

/// The unbroken run of days around today with a hand solved on each. Today need not have one yet,
/// and days after it count, for travel or a corrected clock can turn the date back.
pub fn daily_streak(calendar: &BTreeMap<Date, DailyDay>, today: Date) -> u32 {
    let counts = |date: &Date| calendar.get(date).is_some_and(|day| day.solved > 0);
    let before = successors(today.yesterday().ok(), |date| date.yesterday().ok());
    let onward = successors(Some(today), |date| date.tomorrow().ok());
    (before.take_while(counts).count() + onward.take_while(counts).count()) as u32
}
