//! Pages that ask for something and go back: a line of text, a file, the PIN, or an import's answers.

pub mod files;
pub mod keypad;
pub mod pin;
pub mod prompt;
pub mod review;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((files::plugin, pin::plugin, prompt::plugin, review::plugin));
}
