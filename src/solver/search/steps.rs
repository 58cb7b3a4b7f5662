//! Which steps the search takes: those that the rules allow, less those that only rearrange others.
//!
//! A sum is built in one way alone, as (a + (b + c)) − (d + e), and a product likewise. That way has
//! no negative or fractional step unless every way has one, so it loses nothing under house rules.

use super::{part::Part, value::Value};
use crate::rules::{Operator, Rules};

/// Operators that a step may not use.
#[derive(Clone, Copy, Debug)]
pub struct Ban(u8);

impl Ban {
    const NONE: Self = Self(0);

    fn of(operator: Operator) -> Self {
        Self(1 << operator as u8)
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn covers(self, operator: Operator) -> bool {
        self.0 & Self::of(operator).0 != 0
    }

    /// Whether the part's last step, if it has one, is clear of the ban.
    pub fn admits<V>(self, part: &Part<V>) -> bool {
        part.operator().is_none_or(|operator| !self.covers(operator))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Steps {
    /// The operators that the rules leave out.
    pub ban: Ban,
    fractions: bool,
    negatives: bool,
}

impl Steps {
    /// `any_negative` tells whether the target or a starting value is below zero.
    pub fn new(rules: &Rules, any_negative: bool) -> Self {
        let left_out =
            Operator::ALL.into_iter().filter(|&operator| !rules.operators().contains(operator));
        let ban = left_out.map(Ban::of).fold(Ban::NONE, Ban::and);
        // Otherwise a negative step can be turned round, and the step that uses it adds in place
        // of subtracting, or the reverse.
        let needs_negatives = any_negative || ban.covers(Operator::Add);
        let negatives = rules.allows_negatives() && needs_negatives;
        Self { ban, fractions: rules.allows_fractions(), negatives }
    }

    /// What an operand of `operator` may not end in. The one that `leads` holds the lowest card.
    #[inline]
    pub fn operand_ban(self, operator: Operator, leads: bool) -> Ban {
        let (joining, undoing) = operator.family();
        if self.ban.covers(joining) {
            // Without +, a − (b − c) has no other spelling.
            self.ban
        } else if operator == joining && leads {
            self.ban.and(Ban::of(undoing)).and(Ban::of(joining))
        } else {
            self.ban.and(Ban::of(undoing))
        }
    }

    /// The operators that may not take `part` as an operand.
    #[inline]
    pub fn unfit<V>(self, part: &Part<V>, leads: bool) -> Ban {
        let Some(last) = part.operator() else { return Ban::NONE };
        let (joining, undoing) = last.family();
        let unfit = |outer| {
            if self.operand_ban(outer, leads).covers(last) { Ban::of(outer) } else { Ban::NONE }
        };
        unfit(joining).and(unfit(undoing))
    }

    /// Whether this is a ÷ 1 that could as well be a × 1.
    #[inline]
    pub fn is_idle(self, operator: Operator, right: &Part<impl Value>) -> bool {
        operator == Operator::Divide
            && right.value.is_one()
            && right.operator().is_none_or(Operator::is_additive)
            && !self.ban.covers(Operator::Multiply)
    }

    #[inline]
    pub fn may_give(self, value: impl Value) -> bool {
        (self.negatives || !value.is_negative()) && (self.fractions || value.is_whole())
    }
}
