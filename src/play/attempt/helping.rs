//! The help that a hand gives: hints, a lesson's way, and the plan for a player who is guessing.

use super::Attempt;
use crate::play::coach::{Coach, Help, Hint, Plan};
use crate::rules::Formula;
use crate::solver::{Way, method_of};

impl Attempt {
    /// A plan that was shown unasked counts as one.
    pub fn hints_in_all(&self) -> u32 {
        let has_plan = self.help() <= Help::Plan;
        self.scorecard.hints.max(has_plan.into())
    }

    /// Whether the player is trying everything, on a hand that they have yet to win.
    pub fn is_guessing(&self) -> bool {
        !self.scorecard.is_won() && self.scorecard.tries.is_guessing(self.rules())
    }

    /// Gives a player who is guessing the plan, and later the steps. Tells whether that is more than before.
    pub fn help_a_guesser(&mut self) -> bool {
        let is_still_lost = self.scorecard.tries.is_still_lost(self.rules());
        let help = if is_still_lost { Help::Steps } else { Help::Plan };
        let is_more = self.is_guessing() && help < self.help();
        if is_more {
            self.coach.help = help;
            self.consult_coach();
        }
        is_more
    }

    /// The latest hint for the cards now on the table.
    pub fn hint(&self) -> Option<&Hint> {
        self.coach.hint()
    }

    pub fn plan(&self) -> Option<&Plan> {
        self.coach.plan()
    }

    pub fn help(&self) -> Help {
        self.coach.help
    }

    /// Has the coach lead along `way`, with that much help unasked.
    pub fn teach(&mut self, way: Way, help: Help) {
        self.taught_way = Some(way.clone());
        self.coach = Coach::teaching(way, help);
        self.is_guided = help <= Help::Plan;
    }

    /// The way that is being taught, unless the player's steps have left it.
    pub fn lesson_way(&self) -> Option<&Way> {
        self.taught_way.as_ref().filter(|way| way.resumed(&self.round.values()).is_some())
    }

    /// Has the coach look at the cards as they now lie. After a win, hints lead to another way,
    /// or in a lesson back to the one that is taught.
    pub fn consult_coach(&mut self) {
        if self.is_impossible() {
            return;
        }
        let is_new = |formula: &Formula| {
            let method = method_of(formula, &self.solutions);
            self.found.iter().all(|&(_, found)| found != method)
        };
        let hunts = !self.found.is_empty() && self.ways_left() > 0 && self.taught_way.is_none();
        let starts_again = !self.found.is_empty() && self.round.moves().is_empty();
        if let Some(way) = self.taught_way.clone().filter(|_| starts_again) {
            self.coach = Coach::teaching(way, self.coach.help);
        }
        self.coach.look_at(&self.round, &mut self.scorecard.told, hunts.then_some(&is_new));
    }

    /// Whether the next hint says something new, and so has a price.
    pub fn hint_is_news(&self) -> bool {
        if self.is_impossible() {
            return !self.is_known_impossible();
        }
        self.coach.has_news(&self.round, &self.scorecard.told)
    }

    /// Tells whether it was news.
    pub fn take_hint(&mut self) -> bool {
        let is_news = self.hint_is_news();
        if is_news {
            self.scorecard.see_hint();
        }
        if !self.is_impossible() {
            self.coach.give(&self.round, &mut self.scorecard.told);
        }
        is_news
    }

    /// As one hint, it passes over those that have to be read, up to one that can be pointed out.
    /// Tells whether any of that was news.
    pub fn take_hints_up_to_a_step(&mut self) -> bool {
        let mut is_news = false;
        while self.hint().is_none_or(Hint::needs_reading) && self.coach.has_more() {
            is_news |= self.hint_is_news();
            self.coach.give(&self.round, &mut self.scorecard.told);
        }
        if is_news {
            self.scorecard.see_hint();
        }
        is_news
    }

    /// Counts as told as many of the first hints as have been paid for.
    pub fn recall_hints(&mut self) {
        self.consult_coach();
        for _ in 0..self.scorecard.hints {
            self.coach.give(&self.round, &mut self.scorecard.told);
        }
    }
}
