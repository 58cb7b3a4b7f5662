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
const FEWEST_DRAWN_EACH: usize = 16;
/// Past this, a larger pool only takes longer.
const LARGEST_POOL: usize = 4000;
const FEWEST_TO_TELL_AN_OUTLIER: usize = 8;
/// Sheets whose totals differ by less than this share are level.
const TOLERANCE: f64 = 0.005;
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
    let edge = |place: usize| place * pool.len() / hands_each;
    let slices = (0..hands_each).map(|place| &pool[edge(place)..edge(place + 1)]);
    let even = slices.clone().map(|slice| middle(without_outliers(slice), pupils)).collect();
    let wide = slices.map(|slice| middle(slice, pupils)).collect();
    let is_enough = |bands: &Vec<&[Puzzle]>| {
        bands.iter().fold(1_usize, |sheets, band| sheets.saturating_mul(band.len())) >= pupils
    };
    let too_few = WorksheetError::TooFewSheets { pool: pool.len(), hands_each, pupils };
    let bands = [even, wide].into_iter().find(is_enough).ok_or(too_few)?;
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
        // Some to spare, since outliers are left out.
        let drawn_each = FEWEST_DRAWN_EACH.max(order.hands_each * 5 / 4);
        let mut dealer = Dealer::new(order.rules, order.seed).map_err(WorksheetError::NoHands)?;
        while hands.len() < LARGEST_POOL.min(order.pupils * drawn_each) {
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

/// The hands of a band that are most alike.
fn middle(band: &[Puzzle], most: usize) -> &[Puzzle] {
    let width = band.len().min(most);
    &band[(band.len() - width) / 2..][..width]
}

/// The hardest few hands are far harder than the rest, and no swap makes up for drawing one.
fn without_outliers(band: &[Puzzle]) -> &[Puzzle] {
    if band.len() < FEWEST_TO_TELL_AN_OUTLIER {
        return band;
    }
    let (easiest, median) = (band[0].difficulty, band[band.len() / 2].difficulty);
    let fence = median + (2.0 * (median - easiest)).max(median.abs() / 10.0);
    &band[..band.partition_point(|puzzle| puzzle.difficulty <= fence)]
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
        let [one, other] = [(); 2].map(|()| random.random_range(0..sheets.len()));
        let place = random.random_range(0..sheets[one].len());
        let (mine, yours) = (sheets[one][place], sheets[other][place]);
        let gap = total(&sheets[one]) - total(&sheets[other]);
        let narrows = (gap - 2.0 * (mine.difficulty - yours.difficulty)).abs() < gap.abs();
        if narrows && gap.abs() > TOLERANCE * total(&sheets[one]).abs() {
            // Unchecked, all who drew a hard hand would end up with the same easy ones.
            let likeness =
                |sheets: &[Vec<Puzzle>]| most_shared(sheets, one).max(most_shared(sheets, other));
            let allowed = likeness(sheets).max(sheets[one].len() / 10);
            (sheets[one][place], sheets[other][place]) = (yours, mine);
            if likeness(sheets) > allowed {
                (sheets[one][place], sheets[other][place]) = (mine, yours);
            }
        }
    }
}

/// The most hands that this pupil's sheet has in common with any one other.
fn most_shared(sheets: &[Vec<Puzzle>], pupil: usize) -> usize {
    let shared = |other: usize| {
        sheets[pupil]
            .iter()
            .zip(&sheets[other])
            .filter(|(mine, yours)| mine.hand == yours.hand)
            .count()
    };
    (0..sheets.len()).filter(|&other| other != pupil).map(shared).max().unwrap_or(0)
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
