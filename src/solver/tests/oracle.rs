//! Brute force with no cleverness: any two cards, any operator, until one is left.

use std::collections::HashSet;

use crate::{
    rules::{Formula, Hand, Number, Operator, Rules},
    solver::{can_reach, method_of, solve, solve_first},
};

/// Every formula that makes the target, in every spelling.
pub fn correct_formulas(hand: Hand, rules: &Rules) -> HashSet<Formula> {
    fn play(table: &[(Number, Formula)], rules: &Rules, found: &mut HashSet<Formula>) {
        for (first, (left, left_formula)) in table.iter().enumerate() {
            for (second, (right, right_formula)) in
                table.iter().enumerate().filter(|card| card.0 != first)
            {
                for operator in Operator::ALL {
                    let Ok(value) = rules.apply(*left, operator, *right) else { continue };
                    let formula =
                        || Formula::join(left_formula.clone(), operator, right_formula.clone());
                    if table.len() > 2 {
                        let rest =
                            (0..table.len()).filter(|&place| place != first && place != second);
                        let rest = rest.map(|place| table[place].clone());
                        play(&rest.chain([(value, formula())]).collect::<Vec<_>>(), rules, found);
                    } else if value == rules.target().into() {
                        found.insert(formula());
                    }
                }
            }
        }
    }
    let table: Vec<_> =
        hand.cards().iter().map(|&card| (card.into(), Formula::card(card))).collect();
    let mut found = HashSet::new();
    play(&table, rules, &mut found);
    found
}

/// Each listed solution is correct as printed and differs from the rest, and each correct formula is one of them.
pub fn assert_agrees(hand: Hand, rules: &Rules) {
    let (correct, solutions) = (correct_formulas(hand, rules), solve(hand, rules));
    let first = solve_first(hand, rules);
    assert_eq!(first.is_some(), !correct.is_empty(), "{hand} under {rules:?}");
    assert_eq!(can_reach(&hand.values(), rules), !correct.is_empty(), "{hand} under {rules:?}");
    for solution in solutions.iter().chain(&first) {
        assert!(correct.contains(solution), "{solution} for {hand} under {rules:?}");
        assert_eq!(
            solution.to_string().parse().as_ref(),
            Ok(solution),
            "{solution} reads back as other steps"
        );
    }
    for (index, solution) in solutions.iter().enumerate() {
        assert_eq!(method_of(solution, &solutions), Some(index), "{solution} is listed twice");
    }
    for formula in &correct {
        let Some(index) = method_of(formula, &solutions) else {
            panic!("{formula} is not listed: {rules:?}")
        };
        let listed = &solutions[index];
        for plainer in
            [rules.with_fractions(false), rules.with_fractions(false).with_negatives(false)]
        {
            let needless = formula.value(&plainer).is_ok() && listed.value(&plainer).is_err();
            assert!(!needless, "{listed} is listed in place of {formula} under {rules:?}");
        }
    }
}
