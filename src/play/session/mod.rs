//! The session decides: commands go in, events come out, and each is saved before it is told.

mod celebrating;
mod clock;
mod dealing;
mod moves;
mod opening;
mod scoring;
mod seat;
#[cfg(test)]
mod tests;
mod twins;

pub use scoring::Cost;

use super::attempt::Problem;
use super::saved_game::{SavedGame, SavedHand};
use super::supply::Supply;
use super::{
    Attempt, Command, Context, Denial, Event, Move, Outcome, Progress, Record, Run, Start, StopId,
};
use crate::rules::Rules;
use crate::solver::{Level, Technique};
use clock::Replay;

pub struct Session {
    run: Run,
    attempt: Attempt,
    /// Unfinished hands of other modes and rules, oldest first.
    waiting: Vec<SavedHand>,
    /// How many of those are from before a seeded launch, which must not deal them.
    held_back: usize,
    /// The latest hands whose answers were seen, oldest first.
    revealed: Vec<Problem>,
    supply: Supply,
    /// Under the rules of the hand on the table.
    progress: Progress,
    replay: Replay,
    /// What has happened since the last call returned.
    events: Vec<Event>,
}

impl Session {
    pub fn apply(&mut self, command: Command, context: &mut Context) -> Result<Vec<Event>, Denial> {
        self.allows(&command)?;
        match command {
            Command::Combine(next) => self.play(&[next], false, context)?,
            Command::Type { text, after } => self.play_text(&text, after, context)?,
            Command::Undo => self.undo(),
            Command::Redo => self.redo(context),
            Command::Reset => self.reset(),
            Command::Hint => self.hint(context),
            Command::NextAnswer => self.show_answer(self.next_answer(), context),
            Command::ShowAnswer(index) => self.show_answer(index, context),
            Command::PlayAnswer => self.play_answer(),
            Command::Next => match self.run.lead_in() {
                Some(seconds) => self.events.extend(self.run.pass_time(seconds, &self.attempt)),
                None => self.next(context),
            },
            Command::Start(start) => self.start(start, context)?,
            Command::ChooseHand { hand, show_answer } => {
                self.enter_hand(hand, show_answer, context)?
            }
            Command::PlayHand { hand, rules } => self.choose(hand, rules, false, context)?,
            Command::SawAnswer { hand, rules } => self.note_revealed(Problem::new(hand, &rules)),
            Command::Place(placement) => self.place(placement, context),
            Command::SetLevel(level) => self.set_level(level, context),
            Command::EndRun => self.run.end(),
            Command::Pass => {
                self.run.obey(&command);
                if self.run.is_done_with(&self.attempt) && !self.run.is_personal() {
                    self.show_answer(0, context);
                }
            }
            Command::Buzz(_) | Command::NextTimer | Command::Award { .. } => {
                self.events.extend(self.run.obey(&command))
            }
        }
        Ok(self.finish(context))
    }

    /// Whether the mode lets the player try `command` now.
    pub fn allows(&self, command: &Command) -> Result<(), Denial> {
        self.run.forbids(command).map_or(Ok(()), Err)
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// The rules that new hands are dealt under, which need not be those of the hand on the table.
    pub fn house_rules(&self) -> &Rules {
        self.supply.dealer.rules()
    }

    pub fn level(&self) -> Option<Level> {
        self.supply.level
    }

    /// The move that the game is about to play by itself.
    pub fn coming_move(&self) -> Option<Move> {
        self.replay.coming()
    }

    /// The technique that the hand on the table is a guided example of.
    pub fn technique_on_show(&self) -> Option<Technique> {
        match &self.run {
            Run::Train(train) if self.attempt.scorecard.example => train.focus,
            _ => None,
        }
    }

    /// Whether the stop is part done, on the table or waiting.
    pub fn has_begun(&self, stop: StopId) -> bool {
        let is_it = |run: &Run| run.start() == Start::Journey(Some(stop));
        (is_it(&self.run) && self.run.keeps_its_place(&self.attempt))
            || self.waiting.iter().any(|it| is_it(&it.run()))
    }

    /// Whether the hand is won, and the mode wants the ways that are left.
    pub fn is_hunting(&self) -> bool {
        is_hunting(&self.run, &self.attempt)
    }

    /// The natural thing to do once a hand has ended.
    pub fn next_action(&self) -> Option<Command> {
        match self.attempt.outcome {
            _ if self.run.is_done_with(&self.attempt) => Some(Command::Next),
            Outcome::Won(_) if is_hunting(&self.run, &self.attempt) => Some(Command::Reset),
            Outcome::Won(_) | Outcome::Shown => Some(Command::Next),
            Outcome::Lost { .. } => Some(Command::Undo),
            Outcome::Open { .. } => None,
        }
    }

    /// Saves the clocks. Everything else is saved as it happens.
    pub fn save(&self, context: &mut Context) {
        self.save_with(None, context);
    }

    fn save_with(&self, record: Option<&Record>, context: &mut Context) {
        let mut waiting = self.waiting.clone();
        let on_table = SavedHand::of(&self.run, &self.attempt, self.supply.level);
        let (last, revealed) = (on_table.or_else(|| waiting.pop()), self.revealed.clone());
        let game = last.map(|last| SavedGame { last, waiting, revealed });
        let json = game.and_then(|game| serde_json::to_string(&game).ok());
        context.history.save(json.as_deref(), record);
    }

    fn finish(&mut self, context: &mut Context) -> Vec<Event> {
        self.save(context);
        std::mem::take(&mut self.events)
    }
}

/// Whether a hand that is won still has ways to find.
fn is_hunting(run: &Run, attempt: &Attempt) -> bool {
    let card = &attempt.scorecard;
    run.wants_every_way() && card.won && !card.peeked && attempt.ways_left() > 0
}
