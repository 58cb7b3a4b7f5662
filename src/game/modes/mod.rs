//! What each mode adds to the screen: its strip above the cards, its words, and its own pages.

mod classic;
mod clock;
pub mod daily;
mod duel;
mod find_all;
pub mod journey;
mod practise;
mod projector;
mod sprint;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        classic::plugin,
        clock::plugin,
        daily::plugin,
        sprint::plugin,
        find_all::plugin,
    ))
    .add_plugins((practise::plugin, duel::plugin, projector::plugin, journey::plugin));
}
