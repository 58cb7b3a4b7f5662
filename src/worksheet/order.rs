//! What a teacher asks for, what they get, and what can go wrong.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::{ops::Range, path::PathBuf};

use serde::{Deserialize, Serialize};

use crate::play::NoHands;
use crate::rules::{Hand, Number, Rules};
use crate::solver::{Level, Levels, Technique};
use crate::text::{Explain, Language, say};

pub const MOST_PUPILS: usize = 500;
pub const MOST_HANDS_EACH: usize = 200;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

/// The same order always gives the same file, and in any language the same hands.
#[derive(Clone, Debug, PartialEq)]
pub struct Order {
    pub rules: Rules,
    pub hands_each: usize,
    /// In the order in which they sit, as far as anyone knows.
    pub pupils: Vec<Recipient>,
    pub paper: Paper,
    pub seed: u64,
    pub levels: Levels,
    pub technique: Option<Technique>,
    /// With none, it names the target.
    pub title: Option<String>,
    pub language: Language,
    /// Hands to use in place of dealt ones. Repeats and those with no solution are left out.
    pub own_hands: Option<Vec<Hand>>,
}

/// What is empty is left for the pupil to fill in.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recipient {
    /// Whose marks the sheet's will be.
    pub profile: Option<i64>,
    pub name: String,
    pub class: String,
    pub number: String,
    /// In place of the order's.
    pub levels: Option<Levels>,
}

/// One pupil's hands, from easy to hard.
#[derive(Clone, Debug)]
pub struct Sheet {
    /// Printed on the sheet and on its key.
    pub code: String,
    pub pupil: Recipient,
    pub puzzles: Vec<Puzzle>,
}

#[derive(Clone, Copy, Debug)]
pub struct Puzzle {
    pub hand: Hand,
    pub difficulty: f64,
    pub level: Level,
    pub technique: Technique,
    pub needs_fractions: bool,
}

impl Order {
    pub fn title(&self) -> String {
        let usual = || {
            say!(
                self.language,
                "worksheet-title",
                target = Number::from(self.rules.target()).pretty()
            )
        };
        self.title
            .as_deref()
            .map(str::trim)
            .filter(|title| !title.is_empty())
            .map_or_else(usual, Into::into)
    }
}

/// Shared with the thread that does the work.
#[derive(Default)]
pub struct Progress {
    thousandths: AtomicU32,
    is_cancelled: AtomicBool,
}

impl Progress {
    /// From 0 to 1.
    pub fn share(&self) -> f32 {
        self.thousandths.load(Relaxed) as f32 / 1000.0
    }

    pub fn cancel(&self) {
        self.is_cancelled.store(true, Relaxed);
    }

    /// Notes that `done` of `all` is done, of the stage that takes this `part` of the whole.
    pub(super) fn report(
        &self,
        part: Range<f32>,
        done: usize,
        all: usize,
    ) -> Result<(), WorksheetError> {
        let share = part.start + (part.end - part.start) * done as f32 / all.max(1) as f32;
        self.thousandths.fetch_max((share * 1000.0) as u32, Relaxed);
        if self.is_cancelled.load(Relaxed) { Err(WorksheetError::Cancelled) } else { Ok(()) }
    }
}

#[derive(Debug)]
pub enum WorksheetError {
    /// The file is there, and was not to be overwritten.
    Exists(PathBuf),
    OneFileForBoth,
    /// There are no pupils or hands, or more than the limits.
    Size,
    NoHands(NoHands),
    /// The pool cannot fill one sheet.
    TooFewHands {
        pool: usize,
        hands_each: usize,
    },
    /// The pool fills a sheet, but not a different one for each pupil.
    TooFewSheets {
        pool: usize,
        hands_each: usize,
        pupils: usize,
    },
    CannotWrite {
        file: String,
        cause: String,
    },
    Cancelled,
}

impl Explain for WorksheetError {
    fn explain(&self, language: Language) -> String {
        match self {
            Self::Exists(path) => {
                say!(language, "worksheet-exists", file = path.display().to_string())
            }
            Self::OneFileForBoth => say!(language, "worksheet-one-file"),
            Self::Size => {
                say!(language, "worksheet-size", pupils = MOST_PUPILS, hands = MOST_HANDS_EACH)
            }
            Self::NoHands(error) => error.explain(language),
            &Self::TooFewHands { pool, hands_each } => {
                say!(language, "worksheet-too-few-hands", pool = pool, hands = hands_each)
            }
            &Self::TooFewSheets { pool, hands_each, pupils } => say!(
                language,
                "worksheet-too-few-sheets",
                pool = pool,
                hands = hands_each,
                pupils = pupils
            ),
            Self::CannotWrite { file, cause } => say!(
                language,
                "worksheet-cannot-write",
                file = file.as_str(),
                cause = cause.as_str()
            ),
            Self::Cancelled => say!(language, "worksheet-cancelled"),
        }
    }
}
