//! The hands that lists draw on.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::request::{ListError, ListRequest, Meter, RatedHand};
use crate::play::{Dealer, Wish};
use crate::rules::Hand;
use crate::solver::Levels;

/// Different solvable hands, from easy to hard: the teacher's own, or up to `most` dealt ones.
pub fn pool(
    request: &ListRequest,
    levels: Levels,
    most: usize,
    meter: &Meter,
) -> Result<Vec<RatedHand>, ListError> {
    let mut seen = BTreeSet::new();
    let hands = match &request.own_hands {
        Some(own) => own.iter().copied().filter(|hand| seen.insert(hand.sorted())).collect(),
        None => deal(request, levels, most, meter)?,
    };
    let rated = |hand: Hand| {
        meter.report(0.3..0.4, 0, 1).ok()?;
        RatedHand::of(hand, &request.rules, request.technique).filter(|rated| rated.suits(levels))
    };
    let mut pool: Vec<RatedHand> = hands.into_par_iter().filter_map(rated).collect();
    meter.report(0.3..0.4, 1, 2)?;
    pool.sort_by(|one, other| one.difficulty.total_cmp(&other.difficulty));
    Ok(pool)
}

/// The levels take turns, each until it has no more.
fn deal(
    request: &ListRequest,
    levels: Levels,
    most: usize,
    meter: &Meter,
) -> Result<Vec<Hand>, ListError> {
    let mut dealer = Dealer::new(request.rules, request.seed).map_err(ListError::NoHands)?;
    let wish = |level| Wish { level, technique: request.technique };
    let mut wishes: Vec<_> = if levels == Levels::ALL {
        vec![wish(None)]
    } else {
        levels.iter().map(Some).map(wish).collect()
    };
    let (mut hands, mut seen, mut refusal) = (Vec::new(), BTreeSet::new(), None);
    while hands.len() < most && !wishes.is_empty() {
        meter.report(0.0..0.3, hands.len(), most)?;
        let turn = hands.len() % wishes.len();
        match dealer.deal(wishes[turn]) {
            // The dealer repeats itself only when it has dealt all that there is.
            Ok(hand) if seen.insert(hand.sorted()) => hands.push(hand),
            outcome => {
                refusal = outcome.err().or(refusal);
                wishes.remove(turn);
            }
        }
    }
    match refusal {
        Some(why) if hands.is_empty() => Err(ListError::NoHands(why)),
        _ => Ok(hands),
    }
}
