//! The last step of a plan, with a slot for what is missing: `[4] × ⟦6⟧ = 24`.

use serde::Serialize;

use crate::play::{Pattern, Plan, Term};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Sketch {
    pub left: Side,
    pub sign: char,
    pub right: Side,
    pub target: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Side {
    pub value: String,
    /// It is still to be made.
    pub is_missing: bool,
}

impl Sketch {
    pub fn of_plan(plan: &Plan) -> Self {
        let [left, right] = plan
            .sides
            .each_ref()
            .map(|side| Side { value: side.value.pretty(), is_missing: !side.is_kept() });
        Self { left, sign: plan.operator.symbol(), right, target: plan.target.pretty() }
    }

    pub fn of_pattern(pattern: &Pattern) -> Self {
        let (left, operator, right, target) = pattern.sketch;
        let [left, right] = [left, right].map(|term| match term {
            Term::Kept(number) => Side { value: number.into(), is_missing: false },
            Term::Made(number) => Side { value: number.into(), is_missing: true },
        });
        Self { left, sign: operator.symbol(), right, target: target.to_string() }
    }
}
