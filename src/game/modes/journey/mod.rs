//! Journey: the map, the lesson at the table, the question for a new player, and each chapter's colour.

mod lesson;
mod map;
mod panel;
mod visit;
mod welcome;

use bevy::prelude::*;
use bevy::state::state::StateTransitionSystems;

use crate::game::{frame::Screen, table::puzzle::Puzzle, ui::Theme};
use crate::play::Run;
use visit::MapVisit;
pub use visit::{ShowStop, tint_of};

pub fn plugin(app: &mut App) {
    // Between leaving one screen and spawning the next.
    let in_time = StateTransitionSystems::TransitionSchedules;
    app.add_plugins((visit::plugin, map::plugin, lesson::plugin, welcome::plugin))
        .add_systems(StateTransition, take_chapters_colour.in_set(in_time));
}

fn take_chapters_colour(
    (screen, puzzle, visit): (Res<State<Screen>>, Res<Puzzle>, Res<MapVisit>),
    (mut theme, mut images): (ResMut<Theme>, ResMut<Assets<Image>>),
) {
    let tint = match (**screen, puzzle.run()) {
        (Screen::Journey, _) => tint_of(visit.stop.chapter),
        (Screen::Table, Run::Journey(journey)) => tint_of(journey.stop.chapter),
        _ => None,
    };
    if theme.tint != tint {
        theme.set_tint(tint, &mut images);
    }
}
