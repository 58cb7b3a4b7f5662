//! Picking cards and signs, once for every front end. Two cards and an operator, in any order, are a move.

use serde::{Deserialize, Serialize};

use super::{Move, Round};
use crate::rules::Operator;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pick {
    Card(usize),
    Operator(Operator),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Selection {
    /// Up to two places on the table; the first is the left operand.
    pub places: Vec<usize>,
    pub operator: Option<Operator>,
    /// The card just made, which an operator goes on from until the player picks a card.
    pub newest: Option<usize>,
    #[serde(skip)]
    pub drag: Option<Drag>,
}

/// A card in the air.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drag {
    pub place: usize,
    /// What letting go would play.
    pub aim: Option<Move>,
}

impl Selection {
    /// As it is whenever the cards have moved.
    pub fn after(round: &Round) -> Self {
        Self { newest: round.moves().last().map(|last| last.right), ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.places.is_empty() && self.operator.is_none() && self.drag.is_none()
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }

    /// Returns the move, if this pick completes one. Whether the rules allow it is for the round to say.
    pub fn pick(&mut self, pick: Pick, round: &Round) -> Option<Move> {
        match pick {
            _ if round.last_card().is_some() => return None,
            Pick::Card(place) if round.card(place).is_none() => return None,
            Pick::Card(place) => self.pick_card(place),
            Pick::Operator(operator) => self.pick_operator(operator),
        }
        let &[left, right] = self.places.as_slice() else { return None };
        let operator = self.operator?;
        self.clear();
        Some(Move { left, operator, right })
    }

    fn pick_card(&mut self, place: usize) {
        let was_assumed = self.newest.take().is_some();
        if !self.places.contains(&place) {
            // A third card replaces the second.
            self.places.truncate(1);
            self.places.push(place);
        } else if !was_assumed {
            self.places.retain(|&picked| picked != place);
        }
    }

    fn pick_operator(&mut self, operator: Operator) {
        self.operator = if self.operator == Some(operator) { None } else { Some(operator) };
        if let Some(newest) = self.newest {
            self.places = if self.operator.is_some() { vec![newest] } else { Vec::new() };
        }
    }

    /// Whether taking back should drop what is picked, and not undo a step.
    pub fn is_taken_back_first(&self, round: &Round) -> bool {
        self.drag.is_some() || (!self.is_empty() && round.moves().is_empty())
    }

    /// If the player now types: the card that the text goes on from, and the operator that it begins with.
    pub fn lead(&self) -> Option<(Option<usize>, Operator)> {
        let after = self.places.first().copied();
        let operator = self.operator?;
        (after.is_some() || operator == Operator::Subtract).then_some((after, operator))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rules;

    /// A digit is a place, and a sign is an operator.
    fn steps_after(picks: &str) -> String {
        let mut round = Round::new("8 4 2 1".parse().unwrap(), Rules::default());
        let mut selection = Selection::default();
        for sign in picks.chars() {
            let card = || Pick::Card(sign.to_digit(10).unwrap() as usize);
            let pick = Operator::from_sign(sign).map_or_else(card, Pick::Operator);
            if let Some(next) = selection.pick(pick, &round) {
                round.play(next).unwrap();
                selection = Selection::after(&round);
            }
        }
        Vec::from_iter(round.steps().map(|step| step.pretty())).join("; ")
    }

    #[test]
    fn picks_make_a_move_in_any_order_and_a_second_pick_takes_one_back() {
        for picks in ["0-1", "-01", "01-", "021-", "220-1", "0+-1", "0++1-", "90-1"] {
            assert_eq!(steps_after(picks), "8 − 4 = 4", "{picks}");
        }
    }

    #[test]
    fn an_operator_goes_on_from_the_new_card_until_a_card_is_picked() {
        for picks in ["0-1*2", "0-11*2", "0-1*12", "0-1*02"] {
            assert_eq!(steps_after(picks), "8 − 4 = 4; 4 × 2 = 8", "{picks}");
        }
        for picks in ["0-12+3", "0-1**2+3"] {
            assert_eq!(steps_after(picks), "8 − 4 = 4; 2 + 1 = 3", "{picks}");
        }
    }
}
