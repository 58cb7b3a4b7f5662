//! A player's own pages, a plugin each. A mode's pages are in its plugin.

mod achievements;
mod calendar;
mod collection;
mod help;
mod history;
mod home;
pub mod house_rules;
mod own_hand;
mod rebind;
mod settings;
mod statistics;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((home::plugin, help::plugin, own_hand::plugin))
        .add_plugins((settings::plugin, rebind::plugin, house_rules::plugin))
        .add_plugins((statistics::plugin, calendar::plugin, history::plugin))
        .add_plugins((collection::plugin, achievements::plugin));
}
