//! What a hint holds, and how it is put into words. Doing just what one says never loses.

use super::plan::{Plan, make_from};
use crate::play::{Move, Round};
use crate::rules::{Number, Step};
use crate::text::{Language, say};

#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    Plan(Plan),
    /// Two cards are left, so a plan would be the answer.
    OneStepLeft,
    /// What to make next from the cards at two places, but not how.
    Pair {
        places: [usize; 2],
        value: Number,
    },
    Step(Move, Step),
    /// The target is out of reach until this many moves are undone.
    DeadEnd {
        undo: usize,
    },
    /// Only ways that were found before are within reach until this many moves are undone.
    NothingNew {
        undo: usize,
    },
}

/// The same for `3 × 8` as for `8 × 3`.
pub fn gist_of_step(step: Step) -> String {
    let swap = step.operator.commutes() && step.left > step.right;
    if swap { Step { left: step.right, right: step.left, ..step } } else { step }.to_string()
}

fn gist_of_cards(what: impl std::fmt::Display, mut cards: Vec<Number>) -> String {
    cards.sort();
    cards.iter().fold(format!("{what}:"), |gist, card| format!("{gist} {card}"))
}

impl Hint {
    /// What it tells, whatever the places of the cards. `None` if the table shows as much already.
    /// Gists are saved, so their form stays.
    pub(super) fn gist(&self, round: &Round) -> Option<String> {
        match self {
            Self::Plan(plan) => Some(gist_of_step(plan.last_step())),
            Self::Step(_, step) => Some(gist_of_step(*step)),
            Self::Pair { places, value } => {
                let cards = places.iter().filter_map(|&place| Some(round.card(place)?.value));
                Some(gist_of_cards(value, cards.collect()))
            }
            Self::OneStepLeft => None,
            _ if round.last_card().is_some() => None,
            Self::DeadEnd { .. } | Self::NothingNew { .. } => {
                Some(gist_of_cards("undo", round.values()))
            }
        }
    }

    pub fn text(&self, round: &Round, language: Language) -> String {
        let target = Number::from(round.rules().target()).pretty();
        match *self {
            Self::Plan(ref plan) => plan.text(round, language),
            Self::OneStepLeft => say!(language, "hint-one-step-left", target = target),
            Self::Pair { places, value } => make_from(value, &places, round, language),
            Self::Step(_, step) => say!(language, "hint-step", step = step.pretty()),
            Self::DeadEnd { undo } => say!(language, "hint-dead-end", target = target, undo = undo),
            Self::NothingNew { undo } => say!(language, "hint-nothing-new", undo = undo),
        }
    }

    /// It says nothing that could be pointed at.
    pub fn needs_reading(&self) -> bool {
        matches!(self, Self::Plan(_) | Self::OneStepLeft | Self::Pair { .. })
    }

    /// The places on the table that light up.
    pub fn lit_places(&self) -> Vec<usize> {
        match *self {
            Self::Pair { places, .. } => places.into(),
            Self::Step(Move { left, right, .. }, _) => vec![left, right],
            _ => Vec::new(),
        }
    }
}
