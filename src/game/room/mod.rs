//! The Room: hosting a game for players at their own browsers.

mod board;
mod closing;
mod frame;
mod hosting;
mod invitation;
mod own_cards;
mod players;
mod review;
mod seat;
mod setup;
mod standings;

use bevy::prelude::*;

pub use frame::commands_room;
pub use hosting::{CloseRoom, Hosting, OpenRoom, StartMatch, close, open};
pub use invitation::spawn_invitation;
pub use seat::ShowSeat;

pub fn plugin(app: &mut App) {
    app.add_plugins((hosting::plugin, invitation::plugin, players::plugin, seat::plugin))
        .add_plugins((
            setup::plugin,
            board::plugin,
            closing::plugin,
            own_cards::plugin,
            standings::plugin,
        ));
}
