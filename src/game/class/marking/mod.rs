//! The Marking tab: the class's sets of sheets, and a page for marking one of them.

mod files;
mod questions;
mod set;
mod sets;
mod sheets;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((sets::plugin, sheets::plugin, set::plugin, questions::plugin));
}
