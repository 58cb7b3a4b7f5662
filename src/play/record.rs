//! What is remembered of one played hand.

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

use super::{Ending, Evidence, Mode, Rating, attempt::HandKey};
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
    /// Records from before version 6 of the database have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub evidence: Option<Evidence>,
}

impl Record {
    pub fn key(&self) -> HandKey {
        HandKey::new(self.hand, &self.rules)
    }

    /// Won by the player's own work, without a look at the answers.
    pub fn solved(&self) -> bool {
        self.won && !self.saw_answers
    }

    /// `None` while the hand can still be won, and where an old record cannot tell a miss from a skip.
    pub fn ending(&self) -> Option<Ending> {
        if let Some(evidence) = &self.evidence {
            return evidence.ending;
        }
        // These modes rated a hand only if it was touched.
        let was_touched =
            self.rating.is_some() && matches!(self.mode, Mode::Classic | Mode::FindAll);
        match self {
            Self { saw_answers: true, .. } => Some(Ending::Missed),
            Self { won: true, hints: 0, .. } => Some(Ending::Alone),
            Self { won: true, .. } => Some(Ending::Helped),
            _ => was_touched.then_some(Ending::Missed),
        }
    }

    /// Whether the hand was solved alone, as soon as that is certain either way.
    pub(super) fn passes_a_test(&self) -> Option<bool> {
        let tries = &self.evidence.as_ref()?.tries;
        let is_spoilt = tries.is_guessing(&self.rules) || tries.was_shown_a_result();
        match self.ending() {
            Some(ending) => Some(ending == Ending::Alone),
            None => is_spoilt.then_some(false),
        }
    }
}
