//! One hand, played: moves, typed text, undo and hints, and what a win earns. It needs no history.

mod asking;
mod claiming;
mod recording;

pub use asking::{Asking, Reply};
pub use claiming::{NO_SOLUTION, says_no_solution};
use serde::{Deserialize, Serialize};

use super::coach::{Coach, Help, Hint, Plan, losing_move};
use super::scorecard::{Effort, Purpose, Scorecard};
use super::typed::{self, Typed};
use super::{Denial, Feat, Milestone, Move, Round, round::Position};
use crate::rules::{Formula, Hand, Rules};
use crate::solver::{Assessment, Technique, Way, method_of, solve, way_of};

const POINTS_A_LEVEL: f64 = 100.0;
const SHARE_KEPT_AFTER_A_HINT: f64 = 0.75;
const LEAST_SHARE_AFTER_HINTS: f64 = 0.15;
const SHARE_KEPT_BY_TRYING: f64 = 0.1;
const FEWEST_POINTS: u32 = 10;
const POINTS_FOR_ANOTHER_WAY: u32 = 50;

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

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Win {
    pub first: bool,
    pub points: u32,
    pub technique: Technique,
    /// Which of the ways already found this one is the same as.
    pub repeats: Option<usize>,
}

/// What a first win did for the player.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gains {
    /// Quicker than any earlier hand of its level.
    pub best_time: bool,
    pub rating_change: Option<f64>,
    /// Its number among the different hands solved, if it had never been solved before.
    pub new_hand: Option<u64>,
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

    /// A plan that was shown unasked counts as one.
    pub fn hints_in_all(&self) -> u32 {
        let has_plan = self.help() <= Help::Plan;
        self.scorecard.hints.max(has_plan.into())
    }

    /// Whether the player is trying everything, on a hand that they have yet to win.
    pub fn is_guessing(&self) -> bool {
        !self.scorecard.is_won() && self.scorecard.tries.is_guessing(self.rules())
    }

    /// Gives a player who is guessing the plan, and later the steps. Tells whether that is more than before.
    pub fn help_a_guesser(&mut self) -> bool {
        let is_still_lost = self.scorecard.tries.is_still_lost(self.rules());
        let help = if is_still_lost { Help::Steps } else { Help::Plan };
        let is_more = self.is_guessing() && help < self.help();
        if is_more {
            self.coach.help = help;
            self.consult_coach();
        }
        is_more
    }

    pub fn ways_left(&self) -> usize {
        self.solutions.len().saturating_sub(self.found.len())
    }

    pub fn shown_answer(&self) -> Option<&Formula> {
        self.solutions.get(self.answer?)
    }

    /// What the next win would earn after this many more hints. A hand earns once, unless
    /// `every_way` is the goal.
    pub fn worth_after(&self, hints: u32, every_way: bool) -> u32 {
        let card = &self.scorecard;
        if card.has_peeked() || card.purpose != Purpose::Points {
            0
        } else if card.is_won() {
            let hunting = every_way && !self.found.is_empty() && self.ways_left() > 0;
            let is_alone = card.effort != Effort::Hinted && hints == 0;
            if hunting && is_alone { POINTS_FOR_ANOTHER_WAY } else { 0 }
        } else {
            let full = POINTS_A_LEVEL * f64::from(self.level_for_points().number());
            let after_hints = SHARE_KEPT_AFTER_A_HINT.powf((self.hints_in_all() + hints).into());
            let after_hints = after_hints.max(LEAST_SHARE_AFTER_HINTS);
            let kept = full * if self.is_guessing() { SHARE_KEPT_BY_TRYING } else { after_hints };
            ((kept / 5.0).round() as u32 * 5).max(FEWEST_POINTS)
        }
    }

    /// The latest hint for the cards now on the table.
    pub fn hint(&self) -> Option<&Hint> {
        self.coach.hint()
    }

    pub fn plan(&self) -> Option<&Plan> {
        self.coach.plan()
    }

    pub fn help(&self) -> Help {
        self.coach.help
    }

    /// Has the coach lead along `way`, with that much help unasked.
    pub fn teach(&mut self, way: Way, help: Help) {
        self.taught_way = Some(way.clone());
        self.coach = Coach::teaching(way, help);
        self.is_guided = help <= Help::Plan;
    }

    /// The way that is being taught, unless the player's steps have left it.
    pub fn lesson_way(&self) -> Option<&Way> {
        self.taught_way.as_ref().filter(|way| way.resumed(&self.round.values()).is_some())
    }

    /// How the player made the target that is on the table.
    pub fn winning_way(&self) -> Option<Way> {
        let is_own = matches!(self.outcome, Outcome::Won(_)) && !self.scorecard.has_peeked();
        way_of(&self.round.last_card().filter(|_| is_own)?.formula, self.rules())
    }

    /// Has the coach look at the cards as they now lie. After a win, hints lead to another way,
    /// or in a lesson back to the one that is taught.
    pub fn consult_coach(&mut self) {
        if self.is_impossible() {
            return;
        }
        let is_new = |formula: &Formula| {
            let method = method_of(formula, &self.solutions);
            self.found.iter().all(|&(_, found)| found != method)
        };
        let hunts = !self.found.is_empty() && self.ways_left() > 0 && self.taught_way.is_none();
        let starts_again = !self.found.is_empty() && self.round.moves().is_empty();
        if let Some(way) = self.taught_way.clone().filter(|_| starts_again) {
            self.coach = Coach::teaching(way, self.coach.help);
        }
        self.coach.look_at(&self.round, &mut self.scorecard.told, hunts.then_some(&is_new));
    }

    /// Whether the next hint says something new, and so has a price.
    pub fn hint_is_news(&self) -> bool {
        if self.is_impossible() {
            return !self.is_known_impossible();
        }
        self.coach.has_news(&self.round, &self.scorecard.told)
    }

    /// Tells whether it was news.
    pub fn take_hint(&mut self) -> bool {
        let is_news = self.hint_is_news();
        if is_news {
            self.scorecard.see_hint();
        }
        if !self.is_impossible() {
            self.coach.give(&self.round, &mut self.scorecard.told);
        }
        is_news
    }

    /// As one hint, it passes over those that have to be read, up to one that can be pointed out.
    /// Tells whether any of that was news.
    pub fn take_hints_up_to_a_step(&mut self) -> bool {
        let mut is_news = false;
        while self.hint().is_none_or(Hint::needs_reading) && self.coach.has_more() {
            is_news |= self.hint_is_news();
            self.coach.give(&self.round, &mut self.scorecard.told);
        }
        if is_news {
            self.scorecard.see_hint();
        }
        is_news
    }

    /// Counts as told as many of the first hints as have been paid for.
    pub fn recall_hints(&mut self) {
        self.consult_coach();
        for _ in 0..self.scorecard.hints {
            self.coach.give(&self.round, &mut self.scorecard.told);
        }
    }

    pub fn show_answer(&mut self, index: usize) {
        self.answer = Some(index);
        self.asking = None;
        self.coach.take_hints_down();
    }

    /// Notes a way to the target, and returns which of those found before it repeats.
    pub fn find(&mut self, formula: Formula) -> Option<usize> {
        let method = method_of(&formula, &self.solutions);
        let repeats = self.found.iter().position(|&(_, found)| found == method);
        if repeats.is_none() {
            self.found.push((formula, method));
        }
        repeats
    }

    /// If the cards make the target, counts that as the player's win. A new way earns `worth`.
    pub fn credit(&mut self, worth: u32) -> Option<Win> {
        let winner = self.round.last_card().filter(|_| self.round.position() == Position::Won)?;
        let formula = winner.formula.clone();
        let technique = Technique::of(&formula, self.rules());
        let repeats = self.find(formula);
        let points = if repeats.is_none() { worth } else { 0 };
        let win = Win { first: !self.scorecard.is_won(), points, technique, repeats };
        if repeats.is_none() {
            // A hint for the next way is new help, though it may sound like one for this.
            self.scorecard.effort = Effort::Alone;
            self.scorecard.told.clear();
        }
        self.take_win(win);
        Some(win)
    }

    fn take_win(&mut self, win: Win) {
        if win.first {
            self.scorecard.first_win = Some(self.kind_of_win());
        }
        self.scorecard.won = true;
        self.scorecard.points += win.points;
        self.outcome = Outcome::Won(win);
        self.answer = None;
    }

    /// The way that was found last, as the solver writes it.
    pub fn newest_way(&self) -> Option<Milestone> {
        let solution = self.solutions.get(self.found.last()?.1?)?.to_string();
        let of = self.solutions.len().try_into().ok()?;
        Some(Milestone::Way { rules: *self.rules(), hand: self.round.hand(), solution, of })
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
