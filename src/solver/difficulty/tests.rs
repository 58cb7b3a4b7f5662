//! The ways are all there, and the model orders hands as people do.

use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::*;
use crate::rules::Operator;

fn assessed(cards: &str) -> Assessment {
    assess(cards.parse().unwrap(), &Rules::default()).unwrap()
}

/// The same text for ways that differ only in the order of a sum or a product.
fn spelling(way: &Way) -> String {
    let Some(Join { left, operator, right }) = way.join() else { return way.value.to_string() };
    let mut sides = [spelling(left), spelling(right)];
    if operator.commutes() {
        sides.sort();
    }
    format!("({}{}{})", sides[0], operator.ascii(), sides[1])
}

/// Tries every move on every table.
fn brute_force(table: &[Way], rules: &Rules, found: &mut BTreeSet<String>) {
    if let [way] = table {
        found.extend(way.is(rules.target().into()).then(|| spelling(way)));
    }
    for (a, b) in (0..table.len()).flat_map(|a| (0..table.len()).map(move |b| (a, b))) {
        for operator in Operator::ALL.into_iter().filter(|_| a != b) {
            let Some(joined) = Way::joining(&table[a], operator, &table[b], rules) else {
                continue;
            };
            let rest = (0..table.len()).filter(|i| ![a, b].contains(i)).map(|i| table[i].clone());
            brute_force(&rest.chain([joined]).collect::<Vec<_>>(), rules, found);
        }
    }
}

#[test]
fn the_ways_are_those_that_brute_force_finds() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut total = 0;
    for count in [2, 3, 4, 4].repeat(60).into_iter().chain([5; 4]) {
        let values: Vec<Number> =
            (0..count).map(|_| random.random_range(0..7_u32).into()).collect();
        let rules = Rules::default()
            .with_target([24, 0, 1, -2, 6][random.random_range(..5_usize)])
            .unwrap()
            .with_fractions(random.random_bool(0.7))
            .with_negatives(random.random_bool(0.7));
        let (mut expected, mut found) = (BTreeSet::new(), BTreeSet::new());
        brute_force(
            &values.iter().copied().map(Way::card).collect::<Vec<_>>(),
            &rules,
            &mut expected,
        );
        visit_ways(&values, &rules, |way| found.extend([spelling(way)]));
        assert_eq!(found, expected, "{values:?} {rules:?}");
        total += found.len();
    }
    assert!(total > 1000);
}

#[test]
fn well_known_hands_get_their_level_and_technique() {
    for (cards, level, technique) in [
        ("1 1 4 6", 1, Technique::FactorPair),
        ("6 6 6 6", 1, Technique::AddUp),
        ("4 4 10 10", 5, Technique::BigThenBack),
        ("1 5 5 5", 5, Technique::Fraction),
        ("3 3 8 8", 5, Technique::Fraction),
    ] {
        let found = assessed(cards);
        assert_eq!((found.level.number(), found.technique), (level, technique), "{cards}");
    }
    assert_eq!(assess("1 1 1 1".parse().unwrap(), &Rules::default()), None);
}

#[test]
fn the_order_of_the_cards_makes_no_difference() {
    assert_eq!(assessed("2 4 8 10"), assessed("10 2 8 4"));
}

#[test]
fn techniques_start_with_the_easiest_and_cover_every_solution() {
    let (hand, rules) = ("2 4 8 10".parse().unwrap(), Rules::default());
    let listed = techniques(hand, &rules);
    assert_eq!(listed[0], assessed("2 4 8 10").technique);
    let tagged = solve(hand, &rules).iter().map(|formula| Technique::of(formula, &rules)).collect();
    assert_eq!(listed.iter().copied().collect::<BTreeSet<_>>(), tagged);
    assert_eq!(listed.len(), tagged.len());
    assert_eq!(techniques("1 1 1 1".parse().unwrap(), &rules), []);
}

#[test]
fn hands_at_the_limits_are_rated() {
    for (cards, target) in
        [("1000000 1000000 1000000 1000 999999 999999", 1_000_000_000), ("0 0", 0)]
    {
        let rules = Rules::default().with_target(target).unwrap();
        let found = assess(cards.parse().unwrap(), &rules).unwrap();
        assert!((0.0..100.0).contains(&found.difficulty), "{cards}: {found:?}");
    }
}

#[test]
#[ignore = "reads ../shared"]
fn the_weights_order_the_shared_hands_as_people_do() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/data/human-times.csv");
    let mut reader = csv::Reader::from_path(path).unwrap();
    let rows = reader.deserialize::<(String, f64, f64)>().map(Result::unwrap);
    let (model, people): (Vec<_>, Vec<_>) =
        rows.map(|(hand, seconds, _)| (assessed(&hand).difficulty, seconds)).unzip();
    let rank = |all: &[f64], i: usize| all.iter().filter(|&&other| other < all[i]).count() as f64;
    let squares: f64 = (0..model.len()).map(|i| (rank(&model, i) - rank(&people, i)).powi(2)).sum();
    let count = model.len() as f64;
    let spearman = 1.0 - 6.0 * squares / (count.powi(3) - count);
    assert!(spearman >= 0.93, "{spearman}");
}
