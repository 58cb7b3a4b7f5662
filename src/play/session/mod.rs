//! The session decides: commands go in, events come out, and each is saved before it is told.

mod celebrating;
mod claiming;
mod clock;
mod dealing;
mod growing;
mod moves;
mod opening;
mod saying;
mod scoring;
#[cfg(test)]
mod tests;
mod twins;

pub use scoring::Cost;

use super::attempt::HandKey;
use super::modes::News;
use super::saved_game::{SavedGame, SavedHand};
use super::supply::Supply;
use super::view::RunFacts;
use super::{
    Attempt, Command, Context, Denial, Event, Launch, Outcome, Progress, Record, Run, Settings,
    Start, StopId, says_no_solution,
};
use crate::rules::{Operator, Rules};
use crate::solver::Level;
use clock::Replay;

pub struct Session {
    run: Run,
    attempt: Attempt,
    /// Unfinished hands of other modes and rules, oldest first.
    waiting: Vec<SavedHand>,
    /// How many of those are from before a seeded launch, which must not deal them.
    held_back: usize,
    /// The latest hands whose answers were seen, oldest first.
    revealed: Vec<HandKey>,
    supply: Supply,
    /// Under the rules of the hand on the table.
    progress: Progress,
    /// The player has solved the hand on the table before, so it is not rated.
    was_solved_before: bool,
    replay: Replay,
    /// Where there is no Next to press, and the hand is over.
    seconds_to_next_hand: Option<f64>,
    /// The player hears the screen and does not see it, which takes longer.
    pub is_listened_to: bool,
    /// The player wants to say results even where the mode does not ask for them.
    works_it_out: bool,
    /// Somebody chose the house rules, so the Journey leaves them alone.
    keeps_its_rules: bool,
    /// A teacher shows the examples, and no hand waits for Next.
    is_in_a_lesson: bool,
    /// What has happened since the last call returned.
    events: Vec<Event>,
}

impl Session {
    pub fn apply(&mut self, command: Command, context: &mut Context) -> Result<Vec<Event>, Denial> {
        self.allows(&command)?;
        match command {
            Command::Combine(next) => self.combine(next, context)?,
            Command::Type { text, .. }
                if self.attempt.may_be_impossible && says_no_solution(&text) =>
            {
                self.claim_no_solution(context)?
            }
            Command::NoSolution => self.claim_no_solution(context)?,
            Command::Type { text, after } => self.play_text(&text, after, context)?,
            Command::Say(text) => self.say(&text, context)?,
            Command::Undo => self.undo(),
            Command::Redo => self.redo(context),
            Command::Reset => self.reset(),
            Command::Hint => self.hint(context),
            Command::NextAnswer => self.show_answer(self.next_answer(), context),
            Command::ShowAnswer(index) => self.show_answer(index, context),
            Command::PlayAnswer => self.play_answer(),
            Command::Next => match self.run.status().lead_in {
                Some(seconds) => self.tell_run(News::Seconds(seconds), context),
                None => self.next(context),
            },
            Command::Start(start) => self.start(start, context)?,
            Command::ChooseHand { hand, show_answer } => {
                self.enter_hand(hand, show_answer, context)?
            }
            Command::PlayHand { hand, rules } => self.choose(hand, rules, false, context)?,
            Command::SawAnswer { hand, rules } => self.note_revealed(HandKey::new(hand, &rules)),
            Command::WasTaught => self.attempt.scorecard.see_hint(),
            Command::StartAtTheBeginning => self.start_at(StopId::FIRST, context),
            Command::SetLevel(level) => self.set_level(level, context),
            Command::Pass => {
                self.tell_run(News::Command(&command), context);
                if self.run.is_done_with(&self.attempt) && !self.run.mode().is_personal() {
                    self.show_answer(0, context);
                }
            }
            Command::Buzz(_)
            | Command::NameLastStep(_)
            | Command::NextTimer
            | Command::Award { .. }
            | Command::EndRun => self.tell_run(News::Command(&command), context),
        }
        Ok(self.finish(context))
    }

    /// Takes up a change in the player's choices.
    pub fn follow(&mut self, settings: &Settings, launch: &Launch) {
        self.is_in_a_lesson = launch.task.is_some();
        self.works_it_out = launch.work_it_out || (settings.work_it_out && !self.is_in_a_lesson);
        self.supply.may_test_facts = launch.work_it_out || !self.is_in_a_lesson;
        self.keeps_its_rules = settings.chose_rules || !launch.rules.is_empty();
        self.attempt.asks_results = self.asks_results();
    }

