//! Shares hands out so that every sheet is different and all are equally hard.
//!
//! The pool is sorted by difficulty and cut into one band for each place on a sheet. Every pupil
//! draws once from each band, and then pupils swap within bands until their totals are level.

use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom, seq::SliceRandom};
use rayon::prelude::*;

use super::{MOST_HANDS_EACH, MOST_PUPILS, Order, Puzzle, Sheet, WorksheetError};
use crate::play::{Dealer, Wish};
use crate::rules::Hand;
use crate::solver::assess;

/// A short sheet still draws on this many hands a pupil, so that its bands are narrow.
const FEWEST_DRAWN_EACH: usize = 12;
/// Past this, a larger pool only takes longer.
const LARGEST_POOL: usize = 4000;
const SWAPS_TRIED_EACH: usize = 400;

pub fn sheets(order: &Order) -> Result<Vec<Sheet>, WorksheetError> {
    let &Order { hands_each, pupils, .. } = order;
    if !(1..=MOST_PUPILS).contains(&pupils) || !(1..=MOST_HANDS_EACH).contains(&hands_each) {
        return Err(WorksheetError::Size);
    }
    let pool = pool(order)?;
    if pool.len() < hands_each {
        return Err(WorksheetError::TooFewHands { pool: pool.len(), hands_each });
    }
    let bands = bands(&pool, hands_each, pupils);
    if bands.iter().fold(1_usize, |sheets, band| sheets.saturating_mul(band.len())) < pupils {
        return Err(WorksheetError::TooFewSheets { pool: pool.len(), hands_each, pupils });
    }
    let mut random = Xoshiro256PlusPlus::seed_from_u64(order.seed);
    let mut sheets = draw(&bands, pupils, &mut random);
    level_out(&mut sheets, &mut random);
    make_different(&mut sheets, &bands, &mut random);
    let batch = batch_code(&sheets);
    Ok((1..)
        .zip(sheets)
        .map(|(pupil, puzzles)| Sheet { code: format!("{batch}-{pupil:02}"), puzzles })
        .collect())
}

/// Different solvable hands, from easy to hard.
fn pool(order: &Order) -> Result<Vec<Puzzle>, WorksheetError> {
    let mut seen = BTreeSet::new();
    let mut hands = order.own_hands.clone().unwrap_or_default();
    hands.retain(|hand| seen.insert(hand.sorted()));
    if order.own_hands.is_none() {
        let mut dealer = Dealer::new(order.rules, order.seed).map_err(WorksheetError::NoHands)?;
        while hands.len() < LARGEST_POOL.min(order.pupils * order.hands_each.max(FEWEST_DRAWN_EACH))
        {
            let hand = dealer
                .deal(Wish { level: order.level, technique: None })
                .map_err(WorksheetError::NoHands)?;
            // The dealer repeats itself only when it has dealt all that there is.
            if !seen.insert(hand.sorted()) {
                break;
            }
            hands.push(hand);
        }
    }
    let rated = |hand| {
        assess(hand, &order.rules).map(|it| Puzzle {
            hand,
            difficulty: it.difficulty,
            level: it.level,
        })
    };
    let mut pool: Vec<Puzzle> = hands.into_par_iter().filter_map(rated).collect();
    pool.retain(|puzzle| order.level.is_none_or(|level| level == puzzle.level));
    pool.sort_by(|one, other| one.difficulty.total_cmp(&other.difficulty));
    Ok(pool)
}

/// Equal slices of the pool, each narrowed to its middle when it has more hands than pupils.
fn bands(pool: &[Puzzle], count: usize, pupils: usize) -> Vec<&[Puzzle]> {
    let band = |place: usize| {
        let slice = &pool[place * pool.len() / count..(place + 1) * pool.len() / count];
        let width = slice.len().min(pupils);
        &slice[(slice.len() - width) / 2..][..width]
    };
    (0..count).map(band).collect()
}

/// Uses the hands of each band equally often.
fn draw(bands: &[&[Puzzle]], pupils: usize, random: &mut Xoshiro256PlusPlus) -> Vec<Vec<Puzzle>> {
    let mut sheets = vec![Vec::new(); pupils];
    for band in bands {
        let mut drawn: Vec<Puzzle> = band.iter().copied().cycle().take(pupils).collect();
        drawn.shuffle(random);
        sheets.iter_mut().zip(drawn).for_each(|(sheet, puzzle)| sheet.push(puzzle));
    }
    sheets
}

fn level_out(sheets: &mut [Vec<Puzzle>], random: &mut Xoshiro256PlusPlus) {
    let total = |sheet: &[Puzzle]| sheet.iter().map(|puzzle| puzzle.difficulty).sum::<f64>();
    for _ in 0..sheets.len() * SWAPS_TRIED_EACH {
        let pair = [(); 2].map(|()| random.random_range(0..sheets.len()));
        let Ok([one, other]) = sheets.get_disjoint_mut(pair) else { continue };
        let place = random.random_range(0..one.len());
        let gap = total(one) - total(other);
        if (gap - 2.0 * (one[place].difficulty - other[place].difficulty)).abs() < gap.abs() {
            std::mem::swap(&mut one[place], &mut other[place]);
        }
    }
}

/// Only a small pool gives twins. The bands allow enough different sheets, so this ends.
fn make_different(
    sheets: &mut [Vec<Puzzle>],
    bands: &[&[Puzzle]],
    random: &mut Xoshiro256PlusPlus,
) {
    let mut seen = BTreeSet::<Vec<Hand>>::new();
    for sheet in sheets {
        while !seen.insert(sheet.iter().map(|puzzle| puzzle.hand).collect()) {
            let place = random.random_range(0..bands.len());
            sheet[place] = *bands[place].choose(random).unwrap_or(&sheet[place]);
        }
    }
}

/// Four signs that depend on every card, so that last week's key is not taken for this week's.
fn batch_code(sheets: &[Vec<Puzzle>]) -> String {
    // No vowels, which could spell words, and nothing that looks like another sign.
    const SIGNS: &[u8] = b"CDFHJKMNPRTVWX34679";
    let cards = sheets.iter().flatten().flat_map(|puzzle| puzzle.hand.cards());
    let digest =
        cards.fold(0_u64, |digest, &card| digest.wrapping_mul(1_000_003).wrapping_add(card.into()));
    let mut random = Xoshiro256PlusPlus::seed_from_u64(digest);
    (0..4).filter_map(|_| SIGNS.choose(&mut random)).map(|&sign| char::from(sign)).collect()
}
