//! What must hold for any hand, rules and text, tried on seeded random ones.

use proptest::{
    collection::vec,
    prelude::*,
    sample::{select, subsequence},
    test_runner::RngSeed,
};

use super::{only, oracle::assert_agrees, target};
use crate::{
    rules::{Answer, Formula, Hand, Operator, Rules, cards_in},
    solver::{check, solve},
};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(24),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Mostly small, where cards repeat and cancel.
fn card() -> impl Strategy<Value = u32> {
    prop_oneof![4 => 0..=4u32, 6 => 1..=13u32, 1 => 999_998..=1_000_000u32]
}

pub fn house_rules() -> impl Strategy<Value = Rules> {
    (subsequence(&['+', '-', '*', '/'], 1..=4), any::<[bool; 2]>()).prop_map(
        |(signs, [fractions, negatives])| {
            only(&String::from_iter(signs)).with_fractions(fractions).with_negatives(negatives)
        },
    )
}

/// A formula of any shape over the cards, which it uses in their order.
pub fn formula(count: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = (Hand, Formula)> {
    (vec(card(), count), vec((0..60usize, select(&Operator::ALL)), 5)).prop_map(|(cards, steps)| {
        let mut row: Vec<_> = cards.iter().map(|&card| Formula::card(card)).collect();
        for (pick, operator) in steps.into_iter().take(cards.len() - 1) {
            let place = pick % (row.len() - 1);
            let right = row.remove(place + 1);
            row[place] = Formula::join(row[place].clone(), operator, right);
        }
        (Hand::new(&cards).unwrap(), row.remove(0))
    })
}

/// `rules` with the value of `formula` as their target, if it obeys them and can be one.
fn aimed_at(formula: &Formula, rules: Rules) -> Option<Rules> {
    let value = formula.value(&rules).ok().filter(|value| value.is_whole())?;
    rules.with_target(value.numerator().try_into().ok()?).ok()
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn five_cards_under_any_rules_agree_with_the_oracle(
        (hand, formula) in formula(5..=5),
        rules in house_rules(),
    ) {
        assert_agrees(hand, &aimed_at(&formula, rules).unwrap_or(rules));
    }
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn any_rules_agree_with_the_oracle(
        cards in vec(card(), 2..=4),
        rules in house_rules(),
        goal in -6..=12i64,
    ) {
        assert_agrees(Hand::new(&cards).unwrap(), &rules.with_target(goal).unwrap());
    }

    #[test]
    fn any_correct_formula_of_five_or_six_cards_is_listed(
        (hand, formula) in formula(5..=6),
        rules in prop_oneof![Just(Rules::default()), house_rules()],
    ) {
        if let Some(rules) = aimed_at(&formula, rules) {
            prop_assert!(check(hand, &formula.to_string(), &rules).method.is_some(), "{}", formula);
        }
    }

    #[test]
    fn shuffled_cards_give_the_same_solutions(
        (cards, shuffled) in vec(card(), 2..=5)
            .prop_flat_map(|cards| (Just(cards.clone()), Just(cards).prop_shuffle())),
        goal in 1..=24i64,
    ) {
        let solutions = |cards: &[u32]| solve(Hand::new(cards).unwrap(), &target(goal));
        prop_assert_eq!(solutions(&cards), solutions(&shuffled));
    }

    #[test]
    fn printing_then_parsing_keeps_the_value(
        (hand, formula) in formula(2..=6),
        rules in house_rules(),
    ) {
        prop_assert_eq!(hand.to_string().parse(), Ok(hand));
        for text in [formula.to_string(), formula.pretty()] {
            let read: Formula = text.parse().unwrap();
            prop_assert_eq!(read.value(&Rules::default()), formula.value(&Rules::default()));
            prop_assert!(read.value(&rules).is_ok() || formula.value(&rules).is_err());
        }
    }

    #[test]
    fn plain_steps_keep_the_value_of_minus_signs(
        text in r"-?\(-?[1-9][-+*/]-?[1-9]\)[-+*/]-?\(-?[1-9][-+*/]-?[1-9]\)",
    ) {
        let (answer, rules) = (text.parse::<Answer>().unwrap(), Rules::default());
        match answer.formula() {
            Ok(formula) => prop_assert_eq!(formula.value(&rules), answer.value(&rules)),
            Err(_) => prop_assert!(answer.value(&rules).unwrap().is_negative()),
        }
    }

    #[test]
    fn no_text_makes_a_parser_panic(
        text in prop_oneof![any::<String>(), r"[-+*/()\[\]=.,; 0-46AK４×—]{0,16}"],
    ) {
        let verdict = check(Hand::new(&[4, 6]).unwrap(), &text, &Rules::default());
        let has_two_cards = text.parse::<Formula>().is_ok() && cards_in(&text).len() == 2;
        prop_assert!(has_two_cards || !verdict.is_correct());
        if let Ok(hand) = text.parse::<Hand>() {
            prop_assert!((2..=6).contains(&hand.cards().len()));
        }
    }
}
