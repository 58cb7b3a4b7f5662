//! The selection: two cards and an operator, picked in any order or dragged, become a `Combine`.

use bevy::prelude::*;

use super::puzzle::{Combine, Happened, Puzzle, Referee};
use crate::game::{frame::Screen, player::Player, ui::LatestRemark};
use crate::play::{Event, Move};
use crate::rules::Operator;

pub fn plugin(app: &mut App) {
    app.init_resource::<Selection>()
        .add_observer(pick)
        .add_observer(follow_table)
        .add_systems(OnExit(Screen::Table), |mut selection: ResMut<Selection>| {
            selection.drag = None
        });
}

#[derive(Event, Clone, Copy)]
pub enum Pick {
    Card(usize),
    Operator(Operator),
}

/// A card or an operator was picked, unpicked or lifted.
#[derive(Event)]
pub struct Selected;

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Selection {
    /// Up to two places on the table; the first is the left operand.
    pub places: Vec<usize>,
    pub operator: Option<Operator>,
    /// The card just made, which an operator goes on from until the player picks a card.
    pub newest: Option<usize>,
    pub drag: Option<Drag>,
}

/// A card in the air. Lengths are in layout units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drag {
    pub place: usize,
    /// Where it was taken hold of, from its centre.
    pub grip: Vec2,
    pub travel: Vec2,
    /// What letting go would play.
    pub aim: Option<Move>,
}

impl Selection {
    pub fn is_empty(&self) -> bool {
        self.places.is_empty() && self.operator.is_none() && self.drag.is_none()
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
        self.operator = Some(operator).filter(|_| self.operator != Some(operator));
        if let Some(newest) = self.newest {
            self.places = self.operator.map(|_| newest).into_iter().collect();
        }
    }

    fn as_move(&self) -> Option<Move> {
        let &[left, right] = self.places.as_slice() else { return None };
        Some(Move { left, operator: self.operator?, right })
    }
}

fn pick(
    pick: On<Pick>,
    mut referee: Referee,
    (selection, mut remark): (Res<Selection>, ResMut<LatestRemark>),
    mut commands: Commands,
) {
    if !referee.allows_moves() || !referee.puzzle.is_open() || selection.drag.is_some() {
        return;
    }
    remark.clear();
    // First, so that whatever was being typed can be taken into the selection.
    commands.trigger(Selected);
    commands.run_system_cached_with(add_pick, *pick);
}

fn add_pick(In(pick): In<Pick>, mut selection: ResMut<Selection>, mut commands: Commands) {
    match pick {
        Pick::Card(place) => selection.pick_card(place),
        Pick::Operator(operator) => selection.pick_operator(operator),
    }
    if let Some(with) = selection.as_move() {
        *selection = Selection::default();
        commands.trigger(Combine(with));
    }
}

fn follow_table(
    happened: On<Happened>,
    (player, puzzle): (Res<Player>, Res<Puzzle>),
    mut selection: ResMut<Selection>,
) {
    let newest = match happened.0 {
        Event::Answered { .. } => None,
        ref it if it.moves_cards() => puzzle.attempt().round.moves().last().map(|last| last.right),
        _ => return,
    };
    *selection =
        Selection { newest: newest.filter(|_| player.settings().chain_steps), ..default() };
}
