//! Playing the hand on the table: moves, undo, hints and answers.

use super::{Session, clock::Replay};
use crate::play::modes::{AfterWin, News};
use crate::play::{Command, Context, Event, Miss, Move, Round, Scorecard, round::Position};

impl Session {
    pub(super) fn undo(&mut self) {
        self.replay = Replay::default();
        if self.attempt.stop_asking() {
            return self.events.push(Event::Withdrawn);
        }
        self.events.extend(self.attempt.undo().map(Event::Undone));
    }

    pub(super) fn redo(&mut self, context: &mut Context) {
        let Some(redone) = self.attempt.redo() else { return };
        self.replay = Replay::default();
        self.events.push(Event::Redone(redone));
        // With an answer on show, the move redone may be the game's own.
        if self.attempt.answer.is_none() || self.attempt.round.position() != Position::Won {
            self.judge_last_card(context);
        }
    }

    pub(super) fn reset(&mut self) {
        self.replay = Replay::default();
        self.attempt.reset();
        self.events.push(Event::Reset);
    }

    pub(super) fn hint(&mut self, context: &mut Context) {
        self.replay = Replay::default();
        if self.attempt.asking().is_some() {
            self.attempt.show_picture();
            self.record(false, context);
            return self.events.push(Event::Hinted);
        }
        if self.attempt.round.position() == Position::Won && self.is_hunting() {
            self.reset();
        }
        let is_news = if self.run.status().is_wordless {
            self.attempt.take_hints_up_to_a_step()
        } else {
            self.attempt.take_hint()
        };
        if self.attempt.hint().is_none() && !self.attempt.is_impossible() {
            return;
        }
        self.events.push(Event::Hinted);
        if is_news {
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
        let index = index % of.max(1);
        self.replay = Replay::default();
        self.attempt.show_answer(index);
        self.seconds_to_next_hand = None;
        self.tell_run(News::AnswerShown, context);
        self.events.push(Event::Answered { index, of });
        if !self.attempt.scorecard.has_peeked() {
            self.catch_up(context);
            self.attempt.scorecard.see_answers();
            self.note_revealed(self.attempt.key());
            self.record(true, context);
            self.carry_help_over(Scorecard::see_answers, context);
        }
    }

    pub(super) fn play_answer(&mut self) {
        if self.attempt.shown_answer().is_some() {
            self.attempt.round.reset();
            self.events.push(Event::Rewound);
            self.attempt.survey();
            self.replay = Replay::of_answer(&self.attempt);
        }
    }

    pub(super) fn after_moves(&mut self, moves: &[Move], rewound: bool, context: &mut Context) {
        self.replay = Replay::default();
        if rewound {
            self.events.push(Event::Rewound);
        }
        self.events.extend(moves.iter().copied().map(Event::Combined));
        self.judge_last_card(context);
    }

    fn judge_last_card(&mut self, context: &mut Context) {
        let Some(card) = self.attempt.round.last_card() else { return };
        let formula = card.formula.to_string();
        let value = card.value.pretty();
        let miss = match self.run.status().call {
            Some(call) => call.miss_in(&self.attempt.round),
            None => {
                (self.attempt.round.position() != Position::Won).then_some(Miss::WrongValue(value))
            }
        };
        let Some(miss) = miss else {
            self.win(formula, context);
            if self.run.policy().after_a_win == AfterWin::DealAtOnce {
                self.next(context);
            }
            return;
        };
        self.record(false, context);
        self.events.push(Event::Lost { formula });
        self.tell_run(News::Loss(&miss), context);
        if self.help_a_guesser() {
            self.events.push(Event::Hinted);
        }
    }

    /// Wherever hints are allowed. Tells whether more help is on show than before.
    pub(super) fn help_a_guesser(&mut self) -> bool {
        let is_allowed =
            self.run.mode().is_personal() && self.run.forbids(&Command::Hint).is_none();
        is_allowed && self.attempt.help_a_guesser()
    }

    /// A new round, so that the next player cannot redo the last one's moves.
    pub(super) fn hand_cards_back(&mut self) {
        self.attempt.round = Round::new(self.attempt.round.hand(), *self.attempt.rules());
        self.attempt.survey();
        self.events.push(Event::Rewound);
    }
}
