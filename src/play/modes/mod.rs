//! The modes. Each says what it deals, allows and scores, and when it ends; the session does the rest.

mod classic;
mod daily;
mod duel;
mod find_all;
mod journey;
mod placement;
mod policy;
mod practise;
mod projector;
mod run;
mod sprint;

pub use classic::Classic;
pub use daily::{Daily, DailyMark, DailyResult, days_put_off, twins_to_come};
pub use duel::{Duel, DuelSetup, DuelTurn, MOST_DUELLISTS};
pub use find_all::FindAll;
pub use journey::{Journey, Setback, StopResult};
pub use placement::Placement;
pub use policy::{AfterWin, ChosenHands, NewRules, Policy, Stakes};
pub use practise::Practise;
pub use projector::{Projector, Showpiece};
pub use run::{Run, Start};
pub use sprint::{
    Advice, Lap, LapEnd, Pace, Sprint, SprintKind, SprintPlan, SprintReview, SprintSetup,
};

use super::{Attempt, Call, Command, Context, Denial, Event, Feat, Miss, Record, supply::Supply};
use crate::rules::Operator;

/// What a mode does. What it is, all the time, is its [`Policy`].
pub trait ModeRules {
    /// The next hand, or `None` if the run has no more.
    fn deal(&mut self, supply: &mut Supply, context: &mut Context) -> Option<Attempt>;

    /// Sets up the help that a hand gets unasked, whether it is new or taken up again.
    fn prepare(&self, _: &mut Attempt) {}

    fn status(&self) -> RunStatus {
        RunStatus::default()
    }

    fn forbids(&self, _: &Command) -> Option<Denial> {
        None
    }

    fn hear(&mut self, _: News, _: &Attempt, _: &mut Context) -> Option<Event> {
        None
    }
}

/// Where a run stands.
#[derive(Default)]
pub struct RunStatus {
    /// What is told in place of a deal, once the run has no more hands.
    pub ending: Option<Event>,
    /// The seconds until the first hand is turned face up.
    pub lead_in: Option<f64>,
    /// The seconds left on the mode's clock, while one is running.
    pub countdown: Option<f64>,
    /// The seconds on a clock that counts up.
    pub stopwatch: Option<f64>,
    /// The go that is under way, where the last step is named first.
    pub call: Option<Call>,
    /// The one player has yet to buzz.
    pub awaits_buzz: bool,
    /// The run keeps a hand that is skipped, and deals it again.
    pub skip_puts_off: bool,
    /// The hand on the table is over, though its cards may not show it.
    pub is_hand_over: bool,
    pub on_leaving: OnLeaving,
    /// The player says each step's result, whatever their settings.
    pub asks_results: bool,
    /// The player may not be able to read: help shows the step at once, and a win needs no Next.
    pub is_wordless: bool,
    /// The player has yet to be shown what this sign does.
    pub unmet_sign: Option<Operator>,
    pub hint_costs_a_star: bool,
    /// A skip or a look at the answers would now lose a star.
    pub slip_costs_a_star: bool,
    /// It is celebrated with the win that brings it.
    pub feat: Option<Feat>,
}

/// What becomes of a run when the player goes to another.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum OnLeaving {
    #[default]
    Forget,
    WaitIfTouched,
    Wait,
    /// It would be thrown away, so the player must agree first.
    Ask,
}

impl OnLeaving {
    /// For a run of several hands, of which so many are over.
    fn after(hands: usize, is_over: bool) -> Self {
        match hands {
            _ if is_over => Self::Forget,
            0 => Self::WaitIfTouched,
            _ => Self::Wait,
        }
    }
}

/// What a session tells its run.
#[derive(Clone, Copy)]
pub enum News<'a> {
    Seconds(f64),
    /// One that the session itself does not carry out.
    Command(&'a Command),
    FirstWin,
    Loss(&'a Miss),
    /// The player has asked for the next hand without winning this one.
    Skip,
    AnswerShown,
    Recorded(&'a Record),
}
