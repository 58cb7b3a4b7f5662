//! How hard the dealer looks. Work is counted, never timed, so that a seed deals the same everywhere.
//! Seeded deals and challenge codes rest on these amounts.
//!
//! The unit is a few microseconds.

use crate::rules::{Hand, Rules};

/// What one deal in the game may take.
pub const FRAME: usize = 5_000;
/// What may go by without a solvable hand before no more are looked for.
pub const PATIENCE: usize = 500_000;

/// Thinking up a hand of a range that is too large to list.
pub const TO_DRAW: usize = 5;

/// Finding out whether a hand is solvable.
pub fn to_check(hand: Hand, rules: &Rules) -> usize {
    let heights = hand.cards().iter().map(|&card| u64::from(card) + 1);
    let height = heights.fold(rules.target().unsigned_abs() + 1, u64::saturating_mul);
    // Past this the solver needs its wide arithmetic.
    let slowdown = if height >> f64::MANTISSA_DIGITS == 0 { 1 } else { 40 };
    slowdown * by_cards(rules, [1, 4, 80])
}

/// Finding a hand's difficulty and technique.
pub fn to_assess(rules: &Rules) -> usize {
    by_cards(rules, [12, 200, 5_000])
}

/// How many solvable hands in a row may fail a wish before it is given up: a few seconds' worth.
pub fn most_unwanted(rules: &Rules) -> usize {
    by_cards(rules, [20_000, 6_500, 250])
}

/// Whether a search that has passed over this many hands is slow enough to share among the cores.
pub fn is_worth_sharing(unwanted: usize, rules: &Rules) -> bool {
    rules.cards() == Hand::MOST_CARDS && unwanted >= 3
}

/// Picks the amount for up to four cards, for five or for six.
fn by_cards(rules: &Rules, amounts: [usize; 3]) -> usize {
    amounts[rules.cards().saturating_sub(4)]
}
