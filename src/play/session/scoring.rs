//! Points, streak and rating, and the records that keep them.

use std::collections::BTreeSet;

use super::Session;
use crate::play::attempt::{Attempt, Gains, Scorecard};
use crate::play::modes::{Daily, Stakes};
use crate::play::{
    Command, Context, DailyResult, Event, History, Outcome, Record, Run, Sprint, daily_hands,
};
use crate::rules::{Formula, Hand, Rules};

/// What a command would take from the player.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cost {
    pub points: u32,
    /// The length of the streak that it would end.
    pub streak: u32,
    pub seconds: f64,
}

/// What this hand counts toward, in this run.
pub(super) fn stakes(run: &Run, scorecard: &Scorecard) -> Stakes {
    match run.stakes() {
        _ if scorecard.example => Stakes::Nothing,
        Stakes::Streak | Stakes::Test if scorecard.chosen => Stakes::Points,
        stakes => stakes,
    }
}

/// Another running copy may have played the same hand since this one looked.
fn catch_up(attempt: &mut Attempt, history: &mut dyn History) {
    if let Some(record) = history.record_of(attempt.round.rules(), attempt.scorecard.id) {
        attempt.scorecard.catch_up(&record);
    }
}

/// The hand's record as it stands. With `settle` the hand is over: the first time, that moves
/// the streak and the rating.
pub(super) fn record_of(
    run: &Run,
    attempt: &mut Attempt,
    settle: bool,
    context: &mut Context,
) -> Option<Record> {
    let stakes = stakes(run, &attempt.scorecard);
    if stakes == Stakes::Nothing {
        return None;
    }
    catch_up(attempt, context.history);
    let progress = context.history.progress(attempt.rules());
    let mut record = attempt.record(run.mode(), progress.streak, context.now.at);
    let settles = settle && !attempt.scorecard.settled;
    attempt.scorecard.settled |= settle;
    // Saving a record makes its rating the player's, and other hands may have moved that since.
    record.rating = record.rating.and(progress.rating);
    if settles && stakes >= Stakes::Streak {
        record.streak = if record.solved() { progress.streak + 1 } else { 0 };
        if stakes == Stakes::Test || !attempt.is_untouched() || record.saw_answers {
            let before = progress.rating.unwrap_or_default();
            let after = before.after(&record);
            (record.rating, attempt.scorecard.rating) = (Some(after), Some(after));
            attempt.gains.rating_change = Some(after.value.round() - before.value.round());
        }
    }
    Some(record)
}

impl Session {
    /// What the next win would earn.
    pub fn worth(&self) -> u32 {
        self.worth_after(0)
    }

    fn worth_after(&self, hints: u32) -> u32 {
        let worth = self.attempt.worth_after(hints, self.run.wants_every_way());
        if self.run.is_personal() { worth } else { 0 }
    }

    /// What `command` would cost, for telling the player beforehand.
    pub fn cost_of(&self, command: &Command) -> Cost {
        let card = &self.attempt.scorecard;
        let at_stake = card.is_open() && stakes(&self.run, card) >= Stakes::Streak;
        let streak = if at_stake { self.progress.streak } else { 0 };
        let free = Cost::default();
        match command {
            _ if self.allows(command).is_err() => free,
            Command::Hint if self.attempt.hint_is_news() => {
                Cost { points: self.worth() - self.worth_after(1), ..free }
            }
            Command::NextAnswer => Cost { points: self.worth(), streak, ..free },
            Command::Next if matches!(self.run, Run::Sprint(_)) => {
                let skips = !self.run.is_done_with(&self.attempt);
                Cost { seconds: if skips { Sprint::SKIP_PENALTY } else { 0.0 }, ..free }
            }
            Command::Next if card.daily.is_none() => Cost { streak, ..free },
            _ => free,
        }
    }

    /// Whether the hand on the table can be passed over with no harm done.
    pub fn is_free_to_skip(&self) -> bool {
        stakes(&self.run, &self.attempt.scorecard) == Stakes::Streak && self.progress.streak == 0
    }

    pub(super) fn catch_up(&mut self, context: &mut Context) {
        catch_up(&mut self.attempt, context.history);
    }

    /// Saves the record of the hand on the table, together with the game.
    pub(super) fn record(&mut self, settle: bool, context: &mut Context) {
        if let Some(record) = record_of(&self.run, &mut self.attempt, settle, context) {
            self.run.on_record(&record);
            self.save_with(Some(&record), context);
            self.progress = context.history.progress(self.attempt.rules());
        }
    }

    pub(super) fn win(&mut self, formula: Formula, context: &mut Context) {
        let (rules, level) = (*self.attempt.rules(), self.attempt.assessment.level);
        self.catch_up(context);
        let card = &mut self.attempt.scorecard;
        if card.chosen && !card.won {
            card.known = context.history.has_solved(self.attempt.round.hand(), rules.target());
        }
        let text = formula.to_string();
        let win = self.attempt.credit(formula, self.worth());
        (self.attempt.outcome, self.attempt.answer) = (Outcome::Won(win), None);
        self.events.push(Event::Won { formula: text, points: win.points });
        if !win.first {
            return self.record(true, context);
        }

        let best = context.history.best_seconds(&rules, level);
        let hands_before = context.history.hands_solved(&rules);
        self.attempt.gains = Gains::default();
        self.run.on_first_win(&self.attempt, context.history);
        self.record(true, context);
        let (card, hands) = (&self.attempt.scorecard, context.history.hands_solved(&rules));
        let earned = win.points > 0 && !card.chosen;
        self.attempt.gains.best_time = earned && best.is_some_and(|best| card.seconds < best);
        self.attempt.gains.new_hand = (hands > hands_before).then_some(hands);
    }

    /// Help with a chosen hand is help with any unsolved hand of the same cards, wherever it waits.
    pub(super) fn carry_help_over(&mut self, help: fn(&mut Scorecard), context: &mut Context) {
        if !self.attempt.scorecard.chosen {
            return;
        }
        let puzzle = (self.attempt.round.hand().sorted(), self.attempt.rules().target());
        let is_twin = |hand: Hand, rules: &Rules| (hand.sorted(), rules.target()) == puzzle;
        let charge = |run: &Run, attempt: &mut Attempt, context: &mut Context| {
            help(&mut attempt.scorecard);
            let record = record_of(run, attempt, attempt.scorecard.forfeited, context);
            context.history.save(None, record.as_ref());
            Event::HelpCarriedOver { to_daily: attempt.scorecard.daily.is_some() }
        };

        for saved in self.waiting.iter_mut().filter(|saved| is_twin(saved.hand, &saved.rules)) {
            let (run, Some(mut attempt)) = (saved.run(), saved.attempt()) else { continue };
            self.events.push(charge(&run, &mut attempt, context));
            saved.scorecard = attempt.scorecard;
        }

        let seen = context.history.open_dailies().into_iter();
        let seen = seen.filter(|record| is_twin(record.hand, &record.rules));
        let mut dates: Vec<_> = seen.filter_map(|record| Some(record.daily?.0)).collect();
        dates.push(context.now.today);
        for date in BTreeSet::from_iter(dates) {
            let is_it = |&hand: &Hand| is_twin(hand, &Rules::default());
            let Some(slot) = daily_hands(date).iter().position(is_it) else { continue };
            let result = DailyResult::read(date, context.history);
            if let Some(mut attempt) =
                result.attempt(slot).filter(|_| result.marks()[slot].is_open())
            {
                let run = Run::Daily(Daily::after(date, None));
                self.events.push(charge(&run, &mut attempt, context));
            }
        }
        self.progress = context.history.progress(self.attempt.rules());
    }
}
