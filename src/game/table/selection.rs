//! Feeds clicks and keys to the selection, and sends a `Combine` for each move that it makes.

use bevy::prelude::*;

use super::puzzle::{Combine, Happened, Puzzle, Referee};
use crate::game::{frame::Screen, player::Player, ui::LatestRemark};
use crate::play::{Event, Pick, Selection};

pub fn plugin(app: &mut App) {
    app.init_resource::<Picked>()
        .init_resource::<Grip>()
        .add_observer(pick)
        .add_observer(follow_table)
        .add_systems(OnExit(Screen::Table), |mut picked: ResMut<Picked>| picked.drag = None);
}

#[derive(Event, Clone, Copy)]
pub struct PickUp(pub Pick);

/// A card or an operator was picked, unpicked or lifted.
#[derive(Event)]
pub struct Selected;

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Picked(pub Selection);

/// How the card that is being dragged is held, in layout units.
#[derive(Resource, Default)]
pub struct Grip {
    /// Where it was taken hold of, from its centre.
    pub point: Vec2,
    pub travel: Vec2,
}

fn pick(
    pick: On<PickUp>,
    mut referee: Referee,
    (picked, mut remark): (Res<Picked>, ResMut<LatestRemark>),
    mut commands: Commands,
) {
    if !referee.allows_moves() || !referee.puzzle.is_open() || picked.drag.is_some() {
        return;
    }
    remark.clear();
    // First, so that whatever was being typed can be taken into the selection.
    commands.trigger(Selected);
    commands.run_system_cached_with(add_pick, pick.0);
}

fn add_pick(
    In(pick): In<Pick>,
    mut picked: ResMut<Picked>,
    puzzle: Res<Puzzle>,
    mut commands: Commands,
) {
    if let Some(next) = picked.pick(pick, &puzzle.attempt().round) {
        commands.trigger(Combine(next));
    }
}

fn follow_table(
    happened: On<Happened>,
    (player, puzzle): (Res<Player>, Res<Puzzle>),
    mut picked: ResMut<Picked>,
) {
    if happened.0.moves_cards() && player.settings().chain_steps {
        picked.0 = Selection::after(&puzzle.attempt().round);
    } else if happened.0.moves_cards() || matches!(happened.0, Event::Answered { .. }) {
        picked.clear();
    }
}
