//! A player's go at one hand: the round, the help they took, and what it earned.

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

use super::coach::{Coach, Help, Hint, Plan, Told};

use super::{Feat, Milestone, Mode, Rating, Record, Round};
use crate::rules::{Formula, Hand, Rules};
use crate::solver::{Assessment, Technique, Way, assess, method_of, solve};

const POINTS_A_LEVEL: f64 = 100.0;
const SHARE_KEPT_AFTER_A_HINT: f64 = 0.75;
const FEWEST_POINTS: u32 = 10;
const POINTS_FOR_ANOTHER_WAY: u32 = 50;

/// What undo and reset never take back. It is saved: a field keeps its name and meaning for good.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Scorecard {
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
    /// It has been won or given up, and the streak and the rating have taken that into account.
    pub settled: bool,
    pub rating: Option<Rating>,
    /// The player picked these cards, so they prove nothing about skill.
    #[serde(skip_serializing_if = "is_false")]
    pub chosen: bool,
    /// A chosen hand that earns nothing: it was solved or shown before, or it waits elsewhere.
    #[serde(skip_serializing_if = "is_false")]
    pub known: bool,
    /// A hint has been taken since the last way was found.
    #[serde(skip_serializing_if = "is_false")]
    pub helped: bool,
    /// The player has made a move, even if it was taken back.
    #[serde(skip_serializing_if = "is_false")]
    pub touched: bool,
    #[serde(skip_serializing_if = "Told::is_empty")]
    pub told: Told,
    /// A lesson shows its plan unasked. The mode says so anew whenever it lays the hand out.
    #[serde(skip)]
    pub guided: bool,
}

fn is_false(flag: &bool) -> bool {
    !flag
}

impl Scorecard {
    /// Neither won nor given up.
    pub fn is_open(&self) -> bool {
        !self.won && !self.settled && !self.example
    }

    /// A daily hand that can still be solved. Older releases settled one as it was put off.
    pub fn is_open_daily(&self) -> bool {
        self.daily.is_some() && !self.won && !self.forfeited
    }

    /// A guided hand is not one that the player solved alone.
    pub fn hints_in_all(&self) -> u32 {
        self.hints.max(self.guided.into())
    }

    pub fn see_hint(&mut self) {
        self.hints += u32::from(!self.won);
        self.helped = true;
    }

    pub fn see_answers(&mut self) {
        self.peeked = true;
        self.forfeited |= !self.won;
    }

    /// Takes in what the hand's record knows. Nothing that happened is ever taken back.
    pub fn catch_up(&mut self, record: &Record) {
        self.seconds = self.seconds.max(record.seconds);
        self.hints = self.hints.max(record.hints);
        self.peeked |= record.saw_answers;
        self.forfeited |= record.saw_answers;
        self.won |= record.won;
        self.points = self.points.max(record.points);
        self.settled |= record.won || record.saw_answers || record.rating.is_some();
        self.rating = self.rating.or(record.rating);
    }
}

/// Cards in any order, and a target. Whoever can solve it under one set of rules mostly can under all.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Problem(Hand, i64);

impl Problem {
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
    /// The game itself has played a solution to the end.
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
    coach: Coach,
}

impl Attempt {
    /// `None` when the hand has no solution under `rules`.
    pub fn new(hand: Hand, rules: Rules, scorecard: Scorecard) -> Option<Self> {
        let rules = rules.with_cards(hand.cards().len()).ok()?;
        Some(Self {
            assessment: assess(hand, &rules)?,
            solutions: solve(hand, &rules),
            round: Round::new(hand, rules),
            scorecard,
            outcome: Outcome::Open { dead_end: false },
            gains: Gains::default(),
            found: Vec::new(),
            feats: Vec::new(),
            answer: None,
            coach: Coach::default(),
        })
    }

    pub fn rules(&self) -> &Rules {
        self.round.rules()
    }

    pub fn problem(&self) -> Problem {
        Problem::new(self.round.hand(), self.rules())
    }

    pub fn is_untouched(&self) -> bool {
        self.round.moves().is_empty() && !self.scorecard.touched && self.scorecard.hints == 0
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
        if card.peeked || card.known || card.example {
            0
        } else if card.won {
            let hunting = every_way && !self.found.is_empty() && self.ways_left() > 0;
            if hunting && !card.helped && hints == 0 { POINTS_FOR_ANOTHER_WAY } else { 0 }
        } else {
            let full = POINTS_A_LEVEL * f64::from(self.assessment.level.number());
            let kept = full * SHARE_KEPT_AFTER_A_HINT.powf((card.hints_in_all() + hints).into());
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
        self.coach = Coach::teaching(way, help);
        self.scorecard.guided = help <= Help::Plan;
    }

    /// Has the coach look at the cards as they now lie. After a win, hints lead to another way.
    pub fn consult_coach(&mut self) {
        let is_new = |formula: &Formula| {
            let method = method_of(formula, &self.solutions);
            self.found.iter().all(|&(_, found)| found != method)
        };
        let hunts = !self.found.is_empty() && self.ways_left() > 0;
        self.coach.look_at(&self.round, &mut self.scorecard.told, hunts.then_some(&is_new));
    }

    /// Whether the next hint says something new, and so has a price.
    pub fn hint_is_news(&self) -> bool {
        self.coach.has_news(&self.round, &self.scorecard.told)
    }

    pub fn take_hint(&mut self) {
        if self.hint_is_news() {
            self.scorecard.see_hint();
        }
        self.coach.give(&self.round, &mut self.scorecard.told);
    }

    /// Counts as told as many of the first hints as have been paid for.
    pub fn recall_hints(&mut self) {
        self.consult_coach();
        (0..self.scorecard.hints)
            .for_each(|_| self.coach.give(&self.round, &mut self.scorecard.told));
    }

    pub fn show_answer(&mut self, index: usize) {
        self.answer = Some(index);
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

    /// Credits the winning formula with `worth`, unless it repeats an earlier one.
    pub fn credit(&mut self, formula: Formula, worth: u32) -> Win {
        let technique = Technique::of(&formula, self.rules());
        let repeats = self.find(formula);
        let points = if repeats.is_none() { worth } else { 0 };
        let first = !std::mem::replace(&mut self.scorecard.won, true);
        if repeats.is_none() {
            // A hint for the next way is new help, though it may sound like one for this.
            (self.scorecard.helped, self.scorecard.told) = Default::default();
        }
        self.scorecard.points += points;
        Win { first, points, technique, repeats }
    }

    /// The way that was found last, as the solver writes it.
    pub fn newest_way(&self) -> Option<Milestone> {
        let solution = self.solutions.get(self.found.last()?.1?)?.to_string();
        let of = self.solutions.len().try_into().ok()?;
        Some(Milestone::Way { rules: *self.rules(), hand: self.round.hand(), solution, of })
    }

    pub fn record(&self, mode: Mode, streak: u32, at: Timestamp) -> Record {
        let used = self.found.first().map(|(formula, _)| Technique::of(formula, self.rules()));
        Record {
            round: self.scorecard.id,
            at,
            mode,
            rules: *self.rules(),
            hand: self.round.hand(),
            difficulty: self.assessment.difficulty,
            level: self.assessment.level,
            technique: used.unwrap_or(self.assessment.technique),
            won: self.scorecard.won,
            seconds: self.scorecard.seconds,
            hints: self.scorecard.hints_in_all(),
            saw_answers: self.scorecard.forfeited,
            points: self.scorecard.points,
            streak,
            rating: self.scorecard.rating,
            daily: self.scorecard.daily,
        }
    }
}
