//! What is worth celebrating: achievements, which are earned once, and feats, which can come again.

use serde::{Deserialize, Serialize};

use super::History;
use crate::solver::Technique;
use crate::text::{Language, say};

/// Something in a profile's history that can be counted. A hand solved “alone” has four cards or
/// more, had no help, and was not one whose answer the player knew.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// For points, so not the same hand over and over.
    Solved,
    /// Under any one set of rules.
    DifferentHands,
    BestStreak,
    /// It stays under 1800 until it is known to within 100 points.
    Rating,
    FiendishAlone,
    FractionsAlone,
    TechniquesAlone,
    /// Of medium level or harder, within 10 seconds, and dealt: a chosen hand can be studied first.
    QuickAlone,
    /// 3 3 8 8.
    FamousAlone,
    FiveCardsAlone,
    /// The most ways of any hand whose every way was found.
    EveryWay,
    BestSprint,
    /// The most hands of one daily solved with no hint.
    BestDaily,
    DaysInARow,
    Stars,
    ChaptersPassed,
    LastTestPassed,
}

/// How much is made of a feat, in picture and in sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Fanfare {
    Win,
    Notable,
    Great,
    Grand,
}

/// Each has a name that is stored, what it counts, how many it takes, and its fanfare.
const ACHIEVEMENTS: [(&str, Measure, u64, Fanfare); 21] = [
    ("first-win", Measure::Solved, 1, Fanfare::Notable),
    ("hundred", Measure::Solved, 100, Fanfare::Great),
    ("thousand", Measure::Solved, 1000, Fanfare::Grand),
    ("chapter", Measure::ChaptersPassed, 1, Fanfare::Great),
    ("stars", Measure::Stars, 100, Fanfare::Great),
    ("journey", Measure::LastTestPassed, 1, Fanfare::Grand),
    ("streak-10", Measure::BestStreak, 10, Fanfare::Great),
    ("streak-25", Measure::BestStreak, 25, Fanfare::Grand),
    ("rating", Measure::Rating, 1800, Fanfare::Great),
    ("fiendish", Measure::FiendishAlone, 1, Fanfare::Great),
    ("fiendish-10", Measure::FiendishAlone, 10, Fanfare::Great),
    ("quick", Measure::QuickAlone, 1, Fanfare::Notable),
    ("fraction", Measure::FractionsAlone, 1, Fanfare::Notable),
    ("techniques", Measure::TechniquesAlone, Technique::ALL.len() as u64, Fanfare::Great),
    ("famous", Measure::FamousAlone, 1, Fanfare::Great),
    ("five-cards", Measure::FiveCardsAlone, 1, Fanfare::Notable),
    ("every-way", Measure::EveryWay, 4, Fanfare::Great),
    ("collector", Measure::DifferentHands, 250, Fanfare::Grand),
    ("sprint", Measure::BestSprint, 10, Fanfare::Great),
    ("perfect-day", Measure::BestDaily, 5, Fanfare::Great),
    ("week", Measure::DaysInARow, 7, Fanfare::Great),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Achievement(usize);

impl Achievement {
    pub fn all() -> impl ExactSizeIterator<Item = Self> {
        (0..ACHIEVEMENTS.len()).map(Self)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|achievement| achievement.name() == name)
    }

    pub fn name(self) -> &'static str {
        ACHIEVEMENTS[self.0].0
    }

    pub fn goal(self) -> u64 {
        ACHIEVEMENTS[self.0].2
    }

    /// How far the player has come toward the goal.
    pub fn progress(self, history: &mut dyn History) -> u64 {
        history.measure(ACHIEVEMENTS[self.0].1).min(self.goal())
    }

    pub fn title(self, language: Language) -> String {
        say!(language, format!("achievement-{}", self.name()))
    }

    pub fn what_it_takes(self, language: Language) -> String {
        say!(language, format!("achievement-{}-how", self.name()))
    }
}

impl From<Achievement> for String {
    fn from(achievement: Achievement) -> Self {
        achievement.name().into()
    }
}

impl TryFrom<String> for Achievement {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        Self::named(&name).ok_or("no such achievement")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Feat {
    Fiendish,
    /// Every fifth hand of a streak.
    Streak(u32),
    EveryWay,
    WholeDay,
    Achievement(Achievement),
}

impl Feat {
    pub fn fanfare(self) -> Fanfare {
        match self {
            Self::Streak(hands) if hands.is_multiple_of(10) => Fanfare::Great,
            Self::Fiendish | Self::Streak(_) | Self::EveryWay => Fanfare::Notable,
            Self::WholeDay => Fanfare::Great,
            Self::Achievement(achievement) => ACHIEVEMENTS[achievement.0].3,
        }
    }

    pub fn title(self, language: Language) -> String {
        match self {
            Self::Fiendish => say!(language, "feat-fiendish"),
            Self::Streak(hands) => say!(language, "feat-streak", hands = hands),
            Self::EveryWay => say!(language, "feat-every-way"),
            Self::WholeDay => say!(language, "feat-whole-day"),
            Self::Achievement(achievement) => {
                say!(language, "feat-achievement", name = achievement.title(language))
            }
        }
    }
}
