//! One hand, played: moves, typed text, undo and hints, and what a win earns. It needs no history.

mod asking;
mod claiming;
mod helping;
mod recording;
mod winning;

pub use asking::{Asking, Reply};
pub use claiming::{NO_SOLUTION, says_no_solution};
use serde::{Deserialize, Serialize};
pub use winning::{Gains, Win};

use super::coach::{Coach, losing_move};
use super::scorecard::{Effort, Scorecard};
use super::typed::{self, Typed};
use super::{Denial, Feat, Move, Round, round::Position};
use crate::rules::{Formula, Hand, Rules};
use crate::solver::{Assessment, Way, solve};

/// Cards in any order, and a target. Whoever can solve it under one set of rules mostly can under all.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct HandKey(Hand, i64);

impl HandKey {
    pub fn new(hand: Hand, rules: &Rules) -> Self {
        Self(hand.sorted(), rules.target())
    }
}

/// How the cards on the table stand.
#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Open {
        /// The target is out of reach.
        dead_end: bool,
    },
    Won(Win),
    Lost {
        /// The index of the move that put the target out of reach.
        losing_move: Option<usize>,
        /// The typed formula with other brackets, if that is all it takes.
        mended: Option<String>,
    },
    /// The target is on the table, and has not been credited: the game itself may have played it.
    Shown,
}

pub struct Attempt {
    pub round: Round,
    pub scorecard: Scorecard,
    pub outcome: Outcome,
    pub gains: Gains,
    pub solutions: Vec<Formula>,
    pub assessment: Assessment,
    /// The player's own formulas, each with the index of the solution that it is.
    pub found: Vec<(Formula, Option<usize>)>,
    /// What the latest win is celebrated for, the greatest first.
    pub feats: Vec<Feat>,
    /// Which of the solutions is on show.
    pub answer: Option<usize>,
    /// Whether the player says each step's result.
    pub asks_results: bool,
    /// Whether the player has to reckon with there being no solution.
    pub may_be_impossible: bool,
    asking: Option<Asking>,
    coach: Coach,
    /// A lesson shows its plan from the start.
    is_guided: bool,
    taught_way: Option<Way>,
}

impl Attempt {
    /// `None` when the hand has no solution, and `rules` deal no such hands.
    pub fn new(hand: Hand, rules: Rules, scorecard: Scorecard) -> Option<Self> {
        let rules = rules.with_cards(hand.cards().len()).ok()?;
        Some(Self {
            assessment: Assessment::for_play(hand, &rules)?,
            solutions: solve(hand, &rules),
            round: Round::new(hand, rules),
            scorecard,
            outcome: Outcome::Open { dead_end: false },
            gains: Gains::default(),
            found: Vec::new(),
            feats: Vec::new(),
            answer: None,
            asks_results: false,
            may_be_impossible: rules.has_impossible(),
            asking: None,
            coach: Coach::default(),
            is_guided: false,
            taught_way: None,
        })
    }

    /// A hand that is played by itself, with no run to lay it out.
    pub fn alone(hand: Hand, rules: Rules) -> Option<Self> {
        let mut attempt = Self::new(hand, rules, Scorecard::default())?;
        attempt.survey();
        Some(attempt)
    }

    /// Plays all of `moves`, or none. If they make the target, it is for [`Self::credit`] to say so.
    pub fn play(&mut self, moves: &[Move], from_the_deal: bool) -> Result<(), Denial> {
        self.round = self.round.after(moves, from_the_deal)?;
        self.scorecard.effort = self.scorecard.effort.max(Effort::Alone);
        if self.round.position() == Position::Lost && !self.scorecard.is_won() {
            self.scorecard.tries.wrong_finishes += 1;
        }
        self.survey();
        Ok(())
    }

    /// With `after`, the text goes on from the card at that place: `×3`.
    pub fn play_text(&mut self, text: &str, after: Option<usize>) -> Result<Typed, Denial> {
        let typed = self.read_text(text, after)?;
        self.play_typed(&typed)?;
        Ok(typed)
    }

    pub fn read_text(&self, text: &str, after: Option<usize>) -> Result<Typed, Denial> {
        typed::read(&self.round, text, after)
            .map_err(|denial| typed::refused_step(&self.round, text, after).unwrap_or(denial))
    }

    pub fn play_typed(&mut self, typed: &Typed) -> Result<(), Denial> {
        self.play(&typed.moves, typed.from_the_deal)?;
        if let Outcome::Lost { mended, .. } = &mut self.outcome {
            mended.clone_from(&typed.mended);
            let is_blind = self.asks_results && typed.is_whole && !self.scorecard.is_won();
            self.scorecard.tries.typed_blindly |= is_blind;
        }
        Ok(())
    }

    pub fn undo(&mut self) -> Option<Move> {
        let undone = self.round.undo();
        self.survey();
        undone
    }

    pub fn redo(&mut self) -> Option<Move> {
        let redone = self.round.redo()?;
        self.survey();
        Some(redone)
    }

    pub fn reset(&mut self) {
        self.round.reset();
        self.answer = None;
        self.survey();
    }

    /// Works out how the cards stand. Call it after changing `round` by hand.
    pub fn survey(&mut self) {
        self.asking = None;
        self.consult_coach();
        if self.answer.is_some() {
            self.coach.take_hints_down();
        }
        // To say where a solution slipped away would say that there is one.
        let losing_move = if self.may_be_impossible { None } else { losing_move(&self.round) };
        self.outcome = match self.round.position() {
            Position::Open => Outcome::Open { dead_end: losing_move.is_some() },
            Position::Lost => Outcome::Lost { losing_move, mended: None },
            Position::Won => Outcome::Shown,
        };
    }

    /// Whether there are still cards to combine.
    pub fn is_open(&self) -> bool {
        matches!(self.outcome, Outcome::Open { .. })
    }

    pub fn rules(&self) -> &Rules {
        self.round.rules()
    }

    pub fn key(&self) -> HandKey {
        HandKey::new(self.round.hand(), self.rules())
    }

    pub fn is_untouched(&self) -> bool {
        let card = &self.scorecard;
        self.round.moves().is_empty() && card.effort == Effort::Untouched && card.hints == 0
    }

    pub fn shown_answer(&self) -> Option<&Formula> {
        self.solutions.get(self.answer?)
    }

    pub fn show_answer(&mut self, index: usize) {
        self.answer = Some(index);
        self.asking = None;
        self.coach.take_hints_down();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hand_is_played_with_no_session_and_no_history() {
        let mut attempt = Attempt::alone("3 3 8 8".parse().unwrap(), Rules::default()).unwrap();
        attempt.take_hint();
        assert!(attempt.plan().is_some());
        attempt.play_text("3+3+8+8", None).unwrap();
        assert!(matches!(attempt.outcome, Outcome::Lost { losing_move: Some(0), .. }));
        assert_eq!(attempt.credit(100), None);
        while attempt.undo().is_some() {}
        attempt.play_text("8/(3-8/3)", None).unwrap();
        assert!(attempt.credit(100).is_some_and(|win| win.first));
        assert_eq!((attempt.scorecard.points, attempt.scorecard.hints), (100, 1));
    }
}
