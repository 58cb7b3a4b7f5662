//! What lists of hands are asked for, what comes back, and how far the work has come.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use crate::play::NoHands;
use crate::rules::{Hand, Rules};
use crate::solver::{Assessment, Level, Levels, Technique, can_reach, techniques};
use crate::text::{Explain, Language, say};

/// The same request always gives the same lists.
#[derive(Clone, Debug, PartialEq)]
pub struct ListRequest {
    pub rules: Rules,
    /// One for each list, in the order in which their owners sit.
    pub levels: Vec<Levels>,
    pub hands_each: usize,
    pub seed: u64,
    pub technique: Option<Technique>,
    /// Hands to use in place of dealt ones. Repeats and those with no solution are left out.
    pub own_hands: Option<Vec<Hand>>,
}

#[derive(Clone, Copy, Debug)]
pub struct RatedHand {
    pub hand: Hand,
    pub difficulty: f64,
    pub level: Level,
    pub technique: Technique,
    pub needs_fractions: bool,
    /// In place of its list's.
    pub target: Option<i64>,
}

impl RatedHand {
    /// `None` unless the rules would deal it, and it can be solved by this technique.
    pub fn of(hand: Hand, rules: &Rules, technique: Option<Technique>) -> Option<Self> {
        let found = Assessment::for_play(hand, rules)?;
        let allows =
            |wanted| wanted == found.technique || techniques(hand, rules).contains(&wanted);
        technique.is_none_or(allows).then(|| Self {
            hand,
            difficulty: found.difficulty,
            level: found.level,
            technique: technique.unwrap_or(found.technique),
            needs_fractions: found.technique != Technique::NoSolution
                && !can_reach(&hand.values(), &rules.with_fractions(false)),
            target: None,
        })
    }

    pub fn is_impossible(&self) -> bool {
        self.technique == Technique::NoSolution
    }

    /// An impossible hand has no level to be left out for.
    pub fn suits(&self, levels: Levels) -> bool {
        self.is_impossible() || levels.contains(self.level)
    }

    /// Those of its list, with its own target if it has one.
    pub fn rules(&self, of_list: &Rules) -> Rules {
        self.target.and_then(|target| of_list.with_target(target).ok()).unwrap_or(*of_list)
    }
}

/// Shared with the thread that does the work.
#[derive(Default)]
pub struct Meter {
    thousandths: AtomicU32,
    is_cancelled: AtomicBool,
}

impl Meter {
    /// From 0 to 1.
    pub fn share(&self) -> f32 {
        self.thousandths.load(Relaxed) as f32 / 1000.0
    }

    pub fn cancel(&self) {
        self.is_cancelled.store(true, Relaxed);
    }

    /// Notes that `done` of `all` is done, of the stage that takes this `part` of the whole.
    pub fn report(&self, part: Range<f32>, done: usize, all: usize) -> Result<(), ListError> {
        let share = part.start + (part.end - part.start) * done as f32 / all.max(1) as f32;
        self.thousandths.fetch_max((share * 1000.0) as u32, Relaxed);
        if self.is_cancelled.load(Relaxed) { Err(ListError::Cancelled) } else { Ok(()) }
    }
}

#[derive(Debug)]
pub enum ListError {
    NoHands(NoHands),
    /// The pool cannot fill one list.
    TooFewHands {
        pool: usize,
        hands_each: usize,
    },
    /// The pool fills a list, but not so many different ones.
    TooFewLists {
        pool: usize,
        hands_each: usize,
        lists: usize,
    },
    Cancelled,
}

impl Explain for ListError {
    fn explain(&self, language: Language) -> String {
        match *self {
            Self::NoHands(ref error) => error.explain(language),
            Self::TooFewHands { pool, hands_each } => {
                say!(language, "worksheet-too-few-hands", pool = pool, hands = hands_each)
            }
            Self::TooFewLists { pool, hands_each, lists } => {
                say!(
                    language,
                    "worksheet-too-few-sheets",
                    pool = pool,
                    hands = hands_each,
                    pupils = lists
                )
            }
            Self::Cancelled => say!(language, "worksheet-cancelled"),
        }
    }
}
