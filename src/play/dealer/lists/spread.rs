//! Moves hands between lists: to make them equally hard, and to keep neighbours from sharing any.

use std::iter::once;

use rand::{RngExt, rngs::Xoshiro256PlusPlus};
use rustc_hash::{FxHashMap, FxHashSet};

use super::request::{ListError, Meter, RatedHand};
use crate::rules::Hand;

/// Lists whose totals differ by less than this share are level.
const TOLERANCE: f64 = 0.005;
const SWAPS_TRIED_EACH: usize = 400;

fn total(list: &[RatedHand]) -> f64 {
    list.iter().map(|rated| rated.difficulty).sum()
}

/// How many hands each two lists have in common, kept up to date as hands are swapped.
struct Likeness {
    /// For each place on a list, a number for the hand that each list has there.
    places: Vec<Vec<u32>>,
    shared: Vec<Vec<u16>>,
}

impl Likeness {
    fn of(lists: &[Vec<RatedHand>]) -> Self {
        let mut numbers = FxHashMap::<Hand, u32>::default();
        let mut number = |hand| {
            let next = numbers.len() as u32;
            *numbers.entry(hand).or_insert(next)
        };
        let places = (0..lists[0].len())
            .map(|place| lists.iter().map(|list| number(list[place].hand)).collect());
        let places: Vec<Vec<u32>> = places.collect();
        let mut shared = vec![vec![0; lists.len()]; lists.len()];
        for hands in &places {
            for (row, mine) in shared.iter_mut().zip(hands) {
                row.iter_mut()
                    .zip(hands)
                    .for_each(|(count, yours)| *count += u16::from(mine == yours));
            }
        }
        (0..lists.len()).for_each(|index| shared[index][index] = 0);
        Self { places, shared }
    }

    /// The most that either of the two has in common with any one other.
    fn worst(&self, pair: [usize; 2]) -> usize {
        pair.iter().flat_map(|&index| &self.shared[index]).copied().max().unwrap_or(0).into()
    }

    fn swap(&mut self, [one, other]: [usize; 2], place: usize) {
        let hands = &mut self.places[place];
        let (mine, yours) = (hands[one], hands[other]);
        for (third, &hand) in
            hands.iter().enumerate().filter(|&(third, _)| third != one && third != other)
        {
            let gain = i16::from(hand == yours) - i16::from(hand == mine);
            for (index, gain) in [(one, gain), (other, -gain)].into_iter().filter(|_| gain != 0) {
                self.shared[index][third] = self.shared[index][third].wrapping_add_signed(gain);
                self.shared[third][index] = self.shared[index][third];
            }
        }
        hands.swap(one, other);
    }
}

pub fn level_out(lists: &mut [Vec<RatedHand>], random: &mut Xoshiro256PlusPlus) {
    let mut totals: Vec<f64> = lists.iter().map(|list| total(list)).collect();
    let mut likeness = Likeness::of(lists);
    for _ in 0..lists.len() * SWAPS_TRIED_EACH {
        let pair @ [one, other] = [(); 2].map(|()| random.random_range(0..lists.len()));
        let place = random.random_range(0..lists[one].len());
        let (mine, yours) = (lists[one][place], lists[other][place]);
        let gap = totals[one] - totals[other];
        let narrows = (gap - 2.0 * (mine.difficulty - yours.difficulty)).abs() < gap.abs();
        if narrows && gap.abs() > TOLERANCE * totals[one].abs() {
            // Unchecked, all who drew a hard hand would end up with the same easy ones.
            let allowed = likeness.worst(pair).max(lists[one].len() / 10);
            likeness.swap(pair, place);
            if likeness.worst(pair) > allowed {
                likeness.swap(pair, place);
            } else {
                (lists[one][place], lists[other][place]) = (yours, mine);
                (totals[one], totals[other]) = (total(&lists[one]), total(&lists[other]));
            }
        }
    }
}

fn hands_of(list: &[RatedHand]) -> FxHashSet<Hand> {
    list.iter().map(|rated| rated.hand.sorted()).collect()
}

/// The most hands that any list shares with the one before it.
pub fn most_shared_by_neighbours<'a>(lists: impl Iterator<Item = &'a [RatedHand]>) -> usize {
    // Hands with their own targets may have the same cards and still be different questions.
    let plain = |list: &[RatedHand]| {
        let plain: Vec<_> = list.iter().copied().filter(|rated| rated.target.is_none()).collect();
        hands_of(&plain)
    };
    let hands: Vec<_> = lists.map(plain).collect();
    hands.windows(2).map(|pair| pair[0].intersection(&pair[1]).count()).max().unwrap_or(0)
}

