//! Which steps the search takes: those that the rules allow, less those that only rearrange others.
//!
//! A sum is built in one way alone, as (a + (b + c)) − (d + e), and a product likewise. That way has
//! no negative or fractional step unless every way has one, so it loses nothing under house rules.

use super::value::Value;
use crate::rules::{Operator, Rules};

/// Operators that may not be a part's last step.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ban(u8);

impl Ban {
    fn and(self, operator: Operator) -> Self {
        Self(self.0 | 1 << operator as u8)
    }

    pub fn covers(self, operator: Operator) -> bool {
        self.0 & 1 << operator as u8 != 0
    }

    /// Whether a part may end in this operator, or be a card.
    pub fn admits(self, last: Option<Operator>) -> bool {
        last.is_none_or(|operator| !self.covers(operator))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Steps {
    /// The operators that the rules leave out.
    pub ban: Ban,
    /// By operator, then by whether the operand holds the lowest card.
    operand_bans: [[Ban; 2]; 4],
    fractions: bool,
    negatives: bool,
}

impl Steps {
    /// `any_negative` tells whether the target or a starting value is below zero.
    pub fn new(rules: &Rules, any_negative: bool) -> Self {
        let left_out =
            Operator::ALL.into_iter().filter(|&operator| !rules.operators().contains(operator));
        let ban = left_out.fold(Ban::default(), Ban::and);
        let operand_bans = Operator::ALL.map(|operator| {
            let (joining, undoing) = operator.family();
            if ban.covers(joining) {
                // Without +, a − (b − c) has no other spelling.
                [ban; 2]
            } else if operator == joining {
                [ban.and(undoing), ban.and(undoing).and(joining)]
            } else {
                [ban.and(undoing); 2]
            }
        });
        // Otherwise a negative step can be turned round, and the step that uses it adds in place
        // of subtracting, or the reverse.
        let needs_negatives = any_negative || ban.covers(Operator::Add);
        let negatives = rules.allows_negatives() && needs_negatives;
        Self { ban, operand_bans, fractions: rules.allows_fractions(), negatives }
    }

    /// What an operand of `operator` may not end in. The one that `leads` holds the lowest card.
    pub fn operand_ban(&self, operator: Operator, leads: bool) -> Ban {
        self.operand_bans[operator as usize][usize::from(leads)]
    }

    pub fn may_give(&self, value: impl Value) -> bool {
        (self.negatives || !value.is_negative()) && (self.fractions || value.is_whole())
    }
}
