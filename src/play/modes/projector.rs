//! Projector: one hand for a class, with a timer if the teacher wants one.

use serde::{Deserialize, Serialize};

use super::{Journey, ModeRules, News, RunStatus};
use crate::play::{Attempt, Command, Context, Event, Help, Stop, StopId, supply::Supply};
use crate::rules::{Hand, Rules};

const TIMER_LENGTHS: [u32; 4] = [30, 60, 120, 300];

/// What a class is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Showpiece {
    #[default]
    AnyHand,
    /// Any hand under the class's rules.
    ForClass(Rules),
    /// This one, and then any under its rules.
    Hand(Hand, Rules),
    /// The hands of one of the Journey's lessons, with less help each time.
    Idea(StopId),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Projector {
    pub showpiece: Showpiece,
    /// The stop that is being taught.
    pub lesson: Option<Journey>,
    hands_dealt: usize,
    /// In seconds; 0 is off.
    pub timer: u32,
    pub seconds_left: f64,
    /// The hand is solved or its answer is out, and the clock shows what was left.
    pub is_stopped: bool,
}

impl Projector {
    pub fn new(showpiece: Showpiece) -> Self {
        let lesson =
            if let Showpiece::Idea(stop) = showpiece { Some(Journey::new(stop)) } else { None };
        Self { showpiece, lesson, ..Self::default() }
    }

    /// Those that take the place of the house rules.
    pub fn rules(&self) -> Option<Rules> {
        match self.showpiece {
            Showpiece::ForClass(rules) | Showpiece::Hand(_, rules) => Some(rules),
            Showpiece::AnyHand | Showpiece::Idea(_) => None,
        }
    }

    fn restart_clock(&mut self) {
        self.seconds_left = self.timer.into();
        self.is_stopped = false;
    }
}

impl ModeRules for Projector {
    fn deal(&mut self, supply: &mut Supply, context: &mut Context) -> Option<Attempt> {
        self.restart_clock();
        let number = self.hands_dealt;
        self.hands_dealt += 1;
        let chosen = match (self.showpiece, &mut self.lesson) {
            (_, Some(lesson)) => {
                lesson.deal_slot(number.min(Stop::HANDS - 1), supply, context.history)
            }
            (Showpiece::Hand(hand, rules), _) if number == 0 => {
                Attempt::new(hand, rules, supply.scorecard())
            }
            _ => self.rules().and_then(|rules| supply.attempt_under(rules)),
        };
        chosen.or_else(|| Some(supply.attempt_at(supply.level)))
    }

    fn prepare(&self, attempt: &mut Attempt) {
        let Some(lesson) = &self.lesson else { return };
        let help = [Help::Steps, Help::Plan].get(lesson.slot).copied().unwrap_or(Help::Reminder);
        if let Some(way) = lesson.pattern().way_for(attempt.round.hand(), attempt.rules()) {
            attempt.teach(way, help);
        }
    }

    fn status(&self) -> RunStatus {
        let is_running = self.seconds_left > 0.0 && !self.is_stopped;
        RunStatus {
            countdown: is_running.then_some(self.seconds_left),
            unmet_sign: self.lesson.as_ref().and_then(|lesson| lesson.status().unmet_sign),
            ..RunStatus::default()
        }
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
