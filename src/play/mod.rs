//! Play without a screen: a round with undo, the dealer, the coach, the modes and the rating.

mod mode;
mod rating;
mod record;
mod round;
mod settings;

pub use mode::Mode;
pub use rating::Rating;
pub use record::Record;
pub use round::{Card, Move, MoveError, Round, Standing, Table};
pub use settings::{Settings, ThemeName};
