//! A false `=` in an answer.

use crate::rules::{Line, Number, Working};
use crate::text::{Explain, Language, say};

/// A line of an answer in which an `=` joins unequal things.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    /// Which line it is, from 1. Only lines with arithmetic count, however they are parted.
    pub line: usize,
    /// The right value of the step in that line.
    pub value: Number,
    pub(super) is_only_line: bool,
    pub(super) step: String,
    /// What the step is said to equal, and its own value if it is no plain number.
    pub(super) claim: (String, Option<Number>),
    /// The steps that were meant, when they are right and only run on from one another.
    pub(super) rewritten: Option<String>,
}

impl Slip {
    /// The first side that is not worth `value`, which the side `known` is.
    pub(super) fn first_unequal(line: &Line, known: usize, value: Number) -> Option<usize> {
        (0..line.sides.len())
            .find(|&side| side != known && !line.sides[side].values().contains(&value))
    }

    /// The slip in `line`, given the index, text and value of the side that holds its step.
    pub(super) fn of(
        line: &Line,
        number: usize,
        working: &Working,
        (known, step, value): (usize, String, Number),
    ) -> Option<Self> {
        let wrong = Self::first_unequal(line, known, value)?;
        let between = line.sides.get(known + 1..wrong).unwrap_or_default();
        let nearest = between.iter().rfind(|side| !side.is_number());
        let claim = &line.sides[wrong];
        Some(Self {
            line: number,
            value,
            is_only_line: working.lines.len() == 1,
            step: nearest.map_or(step, |side| side.pretty()),
            claim: (claim.pretty(), claim.values().first().copied().filter(|_| !claim.is_number())),
            rewritten: None,
        })
    }

    /// The slip in `line` as plain arithmetic, whatever numbers are at hand.
    pub(super) fn as_written(line: &Line, number: usize, working: &Working) -> Option<Self> {
        let sides = || line.sides.iter().enumerate();
        let (known, side) = sides()
            .find(|(_, side)| !side.is_number())
            .or_else(|| sides().find(|(_, side)| side.is_step()))?;
        let slip = |&value| Self::of(line, number, working, (known, side.pretty_as_step(), value));
        side.values().iter().map(slip).collect::<Option<Vec<_>>>()?.into_iter().next()
    }
}

impl Explain for Slip {
    fn explain(&self, language: Language) -> String {
        if let Some(steps) = &self.rewritten {
            return say!(language, "check-run-on", steps = steps);
        }
        let (step, value, claim) = (&self.step, self.value.pretty(), &self.claim.0);
        let slip = match self.claim.1 {
            None => say!(language, "check-slip", step = step, value = value, claim = claim),
            Some(other) => {
                say!(
                    language,
                    "check-unequal",
                    step = step,
                    value = value,
                    claim = claim,
                    other = other.pretty()
                )
            }
        };
        if self.is_only_line {
            slip
        } else {
            say!(language, "check-in-line", line = self.line, slip = slip)
        }
    }
}
