//! A list of hands that anyone can play again: a paper, a day's hands, or a week's.

mod code;
mod hands;
#[cfg(test)]
mod tests;

pub use hands::TooFewHands;
use jiff::civil::{Date, date};
use serde::{Deserialize, Serialize};

use super::{DailyResult, Preset};
use crate::rules::Rules;
use crate::solver::Levels;
use crate::text::{Language, say};

/// It is saved with a sprint: a field keeps its name and meaning for good.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Challenge {
    pub source: Source,
    pub seconds_to_beat: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    Paper(Paper),
    Daily(Date, Preset),
    /// Weeks since [`FIRST_MONDAY`].
    Weekly(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Paper {
    pub rules: Rules,
    pub hands: usize,
    pub levels: Levels,
    /// Only the remainder by [`Self::SEEDS`] counts.
    pub seed: u64,
    pub minutes: Option<u32>,
}

impl Paper {
    pub const MOST_HANDS: usize = 100;
    pub const MOST_MINUTES: u32 = 180;
    pub const SEEDS: u64 = 1 << 20;
}

const FIRST_MONDAY: Date = date(2000, 1, 3);

impl From<Paper> for Challenge {
    fn from(paper: Paper) -> Self {
        let source = Source::Paper(Paper { seed: paper.seed % Paper::SEEDS, ..paper });
        Self { source, seconds_to_beat: None }
    }
}

impl Challenge {
    /// What a code can hold: over two hours.
    pub const MOST_SECONDS: u32 = 8191;

    /// A week begins on Monday. The sets go round after 314 years, which is what a code holds.
    pub fn of_week(today: Date) -> Self {
        let days = today.duration_since(FIRST_MONDAY).as_hours() / 24;
        Self {
            source: Source::Weekly(days.div_euclid(7).rem_euclid(1 << 14) as u32),
            seconds_to_beat: None,
        }
    }

    /// With the time to beat, if every hand was solved alone.
    pub fn of_day(result: &DailyResult) -> Self {
        let challenge =
            Self { source: Source::Daily(result.date, result.preset), seconds_to_beat: None };
        challenge.to_beat(result.is_perfect().then(|| result.seconds()))
    }

    pub fn to_beat(self, seconds: Option<f64>) -> Self {
        let seconds = seconds.map(|seconds| seconds.ceil().max(1.0) as u32);
        Self { seconds_to_beat: seconds.filter(|&seconds| seconds <= Self::MOST_SECONDS), ..self }
    }

    pub fn paper(&self) -> Option<Paper> {
        let Source::Paper(paper) = self.source else { return None };
        Some(paper)
    }

    /// A week's hands of five cards have these rules too, but for the number of cards.
    pub fn rules(&self) -> Rules {
        match self.source {
            Source::Paper(paper) => paper.rules,
            Source::Daily(_, preset) => preset.rules(),
            Source::Weekly(_) => Preset::FullDeck.rules().with_impossible(25),
        }
    }

    pub fn title(&self, language: Language) -> String {
        match self.source {
            Source::Paper(Paper { hands, minutes: Some(minutes), .. }) => {
                say!(language, "paper-title", hands = hands, minutes = minutes)
            }
            Source::Paper(Paper { hands, .. }) => say!(language, "challenge-title", hands = hands),
            Source::Daily(date, _) => say!(language, "challenge-of-day", date = date.to_string()),
            Source::Weekly(week) => {
                let monday = FIRST_MONDAY
                    .saturating_add(jiff::SignedDuration::from_hours(i64::from(week) * 7 * 24));
                say!(language, "challenge-of-week", date = monday.to_string())
            }
        }
    }
}
