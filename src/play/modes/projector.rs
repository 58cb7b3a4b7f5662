//! Projector: one hand for a class, with a timer if the teacher wants one.

use super::{ModeRules, News, RunStatus};
use crate::play::{Attempt, Command, Context, Event, supply::Supply};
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

impl Projector {
    fn restart_clock(&mut self) {
        self.seconds_left = self.timer.into();
        self.is_stopped = false;
    }
}

impl ModeRules for Projector {
    fn deal(&mut self, supply: &mut Supply, _: &mut Context) -> Option<Attempt> {
        self.restart_clock();
        let for_the_class = self.rules.and_then(|rules| supply.attempt_under(rules));
        for_the_class.or_else(|| Some(supply.attempt_at(supply.level)))
    }

    fn status(&self) -> RunStatus {
        let is_running = self.seconds_left > 0.0 && !self.is_stopped;
        RunStatus { countdown: is_running.then_some(self.seconds_left), ..RunStatus::default() }
    }

    fn hear(&mut self, news: News, _: &Attempt, _: &mut Context) -> Option<Event> {
        match news {
            News::Seconds(seconds) => {
                self.seconds_left = (self.status().countdown? - seconds).max(0.0);
                return (self.seconds_left == 0.0).then_some(Event::TimerRang);
            }
            News::AnswerShown | News::FirstWin => self.is_stopped = true,
            News::Command(Command::NextTimer) => {
                self.timer =
                    TIMER_LENGTHS.into_iter().find(|&length| length > self.timer).unwrap_or(0);
                self.restart_clock();
            }
            _ => {}
        }
        None
    }
}
