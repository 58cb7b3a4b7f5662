//! How hard the dealer looks. Work is counted and never timed, so that a seed deals the same everywhere.

use crate::rules::Rules;

pub struct Limits {
    /// The unsolvable hands in a row after which no more are looked for.
    pub unsolvable: usize,
    /// The solvable hands in a row that may fail a wish before it is given up: a few seconds' worth.
    pub unwanted: usize,
    /// The hands that can be assessed in about a frame.
    pub in_a_frame: usize,
}

impl Limits {
    /// Assessing a hand takes as long as finding this many unsolvable.
    pub const TRIES_PER_ASSESSMENT: usize = 32;

    /// Each card more makes a hand ten to thirty times slower to look into.
    pub fn of(rules: &Rules) -> Self {
        match rules.cards() {
            ..=4 => Self { unsolvable: 50_000, unwanted: 20_000, in_a_frame: 400 },
            5 => Self { unsolvable: 20_000, unwanted: 6_500, in_a_frame: 24 },
            _ => Self { unsolvable: 6_000, unwanted: 250, in_a_frame: 1 },
        }
    }
}
