//! Cuts the arithmetic of an answer into lines, and each line into its sides.

use super::draft::Draft;
use super::prose::{ARROW, BREAK};
use super::spelling::is_one_number;
use super::{Line, Side};
use crate::rules::token::{self, Placed, Token};
use crate::rules::{Operator, SyntaxError};

/// What parts a result from the next step, when no punctuation does.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Gap {
    /// A space between two numbers: `8-6=2 2×3=6`.
    BetweenNumbers,
    /// Also a space before a bracket or a minus sign: `8-6=2 (3+9)×2=24`.
    AnySpace,
    /// Also a stroke or a dash between spaces: `8-6=2 / 2×3=6`.
    Stroke,
}

#[derive(Clone)]
pub struct Piece {
    pub placed: Placed,
    after_space: bool,
    /// A `/` that touches both of its neighbours.
    is_bar: bool,
}

impl Piece {
    pub fn token(&self) -> &Token {
        &self.placed.1
    }

    pub fn is(&self, sign: char) -> bool {
        *self.token() == Token::Unknown(sign)
    }

    fn needs_a_left_side(&self) -> bool {
        matches!(
            self.token(),
            Token::Equals | Token::Operator(Operator::Multiply | Operator::Divide)
        )
    }

    fn whole_number(&self) -> Option<u64> {
        if let Token::Word(word) = self.token() { word.parse().ok() } else { None }
    }
}

pub fn pieces(draft: &Draft) -> Vec<Piece> {
    let signs: Vec<(usize, char)> = draft.signs().collect();
    let is_space = |index: usize| signs.get(index).is_some_and(|(_, sign)| sign.is_whitespace());
    let piece = |(number, token): Placed| {
        let ((at, sign), after_space) = (signs[number - 1], number > 1 && is_space(number - 2));
        let is_bar = "/⁄".contains(sign) && !after_space && !is_space(number);
        Piece { placed: (at, token), after_space, is_bar }
    };
    let mut pieces: Vec<Piece> = token::tokens(&draft.text).into_iter().map(piece).collect();
    part_at_brackets_round_steps(&mut pieces);
    pieces
}

/// Brackets that hold an `=` or words, as in `(8-6=2)`, are punctuation.
fn part_at_brackets_round_steps(pieces: &mut [Piece]) {
    let (mut open, mut last_break) = (Vec::new(), None);
    for index in 0..pieces.len() {
        match *pieces[index].token() {
            Token::Open(kind) => open.push((kind, index)),
            Token::Equals | Token::Unknown(BREAK) => last_break = Some(index),
            Token::Close(kind) => {
                if let Some((_, start)) =
                    open.pop().filter(|&(opened, start)| opened == kind && Some(start) < last_break)
                {
                    pieces[start].placed.1 = Token::Unknown(BREAK);
                    pieces[index].placed.1 = Token::Unknown(BREAK);
                }
            }
            _ => {}
        }
    }
}

/// With each `4 4/5` as one word. `None` when there is none.
pub fn with_mixed_numbers(pieces: &[Piece]) -> Option<Vec<Piece>> {
    let mixed = |rest: &[Piece]| {
        let [units, top, bar, bottom, ..] = rest else { return None };
        let (units, top, bottom) =
            (units.whole_number()?, top.whole_number()?, bottom.whole_number()?);
        (bar.is_bar && top < bottom).then(|| Token::Word(format!("{units} {top}/{bottom}")))
    };
    let (mut joined, mut rest) = (Vec::new(), pieces);
    while let Some(mut piece) = rest.first().cloned() {
        let word = mixed(rest);
        rest = &rest[if word.is_some() { 4 } else { 1 }..];
        piece.placed.1 = word.unwrap_or(piece.placed.1);
        joined.push(piece);
    }
    (joined.len() < pieces.len()).then_some(joined)
}

#[derive(Default)]
struct Cutter {
    lines: Vec<Line>,
    sides: Vec<Side>,
    tokens: Vec<Placed>,
    bars: Vec<usize>,
}

pub fn cut(pieces: &[Piece], gap: Gap) -> Result<Vec<Line>, SyntaxError> {
    let mut cutter = Cutter::default();
    let last_equals = pieces.iter().rposition(|piece| *piece.token() == Token::Equals);
    for (index, piece) in pieces.iter().enumerate() {
        let next = pieces.get(index + 1);
        let has_result = !cutter.sides.is_empty() && is_one_number(&cutter.tokens);
        let may_part = has_result && piece.after_space;
        let before_space = next.is_some_and(|next| next.after_space);
        let follows_number = matches!(cutter.tokens.last(), Some((_, Token::Word(_))));
        let starts_line = match piece.token() {
            Token::Unknown(ARROW) if has_result => {
                cutter.end_line()?;
                continue;
            }
            Token::Equals | Token::Unknown(ARROW) => {
                cutter.end_side()?;
                continue;
            }
            // An `=` before a break carries the line over it, and so does an `=` or a `×` after it.
            Token::Unknown(BREAK) => {
                let carries_on =
                    next.is_some_and(|piece| piece.is(BREAK) || piece.needs_a_left_side());
                if !carries_on && !cutter.tokens.is_empty() {
                    cutter.end_line()?;
                }
                continue;
            }
            Token::Operator(Operator::Divide | Operator::Subtract)
                if may_part && before_space && gap == Gap::Stroke && Some(index) < last_equals =>
            {
                cutter.end_line()?;
                continue;
            }
            Token::Word(_) if follows_number => !cutter.sides.is_empty(),
            Token::Word(_) | Token::Open(_) => may_part && gap >= Gap::AnySpace,
            Token::Operator(Operator::Subtract) => {
                may_part && !before_space && gap >= Gap::AnySpace
            }
            _ => false,
        };
        if starts_line {
            cutter.end_line()?;
        }
        let divisor = index.checked_sub(2).map(|before| &pieces[before]);
        let is_division =
            |piece: &Piece| *piece.token() == Token::Operator(Operator::Divide) && !piece.is_bar;
        if piece.is_bar && divisor.is_some_and(is_division) {
            cutter.bars.push(piece.placed.0);
        }
        cutter.tokens.push(piece.placed.clone());
    }
    cutter.end_line()?;
    if cutter.lines.is_empty() { Err(SyntaxError::Empty) } else { Ok(cutter.lines) }
}

impl Cutter {
    fn end_side(&mut self) -> Result<(), SyntaxError> {
        if !self.tokens.is_empty() {
            self.sides.push(Side::new(std::mem::take(&mut self.tokens), &self.bars)?);
            self.bars.clear();
        }
        Ok(())
    }

    /// A number on its own says again what the line above makes. At the top it is a heading.
    fn end_line(&mut self) -> Result<(), SyntaxError> {
        self.end_side()?;
        let line = Line { sides: std::mem::take(&mut self.sides) };
        match self.lines.last_mut() {
            Some(above) if !line.has_step() => above.sides.extend(line.sides),
            Some(above) if !above.has_step() && above.sides.len() == 1 => *above = line,
            _ if line.sides.is_empty() => {}
            _ => self.lines.push(line),
        }
        Ok(())
    }
}
