//! The game, as Bevy plugins. It shows a `play::Session`, and decides nothing itself.

#![allow(clippy::type_complexity, reason = "a query's type is its plainest description")]

mod audio;
mod class;
mod dialogs;
mod frame;
mod log;
mod menus;
mod modes;
mod navigation;
mod platform;
mod player;
mod profiles;
mod read_aloud;
mod room;
mod shortcuts;
mod table;
#[cfg(test)]
mod tests;
mod ui;

use std::process::ExitCode;

use bevy::prelude::*;

use crate::play::{Launch, Now};
use crate::store::{BackupKeeper, Store, default_folder};
use crate::text::{Explain, Language};
use platform::Machine;
#[cfg(feature = "windowed")]
pub use platform::faults::alert;
use player::Player;

/// Runs the game until its window closes.
pub fn open(launch: Launch) -> ExitCode {
    let language = launch.language.unwrap_or_else(Language::of_system);
    let folder = launch.data_dir.clone().or_else(default_folder);
    let mut app = App::new();
    platform::add_real_machine(&mut app, Machine { folder: folder.clone(), language });
    match Player::open(Store::open(folder.as_deref()), launch, rand::random(), Now::of_system) {
        Ok(player) => add_game(&mut app, player),
        Err(error) => {
            platform::faults::tell(&error.explain(language));
            return ExitCode::from(2);
        }
    }
    app.add_plugins(audio::plugin).insert_resource(platform::desktop::Desktop);
    frame::run_on_one_thread(&mut app);
    // In the world, since that is dropped even on a Mac, where `run` never returns.
    app.insert_non_send(
        folder.map(|folder| BackupKeeper::start(folder, || Now::of_system().today)),
    );
    if app.run().is_success() { ExitCode::SUCCESS } else { ExitCode::from(2) }
}

/// Adds the whole game but for its window and its sound.
fn add_game(app: &mut App, player: Player) {
    app.insert_resource(player).add_plugins((
        frame::plugin,
        platform::plugin,
        player::plugin,
        ui::plugin,
        navigation::plugin,
        shortcuts::plugin,
        read_aloud::plugin,
        table::plugin,
        modes::plugin,
        (dialogs::plugin, profiles::plugin, class::plugin, room::plugin, menus::plugin),
        log::plugin,
    ));
}
