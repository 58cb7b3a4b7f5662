//! The kinds of sprint, and the player's choices for each.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::play::modes::{NewRules, Policy};
use crate::play::{CallTimes, Challenge, Mode, Paper};
use crate::rules::Rules;
use crate::solver::{Level, Levels};
use crate::text::{Language, say};

/// It is saved: a name keeps its meaning for good.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SprintPlan {
    /// Each solve adds time, and the hands get harder.
    #[default]
    Bonus,
    FixedTime {
        minutes: u32,
        levels: Levels,
    },
    Listed(Challenge),
    LastStep {
        times: CallTimes,
        levels: Levels,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SprintKind {
    #[default]
    Bonus,
    FixedTime,
    Paper,
    LastStep,
    Weekly,
}

/// It is stored: a field keeps its name and meaning, and a new one needs a default.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SprintSetup {
    pub kind: SprintKind,
    pub levels: Levels,
    pub fixed_minutes: u32,
    pub paper_hands: usize,
    /// With 0 there is no limit.
    pub paper_minutes: u32,
    pub times: CallTimes,
}

impl Default for SprintSetup {
    fn default() -> Self {
        Self {
            kind: SprintKind::Bonus,
            levels: Levels { hardest: Level::ALL[2], ..Levels::ALL },
            fixed_minutes: 2,
            paper_hands: 20,
            paper_minutes: 20,
            times: CallTimes::default(),
        }
    }
}

impl SprintKind {
    pub const ALL: [Self; 5] =
        [Self::Bonus, Self::FixedTime, Self::Paper, Self::LastStep, Self::Weekly];

    pub fn title(self, language: Language) -> String {
        match self {
            Self::Bonus => say!(language, "sprint-kind-bonus"),
            Self::FixedTime => say!(language, "sprint-kind-fixed"),
            Self::Paper => say!(language, "sprint-kind-paper"),
            Self::LastStep => say!(language, "last-step"),
            Self::Weekly => say!(language, "sprint-kind-weekly"),
        }
    }
}

impl SprintSetup {
    pub fn plan(&self, rules: Rules, seed: u64, today: Date) -> SprintPlan {
        let Self { levels, times, paper_hands: hands, .. } = *self;
        match self.kind {
            SprintKind::Bonus => SprintPlan::Bonus,
            SprintKind::FixedTime => SprintPlan::FixedTime { minutes: self.fixed_minutes, levels },
            SprintKind::Paper => {
                let minutes = Some(self.paper_minutes).filter(|&minutes| minutes > 0);
                SprintPlan::Listed(Paper { rules, hands, levels, seed, minutes }.into())
            }
            SprintKind::LastStep => SprintPlan::LastStep { times, levels },
            SprintKind::Weekly => SprintPlan::Listed(Challenge::of_week(today)),
        }
    }
}

impl SprintPlan {
    pub const SOLVE_BONUS: f64 = 10.0;
    pub const HANDS_IN_A_DRILL: usize = 10;

    pub fn is_bonus(&self) -> bool {
        *self == Self::Bonus
    }

    pub fn challenge(self) -> Option<Challenge> {
        let Self::Listed(challenge) = self else { return None };
        Some(challenge)
    }

    /// What the clock starts from, if it counts down.
    pub fn limit(self) -> Option<f64> {
        let minutes = match self {
            Self::Bonus => 2,
            Self::FixedTime { minutes, .. } => minutes,
            Self::Listed(challenge) => challenge.paper()?.minutes?,
            Self::LastStep { .. } => return None,
        };
        Some(f64::from(minutes) * 60.0)
    }

    pub fn policy(self) -> Policy {
        let usual = Policy { skip_seconds: self.seconds_for_a_miss(), ..Mode::Sprint.policy() };
        match self.challenge() {
            Some(_) => Policy { on_new_rules: NewRules::Ignore, has_few_hands: true, ..usual },
            None => usual,
        }
    }

    /// Where hands never run out, a miss has to cost time, or it would pay to flick through them.
    pub fn seconds_for_a_miss(self) -> f64 {
        match self {
            Self::Bonus | Self::FixedTime { .. } => 10.0,
            Self::Listed(_) | Self::LastStep { .. } => 0.0,
        }
    }

    pub fn title(self, language: Language) -> String {
        match self {
            Self::Bonus => SprintKind::Bonus.title(language),
            Self::FixedTime { minutes, .. } => {
                say!(language, "sprint-fixed-title", minutes = minutes)
            }
            Self::Listed(challenge) => challenge.title(language),
            Self::LastStep { .. } => SprintKind::LastStep.title(language),
        }
    }

    /// How it is played, in a line.
    pub fn about(self, language: Language) -> String {
        let penalty = self.seconds_for_a_miss();
        match self {
            Self::Bonus => {
                say!(language, "sprint-prompt", bonus = Self::SOLVE_BONUS, penalty = penalty)
            }
            Self::FixedTime { .. } => say!(language, "sprint-fixed-prompt", penalty = penalty),
            Self::Listed(_) => say!(language, "sprint-listed-prompt"),
            Self::LastStep { times, .. } => times.about(language),
        }
    }
}
