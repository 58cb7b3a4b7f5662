//! What `solve`, `rate` and `check` share: answering one question.

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, Write};

use super::destination::Destination;
use super::output::{Failure, Outcome, tell};
use crate::rules::Hand;
use crate::tables::{Question, Row};

/// A subcommand that answers one question at a time, on any thread.
pub trait Answerer: Sync {
    fn answer(&self, question: &Question, reply: &mut Reply) -> io::Result<Outcome>;

    /// Hears of a row that could not be read, if the request keeps those.
    fn count_unread(&self, _line: usize, _row: &Row) {}

    fn effort(&self, hand: Hand) -> usize {
        effort_of(hand)
    }
}

/// Roughly how much work it is to search a hand in full, where four cards are 1.
pub fn effort_of(hand: Hand) -> usize {
    16_usize.pow(hand.cards().len().saturating_sub(4) as u32)
}

/// Where an answer is written.
pub struct Reply<'a> {
    pub out: &'a mut Vec<u8>,
    /// Where the question is in its file. `None` for one that was an argument.
    pub line: Option<usize>,
    /// The hand, when each line of text is to begin with it.
    pub label: Option<Hand>,
    /// A remark for standard error.
    pub note: Option<String>,
}

impl Reply<'_> {
    pub fn line(&mut self, text: impl Display) -> io::Result<()> {
        match self.label {
            Some(hand) => writeln!(self.out, "{hand}\t{text}"),
            None => writeln!(self.out, "{text}"),
        }
    }
}

pub fn answer_one(
    question: &Question,
    answerer: &impl Answerer,
    out: &mut Destination,
) -> Result<Outcome, Failure> {
    let mut reply = Reply { out: &mut Vec::new(), line: None, label: None, note: None };
    let outcome = answerer.answer(question, &mut reply)?;
    out.write_all(reply.out)?;
    out.flush()?;
    if let Some(note) = reply.note {
        tell(&note);
    }
    Ok(outcome)
}

/// The text that the shell split into `words`.
pub fn joined(words: &[OsString]) -> String {
    words.join(" ".as_ref()).to_string_lossy().into_owned()
}
