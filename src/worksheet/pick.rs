//! Shares hands out so that every sheet is different and all are equally hard.
//!
//! The pool is sorted by difficulty and cut into one band for each place on a sheet. Every pupil
//! draws once from each band, and then pupils swap within bands until their totals are level.

use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom, seq::SliceRandom};

use super::code::{number_sheets, set_codes};
use super::spread::{level_out, most_shared_by_neighbours, part_neighbours, sharing_of};
use super::{
    MOST_HANDS_EACH, MOST_PUPILS, Order, Progress, Puzzle, Sheet, WorksheetError, pool::pool,
};
use crate::rules::Hand;
use crate::solver::{Level, Levels};

/// A short sheet still draws on this many hands a pupil, so that its bands are narrow.
const FEWEST_DRAWN_EACH: usize = 16;
/// A pool of this size is tried first, so that a seed keeps the hands that it was released with.
const FIRST_POOL: usize = 4000;
const FEWEST_TO_TELL_AN_OUTLIER: usize = 8;

pub fn sheets(order: &Order, progress: &Progress) -> Result<Vec<Sheet>, WorksheetError> {
    if !(1..=MOST_PUPILS).contains(&order.pupils.len())
        || !(1..=MOST_HANDS_EACH).contains(&order.hands_each)
    {
        return Err(WorksheetError::Size);
    }
    let levels: Vec<Levels> =
        order.pupils.iter().map(|pupil| pupil.levels.unwrap_or(order.levels)).collect();
    let (mut sheets, mut pools) = (vec![Vec::new(); levels.len()], Vec::new());
    let mut pool_of = vec![0; levels.len()];
    for wanted in BTreeSet::from_iter(levels.iter().copied()) {
        let places: Vec<_> = (0..levels.len()).filter(|&place| levels[place] == wanted).collect();
        let (pool, shared_out) = sheets_at(order, wanted, places.len(), progress)?;
        for (place, sheet) in places.into_iter().zip(shared_out) {
            (sheets[place], pool_of[place]) = (sheet, pools.len());
        }
        pools.push(pool);
    }
    part_neighbours(&mut sheets, |pupil| &pools[pool_of[pupil]], progress)?;
    let sheet = |(puzzles, pupil)| Sheet { code: String::new(), pupil, puzzles };
    let mut sheets: Vec<_> = sheets.into_iter().zip(order.pupils.clone()).map(sheet).collect();
    let code = set_codes(&sheets).next().unwrap_or_default();
    number_sheets(&mut sheets, &code);
    Ok(sheets)
}

/// The order with only its easiest levels: as few as fill its sheets and keep neighbours apart.
pub fn eased(order: Order, progress: &Progress) -> Order {
    let up_to = |hardest| Order { levels: Levels { hardest, ..order.levels }, ..order.clone() };
    let easier = Level::ALL
        .into_iter()
        .filter(|it| (order.levels.easiest..order.levels.hardest).contains(it));
    let is_enough =
        |it: &Order| sheets(it, progress).is_ok_and(|it| most_shared_by_neighbours(&it) == 0);
    easier.map(up_to).find(is_enough).unwrap_or(order)
}

/// The pool, and a sheet from it for each of so many pupils.
fn sheets_at(
    order: &Order,
    levels: Levels,
    pupils: usize,
    progress: &Progress,
) -> Result<(Vec<Puzzle>, Vec<Vec<Puzzle>>), WorksheetError> {
    // Some to spare, since outliers are left out.
    let wanted = pupils * FEWEST_DRAWN_EACH.max(order.hands_each * 5 / 4);
    let first = pool(order, levels, wanted.min(FIRST_POOL), progress)?;
    let sheets = share_out(&first, order, pupils)?;
    let has_more = first.len() == FIRST_POOL && wanted > FIRST_POOL && order.own_hands.is_none();
    if !has_more || sharing_of(sheets.iter().map(Vec::as_slice)) == 0 {
        return Ok((first, sheets));
    }
    let whole = pool(order, levels, wanted, progress)?;
    let sheets = share_out(&whole, order, pupils)?;
    Ok((whole, sheets))
}

fn share_out(
    pool: &[Puzzle],
    order: &Order,
    pupils: usize,
) -> Result<Vec<Vec<Puzzle>>, WorksheetError> {
    let hands_each = order.hands_each;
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
    Ok(sheets)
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
