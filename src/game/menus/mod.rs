//! A player's own pages, a plugin each. A mode's pages are in its plugin.

mod calendar;
mod help;
mod home;
pub mod house_rules;
mod own_hand;
mod progress;
mod rebind;
mod settings;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((home::plugin, help::plugin, own_hand::plugin))
        .add_plugins((settings::plugin, rebind::plugin, house_rules::plugin))
        .add_plugins((progress::plugin, calendar::plugin));
}
