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
mod sprint;

use std::ops::{Deref, DerefMut};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

pub use classic::Classic;
pub use daily::{Daily, DailyMark, DailyResult, days_put_off, twins_to_come};
pub use duel::{Duel, DuelSetup, DuelTurn, MOST_DUELLISTS};
pub use find_all::FindAll;
pub use journey::{Journey, Setback, StopResult};
pub use placement::Placement;
pub use policy::{AfterWin, ChosenHands, NewRules, Policy, Stakes};
pub use practise::Practise;
pub use projector::{Projector, Showpiece};
pub use sprint::{
    Advice, Lap, LapEnd, Pace, Sprint, SprintKind, SprintPlan, SprintReview, SprintSetup,
};

use super::{
    Attempt, Call, Command, Context, Denial, Ending, Event, Feat, Focus, History, Miss, Mode,
    Record, StopId,
};
use super::{daily_hands::daily_preset, scorecard::Effort, supply::Supply};
use crate::rules::{Operator, Rules};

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

/// A mode to begin.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Start {
    Classic,
    Daily(Date),
    Sprint(SprintPlan),
    FindAll,
    Practise(Option<Focus>),
    Duel(DuelSetup),
    Projector(Showpiece),
    /// With no stop, the next one.
    Journey(Option<StopId>),
    Placement,
}

impl Start {
    pub fn of(mode: Mode, today: Date, duel: DuelSetup) -> Self {
        match mode {
            Mode::Classic | Mode::Room => Self::Classic,
            Mode::Daily => Self::Daily(today),
            Mode::Sprint => Self::Sprint(SprintPlan::Bonus),
            Mode::FindAll => Self::FindAll,
            Mode::Practise => Self::Practise(None),
            Mode::Duel => Self::Duel(duel),
            Mode::Projector => Self::Projector(Showpiece::AnyHand),
            Mode::Journey => Self::Journey(None),
        }
    }

    pub fn is_locked(self, history: &mut dyn History) -> bool {
        matches!(self, Self::Journey(Some(stop)) if !history.itinerary().is_open(stop))
    }
}

/// A mode under way, with whatever it has to remember between hands.
#[derive(Clone, Debug, PartialEq)]
pub enum Run {
    Classic(Classic),
    Daily(Daily),
    Sprint(Sprint),
    FindAll(FindAll),
    Practise(Practise),
    Duel(Duel),
    Projector(Projector),
    Journey(Journey),
    Placement(Placement),
}

impl Default for Run {
    fn default() -> Self {
        Self::Classic(Classic)
    }
}

impl Run {
    pub fn new(start: Start, rules: &Rules, history: &mut dyn History) -> Result<Self, Denial> {
        Ok(match start {
            Start::Classic => Self::Classic(Classic),
            Start::Daily(date) => Self::Daily(Daily::new(date, daily_preset(rules), history)),
            Start::Sprint(plan) => {
                let sprint = Sprint::new(plan, history.progress(rules).best_sprint);
                Self::Sprint(sprint.map_err(Denial::TooFewHands)?)
            }
            Start::FindAll => Self::FindAll(FindAll),
            Start::Practise(focus) => Self::Practise(Practise::new(focus)),
            Start::Placement => Self::Placement(Placement::default()),
            Start::Duel(setup) => Self::Duel(Duel::new(setup)),
            Start::Projector(showpiece) => Self::Projector(Projector::new(showpiece)),
            Start::Journey(stop) => {
                Self::Journey(Journey::new(stop.unwrap_or_else(|| history.itinerary().next_stop())))
            }
        })
    }

    pub fn mode(&self) -> Mode {
        match self {
            Self::Classic(_) => Mode::Classic,
            Self::Daily(_) => Mode::Daily,
            Self::Sprint(_) => Mode::Sprint,
            Self::FindAll(_) => Mode::FindAll,
            Self::Practise(_) => Mode::Practise,
            Self::Duel(_) => Mode::Duel,
            Self::Projector(_) => Mode::Projector,
            Self::Journey(_) | Self::Placement(_) => Mode::Journey,
        }
    }

    /// What would begin this run again.
    pub fn start(&self) -> Start {
        match self {
            Self::Classic(_) => Start::Classic,
            Self::Daily(daily) => Start::Daily(daily.result.date),
            Self::Sprint(sprint) => Start::Sprint(sprint.plan),
            Self::FindAll(_) => Start::FindAll,
            Self::Practise(practise) => Start::Practise(practise.focus),
            Self::Placement(_) => Start::Placement,
            Self::Duel(duel) => Start::Duel(duel.setup),
            Self::Projector(projector) => Start::Projector(projector.showpiece),
            Self::Journey(journey) => Start::Journey(Some(journey.stop)),
        }
    }

    pub fn policy(&self) -> Policy {
        let usual = self.mode().policy();
        let Self::Sprint(Sprint { plan, .. }) = self else { return usual };
        Policy {
            skip_seconds: plan.seconds_for_a_miss(),
            on_new_rules: if plan.challenge().is_some() {
                NewRules::Ignore
            } else {
                usual.on_new_rules
            },
            has_few_hands: plan.challenge().is_some(),
            ..usual
        }
    }

    pub fn can_deal(&self, attempt: &Attempt) -> bool {
        self.policy().has_impossible || !attempt.is_impossible()
    }

