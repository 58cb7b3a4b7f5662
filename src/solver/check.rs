//! Marking a typed answer, and saying what is wrong with it.

use super::{method_of, solve};
use crate::{
    rules::{Answer, Formula, Hand, Number, Refusal, Rules, SyntaxError},
    text::{Explain, Language, say},
};

/// What [`check`] makes of an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// The answer in plain steps, when it can be played on the cards, whether it wins or loses.
    /// No steps make `-4*6`, so that has a value but no formula.
    pub formula: Option<Formula>,
    /// What the answer is worth, when it can be worked out.
    pub value: Option<Number>,
    /// Which of [`solve`]'s solutions a correct answer is, from 1.
    pub method: Option<usize>,
    /// Why the answer is wrong, if it is.
    pub fault: Option<Fault>,
}

/// Why an answer is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// It does not make the target.
    #[non_exhaustive]
    WrongValue {
        /// What it makes.
        value: Number,
        /// The answer with other brackets, if that is all it takes to make the target.
        mended: Option<Formula>,
    },
    /// It does not use each card exactly once.
    #[non_exhaustive]
    WrongCards {
        /// The cards of the hand that it leaves out.
        missing: Vec<u32>,
        /// The cards that it uses beyond those of the hand.
        extra: Vec<u32>,
    },
    /// It divides by zero.
    DivisionByZero,
    /// One of its steps breaks a house rule.
    BreaksRule(Refusal),
    /// It cannot be read.
    Syntax(SyntaxError),
}

/// Marks `text` as an answer to `hand`. It reads formulas as people type them.
///
/// ```
/// use twentyfour::{Rules, check};
///
/// let hand = "1 2 3 4".parse()?;
/// assert_eq!(check(hand, "(1+3)(2+4) = 24", &Rules::default()).method, Some(3));
/// assert_eq!(check(hand, "4 × 6", &Rules::default()).fault.unwrap().reason(), "wrong-cards");
/// # Ok::<(), twentyfour::HandError>(())
/// ```
pub fn check(hand: Hand, text: &str, rules: &Rules) -> Verdict {
    let mut verdict = Verdict { formula: None, value: None, method: None, fault: None };
    verdict.fault = verdict.mark(hand, text, rules).err();
    verdict
}

impl Verdict {
    /// Whether the answer makes the target from the hand, within the rules.
    pub fn is_correct(&self) -> bool {
        self.fault.is_none()
    }

    /// Fills in all that can be known, up to the first fault.
    fn mark(&mut self, hand: Hand, text: &str, rules: &Rules) -> Result<(), Fault> {
        let answer: Answer = text.parse().map_err(Fault::Syntax)?;
        let worth = answer.value(&Rules::default());
        self.value = worth.ok();
        compare_cards(hand, &answer)?;
        let value = worth.and_then(|_| answer.value(rules)).map_err(Fault::of_step)?;
        let formula = answer.formula();
        if let Ok(formula) = &formula {
            // Two minus signs make a plus, which the rules may leave out.
            formula.value(rules).map_err(Fault::of_step)?;
        }
        if value != rules.target().into() {
            self.formula = formula.ok();
            return Err(Fault::WrongValue { value, mended: mend_with_brackets(&answer, rules) });
        }
        let formula = formula.map_err(Fault::Syntax)?;
        if let Some(at) = answer.claim_other_than(rules.target()) {
            return Err(Fault::Syntax(SyntaxError::NotTheTarget(at)));
        }
        self.method = method_of(&formula, &solve(hand, rules)).map(|index| index + 1);
        self.formula = Some(formula);
        Ok(())
    }

    pub(crate) fn explain(&self, rules: &Rules, language: Language) -> String {
        let target = Number::from(rules.target()).pretty();
        match &self.fault {
            None => say!(language, "check-correct", target = target),
            Some(Fault::WrongValue { value, mended: None }) => {
                say!(language, "check-wrong-value", value = value.pretty(), target = target)
            }
            Some(Fault::WrongValue { value, mended: Some(mended) }) => {
                say!(
                    language,
                    "check-mend",
                    value = value.pretty(),
                    target = target,
                    mended = mended.pretty()
                )
            }
            Some(Fault::WrongCards { missing, extra }) => explain_cards(missing, extra, language),
            Some(Fault::DivisionByZero) => Refusal::DivisionByZero.explain(language),
            Some(Fault::BreaksRule(refusal)) => refusal.explain(language),
            Some(Fault::Syntax(error)) => error.explain(language),
        }
    }
}

impl Fault {
    /// A name for scripts: `wrong-value`, `wrong-cards`, `division-by-zero`, `breaks-rule` or `syntax`.
    pub fn reason(&self) -> &'static str {
        match self {
            Self::WrongValue { .. } => "wrong-value",
            Self::WrongCards { .. } => "wrong-cards",
            Self::DivisionByZero => "division-by-zero",
            Self::BreaksRule(_) => "breaks-rule",
            Self::Syntax(_) => "syntax",
        }
    }

    fn of_step(refusal: Refusal) -> Self {
        if refusal == Refusal::DivisionByZero {
            Self::DivisionByZero
        } else {
            Self::BreaksRule(refusal)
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

fn explain_cards(missing: &[u32], extra: &[u32], language: Language) -> String {
    let list = |cards: &[u32]| {
        let mut names: Vec<String> =
            cards.iter().take(Hand::MOST_CARDS).map(u32::to_string).collect();
        names.extend((cards.len() > names.len()).then(|| "…".to_owned()));
        names.join(&say!(language, "check-list-comma"))
    };
    let id = match (missing, extra) {
        (_, []) => "check-cards-missing",
        ([], _) => "check-cards-extra",
        _ => "check-cards-both",
    };
    say!(language, id, missing = list(missing), extra = list(extra))
}
