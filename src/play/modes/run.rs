//! A mode to begin, and a mode under way.

use std::ops::{Deref, DerefMut};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{AfterWin, ModeRules, OnLeaving, Policy};
use super::{Classic, Daily, Duel, FindAll, Journey, Placement, Practise, Projector, Sprint};
use super::{DuelSetup, Setback, Showpiece, SprintPlan};
use crate::play::{Attempt, Context, Denial, Ending, Focus, History, Mode, StopId};
use crate::play::{daily_hands::daily_preset, scorecard::Effort, supply::Supply};
use crate::rules::Rules;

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
        match self {
            Self::Sprint(sprint) => sprint.plan.policy(),
            _ => self.mode().policy(),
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
