//! One stop: which cards it deals, what they call for, how hard they are, and how much help they get.

use std::ops::{Range, RangeInclusive};

use super::Pattern;
use crate::play::{Help, dealer::every_hand};
use crate::rules::{Formula, Hand, Operator, Rules, RulesError, Step};
use crate::solver::{Technique, assess, can_reach};
use crate::text::{Language, say};

#[derive(Debug)]
pub struct Stop {
    /// It is stored, so it never changes.
    pub key: &'static str,
    pub kind: StopKind,
    pub(super) deck: StopDeck,
    /// Its hands take them in turn.
    pub(super) patterns: &'static [Pattern],
    pub(super) difficulty: Range<f64>,
    pub(super) help: [Help; Stop::HANDS],
    /// The rules allow it, but it has no button: it is taught later.
    pub unmet_sign: Option<Operator>,
    /// A hand of 24 that is always dealt in this slot, and at no other stop.
    pub(super) landmark: Option<(usize, [u32; 4])>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StopKind {
    Learn,
    Practice,
    Review,
    Test,
}

/// The rules of a stop. Where the cards alone would be too few, the target varies.
#[derive(Debug)]
pub(super) struct StopDeck {
    pub cards: usize,
    pub range: RangeInclusive<u32>,
    pub operators: &'static str,
    pub fractions: bool,
    pub targets: &'static [i64],
    /// Every hand has a card at least this high.
    pub highest_from: u32,
}

impl StopDeck {
    /// Negative numbers come in with fractions, though no hand ever needs one.
    pub fn rules(&self, target: i64) -> Result<Rules, RulesError> {
        let rules = Rules::default().with_fractions(self.fractions).with_negatives(self.fractions);
        let rules = rules.with_operators(self.operators.parse()?).with_target(target)?;
        rules.with_range(self.range.clone())?.with_cards(self.cards)
    }
}

impl Stop {
    pub const HANDS: usize = 5;

    pub fn title(&self, language: Language) -> String {
        match self.lesson() {
            Some(pattern) => pattern.title(language),
            None if self.kind == StopKind::Test => say!(language, "stop-test"),
            None => say!(language, "stop-review"),
        }
    }

    /// The one pattern that it teaches or practises.
    pub fn lesson(&self) -> Option<&'static Pattern> {
        self.patterns.first().filter(|_| matches!(self.kind, StopKind::Learn | StopKind::Practice))
    }

    /// A step that shows the sign, or the kind of number, that is met here for the first time.
    pub fn first_sight(&self) -> Option<Step> {
        let formula = self.lesson()?.first_sight.filter(|_| self.kind == StopKind::Learn)?;
        formula.parse::<Formula>().ok()?.steps().pop()
    }

    /// The idea that its hands count toward, if they all count toward one. Two cards call for none.
    pub fn technique(&self) -> Option<Technique> {
        let &[only] = self.lesson()?.techniques else { return None };
        (self.deck.cards > 2).then_some(only)
    }

    pub fn pattern_at(&self, slot: usize) -> &'static Pattern {
        &self.patterns[slot % self.patterns.len()]
    }

    pub fn help_at(&self, slot: usize) -> Help {
        self.help.get(slot).copied().unwrap_or_default()
    }

    pub fn landmark_at(&self, slot: usize) -> Option<(Hand, Rules)> {
        let (_, cards) = self.landmark.filter(|&(its_slot, _)| its_slot == slot)?;
        Hand::new(&cards).ok().zip(self.deck.rules(24).ok())
    }

    /// Every hand of its deck with every target, solvable or not.
    pub fn candidates(&self) -> Vec<(Hand, Rules)> {
        let rules = self.deck.targets.iter().filter_map(|&target| self.deck.rules(target).ok());
        let landmarks: Vec<_> = super::StopId::all().filter_map(|id| id.stop().landmark).collect();
        let is_dealt = |hand: &Hand| {
            hand.cards().iter().any(|&card| card >= self.deck.highest_from)
                && landmarks.iter().all(|(_, cards)| cards != hand.cards())
        };
        let hands_of =
            |rules| every_hand(&rules).into_iter().filter(is_dealt).map(move |hand| (hand, rules));
        rules.flat_map(hands_of).collect()
    }

    pub(super) fn suits(&self, slot: usize, hand: Hand, rules: &Rules) -> bool {
        // The quick checks come first: a deal may have to pass over thousands of hands.
        let is_whole = can_reach(&hand.values(), &rules.with_fractions(false));
        is_whole != (self.pattern_at(slot).techniques == [Technique::Fraction])
            && assess(hand, rules).is_some_and(|found| self.difficulty.contains(&found.difficulty))
            && self.pattern_at(slot).way_for(hand, rules).is_some()
    }
}
