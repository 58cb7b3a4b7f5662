//! True steps are right in any dress, and one planted slip makes them wrong.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::oracle::correct_formulas;
use super::properties::{formula, house_rules, seeded};
use crate::rules::{Formula, Hand, Number, Operator, Rules, Step};
use crate::solver::{Fault, check};

/// One way to write a list of steps.
#[derive(Clone, Debug)]
struct Dress {
    between: &'static str,
    mark: &'static str,
    round: (&'static str, &'static str),
    is_pretty: bool,
}

fn dress() -> impl Strategy<Value = Dress> {
    let between = select(&["; ", ",", "\n", " ", "，", "。", ". ", " → ", ", then "][..]);
    let mark = select(&["", "", "#. ", "#) ", "(#) ", "Step #: ", "第#步："][..]);
    let round = select(
        &[("", ""), ("Answer: ", " ✓"), ("<answer>", "</answer>"), ("$", "$"), ("`", "`")][..],
    );
    (between, mark, round, any::<bool>()).prop_map(|(between, mark, round, is_pretty)| {
        // Only punctuation tells a mark from the result before it.
        Dress { between, mark: if between == " → " { "" } else { mark }, round, is_pretty }
    })
}

impl Dress {
    fn on(&self, steps: &[Step]) -> String {
        let line = |(number, step): (usize, &Step)| {
            let text = if self.is_pretty { step.pretty() } else { step.to_string() };
            self.mark.replace('#', &(number + 1).to_string()) + &text
        };
        let lines: Vec<String> = steps.iter().enumerate().map(line).collect();
        format!("{}{}{}", self.round.0, lines.join(self.between), self.round.1)
    }
}

/// A hand with the target that one of its formulas makes, and any of the oracle's answers to it.
fn solved() -> impl Strategy<Value = (Hand, Rules, Formula)> {
    (formula(2..=4), house_rules(), any::<(bool, Index)>()).prop_filter_map(
        "no answer",
        |((hand, seed), house, (is_open, pick))| {
            let value = seed.value(&Rules::default()).ok().filter(|value| value.is_whole())?;
            let rules = if is_open { Rules::default() } else { house };
            let rules = rules.with_target(value.numerator().try_into().ok()?).ok()?;
            let mut answers = Vec::from_iter(correct_formulas(hand, &rules));
            answers.sort_by_cached_key(|answer| format!("{answer:?}"));
            (!answers.is_empty()).then(|| (hand, rules, pick.get(&answers).clone()))
        },
    )
}

/// Whether `steps` use each card and result once to make the target: the plainest way to tell.
fn oracle_accepts(hand: Hand, rules: &Rules, steps: &[Step]) -> bool {
    let mut left = hand.values();
    let is_played = steps.iter().all(|step| {
        let mut take =
            |number| left.iter().position(|&card| card == number).map(|at| left.remove(at));
        let is_at_hand = take(step.left).is_some() && take(step.right).is_some();
        left.push(step.result);
        is_at_hand && rules.apply(step.left, step.operator, step.right) == Ok(step.result)
    });
    is_played && left == [rules.target().into()]
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn true_steps_are_right_and_have_a_method((hand, rules, answer) in solved(), dress in dress()) {
        let text = dress.on(&answer.steps());
        let verdict = check(hand, &text, &rules);
        prop_assert!(verdict.is_correct() && verdict.method.is_some(), "{text}: {verdict:?}");
        prop_assert!(correct_formulas(hand, &rules).contains(&verdict.formula.unwrap()), "{text}");
    }

    #[test]
    fn a_false_result_is_named_by_line((hand, rules, answer) in solved(), dress in dress(), line: Index, error in 1..9u32) {
        let mut steps = answer.steps();
        let line = line.index(steps.len());
        let value = steps[line].result;
        steps[line].result = value.combine(Operator::Add, error.into()).unwrap();
        let text = dress.on(&steps);
        let fault = check(hand, &text, &rules).fault;
        prop_assert!(matches!(&fault, Some(Fault::WrongStep(slip)) if (slip.line, slip.value) == (line + 1, value)), "{text}: {fault:?}");
    }

    #[test]
    fn any_one_change_is_marked_as_the_oracle_marks_it(
        (hand, rules, answer) in solved(),
        dress in dress(),
        (line, change, number, operator) in (any::<Index>(), 0..6, 0..=13u32, select(&Operator::ALL)),
        is_carried_through: bool,
    ) {
        let mut steps = answer.steps();
        let (line, number) = (line.index(steps.len()), Number::from(number));
        match change {
            0 => steps[line].left = number,
            1 => steps[line].right = number,
            2 => steps[line].operator = operator,
            3 => steps[line].left = -steps[line].left,
            4 if steps.len() > 2 => steps.insert(line, steps[line]),
            _ => _ = steps.remove(line),
        }
        if let Some(step) = steps.get_mut(line).filter(|_| is_carried_through) {
            step.result = step.left.combine(step.operator, step.right).unwrap_or(number);
        }
        let text = dress.on(&steps);
        let verdict = check(hand, &text, &rules);
        // A number in brackets may also be read as cards: `(-3)` as 3, and `(1/3)` as 1 and 3.
        let has_one_reading = steps.iter().flat_map(|step| [step.left, step.right, step.result]).all(|number| number.is_whole() && !number.is_negative());
        if has_one_reading {
            prop_assert_eq!(verdict.is_correct(), oracle_accepts(hand, &rules, &steps), "{}: {:?}", text, verdict);
        } else if verdict.is_correct() {
            prop_assert!(steps.iter().all(|step| step.left.combine(step.operator, step.right) == Some(step.result)), "{text}");
            prop_assert!(correct_formulas(hand, &rules).contains(&verdict.formula.unwrap()), "{text}");
        }
    }
}
