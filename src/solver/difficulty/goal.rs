//! What a group of cards has to make, worked backwards from the target.

use std::ops::RangeInclusive;

use crate::rules::{Number, Operator};

/// An exact fraction that is never reduced, as most goals are looked up once and dropped.
#[derive(Clone, Copy)]
pub struct Goal {
    above: i128,
    below: i128,
}

impl Goal {
    pub fn new(number: Number) -> Self {
        Self { above: number.numerator(), below: number.denominator() }
    }

    pub fn is_zero(self) -> bool {
        self.above == 0
    }

    pub fn roughly(self) -> f64 {
        match (i64::try_from(self.above), i64::try_from(self.below)) {
            // Processors convert 64 bits in one instruction, and 128 in a slow routine.
            (Ok(above), Ok(below)) => above as f64 / below as f64,
            _ => self.above as f64 / self.below as f64,
        }
    }

    /// Holds the rough value of every fraction that equals this one.
    pub fn neighbourhood(self) -> RangeInclusive<f64> {
        let middle = self.roughly();
        let margin = middle.abs() * 8.0 * f64::EPSILON;
        middle - margin..=middle + margin
    }

    /// What the other operand must be for `known` to make this goal.
    pub fn operand_beside(self, known: Number, operator: Operator, on_right: bool) -> Option<Self> {
        let (Self { above: a, below: b }, Self { above: c, below: d }) = (self, Self::new(known));
        let times = i128::checked_mul;
        let (above, below) = match (operator, on_right) {
            (Operator::Add, _) => (times(a, d)?.checked_sub(times(c, b)?)?, times(b, d)?),
            (Operator::Subtract, false) => (times(c, b)?.checked_sub(times(a, d)?)?, times(b, d)?),
            (Operator::Subtract, true) => (times(a, d)?.checked_add(times(c, b)?)?, times(b, d)?),
            (Operator::Multiply, _) => (times(a, d)?, times(b, c)?),
            (Operator::Divide, false) => (times(c, b)?, times(d, a)?),
            (Operator::Divide, true) => (times(a, c)?, times(b, d)?),
        };
        (below != 0).then_some(Self { above, below })
    }
}
