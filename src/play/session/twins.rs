//! Twins: a hand that the player chose or a seed dealt, and an earlier hand with the same cards.

use super::Session;
use super::scoring::{Cost, record_of, stakes};
use crate::play::attempt::{Attempt, HandKey};
use crate::play::modes::{Stakes, days_put_off, twins_to_come};
use crate::play::saved_game::SavedHand;
use crate::play::scorecard::{Purpose, Scorecard};
use crate::play::{Context, Event, Run};
use crate::rules::{Hand, Rules};

/// Past this many, an answer that was seen is taken to be forgotten.
const MOST_REVEALED: usize = 100;

impl Session {
    fn waiting_twins(&self, key: HandKey) -> impl Iterator<Item = &SavedHand> {
        self.waiting.iter().filter(move |saved| saved.key() == key && saved.scorecard.is_open())
    }

    pub(super) fn note_revealed(&mut self, key: HandKey) {
        self.revealed.retain(|&other| other != key);
        self.revealed.push(key);
        self.revealed.drain(..self.revealed.len().saturating_sub(MOST_REVEALED));
    }

    /// To the hand on the table, in this deal or lately.
    pub(super) fn has_seen_answers(&self) -> bool {
        self.attempt.scorecard.has_peeked() || self.revealed.contains(&self.attempt.key())
    }

    fn knows_answer(&self, hand: Hand, rules: &Rules, context: &mut Context) -> bool {
        self.revealed.contains(&HandKey::new(hand, rules))
            || context.history.has_solved(hand, rules)
    }

    /// The scorecard of a hand that the player chose. An unsolved twin keeps the points for itself.
    pub(super) fn chosen(&mut self, hand: Hand, rules: &Rules, context: &mut Context) -> Scorecard {
        let key = HandKey::new(hand, rules);
        let known = self.knows_answer(hand, rules, context)
            || self.waiting_twins(key).next().is_some()
            || !days_put_off(key, context.history).is_empty();
        let purpose = if known { Purpose::Repeat } else { Purpose::Points };
        Scorecard { is_chosen: true, purpose, ..self.supply.scorecard() }
    }

    /// A seed can be run again and again. What an earlier run left unfinished goes on, and what it
    /// taught earns nothing.
    pub(super) fn recall_seeded(&mut self, attempt: &mut Attempt, context: &mut Context) {
        let key = attempt.key();
        let rules = *attempt.rules();
        let is_unfinished_twin = |saved: &SavedHand| {
            let is_same = saved.key() == key
                && saved.rules == rules
                && saved.run().start() == self.run.start();
            is_same && saved.scorecard.is_open() && !saved.run().is_under_way()
        };
        if let Some(index) = self.waiting.iter().position(is_unfinished_twin) {
            attempt.scorecard = self.stop_waiting(index).scorecard;
        }
        let known = self.knows_answer(attempt.round.hand(), &rules, context);
        attempt.scorecard.is_chosen = known;
        attempt.scorecard.purpose = if known { Purpose::Repeat } else { Purpose::Points };
    }

    /// What the answers to a chosen hand would cost its waiting twin.
    pub(super) fn cost_of_revealing(&self, key: HandKey) -> Cost {
        let mut twins = self.waiting_twins(key);
        let at_stake = twins.find(|saved| stakes(&saved.run(), &saved.scorecard) >= Stakes::Streak);
        at_stake.map_or_else(Cost::default, |twin| {
            let streak = if twin.rules == *self.attempt.rules() { self.progress.streak } else { 0 };
            Cost { streak, rating: true, ..Cost::default() }
        })
    }

    /// Help with a chosen hand is help with its twins.
    pub(super) fn carry_help_over(&mut self, help: fn(&mut Scorecard), context: &mut Context) {
        if !self.attempt.scorecard.is_chosen {
            return;
        }
        let key = self.attempt.key();
        let charge = |run: &Run, attempt: &mut Attempt, context: &mut Context| {
            help(&mut attempt.scorecard);
            // A daily hand may never have been seen, and can be put off for nothing anyway.
            let to_daily = attempt.scorecard.daily.is_some();
            let record =
                record_of(run, attempt, attempt.scorecard.is_forfeited() && !to_daily, context);
            context.history.save(None, record.as_ref());
            Event::HelpCarriedOver { to_daily }
        };

        for saved in self.waiting.iter_mut().filter(|saved| saved.key() == key) {
            let Some(mut attempt) = saved.attempt() else { continue };
            let run = saved.run();
            self.events.push(charge(&run, &mut attempt, context));
            if let Some(charged) = SavedHand::of(&run, &attempt, saved.level) {
                *saved = charged;
            }
        }

        for (run, mut attempt) in twins_to_come(key, self.house_rules(), context) {
            self.events.push(charge(&run, &mut attempt, context));
        }
        self.progress = context.history.progress(self.attempt.rules());
    }
}
