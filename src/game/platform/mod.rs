//! The machine: window, graphics, input, sound device, voice and clipboard. Each workaround has its reason.

mod adapters;
pub mod awake;
pub mod canvas;
pub mod clipboard;
pub mod desktop;
mod double_press;
pub mod faults;
mod graphics;
pub mod input;
mod machine;
mod modifiers;
mod panics;
mod placement;
mod recovery;
mod screen_reader;
mod sound_device;
pub mod speaker;
mod trial;
pub mod voice;
pub mod window;

use bevy::prelude::*;

#[cfg(test)]
pub use double_press::LastPress;
pub use double_press::ViewChanged;
pub use machine::Machine;
pub use modifiers::CHORD_KEY;

/// What the game needs with or without a real window.
pub fn plugin(app: &mut App) {
    app.add_plugins((input::plugin, double_press::plugin));
}

/// Adds the engine with its window. If that cannot be done, it says why and exits.
pub fn add_real_machine(app: &mut App, machine: Machine) {
    panics::explain(machine.clone());
    #[cfg(target_os = "linux")]
    sound_device::quieten_alsa();
    app.insert_resource(machine).add_plugins(window::engine());
    app.add_plugins((
        window::plugin,
        placement::plugin,
        trial::plugin,
        recovery::plugin,
        canvas::CanvasPlugin,
        clipboard::plugin,
        screen_reader::plugin,
        voice::plugin,
    ));
}
