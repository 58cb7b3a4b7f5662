//! What can be wrong with an answer, and how to say it.

use super::Slip;
use crate::rules::{Formula, Hand, Number, Refusal, Rules, SyntaxError};
use crate::text::{Explain, Language, say};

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
    /// A step's arithmetic is false, or an `=` joins unequal things.
    WrongStep(Box<Slip>),
    /// A line uses a number that is no card and no earlier result, or one that is used up.
    #[non_exhaustive]
    NotAtHand {
        /// Which line it is, from 1.
        line: usize,
        /// The numbers that it could have used.
        numbers: Vec<Number>,
    },
    /// The steps stop with these cards and results, and not with one number.
    LeftOver(Vec<Number>),
    /// It says that there is no solution, and there is one.
    HasSolution,
}

impl From<Slip> for Fault {
    fn from(slip: Slip) -> Self {
        Self::WrongStep(Box::new(slip))
    }
}

impl Fault {
    /// A name for scripts: `wrong-value`, `wrong-cards`, `division-by-zero`, `breaks-rule`,
    /// `syntax`, `wrong-step` or `has-solution`.
    pub fn reason(&self) -> &'static str {
        match self {
            Self::WrongValue { .. } => "wrong-value",
            Self::WrongCards { .. } | Self::NotAtHand { .. } | Self::LeftOver(_) => "wrong-cards",
            Self::DivisionByZero => "division-by-zero",
            Self::BreaksRule(_) => "breaks-rule",
            Self::Syntax(_) => "syntax",
            Self::WrongStep(_) => "wrong-step",
            Self::HasSolution => "has-solution",
        }
    }

    pub(crate) fn explain(&self, rules: &Rules, language: Language) -> String {
        let target = Number::from(rules.target()).pretty();
        match self {
            Self::WrongValue { value, mended: None } => {
                say!(language, "check-wrong-value", value = value.pretty(), target = target)
            }
            Self::WrongValue { value, mended: Some(mended) } => {
                let (value, mended) = (value.pretty(), mended.pretty());
                say!(language, "check-mend", value = value, target = target, mended = mended)
            }
            Self::WrongCards { missing, extra } => {
                let (missing, extra) = (listed(missing, language), listed(extra, language));
                let id = match (missing.is_empty(), extra.is_empty()) {
                    (_, true) => "check-cards-missing",
                    (true, _) => "check-cards-extra",
                    _ => "check-cards-both",
                };
                say!(language, id, missing = missing, extra = extra)
            }
            Self::DivisionByZero => Refusal::DivisionByZero.explain(language),
            Self::BreaksRule(refusal) => refusal.explain(language),
            Self::Syntax(error) => error.explain(language),
            Self::WrongStep(slip) => slip.explain(language),
            Self::NotAtHand { line, numbers } => {
                say!(
                    language,
                    "check-not-at-hand",
                    line = *line,
                    numbers = listed(numbers, language)
                )
            }
            Self::LeftOver(numbers) => {
                say!(language, "check-left-over", numbers = listed(numbers, language))
            }
            Self::HasSolution => say!(language, "check-has-solution", target = target),
        }
    }

    pub(super) fn of_step(refusal: Refusal) -> Self {
        if refusal == Refusal::DivisionByZero {
            Self::DivisionByZero
        } else {
            Self::BreaksRule(refusal)
        }
    }
}

fn listed(numbers: &[impl Into<Number> + Copy], language: Language) -> String {
    let shown = numbers.iter().take(Hand::MOST_CARDS);
    let mut names: Vec<String> = shown.map(|&number| number.into().pretty()).collect();
    names.extend((numbers.len() > names.len()).then(|| "…".to_owned()));
    names.join(&say!(language, "check-list-comma"))
}