    /// The stop of the Journey that is being played or taught.
    pub fn stop(&self) -> Option<&Journey> {
        match self {
            Self::Journey(journey) => Some(journey),
            Self::Projector(projector) => projector.lesson.as_ref(),
            _ => None,
        }
    }

    /// Whether it has the guide and the board, and no points.
    pub fn is_for_learning(&self) -> bool {
        self.mode().is_for_learning() || self.stop().is_some()
    }

    /// Whether leaving now would throw away more than a hand.
    pub fn is_under_way(&self) -> bool {
        self.status().on_leaving == OnLeaving::Ask
    }

    pub fn has_ended(&self) -> bool {
        self.status().ending.is_some()
    }

    pub fn is_done_with(&self, attempt: &Attempt) -> bool {
        let moves_on = self.policy().after_a_win == AfterWin::DealAtOnce;
        self.status().is_hand_over || (moves_on && attempt.scorecard.is_won())
    }

    pub fn setback(&self, attempt: &Attempt) -> Option<Setback> {
        match self {
            Self::Journey(journey) => journey.setback(attempt),
            Self::Placement(_) if attempt.scorecard.is_won() => {
                (attempt.ending() != Some(Ending::Alone)).then_some(Setback::NotAlone)
            }
            _ => None,
        }
    }

    /// Whether a hand that is won still has ways to find.
    pub fn is_hunting(&self, attempt: &Attempt) -> bool {
        let card = &attempt.scorecard;
        let hunts = self.policy().after_a_win == AfterWin::Hunt;
        hunts && card.is_won() && !card.has_peeked() && attempt.ways_left() > 0
    }

    /// Whether it waits for the player to come back, even with nothing at stake in this hand.
    pub fn keeps_its_place(&self, attempt: &Attempt) -> bool {
        match self.status().on_leaving {
            OnLeaving::Forget => false,
            OnLeaving::WaitIfTouched => attempt.scorecard.effort != Effort::Untouched,
            OnLeaving::Wait | OnLeaving::Ask => true,
        }
    }

    /// Lets a hand of the player's choice take the place of the run's first.
    pub fn make_way_for(&mut self, chosen: &Attempt, supply: &mut Supply, context: &mut Context) {
        self.clone().deal(supply, context);
        if let Self::Sprint(sprint) = self {
            sprint.begin_lap(chosen);
        }
    }

    /// A hand to show before the first one is dealt.
    pub fn example(&self, supply: &mut Supply) -> Option<Attempt> {
        let Self::Practise(practise) = self else { return None };
        practise.example(supply)
    }

    /// Those that take the place of the house rules for a hand that the player enters.
    pub fn own_rules(&self) -> Option<Rules> {
        let Self::Projector(projector) = self else { return None };
        projector.rules()
    }

    /// Whether asking for `new` only goes back to `attempt`, the hand of this run.
    pub fn goes_on_as(&self, new: &Self, attempt: &Attempt) -> bool {
        let has_its_hand = match (self, new) {
            (Self::Daily(old), Self::Daily(new)) => {
                new.result.preset == old.result.preset && attempt.scorecard.is_open_daily()
            }
            (Self::Journey(_) | Self::Placement(_), _) => !attempt.scorecard.is_won(),
            _ => false,
        };
        has_its_hand && new.start() == self.start() && !self.has_ended()
    }

    /// Whether a launch goes back to this saved run. `is_named` if the launch asks for its mode.
    pub fn can_resume(
        &self,
        attempt: &Attempt,
        house_rules: &Rules,
        is_named: bool,
        context: &mut Context,
    ) -> bool {
        match self.start() {
            Start::Sprint(SprintPlan::Listed(_)) => !self.has_ended(),
            Start::Sprint(_) => attempt.rules() == house_rules && !self.has_ended(),
            Start::Practise(_) | Start::Placement => !self.has_ended(),
            // Another day is gone back to only for a hand in the middle of being played.
            Start::Daily(date) if date != context.now.today => {
                !is_named && attempt.scorecard.is_open_daily()
            }
            Start::Journey(stop) if is_named => {
                stop == Some(context.history.itinerary().next_stop())
            }
            _ => true,
        }
    }

    /// Brings a saved run up to date. If it is over, this returns what follows it.
    pub fn resume(&mut self, history: &mut dyn History) -> Option<Start> {
        match self {
            Self::Daily(daily) => daily.read_result(history),
            Self::Journey(journey) if journey.is_over() => return Some(Start::Journey(None)),
            _ => {}
        }
        None
    }
}

macro_rules! rules_of {
    ($run:expr) => {
        match $run {
            Run::Classic(mode) => mode,
            Run::Daily(mode) => mode,
            Run::Sprint(mode) => mode,
            Run::FindAll(mode) => mode,
            Run::Practise(mode) => mode,
            Run::Duel(mode) => mode,
            Run::Projector(mode) => mode,
            Run::Journey(mode) => mode,
            Run::Placement(mode) => mode,
        }
    };
}

impl Deref for Run {
    type Target = dyn ModeRules;

    fn deref(&self) -> &Self::Target {
        rules_of!(self)
    }
}

impl DerefMut for Run {
    fn deref_mut(&mut self) -> &mut Self::Target {
        rules_of!(self)
    }
}
