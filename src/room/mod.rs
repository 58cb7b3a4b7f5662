//! A game for many seats, each at its own browser: its rules of play, its web server, and its saving.
//!
//! [`Room`] is the game, with no clock and no network. A [`Visit`](visit::Visit) is one page's talk
//! with it, and a [`Host`] is a room that is open on a port.

mod address;
mod allowance;
mod claim;
mod door;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod game;
mod hands;
mod host;
mod keeper;
mod names;
mod networks;
mod opening;
mod owners;
mod results;
mod seat;
mod server;
mod setup;
mod shared;
mod standings;
#[cfg(test)]
mod tests;
mod view;
mod visit;
mod welcome;

pub use address::Address;
pub use door::{Candidate, MOST_SEATS, Refusal};
pub use game::{Event, Phase, Room};
pub use hands::{Hands, MOST_HANDS};
pub use host::{Host, Listen, PATIENCE_FOR_PLAYERS, USUAL_PORT};
pub use keeper::{class_list, interrupted_room, kept_rooms};
pub use opening::Opening;
pub use results::results_table;
pub use seat::{Seat, SeatId};
pub use setup::{Format, MOST_TEAMS, SECONDS, Setup, team_name};
pub use standings::{Standing, Way};
pub use view::Row;
