//! The table, where hands are played. It shows the session, and turns input into its commands.

pub mod answers;
pub mod board;
pub mod buttons;
mod card_face;
pub mod card_layout;
pub mod card_picture;
pub mod cards;
pub mod confetti;
pub mod demonstration;
pub mod dragging;
pub mod errand;
pub mod guide;
pub mod keys;
pub mod layout;
pub mod levels;
mod lines;
pub mod miniature;
mod naming;
pub mod narrator;
mod notice;
pub mod offer;
mod plan;
pub mod puzzle;
mod quitting;
mod recap;
mod saying;
pub mod scoring;
pub mod selection;
pub mod top_bar;
pub mod typing;
mod view;

use bevy::prelude::*;

/// What a mode needs to follow the game and add to the table.
pub mod prelude {
    pub use super::layout::{CardRow, FillTable, ShowTable, Strip, button_to, in_mode};
    pub use super::narrator::ModeWords;
    pub use super::puzzle::{Happened, Play, Puzzle, starts};
}

pub fn plugin(app: &mut App) {
    app.add_plugins((puzzle::plugin, cards::plugin, buttons::plugin))
        .add_plugins((selection::plugin, scoring::plugin))
        .add_plugins((layout::plugin, top_bar::plugin, card_face::plugin, recap::plugin))
        .add_plugins((dragging::plugin, typing::plugin, keys::plugin, answers::plugin))
        .add_plugins((narrator::plugin, lines::plugin, notice::plugin, confetti::plugin))
        .add_plugins((plan::plugin, offer::plugin, errand::plugin, quitting::plugin))
        .add_plugins((board::plugin, saying::plugin, naming::plugin, guide::plugin));
}
