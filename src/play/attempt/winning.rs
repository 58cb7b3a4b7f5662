//! A win: which way it is, and what it earns.

use super::{Attempt, Outcome};
use crate::play::scorecard::{Effort, Purpose};
use crate::play::{Milestone, round::Position};
use crate::rules::Formula;
use crate::solver::{Technique, Way, method_of, way_of};

const POINTS_A_LEVEL: f64 = 100.0;
const SHARE_KEPT_AFTER_A_HINT: f64 = 0.75;
const LEAST_SHARE_AFTER_HINTS: f64 = 0.15;
const SHARE_KEPT_BY_TRYING: f64 = 0.1;
pub(super) const FEWEST_POINTS: u32 = 10;
const POINTS_FOR_ANOTHER_WAY: u32 = 50;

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

impl Attempt {
    pub fn ways_left(&self) -> usize {
        self.solutions.len().saturating_sub(self.found.len())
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

    /// How the player made the target that is on the table.
    pub fn winning_way(&self) -> Option<Way> {
        let is_own = matches!(self.outcome, Outcome::Won(_)) && !self.scorecard.has_peeked();
        way_of(&self.round.last_card().filter(|_| is_own)?.formula, self.rules())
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

    pub(super) fn take_win(&mut self, win: Win) {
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
