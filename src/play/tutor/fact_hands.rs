//! Hands that are made for a fact: its two numbers, one or two more cards, and a target that takes them all.

use rand::{rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use crate::play::{Fact, fact::counting_number};
use crate::rules::{Hand, Number, Operator, Rules};
use crate::solver::{Way, ways_by_effort};

/// The second step is not what is being practised, so a product there stays small.
const HIGHEST_TARGET: u32 = 40;

/// A new hand if there is one, and among those one that has no way round the fact.
pub fn hand_for(
    fact: Fact,
    house_rules: &Rules,
    is_new: impl Fn(Hand, &Rules) -> bool,
    random: &mut Xoshiro256PlusPlus,
) -> Option<(Hand, Rules)> {
    let mut hands: Vec<_> = (1..=10)
        .flat_map(|card| house_rules.operators().iter().map(move |operator| (card, operator)))
        .filter_map(|(card, operator)| candidate(fact, operator, (card, &[card]), house_rules))
        .collect();
    hands.shuffle(random);
    let ranked = hands.into_iter().filter_map(|(hand, rules)| {
        let ways = ways_by_effort(&hand.values(), &rules);
        let has_way_round = !ways.iter().all(|way| uses(way, fact));
        uses(ways.first()?, fact).then(|| ((!is_new(hand, &rules), has_way_round), hand, rules))
    });
    let (_, hand, rules) = ranked.min_by_key(|&(rank, ..)| rank)?;
    Some((hand, rules))
}

/// Four cards that take both facts, and then a sum or a difference, with no way round either.
pub fn hand_for_both(fact: Fact, other: Fact, house_rules: &Rules) -> Option<(Hand, Rules)> {
    let rest = (other.result(), &other.operands()[..]);
    let operators = house_rules.operators().iter().filter(|operator| operator.is_additive());
    let mut hands = operators.filter_map(|operator| candidate(fact, operator, rest, house_rules));
    hands.find(|(hand, rules)| {
        let ways = ways_by_effort(&hand.values(), rules);
        ways.iter().all(|way| uses(way, fact) && uses(way, other))
    })
}

/// `rest` is the other number of the last step, with the cards that make it.
fn candidate(
    fact: Fact,
    then: Operator,
    rest: (u32, &[u32]),
    house: &Rules,
) -> Option<(Hand, Rules)> {
    let (other, other_cards) = rest;
    let result = fact.result();
    let cards = [&fact.operands(), other_cards].concat();
    let target = counting_number(Number::from(result).combine(then, other.into())?)?;
    let gives_it_away = target == result || other == result;
    let is_small = then.is_additive() || target <= HIGHEST_TARGET;
    if gives_it_away || !is_small || target == 0 || cards.contains(&target) {
        return None;
    }
    let mut operators = house.operators();
    if !operators.contains(fact.operator()) {
        operators = operators.toggled(fact.operator())?;
    }
    let highest = match cards.iter().copied().max()? {
        ..=10 => 10,
        highest => highest.max(100),
    };
    let rules = house.with_operators(operators).with_fractions(false).with_negatives(false);
    let rules = rules.with_cards(cards.len()).ok()?.with_target(target.into()).ok()?;
    Some((Hand::new(&cards).ok()?, rules.with_range(1..=highest).ok()?))
}

fn uses(way: &Way, fact: Fact) -> bool {
    way.parts().iter().any(|part| part.last_step().and_then(Fact::of) == Some(fact))
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn every_fact_of_the_times_tables_has_ten_hands_with_no_way_round_it() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        for (left, right) in (3..=9).flat_map(|left| (left..=9).map(move |right| (left, right))) {
            let fact = Fact::new(left, Operator::Multiply, right).unwrap();
            let mut dealt = Vec::new();
            for _ in 0..10 {
                let is_new = |hand: Hand, rules: &Rules| !dealt.contains(&(hand.sorted(), *rules));
                let (hand, rules) = hand_for(fact, &Rules::default(), is_new, &mut random).unwrap();
                assert!(is_new(hand, &rules), "{fact}");
                let ways = ways_by_effort(&hand.values(), &rules);
                assert!(ways.iter().all(|way| uses(way, fact)), "{fact}: {hand}");
                dealt.push((hand.sorted(), rules));
            }
        }
    }
}
