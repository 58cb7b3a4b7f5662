//! Play without a screen: a round with undo, the dealer, the coach, the modes and the rating.

mod coach;
mod daily;
mod dealer;
mod launch;
mod mode;
mod rating;
mod record;
mod round;
mod settings;
#[cfg(test)]
mod timings;
mod trainer;

pub use coach::{Coach, Hint, losing_move};
pub use daily::daily_hands;
pub use dealer::{Dealer, NoHands, Wish, every_hand};
pub use launch::{Launch, RuleChanges};
pub use mode::Mode;
pub use rating::Rating;
pub use record::Record;
pub use round::{Card, Move, MoveError, Round, Standing, Table};
pub use settings::{Settings, ThemeName};
pub use trainer::pick_training;