/// Goes through the lists, and replaces the hands that the list before has too. Lists that share
/// nothing are left as they are, and no two lists become the same.
pub fn part_neighbours<'a>(
    lists: &mut [Vec<RatedHand>],
    pool_of: impl Fn(usize) -> &'a [RatedHand],
    meter: &Meter,
) -> Result<(), ListError> {
    let mut uses = FxHashMap::<Hand, usize>::default();
    lists.iter().flatten().for_each(|rated| *uses.entry(rated.hand.sorted()).or_default() += 1);
    let mut hands: Vec<_> = lists.iter().map(|list| hands_of(list)).collect();
    for index in 1..lists.len() {
        meter.report(0.35..0.4, index, lists.len())?;
        let (before, pool) = (&hands[index - 1], pool_of(index));
        if before.is_disjoint(&hands[index]) {
            continue;
        }
        let parted = parted_from(before, &lists[index], pool, &mut uses);
        let is_new = |list: &Vec<RatedHand>| !hands.contains(&hands_of(list));
        let Some(mut list) =
            once(parted.clone()).chain(variations(&parted, pool, before)).find(is_new)
        else {
            continue;
        };
        list.sort_by(|one, other| one.difficulty.total_cmp(&other.difficulty));
        if hands_of(&list).intersection(before).count() < hands[index].intersection(before).count()
        {
            (hands[index], lists[index]) = (hands_of(&list), list);
        }
    }
    Ok(())
}

/// Each hand that is `taken` gives way to the free one that best keeps the list as hard as it was.
fn parted_from(
    taken: &FxHashSet<Hand>,
    list: &[RatedHand],
    pool: &[RatedHand],
    uses: &mut FxHashMap<Hand, usize>,
) -> Vec<RatedHand> {
    let (mut own, mut list, mut owed) = (hands_of(list), list.to_vec(), 0.0);
    // From the hardest down, where hands lie furthest apart, so that the easier can make up for it.
    for rated in list.iter_mut().rev().filter(|other| taken.contains(&other.hand.sorted())) {
        let wanted = rated.difficulty + owed;
        let is_free = |other: &&RatedHand| {
            !taken.contains(&other.hand.sorted()) && !own.contains(&other.hand.sorted())
        };
        let (easier, harder) =
            pool.split_at(pool.partition_point(|other| other.difficulty < wanted));
        let just_easier = easier.iter().rev().filter(is_free).take(3);
        let near = just_easier.chain(harder.iter().filter(is_free).take(3));
        let cost = |other: &&RatedHand| {
            (other.difficulty - wanted).abs()
                + 0.01 * uses.get(&other.hand.sorted()).map_or(0.0, |&uses| uses as f64)
        };
        let Some(&free) = near.min_by(|one, other| cost(one).total_cmp(&cost(other))) else {
            break;
        };
        own.insert(free.hand.sorted());
        *uses.entry(free.hand.sorted()).or_default() += 1;
        uses.entry(rated.hand.sorted()).and_modify(|count| *count = count.saturating_sub(1));
        (owed, *rated) = (wanted - free.difficulty, free);
    }
    list
}

/// The list with one hand changed, first in the ways that leave fewest that are `taken`.
fn variations(
    list: &[RatedHand],
    pool: &[RatedHand],
    taken: &FxHashSet<Hand>,
) -> impl Iterator<Item = Vec<RatedHand>> {
    let own = hands_of(list);
    let spare = move |is_taken| {
        pool.iter().filter(move |other| taken.contains(&other.hand.sorted()) == is_taken)
    };
    spare(false)
        .chain(spare(true))
        .filter(move |other| !own.contains(&other.hand.sorted()))
        .flat_map(move |&new| {
            let mut places: Vec<_> = (0..list.len()).collect();
            let gap = |place: usize| (list[place].difficulty - new.difficulty).abs();
            places.sort_by(|&one, &other| gap(one).total_cmp(&gap(other)));
            places.sort_by_key(|&place| !taken.contains(&list[place].hand.sorted()));
            places
                .into_iter()
                .map(move |place| [&list[..place], &[new], &list[place + 1..]].concat())
        })
}
