//! Sprint: the page that sets one up, the clock at the table, and the review at the end.

mod review;
mod setup;
mod table;
mod weeks;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((setup::plugin, table::plugin, review::plugin));
}
