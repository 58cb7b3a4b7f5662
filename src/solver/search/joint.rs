//! The six ways to join an operand that is known to another.

use super::value::Value;
use crate::rules::Operator::{self, Add, Divide, Multiply, Subtract};

#[derive(Clone, Copy, Debug)]
pub struct Joint {
    pub operator: Operator,
    pub known_is_left: bool,
}

impl Joint {
    const PLUS: Self = Self { operator: Add, known_is_left: false };
    const MINUS: Self = Self { operator: Subtract, known_is_left: false };
    const KNOWN_MINUS: Self = Self { operator: Subtract, known_is_left: true };
    pub const TIMES: Self = Self { operator: Multiply, known_is_left: false };
    const OVER: Self = Self { operator: Divide, known_is_left: false };
    pub const KNOWN_OVER: Self = Self { operator: Divide, known_is_left: true };

    pub const ALL: [Self; 6] =
        [Self::PLUS, Self::MINUS, Self::KNOWN_MINUS, Self::TIMES, Self::OVER, Self::KNOWN_OVER];

    /// A loop spelt out, so that each call compiles to the arithmetic of one operator.
    #[inline(always)]
    pub fn each(mut visit: impl FnMut(Self)) {
        visit(Self::PLUS);
        visit(Self::MINUS);
        visit(Self::KNOWN_MINUS);
        visit(Self::TIMES);
        visit(Self::OVER);
        visit(Self::KNOWN_OVER);
    }

    /// The left operand and the right.
    pub fn order<T>(self, known: T, other: T) -> (T, T) {
        if self.known_is_left { (known, other) } else { (other, known) }
    }

    /// What the other operand must be worth to give `result`, if there is exactly one such value.
    #[inline(always)]
    pub fn undo<V: Value>(self, known: V, result: V) -> Option<V> {
        match (self.operator, self.known_is_left) {
            (Add, _) => result.combine(Subtract, known),
            (Subtract, false) => result.combine(Add, known),
            (Subtract, true) => known.combine(Subtract, result),
            _ if known.is_zero() => None,
            (Multiply, _) => result.combine(Divide, known),
            (Divide, false) => result.combine(Multiply, known),
            (Divide, true) => known.combine(Divide, result),
        }
    }
}
