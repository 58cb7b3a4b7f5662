//! The guide: how it feels about the hand, and what it points at. It changes only as the hand does.

use serde::Serialize;

use super::{HandView, Showing};
use crate::play::{Asking, Help, Hint, Move};
use crate::rules::{Number, Operator};

/// No way through a hand of the first chapters has a larger result.
const MOST_TO_COUNT: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Gesture {
    pub mood: Mood,
    pub points_at: Option<Spot>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mood {
    Resting,
    Pointing,
    Thinking,
    Cheering,
    Consoling,
}

/// Something to press.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Spot {
    Card(usize),
    Operator(Operator),
    Undo,
    Help,
    /// The keys of the pad for a result.
    Sign(char),
    Erase,
    Done,
}

impl HandView<'_> {
    /// `None` in a mode that has no guide. `entry` is what has been entered of a result.
    pub fn gesture(&self, entry: &str, was_refused: bool) -> Option<Gesture> {
        let attempt = self.attempt;
        let (mood, points_at) = match (attempt.asking(), attempt.hint()) {
            _ if !self.run.is_for_learning => return None,
            (Some(asking), _) => self.on_a_result(asking, entry),
            _ if self.showing == Showing::Won => (Mood::Cheering, None),
            _ if self.showing == Showing::Lost => (Mood::Consoling, Some(Spot::Undo)),
            _ if self.is_typing() || self.selection.drag.is_some() => (Mood::Resting, None),
            (_, Some(&Hint::Step(next, _))) => (Mood::Pointing, Some(self.next_pick(next))),
            (_, Some(Hint::DeadEnd { .. } | Hint::NothingNew { .. })) => {
                (Mood::Consoling, Some(Spot::Undo))
            }
            _ if self.on_trouble(false).is_some() => (Mood::Consoling, Some(Spot::Undo)),
            _ if was_refused => (Mood::Consoling, self.offer_of_help()),
            (_, Some(_)) => (Mood::Thinking, None),
            (_, None) => (Mood::Resting, None),
        };
        Some(Gesture { mood, points_at })
    }

    /// To a child who cannot read why a step was refused. In a test it would cost them the hand.
    fn offer_of_help(&self) -> Option<Spot> {
        (self.run.is_wordless && !self.run.hint_costs_a_star).then_some(Spot::Help)
    }

    /// It points out no result that the child has not been given.
    fn on_a_result(&self, asking: &Asking, entry: &str) -> (Mood, Option<Spot>) {
        let said = &asking.said;
        let is_a_slip_of_the_finger = said.step.result > Number::from(MOST_TO_COUNT);
        if self.run.is_wordless && is_a_slip_of_the_finger {
            return (Mood::Consoling, Some(Spot::Undo));
        }
        let is_guided = self.attempt.help() == Help::Steps;
        let is_the_target = said.step.result == self.attempt.rules().target().into();
        let is_given = said.was_shown() || (is_guided && is_the_target && self.run.is_wordless);
        let result = said.step.result.to_string();
        let key = match result.strip_prefix(entry).map(|rest| rest.chars().next()) {
            _ if !is_given => None,
            Some(Some(sign)) => Some(Spot::Sign(sign)),
            Some(None) => Some(Spot::Done),
            None => Some(Spot::Erase),
        };
        let mood = match key {
            _ if !said.is_right() => Mood::Consoling,
            Some(_) => Mood::Pointing,
            None => Mood::Thinking,
        };
        (mood, key)
    }

    /// What to press next to play the move. A wrong card is pressed again, to put it down.
    fn next_pick(&self, Move { left, operator, right }: Move) -> Spot {
        let value = |place: usize| self.card(place).map(|card| card.value);
        let can_turn = operator.commutes() || value(left) == value(right);
        let is_turned = can_turn && self.selection.places.first() == Some(&right);
        let wanted = if is_turned { [right, left] } else { [left, right] };
        let picked = &self.selection.places;
        let wrong = picked.iter().zip(wanted).find(|&(&picked, wanted)| picked != wanted);
        match wrong {
            Some((&place, _)) => Spot::Card(place),
            None if picked.is_empty() => Spot::Card(wanted[0]),
            None if self.selection.operator != Some(operator) => Spot::Operator(operator),
            None => Spot::Card(wanted[1]),
        }
    }
}
