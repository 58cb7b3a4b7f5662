//! A mode under way, with whatever it has to remember between hands.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Duel, Mode, Sprint};
use crate::solver::Technique;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Run {
    Classic,
    Daily(Date),
    Sprint(Sprint),
    FindAll,
    /// With a technique, only hands that call for it.
    Train(Option<Technique>),
    #[serde(skip)]
    Duel(Duel),
    #[serde(skip)]
    Projector(ClassTimer),
}

/// The projector's optional countdown.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ClassTimer {
    /// 0 is off.
    pub length: u32,
    pub seconds_left: f64,
}

impl ClassTimer {
    pub fn next_length(&mut self) {
        self.length =
            [30, 60, 120, 300].into_iter().find(|&length| length > self.length).unwrap_or(0);
        self.restart();
    }

    pub fn restart(&mut self) {
        self.seconds_left = self.length.into();
    }
}

impl Run {
    pub fn mode(&self) -> Mode {
        match self {
            Self::Classic => Mode::Classic,
            Self::Daily(_) => Mode::Daily,
            Self::Sprint(_) => Mode::Sprint,
            Self::FindAll => Mode::FindAll,
            Self::Train(_) => Mode::Train,
            Self::Duel(_) => Mode::Duel,
            Self::Projector(_) => Mode::Projector,
        }
    }

    /// Whether the hands are one player's own, and so belong in their profile.
    pub fn is_personal(&self) -> bool {
        !matches!(self, Self::Duel(_) | Self::Projector(_))
    }

    pub fn is_over(&self) -> bool {
        matches!(self, Self::Sprint(sprint) if sprint.is_out_of_time())
    }

    /// The seconds left on the mode's clock, while one is running.
    pub fn countdown(&self) -> Option<f64> {
        match self {
            Self::Sprint(sprint) => Some(sprint.seconds_left),
            Self::Duel(duel) => duel.countdown(),
            Self::Projector(timer) => Some(timer.seconds_left),
            Self::Classic | Self::Daily(_) | Self::FindAll | Self::Train(_) => None,
        }
        .filter(|&seconds| seconds > 0.0)
    }

    pub fn pass_time(&mut self, seconds: f64) {
        match self {
            Self::Sprint(sprint) => sprint.pass_time(seconds),
            Self::Duel(duel) => duel.pass_time(seconds),
            Self::Projector(timer) => timer.seconds_left = (timer.seconds_left - seconds).max(0.0),
            Self::Classic | Self::Daily(_) | Self::FindAll | Self::Train(_) => {}
        }
    }
}
