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
