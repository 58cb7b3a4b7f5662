//! What a session needs from outside: the time, and the player's past.

use jiff::{Timestamp, ZonedDateTime, civil::Date};
use serde::{Deserialize, Serialize};

use super::{Achievement, Itinerary, Learner, Measure, Rating, Record, StopId};
use crate::rules::{Hand, Rules};
use crate::solver::Level;

/// Lent to the session for each call.
pub struct Context<'a> {
    pub history: &'a mut dyn History,
    pub now: Now,
}

#[derive(Clone, Copy, Debug)]
pub struct Now {
    pub at: Timestamp,
    /// In the player's own time zone.
    pub today: Date,
}

impl Now {
    pub fn of_system() -> Self {
        let now = ZonedDateTime::now();
        Self { at: now.timestamp(), today: now.date() }
    }
}

/// Where a player stands. The score and the hands played cover all rules.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Progress {
    pub score: u64,
    pub played: u64,
    pub streak: u32,
    pub rating: Option<Rating>,
    pub best_sprint: u32,
}

/// Something gained that the records alone do not tell. Noting one twice changes nothing.
/// It is exported: a variant keeps its name and meaning for good.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Milestone {
    /// Only the best is kept. With no stars, the player is placed at this stop.
    Stars(StopId, u8),
    Achievement(Achievement, Timestamp),
    /// A hand of this day's daily was solved on the day itself.
    KeptDay(Date),
    /// The player found this one of the hand's distinct solutions, of so many in all.
    Way {
        rules: Rules,
        hand: Hand,
        solution: String,
        of: u32,
    },
}

/// One profile's stored play. Another running copy may add to it at any time.
pub trait History {
    fn progress(&mut self, rules: &Rules) -> Progress;
    /// The last hands played under these rules, oldest first.
    fn recent(&mut self, rules: &Rules, most: usize) -> Vec<Record>;
    /// The last hands played under any rules, newest first.
    fn latest(&mut self, most: usize) -> Vec<Record>;
    fn record_of(&mut self, rules: &Rules, round: i64) -> Option<Record>;
    /// One for each hand of that day that has been played.
    fn daily_records(&mut self, date: Date, rules: &Rules) -> Vec<Record>;
    /// The daily hands, of any day, that were seen and are still to be solved.
    fn open_dailies(&mut self) -> Vec<Record>;
    /// Whether these cards have been made into the target, under any other rules too, or rightly called impossible.
    fn has_solved(&mut self, hand: Hand, rules: &Rules) -> bool;
    /// How many different hands are solved, of those that the rules deal.
    fn hands_solved(&mut self, rules: &Rules) -> u64;
    fn best_seconds(&mut self, rules: &Rules, level: Level) -> Option<f64>;
    /// What the player knows, from their latest hands and marked sheets.
    fn learner(&mut self, now: Timestamp) -> Learner;
    /// Those of the player's class, if they are in one.
    fn class_rules(&mut self) -> Option<Rules>;
    fn itinerary(&mut self) -> Itinerary;
    fn achievements(&mut self) -> Vec<Achievement>;
    /// Quick enough to ask after every win.
    fn measure(&mut self, measure: Measure) -> u64;
    fn note(&mut self, milestone: Milestone);
    fn saved_game(&mut self) -> Option<String>;

    /// Saves both or neither.
    fn save(&mut self, game: Option<&str>, record: Option<&Record>);
    fn save_sprint(&mut self, rules: &Rules, solved: u32);
}
