//! A Glicko rating for the player, with each hand as an opponent.

use std::f64::consts::LN_10;

use serde::{Deserialize, Serialize};

use super::{Ending, Record};
use crate::text::{Language, say};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    pub value: f64,
    /// How far off the value may be. It shrinks with play, and the value then moves less.
    pub deviation: f64,
}

/// A lead of this many points multiplies the odds by e, so 400 points make them ten to one.
const SCALE: f64 = 400.0 / LN_10;
/// The rating of a hand of difficulty 0.
const EASIEST_HAND: f64 = 1100.0;
/// About the rate at which real players' odds of solving fall as the difficulty rises.
const POINTS_PER_DIFFICULTY: f64 = 80.0;
/// Doubt added with every hand. People learn, so the rating must never set hard.
const DRIFT: f64 = 8.0;
/// Less than asking for every hint would bring.
const SUCCESS_BY_TRYING: f64 = 0.1;

impl Default for Rating {
    fn default() -> Self {
        Self { value: 1500.0, deviation: 350.0 }
    }
}

/// A name for a band of ratings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rank(usize);

/// Each with the rating at which it begins.
const RANKS: [(&str, f64); 6] = [
    ("apprentice", 0.0),
    ("solver", 1400.0),
    ("adept", 1600.0),
    ("expert", 1800.0),
    ("master", 1950.0),
    ("grandmaster", 2100.0),
];
/// A rating that is less sure than this has no rank yet.
const MOST_DOUBT_IN_A_RANK: f64 = 120.0;

impl Rank {
    /// In JSON and in message ids.
    pub fn name(self) -> &'static str {
        RANKS[self.0].0
    }

    pub fn title(self, language: Language) -> String {
        say!(language, format!("rank-{}", self.name()))
    }

    /// The one above, and the rating at which it begins.
    pub fn next(self) -> Option<(Self, f64)> {
        RANKS.get(self.0 + 1).map(|&(_, from)| (Self(self.0 + 1), from))
    }
}

impl Rating {
    pub fn rank(self) -> Option<Rank> {
        let reached = RANKS.iter().rposition(|&(_, from)| self.value.round() >= from);
        (self.deviation <= MOST_DOUBT_IN_A_RANK).then_some(Rank(reached.unwrap_or(0)))
    }

    /// The rating once this hand is counted. A hand's own rating is taken as certain.
    pub fn after(self, record: &Record) -> Self {
        let chance = self.chance_at(record.difficulty);
        let variance = self.deviation.powi(2) + DRIFT.powi(2);
        let variance = 1.0 / (1.0 / variance + chance * (1.0 - chance) / SCALE.powi(2));
        let value = self.value + variance / SCALE * (record.success() - chance);
        Self { value, deviation: variance.sqrt() }
    }

    /// How likely the player is to solve a hand of this difficulty.
    fn chance_at(self, difficulty: f64) -> f64 {
        let lead = self.value - (EASIEST_HAND + POINTS_PER_DIFFICULTY * difficulty);
        1.0 / (1.0 + (-lead / SCALE).exp())
    }
}

impl Record {
    /// 1 for a hand solved alone, 2/3 with one hint, 1/2 with two and so on; 0 for a miss.
    fn success(&self) -> f64 {
        match self.ending() {
            _ if !self.solved() => 0.0,
            Some(Ending::ByTrying) => SUCCESS_BY_TRYING,
            _ => 2.0 / (2.0 + f64::from(self.hints)),
        }
    }
}
