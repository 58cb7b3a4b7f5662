//! Which solutions count as one, and how they are written.

use std::{fs, path::Path};

use super::{all_hands, hand, only, target};
use crate::{
    rules::{Formula, Rules},
    solver::{check, method_of, solve},
};

fn listed(cards: &str, rules: &Rules) -> Vec<String> {
    solve(hand(cards), rules).iter().map(Formula::to_string).collect()
}

fn are_one(cards: &str, first: &str, second: &str, rules: &Rules) -> bool {
    let method = |text| check(hand(cards), text, rules).method.expect(text);
    method(first) == method(second)
}

#[test]
fn distinct_solutions_number_as_published() {
    let mut hands_with = [0; 12];
    for hand in all_hands(4, 1, 13) {
        hands_with[solve(hand, &Rules::default()).len()] += 1;
    }
    assert_eq!(hands_with[1..], [515, 427, 216, 125, 30, 18, 17, 8, 2, 3, 1]);
    assert_eq!(
        (0..).zip(hands_with).map(|(solutions, hands)| solutions * hands).sum::<u32>(),
        3_017
    );
    assert_eq!(listed("2 4 8 10", &Rules::default()).len(), 11);
}

#[test]
#[ignore = "reads ../shared"]
fn each_solution_in_the_shared_table_is_one_of_ours() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data/distinct-solutions.tsv");
    // The row of 2 2 8 12 prints one solution twice, and lacks its twin with 2 × 2 for 2 + 2.
    let table = fs::read_to_string(path).unwrap().replacen("\t12*8/(2+2)\t", "\t12*8/(2*2)\t", 1);
    assert_eq!(table.lines().count(), 918);
    for row in table.lines() {
        let (cards, published) = row.split_once('\t').unwrap();
        let ours = solve(hand(cards), &Rules::default());
        let mut methods: Vec<_> =
            published.split('\t').map(|text| method_of(&text.parse().unwrap(), &ours)).collect();
        methods.sort_unstable();
        assert_eq!(methods, (0..ours.len()).map(Some).collect::<Vec<_>>(), "{row}");
    }
}

#[test]
fn rearranging_and_spare_cards_make_no_new_solution() {
    let same = [
        ("3 5 7 9", "3+5+7+9", "(9+3)+(7+5)"),
        ("2 5 8 9", "(8-2)*(9-5)", "(5-9)*(2-8)"),
        ("1 4 4 5", "(5*4+4)*1", "5*4+4/1"),
        ("7 8 11 13", "(13+11)*(8-7)", "13-11/(7-8)"),
        ("4 6 9 9", "4*6+9-9", "4*9/9*6"),
        ("0 4 6 9", "4*6+0*9", "(4-0/9)*6"),
        ("2 3 4 5 6", "4*6+5-3-2", "4*6*(3*2-5)"),
        ("3 5 7 8 9 9", "3*8+(9-9)*5*7", "3*8*(7-5-9/9)"),
    ];
    for (cards, first, second) in same {
        assert!(are_one(cards, first, second, &Rules::default()), "{first} and {second}");
    }
    assert!(are_one("0 5 7 9", "0*(5+7+9)", "0/5/7*9", &target(0)));
    assert!(are_one("2 3 5", "2+3-5", "5-3-2", &target(0)));
}

#[test]
fn equal_values_by_other_steps_are_other_solutions() {
    let different = [
        ("1 2 2 5", "(5+1)*(2+2)", "(5+1)*2*2"),
        ("2 4 5 7", "(7+5)*(4-2)", "(7+5)*4/2"),
        ("1 1 5 5", "(5+1)*(5-1)", "(5*5-1)*1"),
        ("1 3 3 8", "(8+1)*3-3", "(8-1)*3+3"),
        ("2 3 4 6 6", "2*3*4+6-6", "4*6+6-2*3"),
    ];
    for (cards, first, second) in different {
        assert!(!are_one(cards, first, second, &Rules::default()), "{first} and {second}");
    }
}

#[test]
fn solutions_are_written_as_a_person_would() {
    let rules = Rules::default();
    assert_eq!(listed("5 5 5 1", &rules), ["(5-1/5)*5"]);
    assert_eq!(listed("1 1 3 8", &rules), ["8*3+1-1"]);
    assert_eq!(listed("1 3 7 9", &rules), ["(7+1)*9/3"]);
    assert_eq!(listed("1 3 8 9", &rules), ["9*8*1/3", "3/(9/8-1)"]);
    assert_eq!(listed("1 1 13 13", &rules), ["13+13-1-1"]);
    assert_eq!(listed("2 5 21", &only("-")), ["21-(2-5)"]);
    assert_eq!(listed("2 5 21", &only("-").with_negatives(false)), [""; 0]);
    assert_eq!(listed("2 5 9", &target(-12)), ["2-9-5"]);
}
