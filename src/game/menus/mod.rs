//! The pages that cover the table, a plugin each. A mode's own pages are in its plugin.

mod calendar;
mod help;
pub mod house_rules;
mod keypad;
mod menu;
mod own_hand;
mod profiles;
mod rebind;
mod settings;
mod statistics;
mod worksheet;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        menu::plugin,
        help::plugin,
        settings::plugin,
        rebind::plugin,
        house_rules::plugin,
    ))
    .add_plugins((
        profiles::plugin,
        own_hand::plugin,
        statistics::plugin,
        calendar::plugin,
        worksheet::plugin,
    ));
}
