//! Sprint: as many hands as the clock allows. Haste says little of skill, so it is not rated.

use serde::{Deserialize, Serialize};

use super::{ModeRules, NewRules, Stakes, Start};
use crate::play::{Attempt, Command, Denial, Event, History, supply::Supply};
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
        let (seconds_left, lead_in) = (Self::SECONDS, Self::LEAD_IN);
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

    fn lose_time(&mut self, seconds: f64) -> Option<Event> {
        self.seconds_left = (self.countdown()? - seconds).max(0.0);
        self.finished = self.seconds_left == 0.0;
        self.ending()
    }
}

impl ModeRules for Sprint {
    fn start(&self) -> Start {
        Start::Sprint
    }

    fn stakes(&self) -> Stakes {
        Stakes::Points
    }

    fn deal(&mut self, supply: &mut Supply, _: &mut dyn History) -> Option<Attempt> {
        self.countdown()?;
        let hand = supply.hand_at(Some(self.level()));
        Some(supply.attempt(hand))
    }

    fn ending(&self) -> Option<Event> {
        self.countdown().is_none().then_some(Event::SprintEnded)
    }

    fn on_new_rules(&self) -> NewRules {
        NewRules::StartAgain
    }

    fn skip_seconds(&self) -> f64 {
        Self::SKIP_PENALTY
    }

    fn deals_at_once(&self) -> bool {
        true
    }

    fn lead_in(&self) -> Option<f64> {
        (self.lead_in > 0.0).then_some(self.lead_in)
    }

    fn forbids(&self, command: &Command) -> Option<Denial> {
        match self.countdown() {
            Some(_) if self.lead_in().is_some() && command.moves_cards() => {
                Some(Denial::SprintHasNotBegun)
            }
            Some(_) => command.gives_help().then_some(Denial::SprintHasNoHelp),
            None => command.moves_cards().then_some(Denial::SprintIsOver),
        }
    }

    fn is_done_with(&self, attempt: &Attempt) -> bool {
        attempt.scorecard.won || self.countdown().is_none() || self.lead_in().is_some()
    }

    fn is_under_way(&self) -> bool {
        self.countdown().is_some()
            && *self != Self { lead_in: self.lead_in, ..Self::new(self.best_before) }
    }

    fn end(&mut self) {
        (self.seconds_left, self.finished) = (0.0, true);
    }

    fn countdown(&self) -> Option<f64> {
        (self.seconds_left > 0.0).then_some(self.seconds_left)
    }

    fn pass_time(&mut self, seconds: f64, attempt: &Attempt) -> Option<Event> {
        if self.lead_in().is_some() {
            return self.count_in(seconds, attempt.round.hand());
        }
        let ended = self.lose_time(seconds)?;
        self.missed.extend((!attempt.scorecard.won).then_some(attempt.round.hand()));
        Some(ended)
    }

    fn on_first_win(&mut self, attempt: &Attempt, history: &mut dyn History) {
        if !attempt.scorecard.forfeited {
            self.solved += 1;
            self.seconds_left += Self::SOLVE_BONUS;
            // At once, so that a best outlives a sprint that is never finished.
            history.save_sprint(attempt.rules(), self.solved);
        }
    }

    fn on_skip(&mut self, attempt: &Attempt, _: &mut dyn History) {
        self.missed.push(attempt.round.hand());
        self.lose_time(Self::SKIP_PENALTY);
    }
}
