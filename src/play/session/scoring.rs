//! Points, streak and rating, and the records that keep them.

use super::Session;
use crate::play::attempt::{Attempt, Gains, HandKey};
use crate::play::modes::{AfterWin, News, Stakes};
use crate::play::{Command, Context, Event, History, Record, Run, Scorecard, Win};

/// What a command would take from the player.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cost {
    pub points: u32,
    /// The length of the streak that it would end.
    pub streak: u32,
    /// It would count as a miss in the rating.
    pub rating: bool,
    pub seconds: f64,
    /// Of a stop on the Journey.
    pub star: bool,
}

/// What this hand counts toward, in this run.
pub(super) fn stakes(run: &Run, scorecard: &Scorecard) -> Stakes {
    match run.policy().stakes {
        _ if scorecard.is_example() => Stakes::Nothing,
        Stakes::Streak | Stakes::Test if scorecard.is_chosen => Stakes::Points,
        stakes => stakes,
    }
}

/// Whether the rating is to take in the hand as it ends.
fn is_rated(stakes: Stakes, attempt: &Attempt) -> bool {
    stakes == Stakes::Test || !attempt.is_untouched() || attempt.scorecard.is_forfeited()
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
    let settles = settle && !attempt.scorecard.is_settled;
    attempt.scorecard.is_settled |= settle;
    let mut record = attempt.record(run.mode(), progress.streak, context.now.at);
    // Saving a record makes its rating the player's, and other hands may have moved that since.
    record.rating = record.rating.and(progress.rating);
    if settles && stakes >= Stakes::Streak {
        record.streak = if record.solved() { progress.streak + 1 } else { 0 };
        // Remembering an answer is not skill. A miss is left out too, or the rating could only fall.
        let is_familiar = context.history.has_solved(record.hand, &record.rules);
        if is_rated(stakes, attempt) && !is_familiar {
            let before = progress.rating.unwrap_or_default();
            let after = before.after(&record);
            record.rating = Some(after);
            attempt.scorecard.rating = Some(after);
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
        let every_way = self.run.policy().after_a_win == AfterWin::Hunt;
        let worth = self.attempt.worth_after(hints, every_way);
        if self.run.mode().is_personal() { worth } else { 0 }
    }

    /// What `command` would cost, for telling the player beforehand.
    pub fn cost_of(&self, command: &Command) -> Cost {
        let card = &self.attempt.scorecard;
        let free = Cost::default();
        let slip = Cost { star: self.run.status().slip_costs_a_star, ..free };
        let stakes = stakes(&self.run, card);
        let miss = if card.is_open() && stakes >= Stakes::Streak {
            // To say that it was solved before would say that it can be.
            let rating = !self.was_solved_before || self.attempt.may_be_impossible;
            Cost { streak: self.progress.streak, rating, ..free }
        } else {
            slip
        };
        match *command {
            _ if self.allows(command).is_err() => free,
            Command::Hint if self.attempt.asking().is_some() => free,
            Command::Hint if self.run.status().hint_costs_a_star => {
                Cost { star: card.hints == 0, ..free }
            }
            Command::Hint if self.attempt.hint_is_news() => {
                Cost { points: self.worth() - self.worth_after(1), ..free }
            }
            Command::NextAnswer if card.is_chosen => {
                Cost { points: self.worth(), ..self.cost_of_revealing(self.attempt.key()) }
            }
            Command::NextAnswer => Cost { points: self.worth(), ..miss },
            Command::ChooseHand { hand, show_answer: true } => {
                match HandKey::new(hand, self.house_rules()) {
                    same if same == self.attempt.key() => self.cost_of(&Command::NextAnswer),
                    other => self.cost_of_revealing(other),
                }
            }
            Command::Next if !card.is_open_daily() && !self.run.is_done_with(&self.attempt) => {
                let rating = miss.rating && is_rated(stakes, &self.attempt);
                Cost { rating, seconds: self.run.policy().skip_seconds, ..miss }
            }
            _ => free,
        }
    }

    /// Whether the hand on the table can lengthen the streak, or end it.
    pub fn moves_the_streak(&self) -> bool {
        stakes(&self.run, &self.attempt.scorecard) >= Stakes::Streak
    }

    /// Whether the hand on the table can be passed over with no harm done.
    pub fn is_free_to_skip(&self) -> bool {
        stakes(&self.run, &self.attempt.scorecard) == Stakes::Streak
            && self.cost_of(&Command::Next) == Cost::default()
    }

    pub(super) fn catch_up(&mut self, context: &mut Context) {
        catch_up(&mut self.attempt, context.history);
    }

    /// Saves the record of the hand on the table, together with the game.
    pub(super) fn record(&mut self, settle: bool, context: &mut Context) {
        if let Some(record) = record_of(&self.run, &mut self.attempt, settle, context) {
            self.tell_run(News::Recorded(&record), context);
            self.save_with(Some(&record), context);
            self.progress = context.history.progress(self.attempt.rules());
        }
    }

    pub(super) fn win(&mut self, formula: String, context: &mut Context) {
        self.prepare_to_win(context);
        if let Some(win) = self.attempt.credit(self.worth()) {
            self.take_win(win, formula, context);
        }
    }

    /// Brings what the hand is worth up to date.
    pub(super) fn prepare_to_win(&mut self, context: &mut Context) {
        self.catch_up(context);
        let hand = self.attempt.round.hand();
        let rules = *self.attempt.rules();
        let card = &mut self.attempt.scorecard;
        if card.is_chosen && !card.is_won() && context.history.has_solved(hand, &rules) {
            card.count_as_repeat();
        }
    }

    pub(super) fn take_win(&mut self, win: Win, formula: String, context: &mut Context) {
        self.events.push(Event::Won { formula, points: win.points });
        let streak = self.progress.streak;
        let counts = stakes(&self.run, &self.attempt.scorecard) > Stakes::Nothing;
        if counts
            && win.repeats.is_none()
            && !self.has_seen_answers()
            && let Some(way) = self.attempt.newest_way()
        {
            context.history.note(way);
        }
        if win.first {
            self.record_first_win(win, context);
        } else {
            self.record(true, context);
        }
        if counts {
            self.celebrate(win, streak, context);
        }
    }

    fn record_first_win(&mut self, win: Win, context: &mut Context) {
        let rules = *self.attempt.rules();
        let best = context.history.best_seconds(&rules, self.attempt.assessment.level);
        let hands_before = context.history.hands_solved(&rules);
        self.attempt.gains = Gains::default();
        self.tell_run(News::FirstWin, context);
        self.record(true, context);
        let card = &self.attempt.scorecard;
        let hands = context.history.hands_solved(&rules);
        let earned = win.points > 0 && !card.is_chosen && !self.attempt.is_impossible();
        self.attempt.gains.best_time = earned && best.is_some_and(|best| card.seconds < best);
        // The collection is that of the house rules, and a stop may have any others.
        let is_collected = hands > hands_before && rules == *self.house_rules();
        self.attempt.gains.new_hand = is_collected.then_some(hands);
    }
}
