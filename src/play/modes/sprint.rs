//! Sprint: as many hands as the clock allows. Haste says little of skill, so it is not rated.

use serde::{Deserialize, Serialize};

use super::{ModeRules, News, OnLeaving, RunStatus};
use crate::play::{Attempt, Command, Context, Denial, Event, supply::Supply};
use crate::rules::Hand;
use crate::solver::Level;

/// It is saved: a field keeps its name and meaning for good.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sprint {
    pub seconds_left: f64,
    pub solved: u32,
    pub missed: Vec<Hand>,
    /// The personal best when this sprint began.
    pub best_before: u32,
    pub finished: bool,
    /// Seconds until the cards are turned up. A sprint that is taken up again has none.
    #[serde(skip)]
    pub lead_in: f64,
}

impl Sprint {
    const SECONDS: f64 = 120.0;
    pub const SOLVE_BONUS: f64 = 10.0;
    pub const SKIP_PENALTY: f64 = 10.0;
    const LEAD_IN: f64 = 3.0;
    const HANDS_A_LEVEL: usize = 3;

    pub fn new(best_before: u32) -> Self {
        let seconds_left = Self::SECONDS;
        let lead_in = Self::LEAD_IN;
        Self { seconds_left, solved: 0, missed: Vec::new(), best_before, finished: false, lead_in }
    }

    fn level(&self) -> Level {
        Level::ALL[(self.solved as usize / Self::HANDS_A_LEVEL).min(Level::ALL.len() - 1)]
    }

    /// Tells of each whole second, and then of the deal.
    fn count_in(&mut self, seconds: f64, hand: Hand) -> Option<Event> {
        let shown = self.lead_in.ceil();
        self.lead_in = (self.lead_in - seconds).max(0.0);
        match self.lead_in.ceil() {
            0.0 => Some(Event::Dealt(hand)),
            left => (left < shown).then_some(Event::CountedIn),
        }
    }

    fn is_running(&self) -> bool {
        self.seconds_left > 0.0
    }

    fn lose_time(&mut self, seconds: f64) {
        self.seconds_left = (self.seconds_left - seconds).max(0.0);
        self.finished = !self.is_running();
    }
}

impl ModeRules for Sprint {
    fn deal(&mut self, supply: &mut Supply, _: &mut Context) -> Option<Attempt> {
        self.is_running().then(|| supply.attempt_at(Some(self.level())))
    }

    fn status(&self) -> RunStatus {
        let is_fresh = *self == Self { lead_in: self.lead_in, ..Self::new(self.best_before) };
        let is_under_way = self.is_running() && !is_fresh;
        RunStatus {
            ending: (!self.is_running()).then_some(Event::SprintEnded),
            lead_in: (self.lead_in > 0.0).then_some(self.lead_in),
            countdown: self.is_running().then_some(self.seconds_left),
            is_hand_over: !self.is_running() || self.lead_in > 0.0,
            on_leaving: if is_under_way { OnLeaving::Ask } else { OnLeaving::Forget },
            ..RunStatus::default()
        }
    }

    fn forbids(&self, command: &Command) -> Option<Denial> {
        if !self.is_running() {
            command.moves_cards().then_some(Denial::SprintIsOver)
        } else if self.lead_in > 0.0 && command.moves_cards() {
            Some(Denial::SprintHasNotBegun)
        } else {
            command.gives_help().then_some(Denial::SprintHasNoHelp)
        }
    }

    fn hear(&mut self, news: News, attempt: &Attempt, context: &mut Context) -> Option<Event> {
        let hand = attempt.round.hand();
        match news {
            News::Seconds(seconds) if self.lead_in > 0.0 => return self.count_in(seconds, hand),
            News::Seconds(seconds) if self.is_running() => {
                self.lose_time(seconds);
                if self.finished && !attempt.scorecard.is_won() {
                    self.missed.push(hand);
                }
                return self.status().ending;
            }
            News::FirstWin if !attempt.scorecard.is_forfeited() => {
                self.solved += 1;
                self.seconds_left += Self::SOLVE_BONUS;
                // At once, so that a best outlives a sprint that is never finished.
                context.history.save_sprint(attempt.rules(), self.solved);
            }
            News::Skip => {
                self.missed.push(hand);
                self.lose_time(Self::SKIP_PENALTY);
            }
            News::Command(Command::EndRun) => self.lose_time(self.seconds_left),
            _ => {}
        }
        None
    }
}
