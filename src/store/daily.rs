//! The daily puzzles that a profile has played, and its run of days.

use std::collections::BTreeMap;
use std::iter::successors;

use jiff::civil::Date;
use rusqlite::params;

use super::records::{json, readable, select, stored};
use super::{Profile, Store};
use crate::play::Record;
use crate::rules::Rules;

/// How many of one day's hands were played, and how many of those were solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DailyDay {
    pub played: u32,
    pub solved: u32,
    /// It counts toward the run of days: a hand was solved on the day itself.
    pub kept: bool,
}

impl Store {
    /// A record for each hand played of that day's puzzle: its first solve, else its first try.
    pub fn daily_records(&mut self, profile: &Profile, date: Date, rules: &Rules) -> Vec<Record> {
        let mut records = self.read_for(profile, |db, id| {
            let clauses = "profile = ?1 AND rules = ?3 AND number IN (
                SELECT number FROM records INDEXED BY dailies
                WHERE ledger = ledgers.id AND daily_date = ?2
            ) ORDER BY number";
            select(db, clauses, params![id, date.to_string(), json(rules)])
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

    /// Every day with a hand played. Of a day's dailies under different rules, the best counts.
    pub fn daily_calendar(&mut self, profile: &Profile) -> BTreeMap<Date, DailyDay> {
        self.read_for(profile, |db, id| {
            let query = "SELECT daily_date, count(*), sum(solved),
                    daily_date IN (SELECT date FROM kept_days WHERE profile = ?1)
                FROM (
                    SELECT ledger, daily_date, max(won AND NOT saw_answers) AS solved
                    FROM records INDEXED BY dailies
                    WHERE daily_date IS NOT NULL
                        AND ledger IN (SELECT id FROM ledgers WHERE profile = ?1)
                    GROUP BY ledger, daily_date, daily_slot
                ) GROUP BY ledger, daily_date ORDER BY sum(solved)";
            let days = readable(db, query, [id], |row| {
                let day = DailyDay { played: row.get(1)?, solved: row.get(2)?, kept: row.get(3)? };
                Ok((stored(row, 0)?, day))
            })?;
            Ok(days.into_iter().collect())
        })
    }
}

/// The unbroken run of kept days around today. Today need not be one of them yet,
/// and days after it count, for travel or a corrected clock can turn the date back.
pub fn daily_streak(calendar: &BTreeMap<Date, DailyDay>, today: Date) -> u32 {
    let counts = |date: &Date| calendar.get(date).is_some_and(|day| day.kept);
    let before = successors(today.yesterday().ok(), |date| date.yesterday().ok());
    let onward = successors(Some(today), |date| date.tomorrow().ok());
    (before.take_while(counts).count() + onward.take_while(counts).count()) as u32
}
