//! The solvable hands found so far, each looked into only when someone asks.

use std::sync::OnceLock;

use rand::rngs::Xoshiro256PlusPlus as Random;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::{source::HandSource, work};
use crate::rules::{Hand, Rules};
use crate::solver::{
    Assessment, Level, Technique, assess, assess_from, can_reach, techniques, ways_by_effort,
};

/// More would keep the cores busier, and waste more when a wanted hand turns up.
const DRAWS_FOR_EACH_CORE: usize = 6;

#[derive(Clone, Debug)]
pub struct Stock {
    rules: Rules,
    source: HandSource,
    pub entries: Vec<StockedHand>,
    /// The draws since the last one that was solvable and new.
    misses: usize,
    /// The work that those draws took.
    wasted: usize,
}

#[derive(Clone, Debug)]
pub struct StockedHand {
    pub hand: Hand,
    assessment: OnceLock<Option<Assessment>>,
    techniques: OnceLock<Vec<Technique>>,
    lead: OnceLock<f64>,
    /// A level that it was found to be below, without a full assessment.
    below: OnceLock<Level>,
}

/// Coming draws that have been looked into already. `None` stands for an unsolvable hand.
pub type Foreseen = FxHashMap<Hand, Option<StockedHand>>;

impl StockedHand {
    fn if_solvable(hand: Hand, rules: &Rules) -> Option<Self> {
        let (assessment, techniques, lead, below) = Default::default();
        can_reach(&hand.values(), rules).then_some(Self {
            hand,
            assessment,
            techniques,
            lead,
            below,
        })
    }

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

    /// How much harder than its easiest way is the easiest by another technique.
    pub fn lead(&self, rules: &Rules) -> f64 {
        *self.lead.get_or_init(|| {
            let ways = ways_by_effort(&self.hand.values(), rules);
            let Some(easiest) = ways.first() else { return 0.0 };
            let technique = Technique::of_way(easiest);
            let other = ways.iter().find(|way| Technique::of_way(way) != technique);
            other.map_or(f64::INFINITY, |other| other.effort() - easiest.effort())
        })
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
        Self { rules, source: HandSource::new(&rules), entries: Vec::new(), misses: 0, wasted: 0 }
    }

    /// Whether every hand of the range has been tried.
    pub fn is_complete(&self) -> bool {
        matches!(&self.source, HandSource::Listed(hands) if hands.is_empty())
    }

    /// Whether hands are left to try, and trying has not been in vain for too long.
    pub fn can_grow(&self) -> bool {
        !self.is_complete() && self.wasted < work::PATIENCE
    }

    /// Tries one more hand, keeps it if it is solvable, and returns the work that took.
    ///
    /// `unwanted` counts the solvable hands that the caller has just passed over.
    /// What [`Self::foresee`] has done is not done again.
    pub fn try_another(
        &mut self,
        unwanted: usize,
        random: &mut Random,
        foreseen: &mut Foreseen,
    ) -> usize {
        let drawn = self.source.draw(&self.rules, self.misses + unwanted, random);
        let drawing = if matches!(self.source, HandSource::Drawn(_)) { work::TO_DRAW } else { 1 };
        let work = drawing + drawn.map_or(0, |hand| work::to_check(hand, &self.rules));
        self.misses += 1;
        self.wasted += work;
        let entry_for = |hand: Hand| {
            foreseen.remove(&hand).unwrap_or_else(|| StockedHand::if_solvable(hand, &self.rules))
        };
        if let Some(entry) = drawn.and_then(entry_for) {
            self.entries.push(entry);
            self.misses = 0;
            self.wasted = 0;
        }
        work
    }

    /// Looks into the next draws on every core. It draws from copies, so a seed deals the same.
    pub fn foresee(&self, random: &Random, look_into: impl Fn(&StockedHand) + Sync) -> Foreseen {
        // Other sources draw by what the last draws brought, which is not known yet.
        let HandSource::Listed(_) = self.source else { return Foreseen::default() };
        let mut source = self.source.clone();
        let mut random = random.clone();
        let count = DRAWS_FOR_EACH_CORE * rayon::current_num_threads();
        let hands: Vec<_> =
            (0..count).map_while(|_| source.draw(&self.rules, 0, &mut random)).collect();
        let entry_for = |hand| StockedHand::if_solvable(hand, &self.rules).inspect(&look_into);
        hands.into_par_iter().map(|hand| (hand, entry_for(hand))).collect()
    }
}
