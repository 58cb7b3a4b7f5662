//! Feeds keys to the value that is being entered.

use bevy::prelude::*;

use crate::game::table::puzzle::{Happened, Play, Puzzle};
use crate::game::ui::{Announce, LatestRemark};
use crate::play::{Entry, EntryKey};

pub fn plugin(app: &mut App) {
    app.init_resource::<Entered>().add_observer(enter).add_observer(follow_table);
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Entered(Entry);

#[derive(Event, Clone, Copy)]
pub struct PressKey(pub EntryKey);

fn enter(
    key: On<PressKey>,
    (mut entry, mut remark): (ResMut<Entered>, ResMut<LatestRemark>),
    puzzle: Res<Puzzle>,
    mut commands: Commands,
) {
    if puzzle.attempt().asking().is_none() {
        return;
    }
    if let Some(command) = entry.press(key.0) {
        return commands.trigger(Play(command));
    }
    remark.clear();
    commands.trigger(Announce(entry.text().into()));
}

fn follow_table(happened: On<Happened>, mut entry: ResMut<Entered>) {
    if happened.0.moves_cards() {
        entry.clear();
    }
}
