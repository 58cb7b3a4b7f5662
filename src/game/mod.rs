//! The game, as Bevy plugins. Data flows one way, in the order of [`Phase`].

mod action;
mod audio;
mod buttons;
mod card_face;
mod cards;
mod clipboard;
mod faults;
mod frames;
mod graphics;
mod input;
mod log;
mod modes;
mod motion;
mod player;
mod puzzle;
mod remarks;
mod replay;
mod scoring;
mod screens;
mod selection;
mod sound_device;
#[cfg(test)]
mod tests;
mod theme;
mod typing;
mod window;

use bevy::{ecs::schedule::SingleThreadedExecutor, picking::PickingSystems, prelude::*};

pub use window::open;

use crate::play::Launch;
use player::Player;

/// The stages of a frame. The game is played in `PreUpdate`, straight after picking, so that a
/// change of screen is drawn in the same frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    /// Clocks catch up with the time that passed before this frame's input.
    Tick,
    /// Pointer and keys become actions.
    Input,
    /// Actions become moves, formulas, settings and changes of screen.
    Interpret,
    /// The puzzle changes.
    Play,
    /// Wins and losses are judged and saved.
    Score,
    /// The mode takes note.
    Mode,
    /// A new hand is dealt.
    Deal,
    /// Everything that only listens: sound, log, motion, saving.
    Listen,
    /// Entities are rebuilt from the resources, if any has changed.
    Draw,
    /// Hover, focus and motion are put on those entities.
    Decorate,
}

/// Adds the whole game but for its window and its sound device.
fn add_game(app: &mut App, launch: &Launch, player: Player) {
    use Phase::*;
    app.configure_sets(
        PreUpdate,
        (Tick, Input, Interpret, Play, Score, Mode, Deal, Listen)
            .chain()
            .after(PickingSystems::Last),
    )
    .configure_sets(Update, (Draw, Decorate).chain())
    .insert_resource(player)
    .add_plugins((
        puzzle::plugin,
        cards::plugin,
        buttons::plugin,
        selection::plugin,
        scoring::plugin,
    ))
    .add_plugins((input::plugin, typing::plugin, replay::plugin, modes::plugin, player::plugin))
    .add_plugins((theme::plugin, screens::plugin, motion::plugin, remarks::plugin))
    .add_plugins((clipboard::plugin, log::plugin, frames::plugin));
    modes::open_session(app.world_mut(), launch);
    screens::keep_files_in(app.world_mut(), launch.data_dir.as_deref());
}

/// The systems are so small that handing them to other threads costs more than running them.
fn run_on_one_thread(app: &mut App) {
    for sub_app in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in sub_app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}
