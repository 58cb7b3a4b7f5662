//! Play without a screen: a round with undo, the dealer, the coach, the modes and the rating.

mod attempt;
mod coach;
mod daily;
mod dealer;
mod duel;
mod launch;
mod mode;
mod preset;
mod rating;
mod record;
mod round;
mod run;
mod saved_game;
mod settings;
mod sprint;
#[cfg(test)]
mod timings;
mod trainer;

pub use attempt::{Attempt, Ledger, Win};
pub use coach::{Coach, Hint, losing_move};
pub use daily::daily_hands;
pub use dealer::{Dealer, NoHands, Wish, every_hand};
pub use duel::{Duel, DuelSetup, MOST_DUELLISTS, Turn};
pub use launch::{Launch, RuleChanges};
pub use mode::Mode;
pub use preset::Preset;
pub use rating::Rating;
pub use record::Record;
pub use round::{CARDS_ON_THE_TABLE, Card, Move, MoveError, Round, Standing, Table};
pub use run::{ClassTimer, Run};
pub use saved_game::{restore_game, save_game};
pub use settings::{Settings, ThemeName};
pub use sprint::Sprint;
pub use trainer::pick_training;
