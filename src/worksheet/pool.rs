//! The hands that a set of sheets draws on.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::{Order, Progress, Puzzle, WorksheetError};
use crate::play::{Dealer, Wish};
use crate::rules::Hand;
use crate::solver::{Levels, assess, can_reach, techniques};

/// Different solvable hands, from easy to hard: the teacher's own, or up to `most` dealt ones.
pub fn pool(
    order: &Order,
    levels: Levels,
    most: usize,
    progress: &Progress,
) -> Result<Vec<Puzzle>, WorksheetError> {
    let mut seen = BTreeSet::new();
    let hands = match &order.own_hands {
        Some(own) => own.iter().copied().filter(|hand| seen.insert(hand.sorted())).collect(),
        None => deal(order, levels, most, progress)?,
    };
    let rated = |hand: Hand| {
        progress.report(0.3..0.4, 0, 1).ok()?;
        puzzle(hand, order, levels)
    };
    let mut pool: Vec<Puzzle> = hands.into_par_iter().filter_map(rated).collect();
    progress.report(0.3..0.4, 1, 2)?;
    pool.sort_by(|one, other| one.difficulty.total_cmp(&other.difficulty));
    Ok(pool)
}

/// `None` unless the hand is solvable, at these levels, and by the order's technique.
pub fn puzzle(hand: Hand, order: &Order, levels: Levels) -> Option<Puzzle> {
    let found = assess(hand, &order.rules).filter(|it| levels.contains(it.level))?;
    let allows =
        |wanted| wanted == found.technique || techniques(hand, &order.rules).contains(&wanted);
    order.technique.is_none_or(allows).then(|| Puzzle {
        hand,
        difficulty: found.difficulty,
        level: found.level,
        technique: order.technique.unwrap_or(found.technique),
        needs_fractions: !can_reach(&hand.values(), &order.rules.with_fractions(false)),
    })
}

/// The levels take turns, each until it has no more.
fn deal(
    order: &Order,
    levels: Levels,
    most: usize,
    progress: &Progress,
) -> Result<Vec<Hand>, WorksheetError> {
    let mut dealer = Dealer::new(order.rules, order.seed).map_err(WorksheetError::NoHands)?;
    let wish = |level| Wish { level, technique: order.technique };
    let mut wishes: Vec<_> = if levels == Levels::ALL {
        vec![wish(None)]
    } else {
        levels.iter().map(Some).map(wish).collect()
    };
    let (mut hands, mut seen, mut refusal) = (Vec::new(), BTreeSet::new(), None);
    while hands.len() < most && !wishes.is_empty() {
        progress.report(0.0..0.3, hands.len(), most)?;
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
        Some(why) if hands.is_empty() => Err(WorksheetError::NoHands(why)),
        _ => Ok(hands),
    }
}
