//! Playing the hand on the table: moves, undo, hints and answers.

use super::{Session, clock::Replay, is_hunting};
use crate::play::{Context, Denial, Event, Move, Outcome, Round, coach::losing_move, typed};
use crate::play::{attempt::Scorecard, round::Standing};

impl Session {
    /// Plays all of `moves`, or none.
    pub(super) fn play(
        &mut self,
        moves: &[Move],
        from_the_deal: bool,
        context: &mut Context,
    ) -> Result<(), Denial> {
        let round = self.attempt.round.after(moves, from_the_deal)?;
        (self.attempt.round, self.attempt.scorecard.touched) = (round, true);
        self.events.extend(from_the_deal.then_some(Event::Rewound));
        self.events.extend(moves.iter().copied().map(Event::Combined));
        self.after_players_move(context);
        Ok(())
    }

    pub(super) fn play_text(
        &mut self,
        text: &str,
        after: Option<usize>,
        context: &mut Context,
    ) -> Result<(), Denial> {
        let round = &self.attempt.round;
        let typed = typed::read(round, text, after)
            .map_err(|denial| typed::wrong_way_round(round, text, after).unwrap_or(denial))?;
        self.play(&typed.moves, typed.from_the_deal, context)?;
        if let Outcome::Lost { mended, .. } = &mut self.attempt.outcome {
            *mended = typed.mended;
        }
        Ok(())
    }

    pub(super) fn undo(&mut self) {
        self.events.extend(self.attempt.round.undo().map(Event::Undone));
        self.take_over();
    }

    pub(super) fn redo(&mut self, context: &mut Context) {
        let Some(redone) = self.attempt.round.redo() else { return };
        self.events.push(Event::Redone(redone));
        // With an answer on show, the move redone may be the game's own.
        if self.attempt.answer.is_some() && self.attempt.round.standing() == Standing::Won {
            self.take_over();
        } else {
            self.after_players_move(context);
        }
    }

    pub(super) fn reset(&mut self) {
        self.attempt.round.reset();
        self.attempt.answer = None;
        self.events.push(Event::Reset);
        self.take_over();
    }

    pub(super) fn hint(&mut self, context: &mut Context) {
        self.replay = Replay::default();
        if self.attempt.round.standing() == Standing::Won && is_hunting(&self.run, &self.attempt) {
            self.reset();
        }
        let is_news = self.attempt.hint_is_news();
        self.attempt.take_hint();
        if self.attempt.hint().is_none() {
            return;
        }
        self.events.push(Event::Hinted);
        if is_news {
            self.run.on_hint();
            self.carry_help_over(Scorecard::see_hint, context);
        }
        // A daily hand can be dealt again, and must remember its hints even after a crash.
        if self.attempt.scorecard.daily.is_some() {
            self.record(false, context);
        }
    }

    pub(super) fn next_answer(&self) -> usize {
        self.attempt.answer.map_or(0, |shown| shown + 1)
    }

    pub(super) fn show_answer(&mut self, index: usize, context: &mut Context) {
        let of = self.attempt.solutions.len();
        let index = index % of;
        self.replay = Replay::default();
        self.attempt.show_answer(index);
        self.run.on_answer();
        self.events.push(Event::Answered { index, of });
        if !self.attempt.scorecard.peeked {
            self.catch_up(context);
            self.attempt.scorecard.see_answers();
            self.note_revealed(self.attempt.problem());
            self.record(true, context);
            self.carry_help_over(Scorecard::see_answers, context);
        }
    }

    pub(super) fn play_answer(&mut self) {
        if self.attempt.answer.is_some() {
            self.attempt.round.reset();
            self.events.push(Event::Rewound);
            self.survey_table();
            self.replay = Replay::of_answer(&self.attempt);
        }
    }

    fn after_players_move(&mut self, context: &mut Context) {
        self.take_over();
        let Some(formula) = self.attempt.round.last_card().map(|card| card.formula.clone()) else {
            return;
        };
        if self.attempt.round.standing() == Standing::Won {
            self.win(formula, context);
            if self.run.deals_at_once() {
                self.next(context);
            }
            return;
        }
        self.record(false, context);
        self.events.push(Event::Lost { formula: formula.to_string() });
        if let Some(missed) = self.run.on_loss(&self.attempt) {
            self.hand_cards_back(missed);
        }
    }

    /// A new round, so that the next player cannot redo the last one's moves.
    pub(super) fn hand_cards_back(&mut self, why: Event) {
        self.attempt.round = Round::new(self.attempt.round.hand(), *self.attempt.rules());
        self.events.extend([Event::Rewound, why]);
        self.survey_table();
    }

    /// The player has moved the cards, so the game stops playing them.
    fn take_over(&mut self) {
        self.replay = Replay::default();
        self.survey_table();
    }

    /// Works out how the cards stand. The target counts as shown, until it is credited as a win.
    pub(super) fn survey_table(&mut self) {
        let losing_move = losing_move(&self.attempt.round);
        self.attempt.consult_coach();
        if let Some(index) = self.attempt.answer {
            self.attempt.show_answer(index);
        }
        self.attempt.outcome = match self.attempt.round.standing() {
            Standing::Open => Outcome::Open { dead_end: losing_move.is_some() },
            Standing::Lost => Outcome::Lost { losing_move, mended: None },
            Standing::Won => Outcome::Shown,
        };
    }
}
