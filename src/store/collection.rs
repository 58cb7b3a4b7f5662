//! The hands that a profile has solved under one set of rules.

use std::collections::HashMap;

use rusqlite::params;

use super::records::{json, readable, stored};
use super::{Profile, Store};
use crate::rules::{Hand, Rules};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Collected {
    pub best_seconds: f64,
    /// At least one, since version 1 kept no ways.
    pub ways: usize,
}

impl Store {
    /// By sorted hand. It reads every record of those rules, so it is too slow for a frame.
    pub fn collection(&mut self, profile: &Profile, rules: &Rules) -> HashMap<Hand, Collected> {
        self.read_for(profile, |db, id| {
            let (key, mut hands) = (params![id, json(rules)], HashMap::new());
            let query =
                "SELECT cards, seconds FROM ledgers CROSS JOIN records ON ledger = ledgers.id
                WHERE profile = ?1 AND rules = ?2 AND records.won AND NOT saw_answers";
            let times: Vec<(Hand, f64)> =
                readable(db, query, key, |row| Ok((stored(row, 0)?, row.get(1)?)))?;
            for (hand, seconds) in times {
                let first = Collected { best_seconds: seconds, ways: 1 };
                let best = &mut hands.entry(hand.sorted()).or_insert(first).best_seconds;
                *best = best.min(seconds);
            }
            let query = "SELECT sorted_cards, count(*) FROM ledgers CROSS JOIN ways ON ledger = id
                WHERE profile = ?1 AND rules = ?2 GROUP BY sorted_cards";
            let ways: Vec<(Hand, u32)> =
                readable(db, query, key, |row| Ok((stored(row, 0)?, row.get(1)?)))?;
            for (hand, ways) in ways {
                hands.entry(hand).and_modify(|solved| solved.ways = ways as usize);
            }
            Ok(hands)
        })
    }
}
