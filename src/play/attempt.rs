//! A player's go at one hand: the round, the help they took, and what it earned.

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

use super::{Coach, Hint, Mode, Rating, Record, Round};
use crate::rules::{Formula, Hand, Rules};
use crate::solver::{Assessment, Technique, assess, method_of, solve};

const POINTS_A_LEVEL: f64 = 100.0;
const SHARE_KEPT_AFTER_A_HINT: f64 = 0.75;
const FEWEST_POINTS: u32 = 10;
const POINTS_FOR_ANOTHER_WAY: u32 = 50;

/// What undo and reset never take back.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ledger {
    pub id: i64,
    pub daily: Option<(Date, usize)>,
    /// A hand put out to be shown and not played, which counts for nothing.
    pub example: bool,
    pub seconds: f64,
    pub hints: u32,
    /// The answers have been seen, so nothing more can be earned.
    pub peeked: bool,
    /// They were seen before the first win.
    pub forfeited: bool,
    pub won: bool,
    pub points: u32,
    /// The streak and the rating have taken this hand into account.
    pub settled: bool,
    pub rating: Option<Rating>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Win {
    pub first: bool,
    pub points: u32,
    pub technique: Technique,
    /// Which of the ways already found this one is the same as.
    pub repeats: Option<usize>,
}

pub struct Attempt {
    pub round: Round,
    pub ledger: Ledger,
    pub solutions: Vec<Formula>,
    pub assessment: Assessment,
    /// The player's own formulas, one for each distinct solution that they found.
    pub found: Vec<Formula>,
    /// The hint for the cards now on the table.
    pub hint: Option<Hint>,
    /// Which of the solutions is on show.
    pub answer: Option<usize>,
    coach: Coach,
    /// A hint has been taken since the last way was found.
    helped: bool,
}

impl Attempt {
    /// `None` when the hand has no solution under `rules`.
    pub fn new(hand: Hand, rules: Rules) -> Option<Self> {
        let rules = rules.with_cards(hand.cards().len()).ok()?;
        Some(Self {
            assessment: assess(hand, &rules)?,
            solutions: solve(hand, &rules),
            round: Round::new(hand, rules),
            ledger: Ledger { id: rand::random(), ..Ledger::default() },
            found: Vec::new(),
            hint: None,
            answer: None,
            coach: Coach::default(),
            helped: false,
        })
    }

    pub fn rules(&self) -> &Rules {
        self.round.rules()
    }

    pub fn is_untouched(&self) -> bool {
        self.round.moves().is_empty() && !self.round.can_redo() && self.ledger.hints == 0
    }

    pub fn found_every_way(&self) -> bool {
        self.found.len() >= self.solutions.len()
    }

    /// What a first win would earn now.
    pub fn worth(&self) -> u32 {
        if self.ledger.peeked {
            return 0;
        }
        let full = POINTS_A_LEVEL * f64::from(self.assessment.level.number());
        let kept = full * SHARE_KEPT_AFTER_A_HINT.powf(self.ledger.hints.into());
        ((kept / 5.0).round() as u32 * 5).max(FEWEST_POINTS)
    }

    /// Asks the coach, and returns whether there was anything to say. Hearing it again is free.
    pub fn take_hint(&mut self) -> bool {
        let hint = self.coach.hint(&self.round);
        if hint.is_some() && hint != self.hint && !self.ledger.won {
            self.ledger.hints += 1;
        }
        self.helped |= hint.is_some();
        self.hint = hint;
        self.hint.is_some()
    }

    /// Shows the next solution, wrapping round, and returns its index.
    pub fn next_answer(&mut self) -> usize {
        self.ledger.peeked = true;
        self.ledger.forfeited |= !self.ledger.won;
        self.hint = None;
        *self.answer.insert(self.answer.map_or(0, |shown| (shown + 1) % self.solutions.len()))
    }

    pub fn shown_answer(&self) -> Option<&Formula> {
        self.solutions.get(self.answer?)
    }

    /// Credits the winning formula. A hand earns once, unless `every_way` is the goal.
    pub fn credit(&mut self, formula: Formula, every_way: bool) -> Win {
        let method = method_of(&formula, &self.solutions);
        let repeats =
            self.found.iter().position(|found| method_of(found, &self.solutions) == method);
        let first = !self.ledger.won;
        let points = match repeats {
            None if first => self.worth(),
            None if every_way && !self.ledger.peeked && !self.helped => POINTS_FOR_ANOTHER_WAY,
            _ => 0,
        };
        let technique = Technique::of(&formula, self.rules());
        if repeats.is_none() {
            self.found.push(formula);
            self.helped = false;
        }
        self.ledger.won = true;
        self.ledger.points += points;
        Win { first, points, technique, repeats }
    }

    pub fn record(&self, mode: Mode, streak: u32) -> Record {
        let used = self.found.first().map(|formula| Technique::of(formula, self.rules()));
        Record {
            round: self.ledger.id,
            at: Timestamp::now(),
            mode,
            rules: *self.rules(),
            hand: self.round.hand(),
            difficulty: self.assessment.difficulty,
            level: self.assessment.level,
            technique: used.unwrap_or(self.assessment.technique),
            won: self.ledger.won,
            seconds: self.ledger.seconds,
            hints: self.ledger.hints,
            saw_answers: self.ledger.forfeited,
            points: self.ledger.points,
            streak,
            rating: self.ledger.rating,
            daily: self.ledger.daily,
        }
    }

    /// Takes up an unsolved hand where its record left off, so it stays one record.
    pub fn continue_from(&mut self, record: &Record) {
        self.ledger.id = record.round;
        self.ledger.seconds = record.seconds;
        self.ledger.hints = record.hints;
        self.ledger.rating = record.rating;
        self.ledger.settled = record.rating.is_some();
    }
}
