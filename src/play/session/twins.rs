//! Twins: a hand that the player chose or a seed dealt, and an earlier hand with the same cards.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::Session;
use super::scoring::{Cost, record_of, stakes};
use crate::play::attempt::{Attempt, Problem, Scorecard};
use crate::play::modes::{Daily, Stakes};
use crate::play::saved_game::SavedHand;
use crate::play::{Context, DailyResult, Event, Preset, Run, daily_hands, daily_preset};
use crate::rules::{Hand, Rules};

/// Past this many, an answer that was seen is taken to be forgotten.
const MOST_REVEALED: usize = 100;

/// The days on which `problem` has been seen as a daily hand, and is still to be solved.
fn days_put_off(problem: Problem, context: &mut Context) -> Vec<(Date, Preset)> {
    let seen = context.history.open_dailies().into_iter();
    let twins = seen.filter(|record| record.problem() == problem);
    twins.filter_map(|record| Some((record.daily?.0, daily_preset(&record.rules)))).collect()
}

impl Session {
    fn waiting_twins(&self, problem: Problem) -> impl Iterator<Item = &SavedHand> {
        self.waiting.iter().filter(move |it| it.problem() == problem && it.scorecard.is_open())
    }

    pub(super) fn note_revealed(&mut self, problem: Problem) {
        self.revealed.retain(|&other| other != problem);
        self.revealed.push(problem);
        self.revealed.drain(..self.revealed.len().saturating_sub(MOST_REVEALED));
    }

    /// To the hand on the table, in this deal or lately.
    pub(super) fn has_seen_answers(&self) -> bool {
        self.attempt.scorecard.peeked || self.revealed.contains(&self.attempt.problem())
    }

    fn knows_answer(&self, hand: Hand, rules: &Rules, context: &mut Context) -> bool {
        self.revealed.contains(&Problem::new(hand, rules))
            || context.history.has_solved(hand, rules.target())
    }

    /// The scorecard of a hand that the player chose. An unsolved twin keeps the points for itself.
    pub(super) fn chosen(&mut self, hand: Hand, rules: &Rules, context: &mut Context) -> Scorecard {
        let problem = Problem::new(hand, rules);
        let known = self.knows_answer(hand, rules, context)
            || self.waiting_twins(problem).next().is_some()
            || !days_put_off(problem, context).is_empty();
        Scorecard { chosen: true, known, ..self.supply.scorecard() }
    }

    /// A seed can be run again and again. What an earlier run left unfinished goes on, and what it
    /// taught earns nothing.
    pub(super) fn recall_seeded(&mut self, attempt: &mut Attempt, context: &mut Context) {
        let (problem, rules, start) = (attempt.problem(), *attempt.rules(), self.run.start());
        let is_unfinished_twin = |it: &SavedHand| {
            let is_same = it.problem() == problem && it.rules == rules && it.run().start() == start;
            is_same && it.scorecard.is_open() && !it.run().is_under_way()
        };
        if let Some(index) = self.waiting.iter().position(is_unfinished_twin) {
            attempt.scorecard = self.stop_waiting(index).scorecard;
        }
        let known = self.knows_answer(attempt.round.hand(), &rules, context);
        (attempt.scorecard.known, attempt.scorecard.chosen) = (known, known);
    }

    /// What the answers to a chosen hand would cost its waiting twin.
    pub(super) fn cost_of_revealing(&self, problem: Problem) -> Cost {
        let mut twins = self.waiting_twins(problem);
        let at_stake = twins.find(|it| stakes(&it.run(), &it.scorecard) >= Stakes::Streak);
        at_stake.map_or_else(Cost::default, |twin| {
            let streak = if twin.rules == *self.attempt.rules() { self.progress.streak } else { 0 };
            Cost { streak, rating: true, ..Cost::default() }
        })
    }

    /// Help with a chosen hand is help with its twins.
    pub(super) fn carry_help_over(&mut self, help: fn(&mut Scorecard), context: &mut Context) {
        if !self.attempt.scorecard.chosen {
            return;
        }
        let problem = self.attempt.problem();
        let charge = |run: &Run, attempt: &mut Attempt, context: &mut Context| {
            help(&mut attempt.scorecard);
            // A daily hand may never have been seen, and can be put off for nothing anyway.
            let to_daily = attempt.scorecard.daily.is_some();
            let record = record_of(run, attempt, attempt.scorecard.forfeited && !to_daily, context);
            context.history.save(None, record.as_ref());
            Event::HelpCarriedOver { to_daily }
        };

        for saved in self.waiting.iter_mut().filter(|saved| saved.problem() == problem) {
            let (mut run, Some(mut attempt)) = (saved.run(), saved.attempt()) else { continue };
            self.events.push(charge(&run, &mut attempt, context));
            if attempt.scorecard.hints > saved.scorecard.hints {
                run.on_hint();
            }
            if let Some(charged) = SavedHand::of(&run, &attempt, saved.level) {
                *saved = charged;
            }
        }

        let today =
            [Preset::Classic, daily_preset(self.house_rules())].map(|it| (context.now.today, it));
        for (date, preset) in
            BTreeSet::from_iter(days_put_off(problem, context).into_iter().chain(today))
        {
            let is_it = |&hand: &Hand| Problem::new(hand, &preset.rules()) == problem;
            let Some(slot) = daily_hands(date, preset).iter().position(is_it) else { continue };
            let attempt = DailyResult::read(date, preset, context.history).attempt(slot);
            if let Some(mut attempt) = attempt.filter(|it| it.scorecard.is_open_daily()) {
                let run = Run::Daily(Daily::after(date, preset, None));
                self.events.push(charge(&run, &mut attempt, context));
            }
        }
        self.progress = context.history.progress(self.attempt.rules());
    }
}
