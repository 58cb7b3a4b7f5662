//! The pages that cover the table, a plugin each. A mode's own pages are in its plugin.

mod achievements;
mod calendar;
mod class;
mod collection;
mod deleted;
mod files;
mod help;
mod history;
mod home;
pub mod house_rules;
mod keypad;

mod own_hand;
mod pin;
mod profile_name;
mod profiles;
mod prompt;
mod rebind;
mod rescue;
mod review;
mod room;
mod settings;
mod statistics;
mod switching;
mod transfer;

use bevy::prelude::*;

#[cfg(test)]
pub use room::Hosting;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        home::plugin,
        help::plugin,
        settings::plugin,
        rebind::plugin,
        house_rules::plugin,
    ))
    .add_plugins((
        profiles::plugin,
        rescue::plugin,
        own_hand::plugin,
        statistics::plugin,
        calendar::plugin,
        class::plugin,
        room::plugin,
    ))
    .add_plugins((
        collection::plugin,
        achievements::plugin,
        history::plugin,
        deleted::plugin,
        files::plugin,
        pin::plugin,
        prompt::plugin,
        review::plugin,
        profile_name::plugin,
    ));
}
