//! One way of reaching a value: like a formula, but over any numbers, and with each part worked out.

use std::sync::Arc;

use crate::rules::{Formula, Number, Operator, Rules, Step};

/// Cheap to clone, since the many ways of one hand share their parts.
#[derive(Clone, Debug)]
pub(crate) struct Way {
    pub value: Number,
    join: Option<Arc<Join>>,
}

/// The last step of a way.
#[derive(Debug)]
pub(crate) struct Join {
    pub left: Way,
    pub operator: Operator,
    pub right: Way,
}

impl Way {
    pub fn card(value: Number) -> Self {
        Self { value, join: None }
    }

    /// `None` when the rules forbid the step.
    pub fn joining(left: &Self, operator: Operator, right: &Self, rules: &Rules) -> Option<Self> {
        let value = rules.apply(left.value, operator, right.value).ok()?;
        let join = Join { left: left.clone(), operator, right: right.clone() };
        Some(Self { value, join: Some(Arc::new(join)) })
    }

    /// `None` for a card.
    pub fn join(&self) -> Option<&Join> {
        self.join.as_deref()
    }

    pub fn is_card(&self) -> bool {
        self.join.is_none()
    }

    /// Whether this is worth the whole number `value`.
    pub fn is(&self, value: i128) -> bool {
        self.value.is_whole() && self.value.numerator() == value
    }

    pub fn last_step(&self) -> Option<Step> {
        let Join { left, operator, right } = self.join()?;
        Some(Step { left: left.value, operator: *operator, right: right.value, result: self.value })
    }

    /// The operand that the last step leaves as it is, by × 1, ÷ 1, + 0 or − 0.
    pub fn unchanged_operand(&self) -> Option<&Self> {
        let Join { left, operator, right } = self.join()?;
        let neutral = if operator.is_additive() { 0 } else { 1 };
        if right.is(neutral) {
            Some(left)
        } else {
            (operator.commutes() && left.is(neutral)).then_some(right)
        }
    }

    /// Visits every card and every step, in the order of working.
    pub fn visit_parts<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        if let Some(Join { left, right, .. }) = self.join() {
            left.visit_parts(visit);
            right.visit_parts(visit);
        }
        visit(self);
    }

    pub fn parts(&self) -> Vec<&Self> {
        let mut parts = Vec::new();
        self.visit_parts(&mut |part| parts.push(part));
        parts
    }

    /// In the order of working.
    pub fn cards(&self) -> Vec<Number> {
        self.parts().into_iter().filter(|part| part.is_card()).map(|card| card.value).collect()
    }

    /// `None` unless its cards are ones that can be dealt.
    pub fn formula(&self) -> Option<Formula> {
        match self.join() {
            Some(Join { left, operator, right }) => {
                Some(Formula::join(left.formula()?, *operator, right.formula()?))
            }
            None => self
                .value
                .numerator()
                .try_into()
                .ok()
                .filter(|_| self.value.is_whole())
                .map(Formula::card),
        }
    }

    /// What remains of this way when the table holds `values`, if some of its steps lead there.
    pub fn resumed(&self, values: &[Number]) -> Option<Self> {
        let mut values = values.to_vec();
        values.sort();
        self.stages().into_iter().find(|stage| {
            let mut cards = stage.cards();
            cards.sort();
            cards == values
        })
    }

    /// This way with every choice of its steps already taken.
    fn stages(&self) -> Vec<Self> {
        let mut stages = vec![Self::card(self.value)];
        if let Some(Join { left, operator, right }) = self.join() {
            for left in left.stages() {
                for right in right.stages() {
                    let join = Join { left: left.clone(), operator: *operator, right };
                    stages.push(Self { value: self.value, join: Some(Arc::new(join)) });
                }
            }
        }
        stages
    }
}
