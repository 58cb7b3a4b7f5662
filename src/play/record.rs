//! What is remembered of one played hand.

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

use super::{Mode, Rating, attempt::HandKey};
use crate::rules::{Hand, Rules};
use crate::solver::{Level, Technique};

/// It is exported: a field keeps its name and meaning for good.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// Drawn at random for each deal, so a hand that is lost, undone and won stays one record.
    pub round: i64,
    pub at: Timestamp,
    pub mode: Mode,
    pub rules: Rules,
    pub hand: Hand,
    pub difficulty: f64,
    pub level: Level,
    /// The technique of the player's solution, or else of the hand's easiest.
    pub technique: Technique,
    pub won: bool,
    pub seconds: f64,
    pub hints: u32,
    pub saw_answers: bool,
    pub points: u32,
    /// The streak once this hand is counted.
    pub streak: u32,
    /// The player's rating under these rules once this hand is counted, if the hand was rated.
    pub rating: Option<Rating>,
    /// The puzzle's date, and which of its hands this is, from 0.
    pub daily: Option<(Date, usize)>,
}

impl Record {
    pub fn key(&self) -> HandKey {
        HandKey::new(self.hand, &self.rules)
    }

    /// Won by the player's own work, without a look at the answers.
    pub fn solved(&self) -> bool {
        self.won && !self.saw_answers
    }
}
