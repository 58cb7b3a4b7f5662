//! A profile's choices. A stored field keeps its name for good; a new one needs a default.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{DuelSetup, MOST_DUELLISTS, SprintSetup};
use crate::rules::Rules;
use crate::solver::Level;
use crate::text::Language;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub theme: ThemeName,
    pub text_percent: u32,
    pub music_percent: u32,
    pub effects_percent: u32,
    pub muted: bool,
    pub read_aloud: ReadAloud,
    /// The player has been told that the system has no voice.
    pub knows_of_no_voice: bool,
    pub reduced_motion: bool,
    pub dead_end_notice: bool,
    /// Whether an operator straight after a step goes on from the new card.
    pub chain_steps: bool,
    /// Whether the player says each step's result, even where the mode does not ask for it.
    pub work_it_out: bool,
    /// `None` deals any level.
    pub level: Option<Level>,
    pub rules: Rules,
    /// The player set the rules by hand, so they do not follow the Journey.
    pub chose_rules: bool,
    pub duel: DuelSetup,
    pub sprint: SprintSetup,
    pub teams: [Team; MOST_DUELLISTS],
    /// The shortcuts that differ from the usual ones: a command's name, and its letter.
    pub keys: BTreeMap<String, char>,
    /// Whether the first hand's prompts have been shown.
    pub taught: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ThemeName {
    #[default]
    Dark,
    Light,
    HighContrast,
}

/// Where words are read aloud without being asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ReadAloud {
    FirstChapters,
    /// The whole Journey, and Practise.
    Lessons,
    OnRequest,
}

/// How a side in a duel is shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Team {
    /// If it is empty, the team goes by its number.
    pub name: String,
    pub colour: usize,
}

impl Settings {
    /// For a new profile, which starts in the language and look that its maker can read.
    pub fn for_a_newcomer(&self) -> Self {
        let Self { language, theme, text_percent, reduced_motion, muted, .. } = *self;
        Self { language, theme, text_percent, reduced_motion, muted, ..Self::default() }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: ThemeName::Dark,
            text_percent: 100,
            music_percent: 70,
            effects_percent: 80,
            muted: false,
            read_aloud: ReadAloud::FirstChapters,
            knows_of_no_voice: false,
            reduced_motion: false,
            dead_end_notice: false,
            chain_steps: true,
            work_it_out: false,
            level: None,
            rules: Rules::default(),
            chose_rules: false,
            duel: DuelSetup::default(),
            sprint: SprintSetup::default(),
            teams: std::array::from_fn(|colour| Team { name: String::new(), colour }),
            keys: BTreeMap::new(),
            taught: false,
        }
    }
}
