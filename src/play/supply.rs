//! Where a session's hands come from: the dealer, the level asked for, and the seeds.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Attempt, Dealer, History, Scorecard, Wish};
use crate::rules::{Hand, Rules};
use crate::solver::Level;

/// So that hands do not repeat from one launch to the next.
const HANDS_NOT_TO_REPEAT: usize = 400;

pub struct Supply {
    /// It also holds the house rules in force.
    pub dealer: Dealer,
    /// For rules that are not the house's.
    guest_dealer: Option<Dealer>,
    pub level: Option<Level>,
    /// From `--seed`. Such a run does not depend on what the profile played before.
    pub fixed_seed: Option<u64>,
    pub hands_dealt: u64,
    /// Whether Practise may choose to work on facts, which it does by asking for results.
    pub may_test_facts: bool,
    /// Never from the fixed seed: a run that is repeated must not reuse its records' ids.
    random: Xoshiro256PlusPlus,
}

impl Supply {
    pub fn new(dealer: Dealer, level: Option<Level>, fixed_seed: Option<u64>, seed: u64) -> Self {
        let random = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self {
            dealer,
            guest_dealer: None,
            level,
            fixed_seed,
            hands_dealt: 0,
            may_test_facts: true,
            random,
        }
    }

    pub fn dealer_seed(&mut self) -> u64 {
        self.fixed_seed.unwrap_or_else(|| self.random.random())
    }

    pub fn avoid_recent_hands(&mut self, history: &mut dyn History) {
        if self.fixed_seed.is_none() {
            let recent = history.recent(self.dealer.rules(), HANDS_NOT_TO_REPEAT);
            self.dealer.exclude(recent.iter().map(|record| record.hand));
        }
    }

    /// A hand of this level, or as often as the rules ask, an impossible one that looks like it.
    pub fn attempt_at(&mut self, level: Option<Level>) -> Attempt {
        let solvable = self.dealer.deal_near(Wish { level, technique: None });
        let hand = self.dealer.or_impossible(solvable);
        self.attempt(hand)
    }

    /// A solvable hand of the level that the player asked for.
    pub fn hand(&mut self) -> Hand {
        self.dealer.deal_near(Wish { level: self.level, technique: None })
    }

    /// A hand of the player's level under other rules, if they allow any.
    pub fn attempt_under(&mut self, rules: Rules) -> Option<Attempt> {
        self.under(rules, |supply| supply.attempt_at(supply.level))
    }

    /// Deals under other rules than the house's, if they allow any hands.
    pub fn under(
        &mut self,
        rules: Rules,
        deal: impl FnOnce(&mut Self) -> Attempt,
    ) -> Option<Attempt> {
        let kept = self.guest_dealer.take().filter(|dealer| *dealer.rules() == rules);
        let guest = kept.or_else(|| Dealer::new(rules, self.dealer_seed()).ok())?;
        let house = std::mem::replace(&mut self.dealer, guest);
        let attempt = deal(self);
        self.guest_dealer = Some(std::mem::replace(&mut self.dealer, house));
        Some(attempt)
    }

    pub fn scorecard(&mut self) -> Scorecard {
        Scorecard { id: self.random.random(), ..Scorecard::default() }
    }

    /// `hand` must have come from the dealer.
    pub fn attempt(&mut self, hand: Hand) -> Attempt {
        self.hands_dealt += 1;
        Attempt::new(hand, *self.dealer.rules(), self.scorecard())
            .expect("the dealer deals only what its rules allow")
    }
}
