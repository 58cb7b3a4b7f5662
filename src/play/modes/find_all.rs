//! Find all: every distinct solution of one hand.

use std::ops::RangeInclusive;

use super::ModeRules;
use crate::play::{Attempt, Context, supply::Supply};
use crate::solver::solve;

/// Enough ways to make a hunt, and few enough to find them all.
const WAYS_TO_FIND: RangeInclusive<usize> = 2..=8;
const TRIES_FOR_SUCH_A_HAND: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct FindAll;

impl ModeRules for FindAll {
    fn deal(&mut self, supply: &mut Supply, _: &mut Context) -> Option<Attempt> {
        let rules = *supply.dealer.rules();
        let mut hands = std::iter::repeat_with(|| supply.hand()).take(TRIES_FOR_SUCH_A_HAND);
        let suitable = hands.find(|&hand| WAYS_TO_FIND.contains(&solve(hand, &rules).len()));
        let hand = suitable.unwrap_or_else(|| supply.hand());
        Some(supply.attempt(hand))
    }
}
