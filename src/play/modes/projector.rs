//! Projector: one hand for a class, with a timer if the teacher wants one.

use super::{ModeRules, Stakes, Start};
use crate::play::{Attempt, Command, Event, History, supply::Supply};
use crate::rules::Rules;

const TIMER_LENGTHS: [u32; 4] = [30, 60, 120, 300];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Projector {
    /// Those of the class that is watching.
    pub rules: Option<Rules>,
    /// In seconds; 0 is off.
    pub timer: u32,
    pub seconds_left: f64,
    /// The hand is solved or its answer is out, and the clock shows what was left.
    pub is_stopped: bool,
}

impl ModeRules for Projector {
    fn start(&self) -> Start {
        Start::Projector(self.rules)
    }

    fn stakes(&self) -> Stakes {
        Stakes::Nothing
    }

    fn takes_chosen_hands(&self) -> bool {
        true
    }

    fn follows_level(&self) -> bool {
        true
    }

    fn deal(&mut self, supply: &mut Supply, _: &mut dyn History) -> Option<Attempt> {
        (self.seconds_left, self.is_stopped) = (self.timer.into(), false);
        self.rules.and_then(|rules| supply.attempt_under(rules)).or_else(|| {
            let hand = supply.hand();
            Some(supply.attempt(hand))
        })
    }

    fn countdown(&self) -> Option<f64> {
        (self.seconds_left > 0.0 && !self.is_stopped).then_some(self.seconds_left)
    }

    fn pass_time(&mut self, seconds: f64, _: &Attempt) -> Option<Event> {
        self.seconds_left = (self.countdown()? - seconds).max(0.0);
        (self.seconds_left == 0.0).then_some(Event::TimerRang)
    }

    fn on_answer(&mut self) {
        self.is_stopped = true;
    }

    fn on_first_win(&mut self, _: &Attempt, _: &mut dyn History) {
        self.is_stopped = true;
    }

    fn obey(&mut self, command: &Command) -> Option<Event> {
        if *command == Command::NextTimer {
            self.timer = TIMER_LENGTHS.into_iter().find(|&length| length > self.timer).unwrap_or(0);
            (self.seconds_left, self.is_stopped) = (self.timer.into(), false);
        }
        None
    }
}
