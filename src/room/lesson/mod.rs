//! A lesson: each seat has a [`Session`](crate::play::Session) of its own, on its pupil's own history.
//!
//! A session may think for a while, so it never runs while the room is locked. A page's visit hands
//! out a [`Chore`], the [`Tutoring`] runs it at the seat's desk, and the room takes in the outcome.

mod classwork;
mod desk;
mod journal;
mod keeping;
mod roll;
mod summary;
mod tutoring;
mod view;

pub use classwork::Classwork;
pub use desk::Deed;
pub use keeping::file_stars;
pub use roll::{Doing, RollLine};
pub use summary::{PupilSummary, Summary, WriteUp};
pub use tutoring::{Chore, Tutoring};
pub use view::LessonView;
