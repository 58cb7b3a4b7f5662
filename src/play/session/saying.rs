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
        let claims = Claims::read(self.attempt.round.hand(), text, self.attempt.rules());
        if let Some((next, value)) = self.slip_in(text, after, &claims) {
            self.attempt.ask(&[next], false)?;
            let reply = self.attempt.take_value(value)?;
            self.after_reply(reply, context);
            return Ok(());
        }
        let typed = self.attempt.read_text(text, after)?;
        // Text that goes on from a card, as `×3=6` does, cannot be read by itself.
        let has_results = claims.has_every_result || (after.is_some() && text.contains('='));
        if !typed.is_whole && !has_results {
            return self.ask(&typed.moves, typed.from_the_deal);
        }
        self.attempt.play_typed(&typed)?;
        self.attempt.keep_written(claims.results);
        self.after_moves(&typed.moves, typed.from_the_deal, context);
        self.record_said(context);
        Ok(())
    }

    /// For one step that is typed with a wrong result: its move, and that result.
    fn slip_in(&self, text: &str, after: Option<usize>, claims: &Claims) -> Option<(Move, Number)> {
        let &[(step, value)] = claims.results.as_slice() else { return None };
        let (question, _) = text.split_once(['=', '＝'])?;
        let typed = self.attempt.read_text(question, after).ok()?;
        let &[next] = typed.moves.as_slice() else { return None };
        let played = self.attempt.round.after(&[next], false).ok()?.steps().last()?;
        (played == step && value != step.result).then_some((next, value))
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
    }

    /// At once, since the hand may never be finished. A finish has recorded it already.
    fn record_said(&mut self, context: &mut Context) {
        if self.attempt.is_open() && !self.attempt.scorecard.tries.said.is_empty() {
            self.record(false, context);
        }
    }
}
