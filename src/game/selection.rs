//! The selection: two cards and an operator, picked in any order, become a `Combine`.

use bevy::prelude::*;

use super::puzzle::{Combine, Puzzle, TableEvent};
use super::{Phase, action::Action};
use crate::play::{Move, Standing};
use crate::rules::Operator;

pub fn plugin(app: &mut App) {
    app.init_resource::<Selection>()
        .add_message::<Selected>()
        .add_systems(PreUpdate, select.in_set(Phase::Interpret))
        .add_systems(PreUpdate, drop_stale_selection.in_set(Phase::Listen));
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Selection {
    /// Up to two places on the table; the first is the left operand.
    pub places: Vec<usize>,
    pub operator: Option<Operator>,
}

/// A card or an operator was picked or unpicked.
#[derive(Message)]
pub struct Selected;

impl Selection {
    pub fn is_empty(&self) -> bool {
        self.places.is_empty() && self.operator.is_none()
    }

    fn pick_card(&mut self, place: usize) {
        if self.places.contains(&place) {
            self.places.retain(|&picked| picked != place);
        } else {
            // A third card replaces the second.
            self.places.truncate(1);
            self.places.push(place);
        }
    }

    fn pick_operator(&mut self, operator: Operator) {
        self.operator = Some(operator).filter(|_| self.operator != Some(operator));
    }

    fn as_move(&self) -> Option<Move> {
        let &[left, right] = self.places.as_slice() else { return None };
        Some(Move { left, operator: self.operator?, right })
    }
}

pub fn select(
    mut actions: MessageReader<Action>,
    puzzle: Res<Puzzle>,
    mut selection: ResMut<Selection>,
    mut selected: MessageWriter<Selected>,
    mut combines: MessageWriter<Combine>,
) {
    let open = puzzle.round.standing() == Standing::Open;
    for &action in actions.read() {
        match action {
            Action::PickCard(place) if open && puzzle.round.card(place).is_some() => {
                selection.pick_card(place)
            }
            Action::PickOperator(operator) if open => selection.pick_operator(operator),
            Action::ClearSelection | Action::EditFormula(_) | Action::Answers => {
                selection.set_if_neq(Selection::default());
                continue;
            }
            _ => continue,
        }
        selected.write(Selected);
        if let Some(with) = selection.as_move() {
            combines.write(Combine { with, by_player: true });
            *selection = Selection::default();
        }
    }
}

fn drop_stale_selection(mut events: MessageReader<TableEvent>, mut selection: ResMut<Selection>) {
    if events.read().filter(|event| event.moves_cards()).count() > 0 {
        selection.set_if_neq(Selection::default());
    }
}
