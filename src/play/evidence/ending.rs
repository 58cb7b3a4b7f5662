//! How a hand ended.

use serde::{Deserialize, Serialize};

use crate::text::{Language, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Alone,
    Helped,
    /// Solved by trying everything.
    ByTrying,
    Missed,
    /// Skipped untouched.
    #[serde(rename = "passed")]
    PassedOver,
}

impl Ending {
    pub const ALL: [Self; 5] =
        [Self::Alone, Self::Helped, Self::ByTrying, Self::Missed, Self::PassedOver];

    /// In the database, in exports and in message ids.
    pub fn name(self) -> &'static str {
        ["alone", "helped", "by-trying", "missed", "passed"][self as usize]
    }

    pub fn title(self, language: Language) -> String {
        say!(language, format!("ending-{}", self.name()))
    }

    /// The title is in the player's own voice.
    pub fn title_for_teacher(self, language: Language) -> String {
        if self == Self::Alone { say!(language, "lesson-alone") } else { self.title(language) }
    }
}

/// How many hands ended in each way.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Endings([u64; Ending::ALL.len()]);

impl FromIterator<Ending> for Endings {
    fn from_iter<Hands: IntoIterator<Item = Ending>>(hands: Hands) -> Self {
        let mut endings = Self::default();
        hands.into_iter().for_each(|ending| endings.add(ending, 1));
        endings
    }
}

impl Endings {
    pub fn add(&mut self, ending: Ending, hands: u64) {
        self.0[ending as usize] += hands;
    }

    pub fn of(&self, ending: Ending) -> u64 {
        self.0[ending as usize]
    }

    /// Help comes unasked to a player who tries everything, so those hands are among these.
    pub fn with_help(&self) -> u64 {
        self.of(Ending::Helped) + self.of(Ending::ByTrying)
    }

    /// All but those that were passed over.
    pub fn tried(&self) -> u64 {
        self.of(Ending::Alone) + self.with_help() + self.of(Ending::Missed)
    }
}
