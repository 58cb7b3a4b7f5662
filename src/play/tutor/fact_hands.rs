//! Hands that are made for one fact: its two numbers, a third card, and a target that takes both steps.

use rand::{rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use crate::play::{Fact, fact::counting_number};
use crate::rules::{Hand, Number, Operator, Rules};
use crate::solver::{Way, ways_by_effort};

/// The second step is not what is being practised, so its result stays small.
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
        .filter_map(|(card, operator)| candidate(fact, card, operator, house_rules))
        .collect();
    hands.shuffle(random);
    let ranked = hands.into_iter().filter_map(|(hand, rules)| {
        let ways = ways_by_effort(&hand.values(), &rules);
        let has_way_round = !ways.iter().all(|way| uses(way, fact));
        uses(ways.first()?, fact).then(|| ((!is_new(hand, &rules), has_way_round), hand, rules))
    });
    let (_, hand, rules) = ranked.min_by_key(|&(rank, ..)| rank)?;
    let mut cards = hand.cards().to_vec();
    cards.shuffle(random);
    Some((Hand::new(&cards).ok()?, rules))
}

fn candidate(fact: Fact, card: u32, then: Operator, house: &Rules) -> Option<(Hand, Rules)> {
    let result = fact.result();
    let [left, right] = fact.operands();
    let cards = [left, right, card];
    let target = counting_number(Number::from(result).combine(then, card.into())?)?;
    let gives_it_away = target == result || card == result;
    let is_plain = (1..=HIGHEST_TARGET.max(result.saturating_add(10))).contains(&target);
    if gives_it_away || !is_plain || cards.contains(&target) {
        return None;
    }
    let mut operators = house.operators();
    if !operators.contains(fact.operator()) {
        operators = operators.toggled(fact.operator())?;
    }
    let highest = if left.max(right) <= 10 { 10 } else { left.max(right).max(100) };
    let rules = house.with_operators(operators).with_fractions(false).with_negatives(false);
    let rules = rules.with_cards(3).ok()?.with_target(target.into()).ok()?;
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
