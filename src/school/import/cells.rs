//! What each cell of a table of answers stands for: a pupil's answer, a teacher's tick, or who knows.

use super::answers::{Answers, Given};
use super::{Meaning, Replies};
use crate::rules::{Operator, Rules, words};
use crate::school::marking::Cell;
use crate::solver::check;
use crate::store::{Marked, SheetQuestion};
use crate::tables::{is_answer, is_date};

/// What the table as a whole says about its cells.
pub struct Reader<'a> {
    replies: &'a Replies,
    is_a_form: bool,
    has_formulas: bool,
    /// Beside a 2 or a 0.5, a 1 may be no full mark.
    has_points: bool,
}

enum Reading {
    Nothing,
    Tick(bool),
    Written,
}

/// The cell that the teacher has to explain.
pub struct Unsure<'a>(pub &'a str);

impl<'a> Reader<'a> {
    pub fn of(answers: &Answers, replies: &'a Replies) -> Self {
        let cells = || {
            answers.papers.iter().flat_map(|paper| &paper.given).map(|given| given.answer.as_str())
        };
        let has_formulas = cells().any(is_answer);
        let has_points =
            !has_formulas && cells().any(|cell| is_a_number(cell) && Cell::of(cell) == Cell::Other);
        Self { replies, is_a_form: answers.is_a_form, has_formulas, has_points }
    }

    /// A tick is the teacher's last word, unless it is the old one left beside a corrected answer.
    pub fn mark<'b>(
        &self,
        given: &'b Given,
        question: &SheetQuestion,
        rules: &Rules,
    ) -> Result<Option<Marked>, Unsure<'b>> {
        let old = question.mark.as_ref();
        let old_answer = old.map(|old| old.answer.clone()).unwrap_or_default();
        let is_right = || check(question.hand, &given.answer, rules).is_correct();
        let reading = self.reading_of_answer(given);
        Ok(match (self.reading_of_tick(&given.tick)?, reading) {
            (Some(tick), Ok(Reading::Written) | Err(_)) => {
                let is_left_over = old.is_some_and(|old| old.correct == tick)
                    && !old_answer.is_empty()
                    && old_answer != given.answer;
                Some(Marked {
                    correct: if is_left_over { is_right() } else { tick },
                    answer: given.answer.clone(),
                })
            }
            (Some(correct), Ok(_)) | (None, Ok(Reading::Tick(correct))) => {
                Some(Marked { correct, answer: old_answer })
            }
            (None, Ok(Reading::Written)) => {
                Some(Marked { correct: is_right(), answer: given.answer.clone() })
            }
            (None, Ok(Reading::Nothing)) => None,
            (None, Err(unsure)) => return Err(unsure),
        })
    }

    fn reading_of_tick<'b>(&self, cell: &'b str) -> Result<Option<bool>, Unsure<'b>> {
        match (self.replies.meaning_of(cell), Cell::of(cell)) {
            (Some(Meaning::Skip), _) | (None, Cell::Nothing) => Ok(None),
            (Some(meaning), _) => Ok(Some(meaning == Meaning::Right)),
            (None, Cell::Other) => Err(Unsure(cell)),
            (None, kind) => Ok(Some(kind != Cell::Cross)),
        }
    }

    fn reading_of_answer<'b>(&self, given: &'b Given) -> Result<Reading, Unsure<'b>> {
        let cell = given.answer.as_str();
        if let Some(meaning) = self.replies.meaning_of(cell) {
            return Ok(if meaning == Meaning::Skip {
                Reading::Nothing
            } else {
                Reading::Tick(meaning == Meaning::Right)
            });
        }
        let is_a_tick = match Cell::of(cell) {
            Cell::Nothing => return Ok(Reading::Nothing),
            Cell::Cross => return Ok(Reading::Tick(false)),
            Cell::Other if self.is_an_attempt(cell) => return Ok(Reading::Written),
            Cell::Other => false,
            Cell::TickSign => true,
            Cell::TickWord if self.has_points && is_a_number(cell) => false,
            Cell::TickWord => !(given.is_own_words && self.has_formulas),
            Cell::VagueTick => !given.is_own_words && !self.has_formulas,
        };
        if is_a_tick && !self.is_a_form { Ok(Reading::Tick(true)) } else { Err(Unsure(cell)) }
    }

    /// Whether a pupil wrote it in answer, be it ever so wrong.
    fn is_an_attempt(&self, cell: &str) -> bool {
        let is_arithmetic = cell.contains(|sign: char| {
            sign.is_numeric() || Operator::from_sign(sign).is_some() && !sign.is_alphabetic()
        });
        let phrase = cell.to_lowercase().replace(['\'', '’', '.', '。'], "").replace('？', "?");
        if is_a_number(cell) {
            return self.is_a_form || self.has_formulas;
        }
        // A spreadsheet made the date of an answer such as 8/3.
        !is_date(cell)
            && (self.is_a_form
                || is_arithmetic
                || is_answer(cell)
                || words("giving-up").has(&phrase))
    }
}

fn is_a_number(cell: &str) -> bool {
    cell.starts_with(|sign: char| sign.is_ascii_digit())
        && cell.replace(',', ".").parse::<f64>().is_ok()
}
