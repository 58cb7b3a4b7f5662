//! Marking a typed answer, and saying what is wrong with it.

mod claims;
mod fault;
mod follow;
mod slip;

use super::{can_reach, method_of, solve};
use crate::rules::{Answer, Formula, Hand, Number, Rules, Written};
use crate::text::{Language, say};
pub(crate) use claims::Claims;
pub use fault::Fault;
pub(crate) use follow::{Followed, NumbersLeft, follow};
pub use slip::Slip;

/// What [`check`] makes of an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// The answer in plain steps, when it can be played on the cards, whether it wins or loses.
    /// No steps make `-4*6`, so that has a value but no formula.
    pub formula: Option<Formula>,
    /// What the answer is worth, when it can be worked out.
    pub value: Option<Number>,
    /// Which of [`solve`]'s solutions a correct answer is, from 1. A right "no solution" is none.
    pub method: Option<usize>,
    /// Why the answer is wrong, if it is.
    pub fault: Option<Fault>,
}

/// How much a reading makes of an answer.
#[derive(PartialEq, PartialOrd)]
enum Sense {
    Unreadable,
    WrongCards,
    WrongArithmetic,
    Right,
}

/// Marks `text` as an answer to `hand`. It reads a formula, steps, working or "no solution", as
/// people write them.
///
/// ```
/// use twentyfour::{Rules, check};
///
/// let hand = "1 2 3 4".parse()?;
/// assert_eq!(check(hand, "(1+3)(2+4) = 24", &Rules::default()).method, Some(3));
/// assert_eq!(check(hand, "2+4=6; 1+3=4; 6×4=24", &Rules::default()).method, Some(3));
/// assert_eq!(check(hand, "4 × 6", &Rules::default()).fault.unwrap().reason(), "wrong-cards");
/// # Ok::<(), twentyfour::HandError>(())
/// ```
pub fn check(hand: Hand, text: &str, rules: &Rules) -> Verdict {
    // Most answers are a bare formula, and need none of the work of reading through the rest.
    let answer = text.parse::<Answer>().ok();
    let bare = answer.as_ref().map(|answer| Verdict::of_formula(hand, answer, rules));
    let has_spaced_sign_first =
        text.split_whitespace().next().is_some_and(|word| !word.contains(char::is_alphanumeric));
    let bare = match bare {
        // With the right cards, only a bullet that was taken for a minus could be another reading.
        Some(wrong) if wrong.sense() == Sense::WrongArithmetic && !has_spaced_sign_first => {
            return wrong;
        }
        Some(wrong) if !wrong.is_correct() => Some(wrong),
        Some(right) if answer.is_some_and(|answer| answer.claims_only_target(rules)) => {
            return right;
        }
        _ => None,
    };
    let written = match Written::read(text) {
        Ok(Written::Readings(readings)) => {
            Verdict::of_working(hand, follow(&readings, &hand.values(), rules), rules)
        }
        Ok(Written::NoSolution) => {
            Verdict::only(can_reach(&hand.values(), rules).then_some(Fault::HasSolution))
        }
        Err(error) => Verdict::only(Some(Fault::Syntax(error))),
    };
    // The `7:` of `7: (5-3)` is a list mark only if that makes more sense of the answer.
    bare.filter(|bare| bare.sense() >= written.sense()).unwrap_or(written)
}

impl Verdict {
    /// Whether the answer makes the target from the hand, within the rules.
    pub fn is_correct(&self) -> bool {
        self.fault.is_none()
    }

    fn sense(&self) -> Sense {
        match self.fault {
            Some(Fault::Syntax(_)) => Sense::Unreadable,
            Some(Fault::WrongCards { .. } | Fault::NotAtHand { .. } | Fault::LeftOver(_)) => {
                Sense::WrongCards
            }
            Some(_) => Sense::WrongArithmetic,
            None => Sense::Right,
        }
    }

