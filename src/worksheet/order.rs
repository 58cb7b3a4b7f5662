//! What a teacher asks for, what they get, and what can go wrong.

use std::path::PathBuf;

use super::PaperSize;
use crate::play::lists::{ListError, ListRequest, RatedHand};
use crate::play::{Challenge, Paper, TooFewHands};
use crate::rules::{Hand, Number, Rules};
use crate::solver::{Levels, Technique};
use crate::text::{Explain, Language, say};

pub const MOST_PUPILS: usize = 500;
pub const MOST_HANDS_EACH: usize = 200;

/// The same order gives the same file on one computer, and in any language the same hands.
#[derive(Clone, Debug, PartialEq)]
pub struct Order {
    pub rules: Rules,
    pub hands_each: usize,
    /// In the order in which they sit, as far as anyone knows.
    pub pupils: Vec<Recipient>,
    pub paper: PaperSize,
    pub seed: u64,
    pub levels: Levels,
    pub technique: Option<Technique>,
    /// With none, it names the target.
    pub title: Option<String>,
    pub language: Language,
    /// Hands to use in place of dealt ones. Repeats and those with no solution are left out.
    pub own_hands: Option<Vec<Hand>>,
    /// Pupils with weak facts get hands that need them, each with a target of its own.
    pub weak_facts: bool,
    /// A qualifier: everyone gets its hands, in place of dealt ones.
    pub same_for_all: Option<Challenge>,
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
    pub puzzles: Vec<RatedHand>,
}

impl Sheet {
    pub fn is_aimed_at_facts(&self) -> bool {
        self.puzzles.iter().any(|puzzle| puzzle.target.is_some())
    }
}

impl Order {
    /// With no names yet. It has the challenge's rules.
    pub fn of_challenge(challenge: Challenge, paper: PaperSize, language: Language) -> Self {
        let blank = Self {
            rules: challenge.rules(),
            hands_each: 1,
            pupils: vec![Recipient::default()],
            paper,
            seed: 0,
            levels: Levels::ALL,
            technique: None,
            title: None,
            language,
            own_hands: None,
            weak_facts: false,
            same_for_all: None,
        };
        blank.of_same_hands(challenge)
    }

    pub fn of_same_hands(self, challenge: Challenge) -> Self {
        let same_for_all = Some(Challenge { seconds_to_beat: None, ..challenge });
        Self {
            rules: challenge.rules(),
            technique: None,
            own_hands: None,
            weak_facts: false,
            same_for_all,
            ..self
        }
    }

    /// The paper that Sprint deals for these rules, this size, these levels and this seed.
    pub fn into_qualifier(self, minutes: u32) -> Self {
        let Self { rules, hands_each: hands, levels, seed, .. } = self;
        self.of_same_hands(Paper { rules, hands, levels, seed, minutes: Some(minutes) }.into())
    }

    /// All of it that decides the hands.
    pub fn request(&self) -> ListRequest {
        ListRequest {
            rules: self.rules,
            levels: self.pupils.iter().map(|pupil| pupil.levels.unwrap_or(self.levels)).collect(),
            hands_each: self.hands_each,
            seed: self.seed,
            technique: self.technique,
            own_hands: self.own_hands.clone(),
        }
    }

    /// Such as “Make 24”.
    pub(super) fn goal(&self) -> String {
        if self.weak_facts {
            return say!(self.language, "worksheet-title-any-target");
        }
        say!(self.language, "worksheet-title", target = Number::from(self.rules.target()).pretty())
    }

    /// A qualifier's has its time, so that a sheet printed later has that too.
    pub fn title(&self) -> String {
        let title = match self.title.as_deref().map(str::trim) {
            None | Some("") => self.goal(),
            Some(title) => title.into(),
        };
        match self.same_for_all.and_then(|challenge| challenge.paper()?.minutes) {
            Some(minutes) => {
                say!(self.language, "qualifier-title", title = title, minutes = minutes)
            }
            None => title,
        }
    }
}

#[derive(Debug)]
pub enum WorksheetError {
    /// The file is there, and was not to be overwritten.
    Exists(PathBuf),
    OneFileForBoth,
    /// There are no pupils or hands, or more than the limits.
    Size,
    Dealing(ListError),
    Qualifier(TooFewHands),
    /// A qualifier must be one that Sprint can play.
    QualifierSize,
    CannotWrite {
        file: String,
        cause: String,
    },
}

impl From<ListError> for WorksheetError {
    fn from(error: ListError) -> Self {
        Self::Dealing(error)
    }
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
            Self::Dealing(error) => error.explain(language),
            Self::Qualifier(error) => error.explain(language),
            Self::QualifierSize => say!(language, "qualifier-size", hands = Paper::MOST_HANDS),
            Self::CannotWrite { file, cause } => {
                say!(language, "worksheet-cannot-write", file = file, cause = cause)
            }
        }
    }
}
