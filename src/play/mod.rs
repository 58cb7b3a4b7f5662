//! The whole game without a screen. A front end drives a [`Session`], and decides nothing itself.

mod attempt;
mod coach;
mod daily_hands;
mod dealer;
mod history;
mod launch;
mod mode;
mod modes;
mod preset;
mod protocol;
mod rating;
mod record;
mod round;
mod saved_game;
mod session;
mod settings;
mod supply;
mod trainer;
mod typed;

pub use attempt::{Attempt, Outcome, Win};
pub use coach::Hint;
pub use daily_hands::daily_hands;
pub use dealer::{Dealer, NoHands, Wish, count_solvable};
pub use history::{Context, History, Now, Progress};
pub use launch::{Launch, RuleChanges};
pub use mode::Mode;
pub use modes::{DailyResult, DuelSetup, MOST_DUELLISTS, Mark, Run, Sprint, Start, Turn};
pub use preset::Preset;
pub use protocol::{Command, Denial, Event};
pub use rating::Rating;
pub use record::Record;
pub use round::{CARDS_ON_THE_TABLE, Card, Move, Round, Table};
pub use session::{Cost, Session};
pub use settings::{Settings, ThemeName};
