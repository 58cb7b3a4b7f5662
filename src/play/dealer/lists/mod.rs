//! Lists of hands for worksheets or a room's heats: each different, and all equally hard.
//!
//! The pool is sorted by difficulty and cut into one band for each place on a list. Every list
//! draws once from each band, and then lists swap within bands until their totals are level.

mod for_facts;
mod pool;
mod request;
mod spread;

use std::collections::{BTreeMap, BTreeSet};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom, seq::SliceRandom};

use super::{Decoys, NoHands};
use crate::{play::dice::Dice, rules::Hand, solver::Technique};
pub use for_facts::FactHand;
use pool::pool;
pub use request::{ListError, ListRequest, Meter, RatedHand};
pub use spread::most_shared_by_neighbours;
use spread::{level_out, part_neighbours};

/// A short list still draws on this many hands, so that its bands are narrow.
const FEWEST_DRAWN_EACH: usize = 16;
const FEWEST_TO_TELL_AN_OUTLIER: usize = 8;

/// Each runs from easy to hard.
pub fn deal_lists(request: &ListRequest, meter: &Meter) -> Result<Vec<Vec<RatedHand>>, ListError> {
    let count = request.levels.len();
    let mut lists = vec![Vec::new(); count];
    let mut pools = BTreeMap::new();
    for &levels in BTreeSet::from_iter(&request.levels) {
        let places: Vec<_> = (0..count).filter(|&place| request.levels[place] == levels).collect();
        // Some to spare, since outliers are left out.
        let wanted = places.len() * FEWEST_DRAWN_EACH.max(request.hands_each * 5 / 4);
        let pool = pool(request, levels, wanted, meter)?;
        for (&place, list) in places.iter().zip(share_out(&pool, request, places.len())?) {
            lists[place] = list;
        }
        pools.insert(levels, pool);
    }
    part_neighbours(&mut lists, |place| &pools[&request.levels[place]], meter)?;
    mix_in_impossible(&mut lists, request).map_err(ListError::NoHands)?;
    Ok(lists)
}

/// Every list gets as many, and at places of its own.
fn mix_in_impossible(lists: &mut [Vec<RatedHand>], request: &ListRequest) -> Result<(), NoHands> {
    if request.own_hands.is_some() && request.rules.has_impossible() {
        // In order of difficulty, the teacher's impossible hands would all lie together.
        let mut dice = Dice::new(request.seed);
        lists.iter_mut().for_each(|list| dice.shuffle(list));
        return Ok(());
    }
    let Some(mut decoys) = Decoys::new(request.rules, request.seed)? else { return Ok(()) };
    let count = decoys.share_of(request.hands_each)?;
    for list in lists {
        let mut hands: Vec<Hand> = list.iter().map(|rated| rated.hand).collect();
        for place in decoys.mix_into(&mut hands, count) {
            let technique = Technique::NoSolution;
            list[place] =
                RatedHand { hand: hands[place], technique, needs_fractions: false, ..list[place] };
        }
    }
    Ok(())
}

fn share_out(
    pool: &[RatedHand],
    request: &ListRequest,
    count: usize,
) -> Result<Vec<Vec<RatedHand>>, ListError> {
    let hands_each = request.hands_each;
    if pool.len() < hands_each {
        return Err(ListError::TooFewHands { pool: pool.len(), hands_each });
    }
    let edge = |place: usize| place * pool.len() / hands_each;
    let slices = (0..hands_each).map(|place| &pool[edge(place)..edge(place + 1)]);
    let even = slices.clone().map(|slice| middle(without_outliers(slice), count)).collect();
    let wide = slices.map(|slice| middle(slice, count)).collect();
    let is_enough = |bands: &Vec<&[RatedHand]>| {
        bands.iter().fold(1_usize, |lists, band| lists.saturating_mul(band.len())) >= count
    };
    let too_few = ListError::TooFewLists { pool: pool.len(), hands_each, lists: count };
    let bands = [even, wide].into_iter().find(is_enough).ok_or(too_few)?;
    let mut random = Xoshiro256PlusPlus::seed_from_u64(request.seed);
    let mut lists = draw(&bands, count, &mut random);
    level_out(&mut lists, &mut random);
    make_different(&mut lists, &bands, &mut random);
    Ok(lists)
}

/// The hands of a band that are most alike.
fn middle(band: &[RatedHand], most: usize) -> &[RatedHand] {
    let width = band.len().min(most);
    &band[(band.len() - width) / 2..][..width]
}

/// The hardest few hands are far harder than the rest, and no swap makes up for drawing one.
fn without_outliers(band: &[RatedHand]) -> &[RatedHand] {
    if band.len() < FEWEST_TO_TELL_AN_OUTLIER {
        return band;
    }
    let (easiest, median) = (band[0].difficulty, band[band.len() / 2].difficulty);
    let fence = median + (2.0 * (median - easiest)).max(median.abs() / 10.0);
    &band[..band.partition_point(|rated| rated.difficulty <= fence)]
}

/// Uses the hands of each band equally often.
fn draw(
    bands: &[&[RatedHand]],
    count: usize,
    random: &mut Xoshiro256PlusPlus,
) -> Vec<Vec<RatedHand>> {
    let mut lists = vec![Vec::new(); count];
    for band in bands {
        let mut drawn: Vec<RatedHand> = band.iter().copied().cycle().take(count).collect();
        drawn.shuffle(random);
        lists.iter_mut().zip(drawn).for_each(|(list, rated)| list.push(rated));
    }
    lists
}

/// Only a small pool gives twins. The bands allow enough different lists, so this ends.
fn make_different(
    lists: &mut [Vec<RatedHand>],
    bands: &[&[RatedHand]],
    random: &mut Xoshiro256PlusPlus,
) {
    let mut seen = BTreeSet::<Vec<Hand>>::new();
    for list in lists {
        while !seen.insert(list.iter().map(|rated| rated.hand).collect()) {
            let place = random.random_range(0..bands.len());
            list[place] = *bands[place].choose(random).unwrap_or(&list[place]);
        }
    }
}
