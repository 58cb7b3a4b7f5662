//! Sprint: as many hands as the clock allows.

use serde::{Deserialize, Serialize};

use crate::rules::Hand;
use crate::solver::Level;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sprint {
    pub seconds_left: f64,
    pub solved: u32,
    pub missed: Vec<Hand>,
    /// The personal best when this sprint began.
    pub best_before: u32,
    pub finished: bool,
}

impl Sprint {
    const SECONDS: f64 = 120.0;
    pub const SOLVE_BONUS: f64 = 10.0;
    pub const SKIP_PENALTY: f64 = 10.0;
    const HANDS_A_LEVEL: usize = 3;

    pub fn new(best_before: u32) -> Self {
        Self {
            seconds_left: Self::SECONDS,
            solved: 0,
            missed: Vec::new(),
            best_before,
            finished: false,
        }
    }

    pub fn level(&self) -> Level {
        Level::ALL[(self.solved as usize / Self::HANDS_A_LEVEL).min(Level::ALL.len() - 1)]
    }

    pub fn pass_time(&mut self, seconds: f64) {
        self.seconds_left = (self.seconds_left - seconds).max(0.0);
    }

    pub fn is_out_of_time(&self) -> bool {
        self.seconds_left <= 0.0
    }

    pub fn solve(&mut self) {
        self.solved += 1;
        self.seconds_left += Self::SOLVE_BONUS;
    }

    pub fn skip(&mut self, hand: Hand) {
        self.missed.push(hand);
        self.pass_time(Self::SKIP_PENALTY);
    }
}
