//! What the map is open at.

use bevy::prelude::*;

use crate::game::table::puzzle::{Happened, Puzzle};
use crate::game::{frame::Screen, navigation::Go};
use crate::play::{Event, Run, StopId, StopResult};

pub fn plugin(app: &mut App) {
    app.insert_resource(MapVisit::to(StopId::FIRST))
        .add_observer(show_stop)
        .add_observer(show_result)
        .add_systems(OnEnter(Screen::Table), follow_table);
}

#[derive(Resource, Clone, Copy)]
pub struct MapVisit {
    pub stop: StopId,
    /// How it has just gone.
    pub result: Option<StopResult>,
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

impl MapVisit {
    pub fn to(stop: StopId) -> Self {
        Self { stop, result: None, leafing: None }
    }
}

fn show_stop(
    shown: On<ShowStop>,
    screen: Res<State<Screen>>,
    mut visit: ResMut<MapVisit>,
    mut commands: Commands,
) {
    *visit = MapVisit::to(shown.0);
    let is_there = **screen == Screen::Journey;
    commands.trigger(if is_there { Go::Restart } else { Go::To(Screen::Journey) });
}

fn show_result(happened: On<Happened>, mut visit: ResMut<MapVisit>, mut commands: Commands) {
    if let Event::StopEnded(result) = happened.0 {
        *visit = MapVisit { result: Some(result), ..MapVisit::to(result.stop) };
        commands.trigger(Go::To(Screen::Journey));
    }
}

fn follow_table(puzzle: Res<Puzzle>, mut visit: ResMut<MapVisit>) {
    if let Run::Journey(journey) = puzzle.run() {
        *visit = MapVisit::to(journey.stop);
    }
}
