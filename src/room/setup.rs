//! What the host chooses before a match.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::rules::Rules;
use crate::solver::Levels;
use crate::text::{Language, say};

pub const SECONDS: RangeInclusive<u32> = 1..=3600;
pub const MOST_TEAMS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    /// One hand for all, against a timer
    #[default]
    Together,
    /// The same list of hands, each at their own pace
    Race,
    /// Heats on equally hard hands, then a final
    Tournament,
}

/// It is stored: a field keeps its name and meaning, and a new one needs a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    pub format: Format,
    pub rules: Rules,
    pub levels: Levels,
    /// A tournament's final comes on top of these.
    pub hands: usize,
    /// For each hand. A race has them all on one clock.
    pub seconds: u32,
    /// With 0, everyone plays for themselves.
    pub teams: usize,
    /// Only its pupils may join, each under their own name.
    pub class: Option<String>,
    pub top_five: bool,
    /// Between hands. With none, the host says when to go on.
    pub review_seconds: Option<u32>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            format: Format::Together,
            rules: Rules::default(),
            levels: Levels::ALL,
            hands: 10,
            seconds: 60,
            teams: 0,
            class: None,
            top_five: false,
            review_seconds: None,
        }
    }
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Together, Self::Race, Self::Tournament];

    pub fn name(self) -> &'static str {
        ["together", "race", "tournament"][self as usize]
    }

    pub fn title(self, language: Language) -> String {
        say!(language, format!("room-{}", self.name()))
    }
}

impl Setup {
    pub fn final_hands(&self) -> usize {
        if self.format == Format::Tournament { self.hands.div_ceil(2) } else { 0 }
    }

    /// What the clock starts from.
    pub fn clock_seconds(&self) -> f64 {
        let hands = if self.format == Format::Race { self.hands } else { 1 };
        f64::from(self.seconds) * hands as f64
    }
}

pub fn team_colour(team: usize) -> &'static str {
    ["red", "blue", "green", "purple"][team % MOST_TEAMS]
}

pub fn team_name(team: usize, language: Language) -> String {
    say!(language, format!("room-team-{}", team_colour(team)))
}
