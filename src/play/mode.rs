//! The names of the ways to play.

use serde::{Deserialize, Serialize};

use crate::text::{Language, say};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    /// Endless hands, with no clock
    #[default]
    Classic,
    /// Five hands a day, the same for everyone
    Daily,
    /// As many hands as you can against the clock
    Sprint,
    /// Find every distinct solution of a hand
    FindAll,
    /// Practise: five minutes on the facts and ideas that you need
    #[value(name = "train", alias = "practise", alias = "practice")]
    #[serde(rename = "train")]
    Practise,
    /// Two to four players with buzzers
    Duel,
    /// One huge hand for a class; nothing is recorded
    Projector,
    /// Lessons, from adding two cards to the hardest hands
    Journey,
    /// Only in records: a room is not played at the table.
    #[value(skip)]
    Room,
}

impl Mode {
    /// Those that are played at the table.
    pub const ALL: [Self; 8] = [
        Self::Classic,
        Self::Daily,
        Self::Sprint,
        Self::FindAll,
        Self::Practise,
        Self::Duel,
        Self::Projector,
        Self::Journey,
    ];

    /// The name on the command line, in the database and in message ids.
    pub fn name(self) -> &'static str {
        ["classic", "daily", "sprint", "find-all", "train", "duel", "projector", "journey", "room"]
            [self as usize]
    }

    /// Such a mode has its own measure of progress, and shows no score.
    pub fn is_for_learning(self) -> bool {
        matches!(self, Self::Journey | Self::Practise)
    }

    pub fn title(self, language: Language) -> String {
        say!(language, format!("mode-{}", self.name()))
    }
}
