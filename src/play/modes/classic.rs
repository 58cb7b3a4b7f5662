//! Classic: endless hands with no clock, easy at first.

use super::ModeRules;
use crate::play::{Attempt, Context, supply::Supply};
use crate::solver::Level;

/// A new player gets this many hands at level 1, and as many again at level 2.
const GENTLE_HANDS: u64 = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Classic;

impl ModeRules for Classic {
    fn deal(&mut self, supply: &mut Supply, context: &mut Context) -> Option<Attempt> {
        let played = match supply.fixed_seed {
            Some(_) => supply.hands_dealt,
            None => context.history.progress(supply.dealer.rules()).played,
        };
        let gentle = Level::ALL[..2].get((played / GENTLE_HANDS) as usize).copied();
        Some(supply.attempt_at(supply.level.or(gentle)))
    }
}
