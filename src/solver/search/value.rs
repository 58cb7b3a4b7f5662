//! The arithmetic of the search: exact either way, and quick when the cards are small.

use std::num::Wrapping;

use super::sieve::Fraction;
use crate::rules::{Number, Operator};

/// An exact fraction, as the search needs it.
pub trait Value: Copy + PartialEq {
    fn of(number: Number) -> Self;
    /// `None` for a zero divisor, or for a result that no cards can make.
    fn combine(self, operator: Operator, right: Self) -> Option<Self>;
    fn abs(self) -> Self;
    fn is_zero(self) -> bool;
    fn is_one(self) -> bool;
    fn is_negative(self) -> bool;
    fn is_whole(self) -> bool;
    /// Good for ranking by size, and never for deciding equality.
    fn roughly(self) -> f64;
    fn low_bits(self) -> Fraction;
}

/// A fraction that is never reduced, since finding common factors would take most of the time.
#[derive(Clone, Copy, Debug)]
pub struct Small {
    above: i64,
    /// Always positive.
    below: i64,
}

impl Small {
    /// Whether all that can be made from `numbers`, using each once, fits.
    ///
    /// Call |above| + below a fraction's height. No step gives a height over the product of the
    /// heights of its operands.
    pub fn holds(numbers: impl Iterator<Item = Number>) -> bool {
        let height = |number: Number| {
            number.numerator().unsigned_abs() + number.denominator().unsigned_abs()
        };
        numbers.map(height).fold(1, u128::saturating_mul) <= i64::MAX as u128
    }
}

impl PartialEq for Small {
    fn eq(&self, other: &Self) -> bool {
        self.above * other.below == other.above * self.below
    }
}

impl Value for Small {
    fn of(number: Number) -> Self {
        Self { above: number.numerator() as i64, below: number.denominator() as i64 }
    }

    #[inline]
    fn combine(self, operator: Operator, right: Self) -> Option<Self> {
        let (a, b, c, d) = (self.above, self.below, right.above, right.below);
        let (above, below) = match operator {
            Operator::Add => (a * d + c * b, b * d),
            Operator::Subtract => (a * d - c * b, b * d),
            Operator::Multiply => (a * c, b * d),
            Operator::Divide if c > 0 => (a * d, b * c),
            Operator::Divide if c < 0 => (-a * d, -b * c),
            Operator::Divide => return None,
        };
        Some(Self { above, below })
    }

    fn abs(self) -> Self {
        Self { above: self.above.abs(), ..self }
    }

    fn is_zero(self) -> bool {
        self.above == 0
    }

    fn is_one(self) -> bool {
        self.above == self.below
    }

    fn is_negative(self) -> bool {
        self.above < 0
    }

    fn is_whole(self) -> bool {
        self.below == 1 || self.above % self.below == 0
    }

    fn roughly(self) -> f64 {
        self.above as f64 / self.below as f64
    }

    fn low_bits(self) -> Fraction {
        (Wrapping(self.above as u16), Wrapping(self.below as u16))
    }
}

impl Value for Number {
    fn of(number: Number) -> Self {
        number
    }

    fn combine(self, operator: Operator, right: Self) -> Option<Self> {
        Number::combine(self, operator, right)
    }

    fn abs(self) -> Self {
        if self.is_negative() { -self } else { self }
    }

    fn is_zero(self) -> bool {
        Number::is_zero(self)
    }

    fn is_one(self) -> bool {
        self.numerator() == self.denominator()
    }

    fn is_negative(self) -> bool {
        Number::is_negative(self)
    }

    fn is_whole(self) -> bool {
        Number::is_whole(self)
    }

    fn roughly(self) -> f64 {
        self.numerator() as f64 / self.denominator() as f64
    }

    fn low_bits(self) -> Fraction {
        (Wrapping(self.numerator() as u16), Wrapping(self.denominator() as u16))
    }
}
