//! Time at the table: the clocks, an answer that plays itself, and a win that flows on.

use std::collections::VecDeque;

use super::Session;
use crate::play::{Attempt, Command, Context, Event, Move, modes::News};
use crate::solver::in_teaching_order;

const SECONDS_A_STEP: f64 = 1.5;
const SECONDS_FOR_A_WIN: f64 = 3.0;
const SECONDS_FOR_A_FEAT: f64 = 5.0;
const SECONDS_TO_EXPLAIN: f64 = 9.0;

/// A daily hand's time is shared with others, so a crash may take back no more than this.
const SECONDS_BETWEEN_DAILY_SAVES: f64 = 5.0;

/// The moves of the solution on show that the game has yet to play.
#[derive(Default)]
pub struct Replay {
    moves: VecDeque<Move>,
    seconds_to_next: f64,
}

impl Replay {
    pub fn of_answer(attempt: &Attempt) -> Self {
        let answer =
            attempt.shown_answer().map(|answer| in_teaching_order(answer, attempt.rules()));
        let moves = answer.and_then(|formula| attempt.round.moves_for(&formula));
        Self { moves: moves.unwrap_or_default().into(), seconds_to_next: SECONDS_A_STEP }
    }

    pub fn coming(&self) -> Option<Move> {
        self.moves.front().copied()
    }

    fn pass_time(&mut self, seconds: f64) -> Option<Move> {
        self.seconds_to_next -= seconds;
        let due = self.moves.pop_front_if(|_| self.seconds_to_next <= 0.0)?;
        self.seconds_to_next = SECONDS_A_STEP;
        Some(due)
    }
}

impl Session {
    /// Call it only while the cards are on show. Time that the player spent `away`, in another
    /// window, runs down a countdown but is not time spent on the hand.
    pub fn pass_time(&mut self, seconds: f64, away: bool, context: &mut Context) -> Vec<Event> {
        let saved = self.clocks_as_saved();
        if !away && !self.attempt.scorecard.is_won() && self.run.status().lead_in.is_none() {
            self.attempt.scorecard.seconds += seconds;
        }
        self.tell_run(News::Seconds(seconds), context);
        if let Some(next) = self.replay.pass_time(seconds)
            && self.attempt.round.play(next).is_ok()
        {
            self.events.push(Event::Combined(next));
            self.attempt.survey();
        }
        self.seconds_to_next_hand = self.seconds_to_next_hand.map(|left| left - seconds);
        if self.seconds_to_next_hand.is_some_and(|left| left <= 0.0) {
            self.next(context);
        }
        if self.events.is_empty() && self.clocks_as_saved() == saved {
            return Vec::new();
        }
        self.finish(context)
    }

    /// How long the session can be left alone before time changes something.
    pub fn seconds_to_next_change(&self) -> Option<f64> {
        let status = self.run.status();
        let tick =
            status.lead_in.or(status.countdown).map(|seconds| seconds - seconds.ceil() + 1.0);
        let step = self.replay.coming().map(|_| self.replay.seconds_to_next);
        let save = self.daily_seconds().map(|_| SECONDS_BETWEEN_DAILY_SAVES);
        let count_up = status.stopwatch.map(|seconds| 1.0 - seconds.fract());
        [tick, count_up, step, save, self.seconds_to_next_hand]
            .into_iter()
            .flatten()
            .reduce(f64::min)
    }

    /// `None` where the player presses Next, or the hand is not over.
    pub(super) fn pause_before_next_hand(&self) -> Option<f64> {
        let status = self.run.status();
        let pause = match () {
            _ if self.is_listened_to || self.run.setback(&self.attempt).is_some() => {
                SECONDS_TO_EXPLAIN
            }
            _ if !self.attempt.feats.is_empty() => SECONDS_FOR_A_FEAT,
            _ => SECONDS_FOR_A_WIN,
        };
        let flows_on = status.is_wordless || self.is_in_a_lesson;
        (flows_on && self.next_action() == Some(Command::Next)).then_some(pause)
    }

    fn daily_seconds(&self) -> Option<f64> {
        let card = &self.attempt.scorecard;
        card.is_open_daily().then_some(card.seconds)
    }

    /// When this changes, a relaunch would gain time unless the game is saved.
    fn clocks_as_saved(&self) -> [Option<f64>; 2] {
        let status = self.run.status();
        let countdown =
            status.countdown.or(status.stopwatch).filter(|_| self.run.mode().is_personal());
        let daily = self.daily_seconds().map(|seconds| seconds / SECONDS_BETWEEN_DAILY_SAVES);
        [countdown, daily].map(|clock| clock.map(f64::floor))
    }
}
