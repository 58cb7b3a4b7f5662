//! Which hands can be solved, under every kind of rule and up to the limits.

use super::{all_hands, hand, only, oracle::assert_agrees, target};
use crate::{
    rules::{Number, Operator, Rules},
    solver::{can_reach, check, explain_unsolvable, solve, solve_first},
    text::Language,
};

fn solvable(count: usize, highest: u32, rules: &Rules) -> usize {
    all_hands(count, 1, highest).into_iter().filter_map(|hand| solve_first(hand, rules)).count()
}

#[test]
fn every_hand_of_a_deck_agrees_with_the_oracle() {
    let hands = all_hands(4, 1, 13);
    assert_eq!(hands.len(), 1_820);
    hands.into_iter().for_each(|hand| assert_agrees(hand, &Rules::default()));
}

#[test]
fn solvable_hands_number_as_published() {
    let standard = Rules::default();
    let published = [
        (standard, [404, 566, 1_362]),
        (standard.with_negatives(false), [404, 566, 1_362]),
        (standard.with_fractions(false), [397, 556, 1_346]),
        (only("+-*"), [368, 505, 1_163]),
        (only("+-"), [31, 57, 220]),
    ];
    for (rules, counts) in published {
        assert_eq!([9, 10, 13].map(|highest| solvable(4, highest, &rules)), counts, "{rules:?}");
    }
    // The published 6,103 matches inrust, which leaves out 1 1 1 11 13.
    assert!(check(hand("1 1 1 11 13"), "(13+11)*1*1*1", &standard).is_correct());
    assert_eq!(solvable(5, 13, &standard), 6_103 + 1);
    assert_eq!(solvable(6, 13, &standard), 18_554);
}

#[test]
fn zeros_and_ones_agree_with_the_oracle() {
    for goal in [-1, 0, 1, 2] {
        for hand in (2..=4).flat_map(|count| all_hands(count, 0, 3)) {
            assert_agrees(hand, &target(goal));
        }
    }
}

#[test]
fn five_cards_agree_with_the_oracle() {
    let cases = [
        ("2 3 4 6 6", Rules::default()),
        ("1 2 3 11 12", Rules::default()),
        ("0 1 4 4 6", Rules::default()),
        ("2 3 5 7 12", target(0).with_fractions(false)),
        ("1 5 5 7 9", target(-24)),
        ("2 2 3 8 9", only("-/")),
    ];
    for (cards, rules) in cases {
        assert_agrees(hand(cards), &rules);
    }
}

#[test]
fn the_largest_cards_and_targets_stay_exact() {
    let millions = hand("1000000 1000000 1000000 1000000 1000000 1000000");
    assert!(solve(millions, &target(1_000_000_000)).is_empty());
    assert!(solve_first(millions, &target(6_000_000)).is_some());
    // The sieve sees only zeros in multiples of 65,536.
    assert_agrees(hand("65536 131072 524288 196608"), &target(24));
    assert_agrees(hand("999999 1000000 999998 1000"), &target(1_000_000_000));
    assert_agrees(hand("1000000 1000 999999 1000000"), &target(-1_000_000_000));

    // 999999² and 1000000 × 999998 differ by one part in 10¹².
    let (close, rules) = (hand("999999 999999 1000000 999998 999983 999979"), target(4));
    assert!(
        check(close, "(999983-999979)/(999999*999999-1000000*999998)", &rules).method.is_some()
    );
    assert!(solve(close, &rules).iter().all(|solution| solution.value(&rules) == Ok(4u32.into())));
}

#[test]
fn a_table_may_hold_fractions_and_negatives() {
    let whole = |value: i64| Number::from(value);
    let third = whole(1).combine(Operator::Divide, whole(3)).unwrap();
    let rules = Rules::default();
    assert!(can_reach(&[whole(24)], &rules));
    assert!(!can_reach(&[whole(-24)], &rules));
    assert!(can_reach(&[third, whole(8)], &rules));
    assert!(can_reach(&[whole(-3), whole(1), whole(9)], &rules));
    assert!(!can_reach(&[whole(-3), whole(8)], &rules));
}

#[test]
fn the_house_rule_in_the_way_is_named() {
    let why = |cards, rules: Rules| explain_unsolvable(hand(cards), &rules, Language::English);
    let needs = |what| Some(format!("This hand needs {what}, which the rules leave out."));
    let whole = Rules::default().with_fractions(false);
    assert_eq!(why("3 3 8 8", whole), needs("fractions"));
    assert_eq!(why("3 3 8 8", only("+-*").with_fractions(false)), needs("fractions and ÷"));
    assert_eq!(why("1 5", target(-4).with_negatives(false)), needs("negatives"));
    assert_eq!(why("4 6", only("+")), needs("×"));
    assert_eq!(why("1 1 1 1", whole), None);
    assert_eq!(why("1 2 3 4", whole), None);
    for language in Language::all() {
        let strict =
            only("*").with_fractions(false).with_negatives(false).with_target(-24).unwrap();
        assert!(explain_unsolvable(hand("3 3 8 8"), &strict, language).unwrap().contains('÷'));
    }
}
