//! Picks the next hand to practise on, from what the player knows.

mod fact_hands;
mod needs;

use super::{Attempt, Learner, Observation, Reason, Scorecard, Skill, Wish, supply::Supply};
use super::{FactTable, Focus, attempt::HandKey, dealer::FreshHand};
use crate::rules::{Hand, Rules};
use crate::solver::Technique;

/// The share of hands that the player should solve alone.
const AIM: f64 = 0.85;
/// A way that takes this much more effort than the easiest is seldom found first.
const CLEAR_LEAD: f64 = 2.0;
const MOST_SEARCHES: usize = 2;
/// A missed hand stays away for this many hands, so that it is solved and not just remembered.
const SECOND_TRY_AFTER: usize = 8;

pub struct Tutor<'a> {
    pub learner: &'a Learner,
    /// What each hand of this practice has been for.
    pub so_far: &'a [Reason],
}

impl Tutor<'_> {
    pub fn deal(&self, focus: Option<Focus>, supply: &mut Supply) -> Attempt {
        let rules = *supply.dealer.rules();
        let mut reasons = match focus {
            Some(Focus::Idea(technique)) => vec![Reason::Wanted(Skill::Idea(technique))],
            Some(Focus::Facts(table)) => self.facts_in_turn(table),
            None => self.needs(&rules),
        };
        if focus.is_none() && !supply.may_test_facts {
            reasons.retain(|reason| !reason.is_for_a_fact());
        }
        let mut attempt = self
            .fresh_attempt(&reasons, supply)
            .unwrap_or_else(|| self.stale_attempt(focus.and_then(Focus::idea), supply));
        if self.sightings(attempt.key()).any(|seen| seen.knows_answer) {
            attempt.scorecard.count_as_repeat();
        }
        attempt
    }

    /// Each comes once before any comes again, the likeliest to be weak first.
    fn facts_in_turn(&self, table: FactTable) -> Vec<Reason> {
        let mut skills = Vec::from_iter(table.facts().map(Skill::Fact));
        let chance = |skill: &Skill| self.learner.belief(*skill).chance_weak();
        skills.sort_by(|one, other| chance(other).total_cmp(&chance(one)));
        let mut reasons = Vec::from_iter(skills.into_iter().map(Reason::Wanted));
        reasons.sort_by_key(|reason| self.so_far.iter().filter(|&done| done == reason).count());
        reasons
    }

    /// For the first of the reasons that has a hand.
    fn fresh_attempt(&self, reasons: &[Reason], supply: &mut Supply) -> Option<Attempt> {
        let mut searches = 0;
        for &reason in reasons {
            // A search for an idea's hand may take a frame, and there is time for only so many.
            if reason.idea().is_some() {
                searches += 1;
                if searches > MOST_SEARCHES {
                    continue;
                }
            }
            if let Some(attempt) = self.attempt_for(reason, supply) {
                return Some(attempt);
            }
        }
        None
    }

    /// For when no new hand suits.
    fn stale_attempt(&self, focus: Option<Technique>, supply: &mut Supply) -> Attempt {
        let hand = supply.dealer.deal_near(Wish { level: self.learner.level(), technique: focus });
        let mut attempt = supply.attempt(hand);
        attempt.scorecard.reason = match focus {
            _ if self.sightings(attempt.key()).next().is_some() => Reason::SecondTry,
            Some(idea) if idea == attempt.assessment.technique => Reason::Wanted(Skill::Idea(idea)),
            _ => Reason::Level,
        };
        attempt
    }

    fn attempt_for(&self, reason: Reason, supply: &mut Supply) -> Option<Attempt> {
        let house_rules = *supply.dealer.rules();
        let difficulty =
            self.learner.difficulty_for(AIM) + Observation::easing(house_rules.cards());
        let is_new =
            |hand, rules: &Rules| self.sightings(HandKey::new(hand, rules)).next().is_none();
        let is_new_here = |hand| is_new(hand, &house_rules);
        let dealer = &mut supply.dealer;
        let (hand, rules) = match (reason, reason.skill()) {
            (_, Some(Skill::Fact(fact))) => {
                let both = self
                    .partners(reason, &house_rules)
                    .into_iter()
                    .filter_map(|other| fact_hands::hand_for_both(fact, other, &house_rules))
                    .find(|(hand, rules)| is_new(*hand, rules));
                let (hand, rules) = both.or_else(|| {
                    fact_hands::hand_for(fact, &house_rules, is_new, dealer.random())
                })?;
                (dealer.shuffled(hand), rules)
            }
            (Reason::SecondTry, _) => {
                (dealer.hand_out(self.missed_hand(&house_rules)?), house_rules)
            }
            _ => {
                let lead = if reason.tests_an_idea() { CLEAR_LEAD } else { 0.0 };
                let wanted = FreshHand { difficulty, technique: reason.idea(), lead };
                (dealer.deal_fresh(&wanted, is_new_here)?, house_rules)
            }
        };
        Attempt::new(hand, rules, Scorecard { reason, ..supply.scorecard() })
    }

    fn sightings(&self, key: HandKey) -> impl Iterator<Item = &Observation> {
        self.learner.observations().iter().filter(move |seen| seen.key == key)
    }

    /// The latest hand that was missed at its only try, and that the player has an even chance at.
    fn missed_hand(&self, rules: &Rules) -> Option<Hand> {
        let hardest = self.learner.difficulty_for(0.5);
        let is_due = |seen: &&Observation| {
            seen.rules == *rules
                && !seen.knows_answer
                && seen.search.is_some_and(|search| search.difficulty <= hardest)
                && self.sightings(seen.key).count() == 1
        };
        let mut earlier = self.learner.observations().iter().rev().skip(SECOND_TRY_AFTER);
        earlier.find(is_due).map(|seen| seen.hand)
    }
}
