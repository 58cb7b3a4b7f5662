//! Moves hands between sheets: to make them equally hard, and to keep neighbours from sharing any.

use std::iter::once;

use rand::{RngExt, rngs::Xoshiro256PlusPlus};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Progress, Puzzle, Sheet, WorksheetError};
use crate::rules::Hand;

/// Sheets whose totals differ by less than this share are level.
const TOLERANCE: f64 = 0.005;
const SWAPS_TRIED_EACH: usize = 400;

fn total(sheet: &[Puzzle]) -> f64 {
    sheet.iter().map(|puzzle| puzzle.difficulty).sum()
}

/// How many hands each two sheets have in common, kept up to date as hands are swapped.
struct Likeness {
    /// For each place on a sheet, a number for the hand that each pupil has there.
    places: Vec<Vec<u32>>,
    shared: Vec<Vec<u16>>,
}

impl Likeness {
    fn of(sheets: &[Vec<Puzzle>]) -> Self {
        let mut numbers = FxHashMap::<Hand, u32>::default();
        let mut number = |hand| {
            let next = numbers.len() as u32;
            *numbers.entry(hand).or_insert(next)
        };
        let places = (0..sheets[0].len())
            .map(|place| sheets.iter().map(|it| number(it[place].hand)).collect());
        let places: Vec<Vec<u32>> = places.collect();
        let mut shared = vec![vec![0; sheets.len()]; sheets.len()];
        for hands in &places {
            for (row, mine) in shared.iter_mut().zip(hands) {
                row.iter_mut()
                    .zip(hands)
                    .for_each(|(count, yours)| *count += u16::from(mine == yours));
            }
        }
        (0..sheets.len()).for_each(|pupil| shared[pupil][pupil] = 0);
        Self { places, shared }
    }

    /// The most that either of the two has in common with any one other.
    fn worst(&self, pair: [usize; 2]) -> usize {
        pair.iter().flat_map(|&pupil| &self.shared[pupil]).copied().max().unwrap_or(0).into()
    }

    fn swap(&mut self, [one, other]: [usize; 2], place: usize) {
        let hands = &mut self.places[place];
        let (mine, yours) = (hands[one], hands[other]);
        for (third, &hand) in hands.iter().enumerate().filter(|&(it, _)| it != one && it != other) {
            let gain = i16::from(hand == yours) - i16::from(hand == mine);
            for (pupil, gain) in [(one, gain), (other, -gain)].into_iter().filter(|_| gain != 0) {
                self.shared[pupil][third] = self.shared[pupil][third].wrapping_add_signed(gain);
                self.shared[third][pupil] = self.shared[pupil][third];
            }
        }
        hands.swap(one, other);
    }
}

pub fn level_out(sheets: &mut [Vec<Puzzle>], random: &mut Xoshiro256PlusPlus) {
    let mut totals: Vec<f64> = sheets.iter().map(|sheet| total(sheet)).collect();
    let mut likeness = Likeness::of(sheets);
    for _ in 0..sheets.len() * SWAPS_TRIED_EACH {
        let pair @ [one, other] = [(); 2].map(|()| random.random_range(0..sheets.len()));
        let place = random.random_range(0..sheets[one].len());
        let (mine, yours) = (sheets[one][place], sheets[other][place]);
        let gap = totals[one] - totals[other];
        let narrows = (gap - 2.0 * (mine.difficulty - yours.difficulty)).abs() < gap.abs();
        if narrows && gap.abs() > TOLERANCE * totals[one].abs() {
            // Unchecked, all who drew a hard hand would end up with the same easy ones.
            let allowed = likeness.worst(pair).max(sheets[one].len() / 10);
            likeness.swap(pair, place);
            if likeness.worst(pair) > allowed {
                likeness.swap(pair, place);
            } else {
                (sheets[one][place], sheets[other][place]) = (yours, mine);
                (totals[one], totals[other]) = (total(&sheets[one]), total(&sheets[other]));
            }
        }
    }
}

fn hands_of(sheet: &[Puzzle]) -> FxHashSet<Hand> {
    sheet.iter().map(|puzzle| puzzle.hand.sorted()).collect()
}

/// The most hands that any sheet has in common with the next.
pub fn sharing_of<'a>(sheets: impl Iterator<Item = &'a [Puzzle]>) -> usize {
    let hands: Vec<_> = sheets.map(hands_of).collect();
    hands.windows(2).map(|pair| pair[0].intersection(&pair[1]).count()).max().unwrap_or(0)
}

