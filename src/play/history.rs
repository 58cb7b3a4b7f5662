//! What a session needs from outside: the time, and the player's past.

use jiff::{Timestamp, ZonedDateTime, civil::Date};

use super::{Rating, Record};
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

/// One profile's stored play. Another running copy may add to it at any time.
pub trait History {
    fn progress(&mut self, rules: &Rules) -> Progress;
    /// The last hands played under these rules, oldest first.
    fn recent(&mut self, rules: &Rules, most: usize) -> Vec<Record>;
    fn record_of(&mut self, rules: &Rules, round: i64) -> Option<Record>;
    /// One for each hand of that day that has been played.
    fn daily_records(&mut self, date: Date) -> Vec<Record>;
    /// The daily hands, of any day, that were seen and are still to be solved.
    fn open_dailies(&mut self) -> Vec<Record>;
    /// Whether these cards have been made into this target, under any other rules too.
    fn has_solved(&mut self, hand: Hand, target: i64) -> bool;
    /// How many different hands are solved, of those that the rules deal.
    fn hands_solved(&mut self, rules: &Rules) -> u64;
    fn best_seconds(&mut self, rules: &Rules, level: Level) -> Option<f64>;
    fn saved_game(&mut self) -> Option<String>;

    /// Saves both or neither.
    fn save(&mut self, game: Option<&str>, record: Option<&Record>);
    fn save_sprint(&mut self, rules: &Rules, solved: u32);
}
