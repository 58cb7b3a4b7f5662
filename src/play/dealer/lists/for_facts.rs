//! Hands on paper for one fact. Under one target most facts have no hand, so each has its own.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, rngs::Xoshiro256PlusPlus};

use super::RatedHand;
use crate::play::{Fact, fact::counting_number};
use crate::rules::{Hand, Number, Operator, Rules, Step};

/// The later steps are not what is being practised, so their results stay small.
const HIGHEST_TARGET: u32 = 40;
/// With more, there is nearly always a way round the fact.
const MOST_CARDS: usize = 4;
const TRIES_EACH: usize = 25;

pub struct FactHand {
    pub hand: Hand,
    pub target: i64,
    /// A way that begins with the fact.
    pub steps: Vec<Step>,
}

impl FactHand {
    /// It has no way round the fact, unless every hand has: with + and − alone, any order will do.
    /// If it can, it has as many cards as the rules deal, so that it looks like any other hand.
    pub fn deal(
        fact: Fact,
        rules: &Rules,
        is_new: impl Fn(&Self) -> bool,
        random: &mut Xoshiro256PlusPlus,
    ) -> Option<Self> {
        if !rules.operators().contains(fact.operator()) {
            return None;
        }
        let highest_card = *rules.range().end().clamp(&5, &10);
        let mut second_best = None;
        for cards in (3..=rules.cards().clamp(3, MOST_CARDS)).rev() {
            // Small cards come first: beside them, the fact is easy to spot.
            let highest_cards = (3..=highest_card).flat_map(|highest| [highest; TRIES_EACH]);
            let drawn =
                highest_cards.filter_map(|highest| Self::draw(fact, cards, highest, rules, random));
            for drawn in drawn.filter(&is_new) {
                if !has_way_round(fact, &drawn.hand.values(), drawn.target.into(), rules) {
                    return Some(drawn);
                }
                second_best.get_or_insert(drawn);
            }
        }
        second_best
    }

    pub fn rated(&self, rules: &Rules) -> Option<RatedHand> {
        let rated = RatedHand::of(self.hand, &rules.with_target(self.target).ok()?, None)?;
        Some(RatedHand { target: Some(self.target), ..rated })
    }

    fn draw(
        fact: Fact,
        count: usize,
        highest_card: u32,
        rules: &Rules,
        random: &mut Xoshiro256PlusPlus,
    ) -> Option<Self> {
        let [left, right] = fact.operands();
        let mut cards = vec![left, right];
        let mut steps = vec![Step::new(left.into(), fact.operator(), right.into())?];
        let highest_result = HIGHEST_TARGET.max(fact.result().saturating_add(20));
        let mut value = fact.result();
        while cards.len() < count {
            // A sum that is only added to could be done in another order.
            let adds = cards.len() > 2 || !fact.operator().is_additive();
            let card = random.random_range(1..=highest_card);
            let step = Step::new(value.into(), operator(adds, rules, random)?, card.into())?;
            value = counting_number(step.result).filter(|&value| value <= highest_result)?;
            cards.push(card);
            steps.push(step);
        }
        if value == 0 || value == fact.result() || cards.contains(&value) {
            return None;
        }
        cards.shuffle(random);
        Some(Self { hand: Hand::new(&cards).ok()?, target: value.into(), steps })
    }
}

/// One of + and −, or else of × and ÷. If the rules have neither of the two, any that they have.
fn operator(adds: bool, rules: &Rules, random: &mut Xoshiro256PlusPlus) -> Option<Operator> {
    let all: Vec<_> = rules.operators().iter().collect();
    let wanted: Vec<_> = all.iter().filter(|operator| operator.is_additive() == adds).collect();
    wanted.choose(random).copied().or_else(|| all.choose(random)).copied()
}

/// The solver counts all orders of a sum as one way, and here the order matters.
fn has_way_round(fact: Fact, numbers: &[Number], target: Number, rules: &Rules) -> bool {
    if let [last] = numbers {
        return *last == target;
    }
    let places = || 0..numbers.len();
    let pairs = places().flat_map(|left| places().map(move |right| (left, right)));
    pairs.filter(|(left, right)| left != right).any(|(left, right)| {
        rules.operators().iter().any(|operator| {
            let is_repeat = operator.commutes() && left > right;
            if is_repeat || rules.apply(numbers[left], operator, numbers[right]).is_err() {
                return false;
            }
            let step = Step::new(numbers[left], operator, numbers[right]);
            let Some(step) = step.filter(|&step| Fact::of(step) != Some(fact)) else {
                return false;
            };
            let others = places().filter(|&place| place != left && place != right);
            let rest: Vec<_> = others.map(|place| numbers[place]).chain([step.result]).collect();
            has_way_round(fact, &rest, target, rules)
        })
    })
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::solver::solve;

    #[test]
    fn every_fact_of_the_tables_has_a_hand_and_a_products_cannot_be_solved_without_it() {
        let (rules, mut random) = (Rules::default(), Xoshiro256PlusPlus::seed_from_u64(1));
        for operator in rules.operators().iter() {
            for (row, column) in (1..=10).flat_map(|row| (1..=10).map(move |column| (row, column)))
            {
                let fact = Fact::in_table(operator, row, column).unwrap();
                let dealt = FactHand::deal(fact, &rules, |_| true, &mut random).unwrap();
                let ways = solve(dealt.hand, &rules.with_target(dealt.target).unwrap());
                assert!(!ways.is_empty(), "{fact}");
                if operator == Operator::Multiply && row.min(column) >= 3 {
                    let uses_it = |step: Step| Fact::of(step) == Some(fact);
                    let is_needed = ways.iter().all(|way| way.steps().into_iter().any(uses_it));
                    assert!(is_needed, "{fact}: {} for {}", dealt.hand, dealt.target);
                }
            }
        }
    }

    #[test]
    fn another_order_of_a_sum_is_a_way_round() {
        let (fact, rules) = ("5+8".parse().unwrap(), Rules::default());
        let cards = [5_u32, 8, 3].map(Number::from);
        assert!(has_way_round(fact, &cards, 16_u32.into(), &rules));
        assert!(!has_way_round(fact, &cards, 39_u32.into(), &rules));
    }
}
