//! Number facts, such as 7 × 8.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::rules::{Number, Operator, Step};

/// A step within the whole numbers from 0 up. In a sum or a product, the smaller number is on the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Fact {
    operator: Operator,
    left: u32,
    right: u32,
}

impl Fact {
    pub fn new(left: u32, operator: Operator, right: u32) -> Option<Self> {
        Self::of(Step::new(left.into(), operator, right.into())?)
    }

    /// `None` for a step with a fraction or a negative number.
    pub(crate) fn of(step: Step) -> Option<Self> {
        counting_number(step.result)?;
        let mut numbers = [counting_number(step.left)?, counting_number(step.right)?];
        if step.operator.commutes() {
            numbers.sort_unstable();
        }
        let [left, right] = numbers;
        Some(Self { operator: step.operator, left, right })
    }

    /// The fact at a row and a column of an operator's table. Those of − and ÷ undo those of + and ×.
    pub fn in_table(operator: Operator, row: u32, column: u32) -> Option<Self> {
        match operator {
            Operator::Add | Operator::Multiply => Self::new(row, operator, column),
            Operator::Subtract => Self::new(row + column, operator, row),
            Operator::Divide => Self::new(row * column, operator, row),
        }
    }

    pub fn operator(self) -> Operator {
        self.operator
    }

    pub fn operands(self) -> [u32; 2] {
        [self.left, self.right]
    }

    pub fn result(self) -> u32 {
        match self.operator {
            Operator::Add => self.left + self.right,
            Operator::Subtract => self.left - self.right,
            Operator::Multiply => self.left * self.right,
            Operator::Divide => self.left / self.right,
        }
    }

    /// Whether it is in one of the tables up to 10, which children learn by heart.
    pub fn is_basic(self) -> bool {
        let other = if self.operator.commutes() { self.left } else { self.result() };
        self.right <= 10 && other <= 10
    }

    /// For the screen and for print.
    pub fn pretty(self) -> String {
        format!("{} {} {}", self.left, self.operator.symbol(), self.right)
    }
}

pub fn counting_number(number: Number) -> Option<u32> {
    number.numerator().try_into().ok().filter(|_| number.is_whole())
}

/// As reports write it: `5+8`, `8-6`, `4×6` or `24÷3`.
impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { operator, left, right } = *self;
        let sign = if operator.is_additive() { operator.ascii() } else { operator.symbol() };
        write!(f, "{left}{sign}{right}")
    }
}

impl From<Fact> for String {
    fn from(fact: Fact) -> Self {
        fact.to_string()
    }
}

impl std::str::FromStr for Fact {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = || {
            let (sign, operator) =
                text.chars().find_map(|sign| Some((sign, Operator::from_sign(sign)?)))?;
            let (left, right) = text.split_once(sign)?;
            Self::new(left.trim().parse().ok()?, operator, right.trim().parse().ok()?)
        };
        read().ok_or("a fact is written as 5+8, 8-6, 4×6 or 24÷3")
    }
}

impl TryFrom<String> for Fact {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fact_has_one_spelling_and_stays_within_the_whole_numbers() {
        let spelled = |text: &str| text.parse::<Fact>().ok().map(String::from);
        for (typed, fact) in [("8+5", "5+8"), ("8 − 6", "8-6"), ("6x4", "4×6"), ("24/3", "24÷3")]
        {
            assert_eq!(spelled(typed).as_deref(), Some(fact));
        }
        for other in ["3-5", "8/3", "1/0", "7", "4000000000*2"] {
            assert_eq!(spelled(other), None, "{other}");
        }
    }
}
