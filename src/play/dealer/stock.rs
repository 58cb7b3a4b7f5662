//! The solvable hands found so far, each looked into only when someone asks.

use std::sync::OnceLock;

use rand::{rngs::Xoshiro256PlusPlus as Random, seq::SliceRandom};

use super::{source::Source, work};
use crate::rules::{Hand, Rules};
use crate::solver::{Assessment, Level, Technique, assess, assess_from, can_reach, techniques};

#[derive(Clone, Debug)]
pub struct Stock {
    rules: Rules,
    source: Source,
    pub entries: Vec<Entry>,
    /// The draws since the last one that was solvable and new.
    misses: usize,
    /// The work that those draws took.
    wasted: usize,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub hand: Hand,
    assessment: OnceLock<Option<Assessment>>,
    techniques: OnceLock<Vec<Technique>>,
    /// A level that it was found to be below, without a full assessment.
    below: OnceLock<Level>,
}

impl Entry {
    pub fn assessment(&self, rules: &Rules) -> Option<Assessment> {
        *self.assessment.get_or_init(|| assess(self.hand, rules))
    }

    pub fn is_at(&self, level: Level, rules: &Rules) -> bool {
        if self.below.get().is_some_and(|&below| below <= level) {
            return false;
        }
        if !self.is_assessed() {
            let Some(found) = assess_from(level, self.hand, rules) else {
                self.below.set(level).ok();
                return false;
            };
            self.assessment.set(Some(found)).ok();
        }
        self.assessment(rules).is_some_and(|found| found.level == level)
    }

    pub fn is_assessed(&self) -> bool {
        self.assessment.get().is_some()
    }

    pub fn techniques(&self, rules: &Rules) -> &[Technique] {
        self.techniques.get_or_init(|| techniques(self.hand, rules))
    }
}

impl Stock {
    pub fn new(rules: Rules) -> Self {
        Self { rules, source: Source::new(&rules), entries: Vec::new(), misses: 0, wasted: 0 }
    }

    pub fn of_one(hand: Hand, rules: Rules) -> Self {
        let source = Source::Listed(vec![hand.sorted()]);
        Self { rules, source, entries: Vec::new(), misses: 0, wasted: 0 }
    }

    /// Whether every hand of the range has been tried.
    pub fn is_complete(&self) -> bool {
        self.source.is_spent()
    }

    /// Whether hands are left to try, and trying has not been in vain for too long.
    pub fn can_grow(&self) -> bool {
        !self.is_complete() && self.wasted < work::PATIENCE
    }

    /// Tries one more hand, keeps it if it is solvable, and returns the work that took.
    ///
    /// `unwanted` counts the solvable hands that the caller has just passed over.
    pub fn try_another(&mut self, unwanted: usize, random: &mut Random) -> usize {
        let drawn = self.source.draw(&self.rules, self.misses + unwanted, random);
        let drawing = if matches!(self.source, Source::Drawn(_)) { work::TO_DRAW } else { 1 };
        let work = drawing + drawn.map_or(0, |hand| work::to_check(hand, &self.rules));
        self.misses += 1;
        self.wasted += work;
        if let Some(hand) = drawn.filter(|hand| can_reach(&hand.values(), &self.rules)) {
            self.entries.push(Entry {
                hand,
                assessment: OnceLock::new(),
                techniques: OnceLock::new(),
                below: OnceLock::new(),
            });
            (self.misses, self.wasted) = (0, 0);
        }
        work
    }

    pub fn shuffle(&mut self, random: &mut Random) {
        self.entries.shuffle(random);
    }
}