pub fn most_shared_by_neighbours(sheets: &[Sheet]) -> usize {
    sharing_of(sheets.iter().map(|sheet| &sheet.puzzles[..]))
}

/// Goes down the list, and replaces the hands that the pupil before has too. Sheets that share
/// nothing are left as they are, and no two sheets become the same.
pub fn part_neighbours<'a>(
    sheets: &mut [Vec<Puzzle>],
    pool_of: impl Fn(usize) -> &'a [Puzzle],
    progress: &Progress,
) -> Result<(), WorksheetError> {
    let mut uses = FxHashMap::<Hand, usize>::default();
    sheets.iter().flatten().for_each(|puzzle| *uses.entry(puzzle.hand.sorted()).or_default() += 1);
    let mut hands: Vec<_> = sheets.iter().map(|sheet| hands_of(sheet)).collect();
    for pupil in 1..sheets.len() {
        progress.report(0.35..0.4, pupil, sheets.len())?;
        let (before, pool) = (&hands[pupil - 1], pool_of(pupil));
        if before.is_disjoint(&hands[pupil]) {
            continue;
        }
        let parted = parted_from(before, &sheets[pupil], pool, &mut uses);
        let is_new = |sheet: &Vec<Puzzle>| !hands.contains(&hands_of(sheet));
        let Some(mut sheet) =
            once(parted.clone()).chain(variations(&parted, pool, before)).find(is_new)
        else {
            continue;
        };
        sheet.sort_by(|one, other| one.difficulty.total_cmp(&other.difficulty));
        if hands_of(&sheet).intersection(before).count() < hands[pupil].intersection(before).count()
        {
            (hands[pupil], sheets[pupil]) = (hands_of(&sheet), sheet);
        }
    }
    Ok(())
}

/// Each hand that is `taken` gives way to the free one that best keeps the sheet as hard as it was.
fn parted_from(
    taken: &FxHashSet<Hand>,
    sheet: &[Puzzle],
    pool: &[Puzzle],
    uses: &mut FxHashMap<Hand, usize>,
) -> Vec<Puzzle> {
    let (mut own, mut sheet, mut owed) = (hands_of(sheet), sheet.to_vec(), 0.0);
    // From the hardest down, where hands lie furthest apart, so that the easier can make up for it.
    for puzzle in sheet.iter_mut().rev().filter(|it| taken.contains(&it.hand.sorted())) {
        let wanted = puzzle.difficulty + owed;
        let is_free =
            |it: &&Puzzle| !taken.contains(&it.hand.sorted()) && !own.contains(&it.hand.sorted());
        let (easier, harder) = pool.split_at(pool.partition_point(|it| it.difficulty < wanted));
        let near = easier
            .iter()
            .rev()
            .filter(is_free)
            .take(3)
            .chain(harder.iter().filter(is_free).take(3));
        let cost = |it: &&Puzzle| {
            (it.difficulty - wanted).abs()
                + 0.01 * uses.get(&it.hand.sorted()).map_or(0.0, |&it| it as f64)
        };
        let Some(&free) = near.min_by(|one, other| cost(one).total_cmp(&cost(other))) else {
            break;
        };
        own.insert(free.hand.sorted());
        *uses.entry(free.hand.sorted()).or_default() += 1;
        uses.entry(puzzle.hand.sorted()).and_modify(|count| *count = count.saturating_sub(1));
        (owed, *puzzle) = (wanted - free.difficulty, free);
    }
    sheet
}

/// The sheet with one hand changed, first in the ways that leave fewest that are `taken`.
fn variations(
    sheet: &[Puzzle],
    pool: &[Puzzle],
    taken: &FxHashSet<Hand>,
) -> impl Iterator<Item = Vec<Puzzle>> {
    let own = hands_of(sheet);
    let spare =
        move |is_taken| pool.iter().filter(move |it| taken.contains(&it.hand.sorted()) == is_taken);
    spare(false).chain(spare(true)).filter(move |it| !own.contains(&it.hand.sorted())).flat_map(
        move |&new| {
            let mut places: Vec<_> = (0..sheet.len()).collect();
            let gap = |place: usize| (sheet[place].difficulty - new.difficulty).abs();
            places.sort_by(|&one, &other| gap(one).total_cmp(&gap(other)));
            places.sort_by_key(|&place| !taken.contains(&sheet[place].hand.sorted()));
            places
                .into_iter()
                .map(move |place| [&sheet[..place], &[new], &sheet[place + 1..]].concat())
        },
    )
}
