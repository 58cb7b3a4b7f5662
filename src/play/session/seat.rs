//! A session for one hand at a seat in a room. It judges the moves, and the room keeps the result.

use jiff::{Timestamp, civil::Date};

use super::{Session, clock::Replay};
use crate::play::attempt::{Attempt, Scorecard};
use crate::play::{
    Achievement, Command, Context, Dealer, Denial, History, Itinerary, Measure, Milestone, Move,
    Now, Progress, Record, Run, modes::Projector, supply::Supply,
};
use crate::rules::{Hand, Operator, Rules};
use crate::solver::Level;

impl Session {
    /// `None` when the hand has no solution under `rules`.
    pub fn at_a_seat(hand: Hand, rules: Rules) -> Option<Self> {
        Some(Self {
            // As on the projector, the hand is in no profile's saved game or streak.
            run: Run::Projector(Projector::default()),
            attempt: Attempt::new(hand, rules, Scorecard::default())?,
            waiting: Vec::new(),
            held_back: 0,
            revealed: Vec::new(),
            supply: Supply::new(Dealer::of_one(hand, rules).ok()?, None, None, 0),
            progress: Progress::default(),
            replay: Replay::default(),
            events: Vec::new(),
        })
    }

    /// Undoes and plays until these are the moves made since the deal, or one of them is refused.
    /// Then it plays `typed`.
    pub fn play_exactly(&mut self, moves: &[Move], typed: Option<&str>) -> Result<(), Denial> {
        let now = Now { at: Timestamp::UNIX_EPOCH, today: Date::ZERO };
        let context = &mut Context { history: &mut NoHistory, now };
        while !moves.starts_with(self.attempt.round.moves()) {
            self.apply(Command::Undo, context)?;
        }
        let mut new = moves[self.attempt.round.moves().len()..].iter();
        new.try_for_each(|&next| self.apply(Command::Combine(next), context).map(drop))?;
        let Some(text) = typed else { return Ok(()) };
        // `×3` goes on from the card that the last step made.
        let goes_on = text.trim_start().starts_with(|sign| Operator::from_sign(sign).is_some());
        let after = moves.last().filter(|_| goes_on).map(|last| last.right);
        self.apply(Command::Type { text: text.trim().into(), after }, context).map(drop)
    }
}

struct NoHistory;

impl History for NoHistory {
    fn progress(&mut self, _: &Rules) -> Progress {
        Progress::default()
    }

    fn recent(&mut self, _: &Rules, _: usize) -> Vec<Record> {
        Vec::new()
    }

    fn latest(&mut self, _: usize) -> Vec<Record> {
        Vec::new()
    }

    fn record_of(&mut self, _: &Rules, _: i64) -> Option<Record> {
        None
    }

    fn daily_records(&mut self, _: Date, _: &Rules) -> Vec<Record> {
        Vec::new()
    }

    fn open_dailies(&mut self) -> Vec<Record> {
        Vec::new()
    }

    fn has_solved(&mut self, _: Hand, _: i64) -> bool {
        false
    }

    fn hands_solved(&mut self, _: &Rules) -> u64 {
        0
    }

    fn best_seconds(&mut self, _: &Rules, _: Level) -> Option<f64> {
        None
    }

    fn itinerary(&mut self) -> Itinerary {
        Itinerary::default()
    }

    fn achievements(&mut self) -> Vec<Achievement> {
        Vec::new()
    }

    fn measure(&mut self, _: Measure) -> u64 {
        0
    }

    fn note(&mut self, _: Milestone) {}

    fn saved_game(&mut self) -> Option<String> {
        None
    }

    fn save(&mut self, _: Option<&str>, _: Option<&Record>) {}

    fn save_sprint(&mut self, _: &Rules, _: u32) {}
}
