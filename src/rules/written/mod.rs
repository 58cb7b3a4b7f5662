//! An answer as a person writes it: a formula, steps or working, among labels, marks and markup.
//!
//! `markup` and `prose` leave only the arithmetic, which `lines` cuts up. Where the text could be
//! cut in several ways, each reading is kept, and the checker takes the one that works.

mod draft;
mod lines;
mod markup;
mod prose;
mod side;
mod spelling;

use super::{Formula, Number, Step, SyntaxError, token::Token, typed};
use draft::Draft;
use lines::{Gap, Piece};
use prose::{ARROW, BREAK, ListMarks, NO_SOLUTION};
pub use side::{Bound, Side};
pub use spelling::read_number;

#[derive(Debug)]
pub enum Written {
    NoSolution,
    /// The likeliest first. There is at least one.
    Readings(Vec<Working>),
}

/// One line or more.
#[derive(Clone, Debug, PartialEq)]
pub struct Working {
    pub lines: Vec<Line>,
}

/// One side or more, which are said to be equal.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub sides: Vec<Side>,
}

impl Written {
    pub fn read(text: &str) -> Result<Self, SyntaxError> {
        if text.chars().nth(Formula::MOST_CHARACTERS).is_some() {
            return Err(SyntaxError::TooLong);
        }
        let mut plain = Draft::new(text);
        markup::take_off(&mut plain);
        let mut drafts = Vec::new();
        let mut readings = Vec::new();
        let mut first_error = None;
        let by_marks = [ListMarks::Spaced, ListMarks::None, ListMarks::Counted]
            .map(|marks| (plain.clone(), marks));
        let others = prose::repunctuated(&plain).map(|draft| (draft, ListMarks::Spaced));
        for (mut draft, marks) in by_marks.into_iter().chain(others) {
            prose::read_through(&mut draft, marks);
            if drafts.contains(&draft.text) {
                continue;
            }
            let pieces = lines::pieces(&draft);
            if says_no_solution(&pieces) {
                return Ok(Self::NoSolution);
            }
            let mixed = lines::with_mixed_numbers(&pieces);
            for pieces in [pieces].iter().chain(&mixed) {
                for gap in [Gap::BetweenNumbers, Gap::AnySpace, Gap::Stroke] {
                    match lines::cut(pieces, gap).map(|lines| Working { lines }) {
                        Ok(working) if readings.contains(&working) => {}
                        Ok(working) => readings.push(working),
                        Err(error) => _ = first_error.get_or_insert(error),
                    }
                }
            }
            drafts.push(draft.text);
        }
        match first_error {
            Some(error) if readings.is_empty() => Err(in_the_writers_signs(error, text)),
            _ => Ok(Self::Readings(readings)),
        }
    }
}

/// "No solution", "it can't make 24", and nothing that is arithmetic.
fn says_no_solution(pieces: &[Piece]) -> bool {
    let is_idle = |piece: &Piece| {
        matches!(piece.token(), Token::Word(_) | Token::Open(_) | Token::Close(_))
            || [NO_SOLUTION, BREAK, ARROW, '!'].iter().any(|&sign| piece.is(sign))
    };
    pieces.iter().any(|piece| piece.is(NO_SOLUTION)) && pieces.iter().all(is_idle)
}

fn in_the_writers_signs(error: SyntaxError, text: &str) -> SyntaxError {
    match error {
        SyntaxError::UnknownSign(sign, at) if sign != '^' => {
            SyntaxError::UnknownSign(text.chars().nth(at - 1).map_or(sign, typed::narrow), at)
        }
        other => other,
    }
}

impl Working {
    /// The formula, when there is one line.
    pub fn lone_formula(&self) -> Option<&Side> {
        let [line] = &self.lines[..] else { return None };
        let formula = line.sides.iter().find(|side| !side.is_number());
        formula.or_else(|| line.sides.iter().find(|side| side.is_step())).or(line.sides.last())
    }

    /// Whether it is more than one formula and the numbers that it is said to equal.
    pub fn has_steps(&self) -> bool {
        let sides = self.lines.iter().flat_map(|line| &line.sides);
        self.lines.len() > 1 || sides.filter(|side| !side.is_number()).count() > 1
    }

    /// `8-6=2×3=6` as the two lines that were meant. `None` when nothing runs on.
    pub fn unrolled(&self) -> Option<Self> {
        let stays = |left: &Side, right: &Side| !right.runs_on_from(left);
        let cut = self.lines.iter().flat_map(|line| line.sides.chunk_by(stays));
        let lines: Vec<Line> = cut.map(|sides| Line { sides: sides.to_vec() }).collect();
        (lines.len() > self.lines.len()).then_some(Self { lines })
    }
}

impl Line {
    pub fn has_result(&self) -> bool {
        self.sides.len() > 1 && self.sides.iter().any(Side::is_number)
    }

    /// Each step on two numbers that is said to equal a number, with that number.
    pub fn claims(&self) -> impl Iterator<Item = (Step, Number)> {
        let number_at = |index: usize| {
            let side = self.sides.get(index).filter(|side| side.is_number())?;
            side.values().first().copied()
        };
        self.sides.iter().enumerate().filter_map(move |(index, side)| {
            // In `24 = 4 × 6` the number comes first.
            let before = || number_at(0).filter(|_| index == 1 && self.sides.len() == 2);
            Some((side.as_step()?, number_at(index + 1).or_else(before)?))
        })
    }

    fn has_step(&self) -> bool {
        self.sides.iter().any(Side::is_step)
    }
}
