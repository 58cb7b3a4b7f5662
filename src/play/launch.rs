//! What the command line asks of the game as it opens.

use std::{net::IpAddr, ops::RangeInclusive, path::PathBuf};

use super::{Challenge, Mode, Task};
use crate::rules::{Hand, Operators, Rules, RulesError};
use crate::solver::Level;
use crate::text::Language;

/// Whatever is left out here comes from the profile.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub hand: Option<Hand>,
    pub seed: Option<u64>,
    pub mode: Option<Mode>,
    pub challenge: Option<Challenge>,
    /// That of a lesson, which goes from hand to hand by itself.
    pub task: Option<Task>,
    pub level: Option<Level>,
    pub work_it_out: bool,
    pub mute: bool,
    pub no_music: bool,
    pub rules: RuleChanges,
    pub language: Option<Language>,
    pub profile: Option<String>,
    pub data_dir: Option<PathBuf>,
    /// The only address that a room listens on.
    pub room_address: Option<IpAddr>,
    /// Those that a room answers beside this computer's own.
    pub room_networks: Vec<ipnet::IpNet>,
}

/// The house rules that were asked for, and only those.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RuleChanges {
    pub target: Option<i64>,
    pub operators: Option<Operators>,
    pub no_fractions: bool,
    pub no_negatives: bool,
    pub range: Option<RangeInclusive<u32>>,
    pub cards: Option<usize>,
    pub impossible: Option<u8>,
}

impl From<Rules> for RuleChanges {
    fn from(rules: Rules) -> Self {
        Self {
            target: Some(rules.target()),
            operators: Some(rules.operators()),
            no_fractions: !rules.allows_fractions(),
            no_negatives: !rules.allows_negatives(),
            range: Some(rules.range()),
            cards: Some(rules.cards()),
            impossible: Some(rules.percent_impossible()),
        }
    }
}

impl RuleChanges {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// `base` with these changes, or the limit that one of them is past.
    pub fn try_over(&self, base: Rules) -> Result<Rules, RulesError> {
        base.with_operators(self.operators.unwrap_or(base.operators()))
            .with_fractions(base.allows_fractions() && !self.no_fractions)
            .with_negatives(base.allows_negatives() && !self.no_negatives)
            .with_impossible(self.impossible.unwrap_or(base.percent_impossible()))
            .with_target(self.target.unwrap_or(base.target()))?
            .with_range(self.range.clone().unwrap_or(base.range()))?
            .with_cards(self.cards.unwrap_or(base.cards()))
    }

    /// `base` with these changes. Those in a [`Launch`] are within the limits already.
    pub fn over(&self, base: Rules) -> Rules {
        self.try_over(base).unwrap_or(base)
    }
}
