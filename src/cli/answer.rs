//! What `solve`, `rate` and `check` share: where questions come from, and the shape of a reply.

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use clap::Args;

use super::input::{self, FileFlags, Question, Reader, Wanted};
use super::output::{Failure, OrExplain, Outcome, tell};
use super::stream::{self, Labels};
use crate::rules::Hand;
use crate::text::Language;

/// A subcommand that answers one question at a time, on any thread.
pub trait Answerer: Sync {
    fn answer(&self, question: &Question, reply: &mut Reply) -> io::Result<Outcome>;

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

#[derive(Args)]
pub struct Hands {
    /// The cards, such as 3 3 8 8, 'A,J,Q,K' or 4878 [default: ask, or read standard input]
    #[arg(conflicts_with = "file")]
    hand: Vec<OsString>,
    #[command(flatten)]
    file: FileFlags,
}

impl Hands {
    /// Answers the hand that was given, or those in the file or on standard input.
    pub fn answer(&self, answerer: &impl Answerer, language: Language) -> Result<Outcome, Failure> {
        let hand = if let Some(reader) = self.file.open(Wanted::Hands, language)? {
            return stream::answer_all(reader, answerer, Labels::Always, language);
        } else if !self.hand.is_empty() {
            joined(&self.hand).parse().or_explain(language)?
        } else if io::stdin().is_terminal() {
            input::prompt(language)?
        } else {
            let reader = Reader::standard_input(Wanted::Hands, &self.file, language)?;
            return stream::answer_all(reader, answerer, Labels::WhenSeveral, language);
        };
        answer_one(&hand.into(), answerer)
    }
}

pub fn answer_one(question: &Question, answerer: &impl Answerer) -> Result<Outcome, Failure> {
    let mut reply = Reply { out: &mut Vec::new(), label: None, note: None };
    let outcome = answerer.answer(question, &mut reply)?;
    io::stdout().write_all(reply.out)?;
    if let Some(note) = reply.note {
        tell(&note);
    }
    Ok(outcome)
}

/// The text that the shell split into `words`.
pub fn joined(words: &[OsString]) -> String {
    words.join(" ".as_ref()).to_string_lossy().into_owned()
}
