//! Dealing for the game, where a near miss now is better than the exact hand after a frozen frame.

use super::{Dealer, Foreseen, StockedHand, Wish, work};
use crate::rules::Hand;
use crate::solver::{Assessment, Level, Technique};

/// A fresh hand may be this much harder than is wanted.
const MOST_TOO_HARD: f64 = 1.5;
/// A fresh hand this close to the wanted difficulty is as good as any.
const TOLERANCE: f64 = 0.7;
/// The fewest hands to take turns among, when hardly any are close to what is wanted.
const SMALLEST_POOL: usize = 30;
/// A level with fewer hands than this borrows from its neighbours, rather than go round and round.
const FEWEST_OF_A_LEVEL: usize = 8;

pub struct FreshHand {
    pub difficulty: f64,
    /// That of its easiest way.
    pub technique: Option<Technique>,
    /// A way by any other technique takes at least this much more effort.
    pub lead: f64,
}

impl Dealer {
    /// A hand as wished if one turns up in a frame's time, and else the closest.
    pub fn deal_near(&mut self, wish: Wish) -> Hand {
        let technique = wish.technique;
        let distance = |found: &Assessment| {
            wish.level.map_or(0.0, |level| level.distance_to(found.difficulty))
        };
        let suits = |found: &Assessment| technique.is_none_or(|wanted| wanted == found.technique);
        let rules = self.rules;
        let is_exact = |found: Assessment| suits(&found) && distance(&found) == 0.0;
        if let Some(hand) =
            self.search_briefly(|entry| entry.assessment(&rules).is_some_and(is_exact))
        {
            return self.hand_out(hand);
        }

        let assessed = self.stock.entries.iter().filter(|entry| entry.is_assessed());
        let mut known: Vec<_> = assessed
            .filter_map(|entry| Some((entry.hand, entry.assessment(&self.rules)?)))
            .collect();
        if known.iter().any(|(_, found)| suits(found)) {
            known.retain(|(_, found)| suits(found));
        }
        known.sort_by(|(_, one), (_, other)| distance(one).total_cmp(&distance(other)));
        // While there are hands still to find, none is dealt twice if that can be helped.
        if !self.stock.can_grow() {
            let exact = known.partition_point(|(_, found)| distance(found) == 0.0);
            known.truncate(if exact >= FEWEST_OF_A_LEVEL { exact } else { SMALLEST_POOL });
        }

        let pool: Vec<_> = known.into_iter().map(|(hand, _)| hand).collect();
        let fresh = pool.iter().copied().find(|hand| !self.dealt.contains(hand));
        let hand = fresh.or_else(|| self.start_again(&pool)).unwrap_or(self.stock.entries[0].hand);
        self.hand_out(hand)
    }

    /// The nearest to this difficulty that turns up in a frame's time, of the hands that have not been dealt.
    pub fn deal_fresh(
        &mut self,
        wanted: &FreshHand,
        is_new: impl Fn(Hand) -> bool,
    ) -> Option<Hand> {
        let rules = self.rules;
        let hardest = wanted.difficulty.max(Level::ALL[1].floor()?) + MOST_TOO_HARD;
        let distance = |entry: &StockedHand| {
            let found = entry.assessment(&rules).filter(|found| found.difficulty <= hardest)?;
            let suits = wanted.technique.is_none_or(|technique| technique == found.technique)
                && is_new(entry.hand)
                && (wanted.lead == 0.0 || entry.lead(&rules) >= wanted.lead);
            suits.then(|| (found.difficulty - wanted.difficulty).abs())
        };
        let is_close = |entry: &StockedHand| distance(entry).is_some_and(|far| far <= TOLERANCE);
        let hand = self.search_briefly(is_close).or_else(|| {
            let is_known =
                |entry: &&StockedHand| entry.is_assessed() && !self.dealt.contains(&entry.hand);
            let known = self.stock.entries.iter().filter(is_known);
            let suitable = known.filter_map(|entry| Some((entry.hand, distance(entry)?)));
            Some(suitable.min_by(|(_, one), (_, other)| one.total_cmp(other))?.0)
        })?;
        Some(self.hand_out(hand))
    }

    /// Looks for a fresh hand that is `wanted`, for about a frame.
    fn search_briefly(&mut self, wanted: impl Fn(&StockedHand) -> bool) -> Option<Hand> {
        let mut index = 0;
        let mut unwanted = 0;
        let mut spent = 0;
        while spent < work::FRAME {
            match self.stock.entries.get(index) {
                Some(entry) => {
                    index += 1;
                    if !entry.is_assessed() {
                        spent += work::to_assess(&self.rules);
                        unwanted += 1;
                    }
                    let is_solvable = entry.assessment(&self.rules).is_some();
                    if is_solvable && !self.dealt.contains(&entry.hand) && wanted(entry) {
                        return Some(entry.hand);
                    }
                }
                None if self.stock.can_grow() => {
                    spent += self.stock.try_another(
                        unwanted,
                        &mut self.random,
                        &mut Foreseen::default(),
                    );
                }
                None => break,
            }
        }
        None
    }
}
