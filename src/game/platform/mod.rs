//! The machine: window, graphics, input, sound device and clipboard. Each workaround has its reason.

pub mod canvas;
pub mod clipboard;
pub mod dialogs;
mod double_press;
mod faults;
mod graphics;
pub mod input;
mod screen_reader;
pub mod sound_device;
pub mod window;

use bevy::prelude::*;

#[cfg(test)]
pub use double_press::LastPress;
pub use double_press::ViewChanged;

use crate::text::Language;

/// What the game needs with or without a real window.
pub fn plugin(app: &mut App) {
    app.add_plugins((input::plugin, double_press::plugin));
}

/// Adds the engine with its window. If that cannot be done, it says why in `language` and exits.
pub fn add_real_machine(app: &mut App, language: Language) {
    faults::explain_engine_panics(language);
    #[cfg(target_os = "linux")]
    faults::quieten_alsa();
    app.add_plugins(window::engine(language));
    app.add_plugins((
        window::plugin,
        canvas::CanvasPlugin,
        clipboard::plugin,
        screen_reader::plugin,
    ));
}
