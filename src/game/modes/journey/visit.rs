//! What the map is open at.

use bevy::prelude::*;

use crate::game::table::puzzle::{Happened, Puzzle};
use crate::game::{frame::Screen, navigation::Go};
use crate::play::{Chapter, Event, Run, StopId};

pub fn plugin(app: &mut App) {
    app.insert_resource(Visit::to(StopId::FIRST))
        .add_observer(show_stop)
        .add_observer(show_result)
        .add_systems(OnEnter(Screen::Table), follow_table);
}

#[derive(Resource, Clone, Copy)]
pub struct Visit {
    pub stop: StopId,
    /// How many hands were solved there just now, and for how many stars.
    pub result: Option<(usize, u8)>,
    /// The player is leafing through the chapters, so the focus stays on the button for that.
    pub leafing: Option<Leaf>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Leaf {
    Earlier,
    Later,
}

/// Opens the map at a stop.
#[derive(Event, Clone, Copy)]
pub struct ShowStop(pub StopId);

impl Visit {
    pub fn to(stop: StopId) -> Self {
        Self { stop, result: None, leafing: None }
    }
}

pub fn tint_of(chapter: Chapter) -> Option<usize> {
    Some(chapter.number() - 1)
}

fn show_stop(
    shown: On<ShowStop>,
    screen: Res<State<Screen>>,
    mut visit: ResMut<Visit>,
    mut commands: Commands,
) {
    *visit = Visit::to(shown.0);
    commands.trigger(if **screen == Screen::Journey {
        Go::Restart
    } else {
        Go::To(Screen::Journey)
    });
}

fn show_result(happened: On<Happened>, mut visit: ResMut<Visit>, mut commands: Commands) {
    if let Event::StopEnded { stop, solved, stars } = happened.0 {
        *visit = Visit { result: Some((solved, stars)), ..Visit::to(stop) };
        commands.trigger(Go::To(Screen::Journey));
    }
}

fn follow_table(puzzle: Res<Puzzle>, mut visit: ResMut<Visit>) {
    if let Run::Journey(journey) = puzzle.run() {
        *visit = Visit::to(journey.stop);
    }
}
