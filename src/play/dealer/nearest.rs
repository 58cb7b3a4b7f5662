//! Dealing for the game, where a near miss now is better than the exact hand after a frozen frame.

use super::{Dealer, Foreseen, StockedHand, Wish, work};
use crate::rules::Hand;
use crate::solver::{Assessment, Level, Technique};

/// A fresh hand may be this much harder than is wanted.
const MOST_TOO_HARD: f64 = 1.5;
/// Among this many of the nearest hands, one with no easy way round the technique is looked for.
const SHORT_LIST: usize = 10;
/// A way that takes this much more effort than the easiest is seldom found.
const CLEAR_LEAD: f64 = 5.0;
/// The fewest hands to take turns among, when hardly any are close to what is wanted.
const SMALLEST_POOL: usize = 30;
/// A level with fewer hands than this borrows from its neighbours, rather than go round and round.
const FEWEST_OF_A_LEVEL: usize = 8;

impl Dealer {
    /// A hand as wished if one turns up in a frame's time, and else the closest.
    pub fn deal_near(&mut self, wish: Wish) -> Hand {
        let technique = wish.technique;
        let distance = |found: &Assessment| {
            wish.level.map_or(0.0, |level| level.distance_to(found.difficulty))
        };
        let suits = |found: &Assessment| technique.is_none_or(|wanted| wanted == found.technique);
        if let Some(hand) = self.search_briefly(|found| suits(found) && distance(found) == 0.0) {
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

    /// Spends a frame's time on finding more hands for [`Self::deal_fresh`] to choose from.
    pub fn look_further(&mut self) {
        self.search_briefly(|_| false);
    }

    /// The nearest to this difficulty of the hands found so far that have not been dealt, and are `new`.
    pub fn deal_fresh(
        &mut self,
        difficulty: f64,
        technique: Option<Technique>,
        is_new: impl Fn(Hand) -> bool,
    ) -> Option<Hand> {
        let rules = &self.rules;
        let hardest = difficulty.max(Level::ALL[1].floor()?) + MOST_TOO_HARD;
        let mut fresh = Vec::new();
        for entry in self.stock.entries.iter().filter(|entry| entry.is_assessed()) {
            let Some(found) = entry.assessment(rules) else { continue };
            let suits = technique.is_none_or(|wanted| wanted == found.technique);
            if suits && found.difficulty <= hardest && !self.dealt.contains(&entry.hand) {
                fresh.push((entry, (found.difficulty - difficulty).abs()));
            }
        }
        fresh.sort_by(|(_, one), (_, other)| one.total_cmp(other));
        let nearest = fresh.into_iter().map(|(entry, _)| entry).filter(|entry| is_new(entry.hand));
        let mut short_list: Vec<_> = nearest.take(SHORT_LIST).collect();
        if technique.is_some() {
            let lead = |entry: &StockedHand| entry.lead(rules).min(CLEAR_LEAD);
            short_list.sort_by(|one, other| lead(other).total_cmp(&lead(one)));
        }
        let hand = short_list.first()?.hand;
        Some(self.hand_out(hand))
    }

    /// Looks for a fresh hand that is `wanted`, for about a frame.
    fn search_briefly(&mut self, wanted: impl Fn(&Assessment) -> bool) -> Option<Hand> {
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
                    let found = entry.assessment(&self.rules);
                    if found.is_some_and(|found| wanted(&found))
                        && !self.dealt.contains(&entry.hand)
                    {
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
