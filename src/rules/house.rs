//! House rules: the one value that governs dealing, play, hints, checking and worksheets.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Hand, Number, Operator, Operators};

/// What to make, with which steps, and from which cards.
///
/// The default is the classic game: make 24 from four cards of 1 to 10, with any step allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rules {
    target: i64,
    operators: Operators,
    fractions: bool,
    negatives: bool,
    lowest: u32,
    highest: u32,
    cards: usize,
    /// The percentage of dealt hands that have no solution.
    #[serde(default, skip_serializing_if = "is_zero")]
    impossible: u8,
}

fn is_zero(percent: &u8) -> bool {
    *percent == 0
}

/// Why some rules cannot be set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The target is past the limit.
    #[error("the target must be a whole number within ±1,000,000,000")]
    Target,
    /// This sign is no operator.
    #[error("“{0}” is not an operator: choose from + - * /")]
    UnknownOperator(char),
    /// No operator was named.
    #[error("choose at least one operator from + - * /")]
    NoOperators,
    /// The range is backwards or past the limit.
    #[error("a range runs from low to high within 0 to 1,000,000, such as 1-10")]
    Range,
    /// Hands of this many cards are past the limit.
    #[error("a hand has 2 to 6 cards, not {0}")]
    CardCount(usize),
}

/// Why one step is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// Nothing can be divided by zero.
    #[error("division by zero")]
    DivisionByZero,
    /// The rules leave this operator out.
    #[error("the rules leave out {}", .0.symbol())]
    Operator(Operator),
    /// The step gives this fraction, and the rules allow none.
    #[error("{0} is a fraction, and the rules allow none")]
    Fraction(Number),
    /// The step gives this negative number, and the rules allow none.
    #[error("{0} is negative, and the rules allow no negatives")]
    Negative(Number),
    /// The result does not fit, which no legal hand can cause.
    #[error("the result is too large")]
    TooLarge,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            target: 24,
            operators: Operators::ALL,
            fractions: true,
            negatives: true,
            lowest: 1,
            highest: 10,
            cards: 4,
            impossible: 0,
        }
    }
}

impl Rules {
    const LARGEST_TARGET: u64 = 1_000_000_000;

    /// Sets the number to make, within ±1,000,000,000.
    pub fn with_target(self, target: i64) -> Result<Self, RulesError> {
        if target.unsigned_abs() > Self::LARGEST_TARGET {
            return Err(RulesError::Target);
        }
        Ok(Self { target, ..self })
    }

    /// Sets the operators that a step may use.
    pub fn with_operators(self, operators: Operators) -> Self {
        Self { operators, ..self }
    }

    /// Sets whether a step may give a fraction.
    pub fn with_fractions(self, fractions: bool) -> Self {
        Self { fractions, ..self }
    }

    /// Sets whether a step may give a negative number.
    pub fn with_negatives(self, negatives: bool) -> Self {
        Self { negatives, ..self }
    }

    /// Sets the cards that are dealt. A hand given from outside may hold others.
    pub(crate) fn with_range(self, range: RangeInclusive<u32>) -> Result<Self, RulesError> {
        let (lowest, highest) = range.into_inner();
        if lowest > highest || highest > Hand::HIGHEST_CARD {
            return Err(RulesError::Range);
        }
        Ok(Self { lowest, highest, ..self })
    }

    /// Sets how many cards are dealt.
    pub(crate) fn with_cards(self, cards: usize) -> Result<Self, RulesError> {
        if !(Hand::FEWEST_CARDS..=Hand::MOST_CARDS).contains(&cards) {
            return Err(RulesError::CardCount(cards));
        }
        Ok(Self { cards, ..self })
    }

    /// Sets the percentage of dealt hands that have no solution. Saying so then wins them.
    pub(crate) fn with_impossible(self, percent: u8) -> Self {
        Self { impossible: percent.min(100), ..self }
    }

    /// The number to make.
    pub fn target(&self) -> i64 {
        self.target
    }

    pub(crate) fn operators(&self) -> Operators {
        self.operators
    }

    pub(crate) fn allows_fractions(&self) -> bool {
        self.fractions
    }

    pub(crate) fn allows_negatives(&self) -> bool {
        self.negatives
    }

    pub(crate) fn range(&self) -> RangeInclusive<u32> {
        self.lowest..=self.highest
    }

    pub(crate) fn cards(&self) -> usize {
        self.cards
    }

    pub(crate) fn percent_impossible(&self) -> u8 {
        self.impossible
    }

    pub(crate) fn has_impossible(&self) -> bool {
        self.impossible > 0
    }

    /// Takes one step, or says which rule forbids it.
    pub fn apply(
        &self,
        left: Number,
        operator: Operator,
        right: Number,
    ) -> Result<Number, Refusal> {
        if !self.operators.contains(operator) {
            return Err(Refusal::Operator(operator));
        }
        if operator == Operator::Divide && right.is_zero() {
            return Err(Refusal::DivisionByZero);
        }
        let result = left.combine(operator, right).ok_or(Refusal::TooLarge)?;
        if !self.fractions && !result.is_whole() {
            return Err(Refusal::Fraction(result));
        }
        if !self.negatives && result.is_negative() {
            return Err(Refusal::Negative(result));
        }
        Ok(result)
    }
}
