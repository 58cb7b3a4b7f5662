//! My progress: five screens under one row of tabs.

mod achievements;
mod collection;
mod facts;
mod frame;
mod history;
mod ideas;
mod statistics;
mod weeks;
mod what_i_know;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((what_i_know::plugin, facts::plugin, collection::plugin)).add_plugins((
        achievements::plugin,
        history::plugin,
        statistics::plugin,
    ));
}
