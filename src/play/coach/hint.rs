//! What a hint holds, and how it is put into words.

use crate::play::{Move, Round};
use crate::rules::{Number, Step};
use crate::solver::{Technique, Way};
use crate::text::{Language, say};

#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    Idea(Idea),
    /// The places of the two cards to combine next.
    Cards {
        left: usize,
        right: usize,
    },
    Step(Move, Step),
    /// The target is out of reach until this many moves are undone. 0 when the hand has no solution.
    DeadEnd {
        undo: usize,
    },
}

/// Something to aim for, which does not yet say how to get there.
#[derive(Clone, Debug, PartialEq)]
pub enum Idea {
    /// Two cards are left, so anything more would be the answer.
    OneStepLeft,
    /// The target is on the table, and the other cards have to vanish.
    KeepTarget,
    /// The step that makes the target.
    Finish(Technique, Step),
    /// A product to pass through.
    Through(Technique, Number),
}

impl Idea {
    pub(super) fn of(way: &Way) -> Self {
        let technique = Technique::of_way(way);
        let steps = way.parts().into_iter().filter_map(Way::last_step).count();
        match (technique, way.core().last_step(), way.largest_product()) {
            _ if steps == 1 => Self::OneStepLeft,
            (_, None, _) => Self::KeepTarget,
            (Technique::MultiplyAdjust | Technique::BigThenBack, Some(last), Some(product))
                if last.operator.is_additive() =>
            {
                Self::Through(technique, product)
            }
            (_, Some(last), _) => Self::Finish(technique, last),
        }
    }

    fn text(&self, target: String, language: Language) -> String {
        match *self {
            Self::OneStepLeft => say!(language, "hint-one-step-left", target = target),
            Self::KeepTarget => say!(language, "hint-keep-target", target = target),
            Self::Finish(technique, step) => {
                say!(language, format!("hint-finish-{}", technique.name()), aim = aim(step))
            }
            Self::Through(technique, product) => {
                let id = format!("hint-through-{}", technique.name());
                say!(language, id, product = product.pretty(), target = target)
            }
        }
    }
}

/// A step without its result, and a product as the times table has it: `3 × 8`.
fn aim(Step { left, operator, right, .. }: Step) -> String {
    let swap = operator.commutes() && (left > right) != operator.is_additive();
    let (left, right) = if swap { (right, left) } else { (left, right) };
    format!("{} {} {}", left.as_operand(), operator.symbol(), right.as_operand())
}

impl Hint {
    pub fn text(&self, round: &Round, language: Language) -> String {
        let target = Number::from(round.rules().target()).pretty();
        let card =
            |place: usize| round.card(place).map(|card| card.value.pretty()).unwrap_or_default();
        match *self {
            Self::Idea(ref idea) => idea.text(target, language),
            Self::Cards { left, right } => {
                say!(language, "hint-cards", left = card(left), right = card(right))
            }
            Self::Step(_, step) => say!(language, "hint-step", step = step.pretty()),
            Self::DeadEnd { undo: 0 } => say!(language, "hint-unsolvable", target = target),
            Self::DeadEnd { undo } => say!(language, "hint-dead-end", target = target, undo = undo),
        }
    }

    /// The places on the table that light up.
    pub fn lit_places(&self) -> Vec<usize> {
        match *self {
            Self::Cards { left, right } | Self::Step(Move { left, right, .. }, _) => {
                vec![left, right]
            }
            Self::Idea(_) | Self::DeadEnd { .. } => Vec::new(),
        }
    }
}
