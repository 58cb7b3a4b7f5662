//! The order in which a solution's steps are shown.

use proptest::prelude::*;

use super::properties::{formula, house_rules, seeded};
use super::{all_hands, only};
use crate::rules::{Formula, Hand, Node, Rules, Step};
use crate::solver::{check, in_teaching_order, method_of, solve};

fn written(steps: &[Step]) -> String {
    steps.iter().map(ToString::to_string).collect::<Vec<_>>().join("; ")
}

#[test]
fn spare_cards_make_their_own_0_or_1_after_the_idea() {
    let any = Rules::default();
    for (formula, rules, steps) in [
        ("6*4+6-6", any, "6*4=24; 6-6=0; 24+0=24"),
        ("13+11+5-5", any, "13+11=24; 5-5=0; 24+0=24"),
        ("9*8*3/9", any, "8*3=24; 9/9=1; 24*1=24"),
        ("(8+5-5)*3", any, "5-5=0; 8+0=8; 8*3=24"),
        ("(8-7)*12*2", any, "12*2=24; 8-7=1; 24*1=24"),
        ("6*4+5-3-2", any, "6*4=24; 5-3=2; 2-2=0; 24+0=24"),
        ("(8-6)*4*3", any, "8-6=2; 2*3=6; 6*4=24"),
        ("(13-5)*(11-8)", any, "11-8=3; 13-5=8; 3*8=24"),
        ("12*12/6", any, "12/6=2; 2*12=24"),
        ("8/(3-8/3)", any, "8/3=8/3; 3-(8/3)=1/3; 8/(1/3)=24"),
        ("30-6-(5-5)", only("-"), "30-6=24; 5-5=0; 24-0=24"),
    ] {
        assert_eq!(written(&in_teaching_order(&formula.parse().unwrap(), &rules).steps()), steps);
    }
}

fn assert_same_solutions(hand: Hand, rules: &Rules) {
    let solutions = solve(hand, rules);
    let negatives =
        |formula: &Formula| formula.steps().iter().filter(|step| step.result.is_negative()).count();
    for (index, solution) in solutions.iter().enumerate().take(20) {
        let ordered = in_teaching_order(solution, rules);
        assert_eq!(method_of(&ordered, &solutions), Some(index), "{solution}");
        assert!(negatives(&ordered) <= negatives(solution), "{solution}");
        let steps = written(&ordered.steps());
        assert!(check(hand, &steps, rules).is_correct(), "{steps} under {rules:?}");
    }
}

/// Whether it has a part such as `24+6-6` or `24*6/6`, which leaves a number and comes back to it.
fn undoes_a_step(formula: &Formula) -> bool {
    let Node::Join(join) = &formula.0 else { return false };
    let (left, operator, right) = &**join;
    let value = |part: &Formula| part.value(&Rules::default());
    let comes_back = matches!(&left.0, Node::Join(first)
        if first.1.family() == operator.family() && value(&first.0) == value(formula) && value(left) != value(formula));
    comes_back || undoes_a_step(left) || undoes_a_step(right)
}

#[test]
fn every_solution_of_the_deck_keeps_its_method_and_has_no_negative_step() {
    let rules = Rules::default();
    assert!(undoes_a_step(&"6*4+6-6".parse().unwrap()));
    for hand in all_hands(4, 1, 13) {
        assert_same_solutions(hand, &rules);
        for solution in solve(hand, &rules) {
            let ordered = in_teaching_order(&solution, &rules);
            let steps = ordered.steps();
            assert!(steps.iter().all(|step| !step.result.is_negative()), "{solution}");
            assert!(!undoes_a_step(&ordered), "{}", written(&steps));
        }
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_order_obeys_any_house_rules((hand, seed) in formula(2..=5), rules in house_rules()) {
        let target = seed.value(&Rules::default()).ok().and_then(|value| value.numerator().try_into().ok());
        assert_same_solutions(hand, &rules.with_target(target.unwrap_or(24)).unwrap_or(rules));
    }
}
