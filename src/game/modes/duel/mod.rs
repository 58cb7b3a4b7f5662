//! Duel: the page that sets one up, the scoreboard at the table, and the finish.

mod finish;
mod scoreboard;
mod setup;
mod teams;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((setup::plugin, scoreboard::plugin, finish::plugin));
}
