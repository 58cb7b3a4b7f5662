//! Leaving one hand and laying out the next. Every hand is left through [`Session::leave`].

use super::scoring::stakes;
use super::{Session, clock::Replay};
use crate::play::attempt::{Attempt, HandKey};
use crate::play::modes::{ChosenHands, NewRules, News, Stakes};
use crate::play::round::Position;
use crate::play::saved_game::SavedHand;
use crate::play::{
    CARDS_ON_THE_TABLE, Command, Context, Dealer, Denial, Event, Purpose, Run, Start,
};
use crate::rules::{Hand, Rules};
use crate::solver::Level;

/// Past this many, the hand that has waited longest is forgotten.
const MOST_WAITING: usize = 32;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Leaving {
    /// The player wants the next hand instead.
    ForGood,
    /// The player has gone to another mode, other rules or a hand of their own.
    ForNow,
}

impl Session {
    /// Decides what becomes of the hand on the table. It is put off, kept waiting or given up, so
    /// that no hand with something at stake can be made to vanish.
    pub(super) fn leave(&mut self, leaving: Leaving, context: &mut Context) {
        let card = &self.attempt.scorecard;
        let touched = !self.attempt.is_untouched();
        let stakes = stakes(&self.run, card);
        let unfinished = card.is_open() || self.is_hunting();
        let matters = touched || card.seconds > 0.0 || self.progress.streak > 0;
        let can_wait = stakes >= Stakes::Streak && unfinished && matters;
        match leaving {
            _ if stakes == Stakes::Nothing => {}
            // Its record keeps its time and its hints until it is dealt again.
            _ if card.is_open_daily() => {
                self.attempt.scorecard.was_put_off |= touched && leaving == Leaving::ForGood;
                self.record(false, context)
            }
            Leaving::ForNow if can_wait || self.run.keeps_its_place(&self.attempt) => {
                self.keep_waiting()
            }
            Leaving::ForGood if self.run.status().skip_puts_off => {}
            _ if card.is_won() || self.run.has_ended() => {}
            Leaving::ForNow if !touched => {}
            _ => self.record(true, context),
        }
    }

    fn keep_waiting(&mut self) {
        self.waiting.extend(SavedHand::of(&self.run, &self.attempt, self.supply.level));
        if self.waiting.len() > MOST_WAITING {
            let oldest = self.waiting.iter().position(|saved| !saved.run().is_under_way());
            self.stop_waiting(oldest.unwrap_or_default());
        }
    }

    pub(super) fn stop_waiting(&mut self, index: usize) -> SavedHand {
        self.held_back -= usize::from(index < self.held_back);
        self.waiting.remove(index)
    }

    /// Takes up the hand that waits for this mode, these rules and this level, if one does.
    fn take_waiting(&mut self) -> Option<Attempt> {
        let policy = self.run.policy();
        let suits = |saved: &SavedHand| {
            saved.run().start() == self.run.start()
                && (saved.rules == *self.house_rules() || policy.on_new_rules == NewRules::Ignore)
                && (saved.level == self.supply.level || !policy.follows_level)
        };
        let index = self.waiting[self.held_back..].iter().rposition(suits)?;
        let saved = self.stop_waiting(self.held_back + index);
        let attempt = saved.attempt()?;
        self.run = saved.run();
        // A stop that was left after a win goes on with its next hand.
        Some(attempt).filter(|attempt| !attempt.scorecard.is_won() || self.run.is_hunting(attempt))
    }

    pub(super) fn lay(&mut self, attempt: Attempt, context: &mut Context) {
        self.attempt = attempt;
        self.catch_up(context);
        self.make_ready(context);
    }

    pub(super) fn make_ready(&mut self, context: &mut Context) {
        if self.attempt.round.position() == Position::Won {
            self.attempt.round.reset();
        }
        self.run.prepare(&mut self.attempt);
        self.replay = Replay::default();
        self.attempt.asks_results = self.asks_results();
        self.attempt.may_be_impossible &= self.run.policy().has_impossible;
        self.was_solved_before =
            context.history.has_solved(self.attempt.round.hand(), self.attempt.rules());
        self.attempt.survey();
        self.help_a_guesser();
        self.progress = context.history.progress(self.attempt.rules());
        let dealt = Event::Dealt(self.attempt.round.hand());
        let is_face_down = self.run.status().lead_in.is_some();
        self.events.push(if is_face_down { Event::CountedIn } else { dealt });
    }

    /// Lays out the run's next hand, or tells that it has none.
    pub(super) fn deal(&mut self, context: &mut Context) {
        let waiting = if self.run.is_under_way() { None } else { self.take_waiting() };
        let next = waiting.or_else(|| self.run.deal(&mut self.supply, context));
        let Some(mut attempt) = next else {
            let ending = self.run.status().ending;
            let has_passed_a_stop =
                matches!(ending, Some(Event::StopEnded(result)) if result.stars > 0);
            self.events.extend(ending);
            if has_passed_a_stop {
                self.outgrow_rules(context);
            }
            return self.catch_up_on_achievements(context);
        };
        let policy = self.run.policy();
        let is_seeded = self.supply.fixed_seed.is_some() && policy.on_new_rules != NewRules::Ignore;
        if is_seeded && attempt.scorecard.is_open() {
            self.recall_seeded(&mut attempt, context);
        }
        if policy.has_few_hands && self.revealed.contains(&attempt.key()) {
            attempt.scorecard.count_as_repeat();
        }
        self.lay(attempt, context);
    }

