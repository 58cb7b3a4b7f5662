//! Where new hands come from: a list of them all for a small range, random draws for a large one.

use rand::{RngExt, rngs::Xoshiro256PlusPlus as Random, seq::IteratorRandom};
use rustc_hash::FxHashSet;

use super::work;
use crate::rules::{Hand, Number, Operator, Rules};
use crate::solver::can_reach;

/// Ranges with more different hands than this are drawn from rather than listed.
const MOST_LISTED: u128 = 250_000;

/// Yields sorted hands, solvable or not, in random order and none twice.
#[derive(Clone, Debug)]
pub enum HandSource {
    Listed(Vec<Hand>),
    Drawn(FxHashSet<Hand>),
}

impl HandSource {
    pub fn new(rules: &Rules) -> Self {
        let values = u128::from(rules.range().end() - rules.range().start()) + 1;
        let hands =
            (0..rules.cards() as u128).fold(1, |hands, card| hands * (values + card) / (card + 1));
        if hands <= MOST_LISTED {
            Self::Listed(every_hand(rules))
        } else {
            Self::Drawn(FxHashSet::default())
        }
    }

    /// `None` when the draw brings nothing new. `misses` counts the useless draws just before.
    pub fn draw(&mut self, rules: &Rules, misses: usize, random: &mut Random) -> Option<Hand> {
        match self {
            Self::Listed(hands) if hands.is_empty() => None,
            Self::Listed(hands) => Some(hands.swap_remove(random.random_range(..hands.len()))),
            Self::Drawn(seen) => {
                random_hand(rules, misses, random).filter(|&hand| seen.insert(hand))
            }
        }
    }
}

/// Each different hand of the rules' range once, sorted.
pub fn every_hand(rules: &Rules) -> Vec<Hand> {
    let (lowest, highest) = rules.range().into_inner();
    let first = vec![lowest; rules.cards()];
    let next = |cards: &Vec<u32>| {
        let raised = cards.iter().rposition(|&card| card < highest)?;
        let mut next = cards.clone();
        next[raised..].fill(cards[raised] + 1);
        Some(next)
    };
    std::iter::successors(Some(first), next).filter_map(|cards| Hand::new(&cards).ok()).collect()
}

/// How many solvable hands the rules deal. `None` when there are too many to try in a moment.
pub fn count_solvable(rules: &Rules) -> Option<u64> {
    solvable_hands(rules).map(|hands| hands.len() as u64)
}

pub fn solvable_hands(rules: &Rules) -> Option<Vec<Hand>> {
    // Enough for a full deck, and for five cards from 1 to 10.
    let most_values = [60, 20, 13, 10].get(rules.cards() - Hand::FEWEST_CARDS)?;
    if rules.range().size_hint().0 > *most_values {
        return None;
    }
    let is_solvable = |hand: &Hand| can_reach(&hand.values(), rules);
    Some(every_hand(rules).into_iter().filter(is_solvable).collect())
}

/// Draws evenly while that works. Among large cards hardly any hand is solvable by chance, so after
/// some misses one card is worked out from the others, and after more the cards lean low.
fn random_hand(rules: &Rules, misses: usize, random: &mut Random) -> Option<Hand> {
    const EVEN_DRAWS: usize = 8;
    const WIDE_DRAWS: usize = 40;
    let (lowest, highest) = rules.range().into_inner();
    let span = highest - lowest;
    let narrowing =
        if misses < WIDE_DRAWS { 0 } else { random.random_range(0..=span.max(1).ilog2()) };
    let mut cards: Vec<u32> =
        (0..rules.cards()).map(|_| lowest + random.random_range(0..=span >> narrowing)).collect();
    let mut promising = misses < EVEN_DRAWS;
    if !promising
        && let Some(card) = (0..16).find_map(|_| completing_card(&cards[1..], rules, random))
    {
        cards[0] = card;
        promising = true;
    }
    let hand = Hand::new(&cards).ok()?.sorted();
    // Working back misses solutions such as (a − b) × (c − d), so long shots get some of the time.
    (promising || random.random_range(..work::to_check(hand, rules)) == 0).then_some(hand)
}

/// Works back from the target through `cards` by random steps, hoping to end on a card in range.
fn completing_card(cards: &[u32], rules: &Rules, random: &mut Random) -> Option<u32> {
    let needed = cards.iter().try_fold(Number::from(rules.target()), |needed, &card| {
        let inverse = match rules.operators().iter().choose(random)? {
            Operator::Add => Operator::Subtract,
            Operator::Subtract => Operator::Add,
            Operator::Multiply => Operator::Divide,
            Operator::Divide => Operator::Multiply,
        };
        needed.combine(inverse, card.into())
    })?;
    let card = u32::try_from(needed.numerator().abs()).ok()?;
    (needed.is_whole() && rules.range().contains(&card)).then_some(card)
}
