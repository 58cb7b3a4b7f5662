//! Steps that are played at once, and steps that wait for the player to say their result.

use super::{Session, clock::Replay};
use crate::play::attempt::Reply;
use crate::play::{Context, Denial, Event, Move};
use crate::rules::Number;
use crate::solver::Claims;

impl Session {
    pub(super) fn combine(&mut self, next: Move, context: &mut Context) -> Result<(), Denial> {
        if self.attempt.asks_results {
            return self.ask(&[next], false);
        }
        self.attempt.play(&[next], false)?;
        self.after_moves(&[next], false, context);
        Ok(())
    }

    pub(super) fn play_text(
        &mut self,
        text: &str,
        after: Option<usize>,
        context: &mut Context,
    ) -> Result<(), Denial> {
        if !self.attempt.asks_results {
            let typed = self.attempt.play_text(text, after)?;
            self.after_moves(&typed.moves, typed.from_the_deal, context);
            return Ok(());
        }
        let lead = after.and_then(|place| self.attempt.round.card(place));
        let in_full = lead.map(|card| card.value.as_operand()).unwrap_or_default() + text;
        let claims = Claims::read(self.attempt.round.hand(), &in_full, self.attempt.rules());
        if let Some(steps) = self.steps_up_to_a_slip(&claims, after) {
            for (next, value) in steps {
                self.attempt.ask(&[next], false)?;
                let reply = self.attempt.take_value(value)?;
                self.after_reply(reply, context);
            }
            return Ok(());
        }
        let typed = match self.attempt.read_text(text, after) {
            Err(denial) if denial.is_a_false_result() => {
                return self.ask_before_equals(text, after).map_err(|_| denial);
            }
            other => other?,
        };
        if !typed.is_whole && !claims.has_every_result {
            return self.ask(&typed.moves, typed.from_the_deal);
        }
        self.attempt.play_typed(&typed)?;
        self.attempt.keep_written(claims.results);
        self.after_moves(&typed.moves, typed.from_the_deal, context);
        self.record_said(context);
        Ok(())
    }

    /// The typed steps as moves with their values, if they can be played in turn and the last has slipped.
    fn steps_up_to_a_slip(
        &self,
        claims: &Claims,
        after: Option<usize>,
    ) -> Option<Vec<(Move, Number)>> {
        let mut round = self.attempt.round.clone();
        let mut steps = Vec::new();
        for &(step, value) in &claims.results {
            let place_of = |number: Number, taken: Option<usize>| {
                let holders = round
                    .cards()
                    .filter(|&(place, card)| card.value == number && Some(place) != taken);
                holders.map(|(place, _)| place).min_by_key(|&place| Some(place) != after)
            };
            let left = place_of(step.left, None)?;
            let next =
                Move { left, operator: step.operator, right: place_of(step.right, Some(left))? };
            round.play(next).ok()?;
            steps.push((next, value));
            if value != step.result {
                return Some(steps);
            }
        }
        None
    }

    /// For `(8-6)*3=7`. Refusing it would give the result away, and not say which step had slipped.
    fn ask_before_equals(&mut self, text: &str, after: Option<usize>) -> Result<(), Denial> {
        let question = text.split(['=', '＝']).next().unwrap_or(text);
        let typed = self.attempt.read_text(question, after)?;
        self.ask(&typed.moves, typed.from_the_deal)
    }

    fn ask(&mut self, moves: &[Move], from_the_deal: bool) -> Result<(), Denial> {
        self.attempt.ask(moves, from_the_deal)?;
        self.replay = Replay::default();
        self.events.extend(from_the_deal.then_some(Event::Rewound));
        self.events.push(Event::Asked);
        Ok(())
    }

    pub(super) fn say(&mut self, text: &str, context: &mut Context) -> Result<(), Denial> {
        let reply = self.attempt.say(text)?;
        self.after_reply(reply, context);
        Ok(())
    }

    fn after_reply(&mut self, reply: Reply, context: &mut Context) {
        match reply {
            Reply::Right(next) => {
                self.after_moves(&[next], false, context);
                self.events.extend(self.attempt.asking().map(|_| Event::Asked));
            }
            Reply::Slip => {
                self.replay = Replay::default();
                self.events.push(Event::Slipped);
            }
        }
        self.record_said(context);
        if reply == Reply::Slip && self.help_a_guesser() {
            self.events.push(Event::Hinted);
        }
    }

    /// At once, since the hand may never be finished. A finish has recorded it already.
    fn record_said(&mut self, context: &mut Context) {
        if self.attempt.is_open() && !self.attempt.scorecard.tries.said.is_empty() {
            self.record(false, context);
        }
    }
}
