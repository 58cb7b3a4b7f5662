//! A game for many seats, each at its own browser: its rules of play, its web server, and its saving.
//!
//! [`Room`] is the game, with no clock and no network. A [`Visit`](visit::Visit) is one page's talk
//! with it, and a [`Host`] is a room that is open on a port.

mod address;
mod allowance;
mod certificates;
mod claim;
mod door;
mod event;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod game;
mod hands;
mod host;
mod judging;
mod keeper;
mod kept;
mod lesson;
mod names;
mod networks;
mod opening;
mod owners;
mod passwords;
mod results;
mod review;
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
pub use door::{Candidate, ClassList, DoorRefusal, MOST_SEATS};
pub use event::RoomEvent;
pub use game::{MatchPhase, Room};
pub use hands::{Hands, MOST_HANDS};
pub use host::{ADDRESSES_LAST, Host, Listen, PATIENCE_FOR_PLAYERS, USUAL_PORT};
pub use keeper::class_list;
pub use kept::{finished_match, interrupted_room, kept_lessons, kept_matches};
pub use lesson::{Doing, PupilSummary, RollLine, Summary, WriteUp};
pub use opening::Opening;
pub use results::results_table;
pub use review::HandReview;
pub use seat::{Seat, SeatId, Tap};
pub use setup::{Format, LessonPlan, MINUTES, MOST_TEAMS, SECONDS, Setup};
pub use standings::{FoundWay, Standing};
pub use view::StandingsRow;