    pub(super) fn next(&mut self, context: &mut Context) {
        self.seconds_to_next_hand = None;
        let skips = !self.run.is_done_with(&self.attempt) && !self.attempt.scorecard.is_won();
        self.leave(Leaving::ForGood, context);
        if skips {
            self.tell_run(News::Skip, context);
        }
        self.deal(context);
    }

    fn check_no_run_is_lost(&self) -> Result<(), Denial> {
        if self.run.is_under_way() { Err(Denial::RunUnderWay) } else { Ok(()) }
    }

    pub(super) fn start(&mut self, start: Start, context: &mut Context) -> Result<(), Denial> {
        if start.is_locked(context.history) {
            return Err(Denial::StopIsLocked);
        }
        let run = Run::new(start, self.house_rules(), context.history)?;
        if self.run.goes_on_as(&run, &self.attempt) {
            self.events.push(Event::Started);
            return Ok(());
        }
        if let Some(ending) = run.status().ending {
            self.events.push(ending);
            return Ok(());
        }
        self.check_no_run_is_lost()?;
        self.leave(Leaving::ForNow, context);
        self.events.push(Event::Started);
        self.begin(run, context);
        Ok(())
    }

    pub(super) fn begin(&mut self, run: Run, context: &mut Context) {
        self.run = run;
        let example = if self.is_in_a_lesson { None } else { self.run.example(&mut self.supply) };
        match example {
            Some(example) => self.lay(example, context),
            None => self.deal(context),
        }
    }

    pub(super) fn enter_hand(
        &mut self,
        hand: Hand,
        show_answer: bool,
        context: &mut Context,
    ) -> Result<(), Denial> {
        if !CARDS_ON_THE_TABLE.contains(&hand.cards().len()) {
            return Err(Denial::CardCount);
        }
        let rules = self.run.own_rules().unwrap_or(*self.house_rules());
        self.choose(hand, rules, show_answer, context)
    }

    pub(super) fn choose(
        &mut self,
        hand: Hand,
        rules: Rules,
        show_answer: bool,
        context: &mut Context,
    ) -> Result<(), Denial> {
        // Entering the cards on the table must neither score them again nor undo a forfeit.
        if HandKey::new(hand, &rules) == self.attempt.key() && !self.run.has_ended() {
            self.allows(if show_answer { &Command::NextAnswer } else { &Command::Reset })?;
            if !show_answer {
                self.reset();
            }
        } else {
            let mut scorecard = self.chosen(hand, &rules, context);
            if show_answer {
                scorecard.purpose = Purpose::Example;
            }
            let attempt =
                Attempt::new(hand, rules, scorecard).ok_or(Denial::Unsolvable(hand, rules))?;
            self.check_no_run_is_lost()?;
            self.leave(Leaving::ForNow, context);
            if self.run.policy().chosen_hands != ChosenHands::Always || !self.run.can_deal(&attempt)
            {
                self.run = Run::default();
            }
            self.lay(attempt, context);
        }
        self.events.push(Event::Started);
        if show_answer {
            self.show_answer(self.next_answer(), context);
        }
        Ok(())
    }

    /// A hand that has been begun is played out first.
    pub(super) fn set_level(&mut self, level: Option<Level>, context: &mut Context) {
        let deals_anew = self.run.policy().follows_level && self.attempt.is_untouched();
        if deals_anew {
            self.leave(Leaving::ForNow, context);
        }
        self.supply.level = level;
        if deals_anew {
            self.deal(context);
        }
    }

    /// For a dealer under new house rules. Making one can take a while, so the caller does that.
    pub fn dealer_seed(&mut self) -> u64 {
        self.supply.dealer_seed()
    }

    /// Puts the dealer's house rules in force.
    pub fn use_dealer(
        &mut self,
        dealer: Dealer,
        context: &mut Context,
    ) -> Result<Vec<Event>, Denial> {
        self.change_dealer(dealer, context)?;
        Ok(self.finish(context))
    }

    pub(super) fn change_dealer(
        &mut self,
        dealer: Dealer,
        context: &mut Context,
    ) -> Result<(), Denial> {
        let change = self.run.policy().on_new_rules;
        if change == NewRules::StartAgain {
            self.check_no_run_is_lost()?;
        }
        self.supply.dealer = dealer;
        self.supply.avoid_recent_hands(context.history);
        if change != NewRules::Ignore {
            self.leave(Leaving::ForNow, context);
            if change == NewRules::StartAgain {
                self.run = Run::new(self.run.start(), self.house_rules(), context.history)?;
            }
            self.deal(context);
        }
        Ok(())
    }
}
