//! What `solve`, `rate` and `check` share: where questions come from, and the shape of a reply.

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use clap::Args;

use super::destination::{Destination, OutputFlag};
use super::input::{self, FileFlags};
use super::output::{Failure, OrExplain, Outcome, tell};
use super::stream::{self, Labels};
use crate::rules::Hand;
use crate::tables::{Question, Request, Row};
use crate::text::Language;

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

#[derive(Args)]
pub struct Hands {
    /// The cards, such as 3 3 8 8, 'A,J,Q,K' or 4878 [default: ask, or read standard input]
    #[arg(conflicts_with = "file")]
    hand: Vec<OsString>,
    #[command(flatten)]
    file: FileFlags,
    #[command(flatten)]
    output: OutputFlag,
}

impl Hands {
    /// Answers the hand that was given, or those in the file or on standard input.
    pub fn answer(
        &self,
        answerer: &impl Answerer,
        request: Request,
        language: Language,
    ) -> Result<Outcome, Failure> {
        let input = self.file.path().or(self.hand.is_empty().then_some(Path::new("-")));
        let mut out = self.output.open(input, language)?;
        let has_file = self.file.path().is_some();
        let outcome = if !self.hand.is_empty() {
            let hand: Hand = joined(&self.hand).parse().or_explain(language)?;
            answer_one(&hand.into(), answerer, &mut out)?
        } else if !has_file && io::stdin().is_terminal() {
            answer_one(&input::prompt(language)?.into(), answerer, &mut out)?
        } else {
            let labels = if has_file { Labels::Always } else { Labels::WhenSeveral };
            stream::answer_all(
                self.file.open(request, language)?,
                answerer,
                labels,
                &mut out,
                language,
            )?
        };
        out.finish_after(outcome)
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
