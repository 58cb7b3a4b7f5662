//! The modes. Each says what it deals, allows and scores, and when it ends; the session does the rest.

mod classic;
mod daily;
mod duel;
mod find_all;
mod journey;
mod projector;
mod sprint;
mod train;

use std::ops::{Deref, DerefMut};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

pub use classic::Classic;
pub use daily::{Daily, DailyResult, Mark};
pub use duel::{Duel, DuelSetup, MOST_DUELLISTS, Turn};
pub use find_all::FindAll;
pub use journey::Journey;
pub use projector::Projector;
pub use sprint::Sprint;
pub use train::Train;

use super::{Attempt, Command, Context, Denial, Event, History, Mode, Record, StopId};
use super::{daily_hands::daily_preset, supply::Supply};
use crate::rules::Rules;
use crate::solver::Technique;

/// What a mode's hands count toward. Each takes in those before it.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Stakes {
    /// They are not one player's own, and are not recorded.
    Nothing,
    Points,
    /// The streak and the rating too. Flicking past an untouched hand says nothing of skill.
    Streak,
    /// The mode chose the hand as a test, so it is rated even if it is passed over.
    Test,
}

/// What a run does when the house rules change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NewRules {
    GoOn,
    /// Its hands must all be of one kind.
    StartAgain,
    /// Its hands are the same for everyone.
    Ignore,
}

pub trait ModeRules {
    /// What would begin this run again.
    fn start(&self) -> Start;

    fn stakes(&self) -> Stakes;

    /// The next hand, or `None` if the run has no more.
    fn deal(&mut self, supply: &mut Supply, history: &mut dyn History) -> Option<Attempt>;

    /// A hand to show before the first one is dealt.
    fn example(&self, _: &mut Supply) -> Option<Attempt> {
        None
    }

    /// Sets up the help that a hand gets unasked, whether it is new or taken up again.
    fn prepare(&self, _: &mut Attempt) {}

    /// What is told in place of a deal, once the run has no more hands.
    fn ending(&self) -> Option<Event> {
        None
    }

    /// Whether it deals the level that the player asks for.
    fn follows_level(&self) -> bool {
        false
    }

    /// Whether a hand that the player chooses is played in this mode, and not in Classic.
    fn takes_chosen_hands(&self) -> bool {
        false
    }

    fn on_new_rules(&self) -> NewRules {
        NewRules::GoOn
    }

    /// What a skip takes off the countdown.
    fn skip_seconds(&self) -> f64 {
        0.0
    }

    /// Whether a hint, a skip or a look at the answers would now lose a star.
    fn slip_costs_a_star(&self) -> bool {
        false
    }

    /// Whether a win is followed by the next hand, with no pause.
    fn deals_at_once(&self) -> bool {
        false
    }

    /// The seconds until the first hand is turned face up.
    fn lead_in(&self) -> Option<f64> {
        None
    }

    /// Whether a hand goes on after its first win.
    fn wants_every_way(&self) -> bool {
        false
    }

    fn forbids(&self, _: &Command) -> Option<Denial> {
        None
    }

    /// Whether the hand on the table is over, though its cards may not show it.
    fn is_done_with(&self, _: &Attempt) -> bool {
        false
    }

    /// Whether leaving now would throw away more than a hand.
    fn is_under_way(&self) -> bool {
        false
    }

    /// Whether it waits for the player to come back, even with nothing at stake in this hand.
    fn keeps_its_place(&self, _: &Attempt) -> bool {
        self.is_under_way()
    }

    /// The player has agreed to throw it away.
    fn end(&mut self) {}

    /// The seconds left on the mode's clock, while one is running.
    fn countdown(&self) -> Option<f64> {
        None
    }

    fn pass_time(&mut self, _seconds: f64, _: &Attempt) -> Option<Event> {
        None
    }

    /// Carries out a command that only this mode knows.
    fn obey(&mut self, _: &Command) -> Option<Event> {
        None
    }

    fn on_first_win(&mut self, _: &Attempt, _: &mut dyn History) {}

    fn on_loss(&mut self, _: &Attempt) -> Option<Event> {
        None
    }

    /// The player has asked for the next hand without winning this one.
    fn on_skip(&mut self, _: &Attempt, _: &mut dyn History) {}

    /// The player has asked for a hint that says something new.
    fn on_hint(&mut self) {}

    /// An answer has been put on show.
    fn on_answer(&mut self) {}

    fn on_record(&mut self, _: &Record, _: &mut Context) {}
}

/// A mode to begin.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Start {
    Classic,
    Daily(Date),
    Sprint,
    FindAll,
    /// With a technique, only hands that call for it.
    Train(Option<Technique>),
    Duel(DuelSetup),
    /// With a class's rules, or else under the house rules.
    Projector(Option<Rules>),
    /// With no stop, the next one.
    Journey(Option<StopId>),
}

impl Start {
    pub fn of(mode: Mode, today: Date, duel: DuelSetup) -> Self {
        match mode {
            Mode::Classic | Mode::Room => Self::Classic,
            Mode::Daily => Self::Daily(today),
            Mode::Sprint => Self::Sprint,
            Mode::FindAll => Self::FindAll,
            Mode::Train => Self::Train(None),
            Mode::Duel => Self::Duel(duel),
            Mode::Projector => Self::Projector(None),
            Mode::Journey => Self::Journey(None),
        }
    }
}

/// A mode under way, with whatever it has to remember between hands.
#[derive(Clone, Debug, PartialEq)]
pub enum Run {
    Classic(Classic),
    Daily(Daily),
    Sprint(Sprint),
    FindAll(FindAll),
    Train(Train),
    Duel(Duel),
    Projector(Projector),
    Journey(Journey),
}

impl Run {
    pub fn new(start: Start, rules: &Rules, history: &mut dyn History) -> Self {
        match start {
            Start::Classic => Self::Classic(Classic),
            Start::Daily(date) => Self::Daily(Daily::new(date, daily_preset(rules), history)),
            Start::Sprint => Self::Sprint(Sprint::new(history.progress(rules).best_sprint)),
            Start::FindAll => Self::FindAll(FindAll),
            Start::Train(focus) => Self::Train(Train { focus }),
            Start::Duel(setup) => Self::Duel(Duel::new(setup)),
            Start::Projector(rules) => Self::Projector(Projector { rules, ..Projector::default() }),
            Start::Journey(stop) => {
                Self::Journey(Journey::new(stop.unwrap_or_else(|| history.itinerary().next_stop())))
            }
        }
    }

    pub fn mode(&self) -> Mode {
        match self {
            Self::Classic(_) => Mode::Classic,
            Self::Daily(_) => Mode::Daily,
            Self::Sprint(_) => Mode::Sprint,
            Self::FindAll(_) => Mode::FindAll,
            Self::Train(_) => Mode::Train,
            Self::Duel(_) => Mode::Duel,
            Self::Projector(_) => Mode::Projector,
            Self::Journey(_) => Mode::Journey,
        }
    }

    /// Whether the hands are one player's own, and so belong in their profile.
    pub fn is_personal(&self) -> bool {
        self.stakes() > Stakes::Nothing
    }
}

macro_rules! rules_of {
    ($run:expr) => {
        match $run {
            Run::Classic(mode) => mode,
            Run::Daily(mode) => mode,
            Run::Sprint(mode) => mode,
            Run::FindAll(mode) => mode,
            Run::Train(mode) => mode,
            Run::Duel(mode) => mode,
            Run::Projector(mode) => mode,
            Run::Journey(mode) => mode,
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
