//! “No solution” as a move.

use super::{Attempt, Outcome, Win, winning::FEWEST_POINTS};
use crate::play::scorecard::Effort;
use crate::rules::Written;
use crate::solver::{Assessment, Level, Technique};

/// It stands for the formula of a right claim, in logs, exports and stored matches.
pub const NO_SOLUTION: &str = "no solution";
/// Nobody has searched a hand in less, so a quicker claim is a guess.
const SECONDS_TO_SEARCH: f64 = 3.0;

/// In any of the ways that people write it.
pub fn says_no_solution(text: &str) -> bool {
    matches!(Written::read(text), Ok(Written::NoSolution))
}

impl Attempt {
    pub fn is_impossible(&self) -> bool {
        self.solutions.is_empty()
    }

    /// `None` where it would give away which hands are impossible.
    pub fn shown_level(&self) -> Option<Level> {
        (!self.may_be_impossible).then_some(self.assessment.level)
    }

    /// For the same reason, all such hands are worth the same.
    pub fn level_for_points(&self) -> Level {
        self.shown_level().unwrap_or(Assessment::of_impossible().level)
    }

    /// Puts the cards back as they were dealt. A right claim earns `worth`, the first time.
    pub fn claim_no_solution(&mut self, worth: u32) -> Option<Win> {
        self.scorecard.effort = self.scorecard.effort.max(Effort::Alone);
        self.reset();
        if !self.is_impossible() {
            return None;
        }
        let first = !self.scorecard.is_won();
        let points = if self.is_a_hasty_claim() { worth.min(FEWEST_POINTS) } else { worth };
        let win = Win { first, points, technique: Technique::NoSolution, repeats: None };
        self.take_win(win);
        Some(win)
    }

    pub fn is_ruled_out(&self) -> bool {
        self.is_impossible() && matches!(self.outcome, Outcome::Won(_))
    }

    /// There is only one hint for an impossible hand, and this tells whether it has been given.
    pub fn is_known_impossible(&self) -> bool {
        self.is_impossible() && self.hints_in_all() > 0
    }

    pub fn is_a_hasty_claim(&self) -> bool {
        self.is_impossible() && self.scorecard.seconds < SECONDS_TO_SEARCH
    }
}
