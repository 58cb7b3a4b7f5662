//! Journey: the ways in for a new player, each chapter's place and map, and the lesson at the table.

mod door;
mod lesson;
mod map;
mod panel;
mod place;
mod result;
mod stops;
mod visit;
mod welcome;

use bevy::prelude::*;

pub use place::{keepsake, postcard};
pub use visit::ShowStop;

pub fn plugin(app: &mut App) {
    app.add_plugins((door::plugin, welcome::plugin, visit::plugin)).add_plugins((
        place::plugin,
        map::plugin,
        lesson::plugin,
    ));
}
