//! Exact fractions, so that 8÷(3−8÷3) is 24 and not nearly 24.

use std::{fmt, ops::Neg};

use num_rational::Ratio;
use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub};

use super::Operator;

/// An exact fraction in lowest terms.
///
/// Six cards of a million stay below 2⁵ × 10³⁶ above and below the line, which `i128` holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Number(Ratio<i128>);

impl Number {
    /// The part above the line, which carries the sign.
    pub fn numerator(self) -> i128 {
        *self.0.numer()
    }

    /// The part below the line, always positive.
    pub fn denominator(self) -> i128 {
        *self.0.denom()
    }

    pub(crate) fn whole(value: i128) -> Self {
        Self(Ratio::from_integer(value))
    }

    pub(crate) fn is_whole(self) -> bool {
        self.denominator() == 1
    }

    pub(crate) fn is_negative(self) -> bool {
        self.numerator() < 0
    }

    pub(crate) fn is_zero(self) -> bool {
        self.numerator() == 0
    }

    /// Plain arithmetic, with no house rules. `None` for a zero divisor or an overflow.
    pub(crate) fn combine(self, operator: Operator, right: Self) -> Option<Self> {
        match operator {
            Operator::Add => self.0.checked_add(&right.0),
            Operator::Subtract => self.0.checked_sub(&right.0),
            Operator::Multiply => self.0.checked_mul(&right.0),
            Operator::Divide => self.0.checked_div(&right.0),
        }
        // This one number has no negative, so the next step could overflow unchecked.
        .filter(|result| *result.numer() != i128::MIN)
        .map(Self)
    }

    /// For the screen and for print: with a true minus sign.
    pub(crate) fn pretty(self) -> String {
        self.to_string().replace('-', "−")
    }

    /// Bracketed where a sign or a stroke could be misread beside an operator.
    pub(crate) fn as_operand(self) -> String {
        if self.is_whole() && !self.is_negative() {
            self.pretty()
        } else {
            format!("({})", self.pretty())
        }
    }
}

impl Neg for Number {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl From<i64> for Number {
    fn from(whole: i64) -> Self {
        Self::whole(whole.into())
    }
}

impl From<u32> for Number {
    fn from(card: u32) -> Self {
        i64::from(card).into()
    }
}

/// Prints `24`, `-3` or `8/3`.
impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
