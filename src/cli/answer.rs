//! What `solve`, `rate` and `check` share: answering one exercise.

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, Write};

use super::destination::Destination;
use super::output::{ExitStatus, Failure, tell};
use crate::rules::Hand;
use crate::tables::{Exercise, RowCells};

/// A subcommand that answers one exercise at a time, on any thread.
pub trait Answerer: Sync {
    fn answer(&self, exercise: &Exercise, printout: &mut Printout) -> io::Result<ExitStatus>;

    /// Hears of a row that could not be read, if the request keeps those.
    fn count_unread(&self, _line: usize, _row: &RowCells) {}

    fn effort(&self, hand: Hand) -> usize {
        effort_of(hand)
    }
}

/// Roughly how much work it is to search a hand in full, where four cards are 1.
pub fn effort_of(hand: Hand) -> usize {
    16_usize.pow(hand.cards().len().saturating_sub(4) as u32)
}

/// Where an answer is written.
pub struct Printout<'a> {
    pub out: &'a mut Vec<u8>,
    /// Where the exercise is in its file. `None` for one that was an argument.
    pub line: Option<usize>,
    /// The hand, when each line of text is to begin with it.
    pub label: Option<Hand>,
    /// A remark for standard error.
    pub note: Option<String>,
}

impl Printout<'_> {
    pub fn line(&mut self, text: impl Display) -> io::Result<()> {
        match self.label {
            Some(hand) => writeln!(self.out, "{hand}\t{text}"),
            None => writeln!(self.out, "{text}"),
        }
    }
}

pub fn answer_one(
    exercise: &Exercise,
    answerer: &impl Answerer,
    out: &mut Destination,
) -> Result<ExitStatus, Failure> {
    let mut printout = Printout { out: &mut Vec::new(), line: None, label: None, note: None };
    let status = answerer.answer(exercise, &mut printout)?;
    out.write_all(printout.out)?;
    out.flush()?;
    if let Some(note) = printout.note {
        tell(&note);
    }
    Ok(status)
}

/// The text that the shell split into `words`.
pub fn joined(words: &[OsString]) -> String {
    words.join(" ".as_ref()).to_string_lossy().into_owned()
}
