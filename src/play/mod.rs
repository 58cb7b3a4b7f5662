//! The whole game without a screen. A front end drives a [`Session`], and decides nothing itself.

mod attempt;
mod catalogue;
mod coach;
mod daily_hands;
mod dealer;
mod feats;
mod history;
mod journey;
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
pub use catalogue::{Catalogue, Listed};
pub use coach::{Help, Hint, Plan, Side};
pub use daily_hands::{daily_hands, daily_preset};
pub use dealer::lists;
pub use dealer::{Dealer, NoHands, Wish, count_solvable};
pub(crate) use feats::{Achievement, Fanfare, Feat, Measure};
pub use history::{Context, History, Milestone, Now, Progress};
pub(crate) use journey::{
    Chapter, Idea, Itinerary, Kind, MOST_STARS, Placement, Stop, StopId, Term,
};
pub use launch::{Launch, RuleChanges};
pub use mode::Mode;
pub use modes::{DailyResult, DuelSetup, Journey, MOST_DUELLISTS, Mark, Run, Sprint, Start, Turn};
pub use preset::Preset;
pub use protocol::{Command, Denial, Event};
pub use rating::Rating;
pub use record::Record;
pub use round::{CARDS_ON_THE_TABLE, Card, Move, Round, Table};
pub use session::{Cost, Session};
pub use settings::{Settings, ThemeName};
