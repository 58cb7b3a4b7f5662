//! The five levels of difficulty.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

/// 1 is the easiest and 5 the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub(crate) struct Level(u8);

impl Level {
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// The difficulties at which levels 2 to 5 begin.
    const THRESHOLDS: [f64; 4] = [3.9, 4.7, 5.4, 6.5];

    pub fn of(difficulty: f64) -> Self {
        Self::ALL[Self::THRESHOLDS.partition_point(|&threshold| threshold <= difficulty)]
    }

    /// How far `difficulty` lies outside this level, which is 0 only inside it.
    pub fn distance_to(self, difficulty: f64) -> f64 {
        let index = usize::from(self.0 - 1);
        match Self::of(difficulty).cmp(&self) {
            Ordering::Less => Self::THRESHOLDS[index - 1] - difficulty,
            Ordering::Equal => 0.0,
            Ordering::Greater => difficulty.next_up() - Self::THRESHOLDS[index],
        }
    }

    /// The difficulty at which it begins.
    pub fn floor(self) -> Option<f64> {
        usize::from(self.0).checked_sub(2).map(|index| Self::THRESHOLDS[index])
    }

    pub fn number(self) -> u8 {
        self.0
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level.0
    }
}

impl TryFrom<u8> for Level {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        (1..=5).contains(&number).then_some(Self(number)).ok_or("a level is 1 to 5")
    }
}

/// One level or several in a row. It reads from and prints as `3` or `1-2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Levels {
    pub easiest: Level,
    pub hardest: Level,
}

impl Levels {
    pub const ALL: Self = Self { easiest: Level(1), hardest: Level(5) };

    pub fn contains(self, level: Level) -> bool {
        (self.easiest..=self.hardest).contains(&level)
    }

    pub fn iter(self) -> impl Iterator<Item = Level> {
        Level::ALL.into_iter().filter(move |&level| self.contains(level))
    }
}

impl std::str::FromStr for Levels {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str = "a level is 1 to 5, and a range of them is written as 1-2";
        let level = |text: &str| Level::try_from(text.trim().parse::<u8>().ok()?).ok();
        let (easiest, hardest) = text.split_once(['-', '–', '−', '~']).unwrap_or((text, text));
        let (easiest, hardest) = level(easiest).zip(level(hardest)).ok_or(FORM)?;
        (easiest <= hardest).then_some(Self { easiest, hardest }).ok_or(FORM)
    }
}

impl std::fmt::Display for Levels {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match (self.easiest.0, self.hardest.0) {
            (only, same) if only == same => write!(f, "{only}"),
            (easiest, hardest) => write!(f, "{easiest}-{hardest}"),
        }
    }
}
