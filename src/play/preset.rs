//! Ready-made house rules, each a small step up from the one before.

use serde::{Deserialize, Serialize};

use crate::rules::{Rules, RulesError};
use crate::text::{Language, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Preset {
    FirstSteps,
    Beginner,
    Sums,
    TimesTables,
    WholeNumbers,
    Classic,
    FullDeck,
    FiveCards,
}

impl Preset {
    pub const ALL: [Self; 8] = [
        Self::FirstSteps,
        Self::Beginner,
        Self::Sums,
        Self::TimesTables,
        Self::WholeNumbers,
        Self::Classic,
        Self::FullDeck,
        Self::FiveCards,
    ];

    /// Impossible hands can go with any.
    pub fn of(rules: &Rules) -> Option<Self> {
        Self::ALL.into_iter().find(|preset| preset.rules() == rules.with_impossible(0))
    }

    pub fn name(self) -> &'static str {
        [
            "first-steps",
            "beginner",
            "sums",
            "times-tables",
            "whole-numbers",
            "classic",
            "full-deck",
            "five-cards",
        ][self as usize]
    }

    pub fn title(self, language: Language) -> String {
        say!(language, format!("preset-{}", self.name()))
    }

    pub fn rules(self) -> Rules {
        self.try_rules().expect("every preset is within the limits")
    }

    fn try_rules(self) -> Result<Rules, RulesError> {
        let classic = Rules::default();
        let whole = classic.with_fractions(false).with_negatives(false);
        let sums = whole.with_operators("+-".parse()?);
        match self {
            Self::FirstSteps => sums.with_target(10)?.with_cards(3),
            // Four small cards seldom add up to 24, so beginners make 10.
            Self::Beginner => sums.with_target(10)?.with_range(1..=6),
            Self::Sums => Ok(sums),
            Self::TimesTables => whole.with_cards(3),
            Self::WholeNumbers => Ok(whole),
            Self::Classic => Ok(classic),
            Self::FullDeck => classic.with_range(1..=13),
            Self::FiveCards => classic.with_cards(5),
        }
    }
}