    fn asks_results(&self) -> bool {
        self.works_it_out || self.run.status().asks_results
    }

    /// Whether the mode lets the player try `command` now.
    pub fn allows(&self, command: &Command) -> Result<(), Denial> {
        // A slip would bring the picture too, and asking must be no worse than that.
        if *command == Command::Hint && self.attempt.asking().is_some() {
            return Ok(());
        }
        if let Some(denial) = self.run.forbids(command) {
            return Err(denial);
        }
        let is_naming = self.run.status().call.is_some_and(|call| !call.is_named());
        match command {
            Command::NoSolution if !self.attempt.may_be_impossible => Err(Denial::AlwaysSolvable),
            Command::NoSolution => Ok(()),
            _ if is_naming && command.moves_cards() => Err(Denial::NameLastStepFirst),
            _ => Ok(()),
        }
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

    pub fn facts(&self) -> RunFacts {
        RunFacts {
            mode: self.run.mode(),
            is_for_learning: self.run.is_for_learning(),
            worth: self.worth(),
            coming_move: self.replay.coming(),
            is_face_down: self.run.status().lead_in.is_some(),
            allows_hints: self.allows(&Command::Hint).is_ok(),
            hint_costs_a_star: self.run.status().hint_costs_a_star,
            is_wordless: self.run.status().is_wordless,
        }
    }

    /// The player has yet to score, so a rating would mean nothing to them.
    pub fn is_newcomer(&self) -> bool {
        self.progress.score == 0
    }

    /// Whether the sign has a button.
    pub fn offers(&self, operator: Operator) -> bool {
        self.attempt.rules().operators().contains(operator)
            && self.run.status().unmet_sign != Some(operator)
    }

    /// Whether the run is part done, on the table or waiting.
    pub fn has_begun(&self, start: Start) -> bool {
        let is_on_table = self.run.start() == start && self.run.keeps_its_place(&self.attempt);
        is_on_table || self.waiting.iter().any(|saved| saved.run().start() == start)
    }

    /// Whether the hand is won, and the mode wants the ways that are left.
    pub fn is_hunting(&self) -> bool {
        self.run.is_hunting(&self.attempt)
    }

    /// The natural thing to do once a hand has ended.
    pub fn next_action(&self) -> Option<Command> {
        match self.attempt.outcome {
            _ if self.run.is_done_with(&self.attempt) => Some(Command::Next),
            Outcome::Won(_) if self.is_hunting() => Some(Command::Reset),
            Outcome::Won(_) | Outcome::Shown => Some(Command::Next),
            Outcome::Lost { .. } => Some(Command::Undo),
            Outcome::Open { .. } => self.run.status().awaits_buzz.then_some(Command::Buzz(0)),
        }
    }

    /// Saves the clocks. Everything else is saved as it happens.
    pub fn save(&self, context: &mut Context) {
        self.save_with(None, context);
    }

    fn save_with(&self, record: Option<&Record>, context: &mut Context) {
        let mut waiting = self.waiting.clone();
        let on_table = SavedHand::of(&self.run, &self.attempt, self.supply.level);
        let last = on_table.or_else(|| waiting.pop());
        let game = last.map(|last| SavedGame { last, waiting, revealed: self.revealed.clone() });
        let json = game.and_then(|game| serde_json::to_string(&game).ok());
        context.history.save(json.as_deref(), record);
    }

    fn tell_run(&mut self, news: News, context: &mut Context) {
        let Some(event) = self.run.hear(news, &self.attempt, context) else { return };
        match event {
            Event::TurnMissed { .. } => self.hand_cards_back(),
            Event::Missed(why) => return self.miss(why, context),
            Event::Placed(stop) => return self.start_at(stop, context),
            _ => {}
        }
        self.events.push(event);
    }

    fn finish(&mut self, context: &mut Context) -> Vec<Event> {
        // A clock can run out while a step waits.
        if self.allows(&Command::Undo).is_err() {
            self.attempt.stop_asking();
        }
        if self.events.iter().any(Event::moves_cards) {
            self.seconds_to_next_hand = self.pause_before_next_hand();
        }
        self.save(context);
        std::mem::take(&mut self.events)
    }
}