    /// Whether it uses each card once, be the result right or wrong.
    pub(crate) fn uses_the_hand(&self) -> bool {
        self.sense() >= Sense::WrongArithmetic && !matches!(self.fault, Some(Fault::WrongStep(_)))
    }

    fn only(fault: Option<Fault>) -> Self {
        Self { formula: None, value: None, method: None, fault }
    }

    fn of_formula(hand: Hand, answer: &Answer, rules: &Rules) -> Self {
        let mut verdict = Self::only(None);
        verdict.fault = verdict.mark(hand, answer, rules).err();
        verdict
    }

    fn of_working(hand: Hand, Followed { working, result }: Followed, rules: &Rules) -> Self {
        let lone = working.lone_formula().map(|side| match side.as_answer() {
            Ok(answer) => Self::of_formula(hand, &answer, rules),
            Err(error) => Self::only(Some(Fault::Syntax(error))),
        });
        let fault = match result {
            Ok(table) if table.left().len() == 1 => {
                let mut verdict =
                    Self::of_formula(hand, &Answer::joined(hand, table.steps()), rules);
                if let (Some(Fault::WrongValue { mended, .. }), None) = (&mut verdict.fault, &lone)
                {
                    *mended = None;
                }
                return verdict;
            }
            Ok(table) => Fault::LeftOver(table.left()),
            Err(fault) => fault,
        };
        // One formula is told about its cards and its value, before what it is said to equal.
        let is_false_link = matches!(fault, Fault::WrongStep(_)) && working.has_steps();
        match lone {
            Some(lone) if !lone.is_correct() && !is_false_link => lone,
            _ => Self { value: lone.and_then(|lone| lone.value), ..Self::only(Some(fault)) },
        }
    }

    /// Fills in all that can be known, up to the first fault.
    fn mark(&mut self, hand: Hand, answer: &Answer, rules: &Rules) -> Result<(), Fault> {
        let worth = answer.value(&Rules::default());
        self.value = worth.ok();
        compare_cards(hand, answer)?;
        let value = worth.and_then(|_| answer.value(rules)).map_err(Fault::of_step)?;
        let formula = answer.formula();
        if let Ok(formula) = &formula {
            // Two minus signs make a plus, which the rules may leave out.
            formula.value(rules).map_err(Fault::of_step)?;
        }
        if value != rules.target().into() {
            self.formula = formula.ok();
            return Err(Fault::WrongValue { value, mended: mend_with_brackets(answer, rules) });
        }
        let formula = formula.map_err(Fault::Syntax)?;
        self.method = method_of(&formula, &solve(hand, rules)).map(|index| index + 1);
        self.formula = Some(formula);
        Ok(())
    }

    pub(crate) fn explain(&self, rules: &Rules, language: Language) -> String {
        let target = Number::from(rules.target()).pretty();
        match &self.fault {
            Some(fault) => fault.explain(rules, language),
            None if self.formula.is_none() => say!(language, "check-no-solution", target = target),
            None => say!(language, "check-correct", target = target),
        }
    }
}

fn compare_cards(hand: Hand, answer: &Answer) -> Result<(), Fault> {
    let (mut missing, mut extra) = (hand.cards().to_vec(), Vec::new());
    for card in answer.cards() {
        match missing.iter().position(|&other| other == card) {
            Some(place) => _ = missing.remove(place),
            None => extra.push(card),
        }
    }
    if missing.is_empty() && extra.is_empty() {
        Ok(())
    } else {
        Err(Fault::WrongCards { missing, extra })
    }
}

fn mend_with_brackets(answer: &Answer, rules: &Rules) -> Option<Formula> {
    let target = Ok(rules.target().into());
    let as_typed = answer.bracketings().into_iter().filter(|answer| answer.value(rules) == target);
    let mended = as_typed.filter_map(|answer| answer.formula().ok());
    mended
        .filter(|formula| formula.value(rules) == target)
        .min_by_key(|formula| formula.to_string().len())
}
