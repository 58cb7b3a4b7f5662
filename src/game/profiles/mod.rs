//! Who is playing: picking, naming, carrying, deleting and bringing back profiles.

mod deleted;
pub mod naming;
mod password;
mod picker;
mod rescue;
pub mod switching;
pub mod transfer;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((password::plugin, picker::plugin, naming::plugin, switching::plugin))
        .add_plugins((deleted::plugin, rescue::plugin));
}
