//! Saying that there is no solution, and the misses that end a hand at once.

use super::{Session, clock::Replay};
use crate::play::modes::{AfterWin, News};
use crate::play::{Command, Context, Denial, Event, Miss, NO_SOLUTION, scorecard::Effort};

impl Session {
    pub(super) fn claim_no_solution(&mut self, context: &mut Context) -> Result<(), Denial> {
        let is_over = self.run.is_done_with(&self.attempt);
        if !self.attempt.is_impossible() && (is_over || self.attempt.scorecard.is_won()) {
            return Err(Denial::AlreadySolvable);
        }
        self.replay = Replay::default();
        self.events.push(Event::Rewound);
        self.prepare_to_win(context);
        if let Some(win) = self.attempt.claim_no_solution(self.worth()) {
            self.take_win(win, NO_SOLUTION.into(), context);
            if self.run.policy().after_a_win == AfterWin::DealAtOnce {
                self.next(context);
            }
            return Ok(());
        }
        self.events.push(Event::Lost { formula: NO_SOLUTION.into() });
        if self.run.forbids(&Command::NextAnswer).is_some() {
            self.tell_run(News::Loss(&Miss::HasSolution), context);
        } else {
            // The player now knows that there is a way, so the hand is given up.
            self.show_answer(0, context);
            self.events.push(Event::Missed(Miss::HasSolution));
        }
        Ok(())
    }

    /// For a run that goes straight on to its next hand.
    pub(super) fn miss(&mut self, why: Miss, context: &mut Context) {
        let card = &mut self.attempt.scorecard;
        card.effort = card.effort.max(Effort::Alone);
        self.record(true, context);
        self.deal(context);
        self.events.push(Event::Missed(why));
    }
}
