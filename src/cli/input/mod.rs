//! Reading hands and answers from files as people save them.
//!
//! Bytes become text (`encoding`), text becomes numbered lines (`lines`), and lines become entries
//! (`entries`). The first row of data settles whether they form a `table` or are `loose` lines.

mod cells;
mod columns;
mod encoding;
mod entries;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod header;
mod lines;
mod loose;
mod names;
mod problem;
mod table;
#[cfg(test)]
mod tests;
mod titles;

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use clap::Args;

use super::output::{Failure, OrExplain};
use crate::rules::Hand;
use crate::text::{Language, say};
pub use cells::is_one_card;
use entries::Entries;
use lines::Lines;

/// This many lines of one number each make a hand.
const USUAL_CARDS: usize = 4;

#[derive(Args)]
pub struct FileFlags {
    /// Read a text or CSV file with one hand a line; - is standard input
    #[arg(long, value_name = "PATH")]
    file: Option<PathBuf>,
    /// The columns of a table that hold the cards: a name, several (a,b,c,d), or numbers (2-5)
    #[arg(long, value_name = "NAME")]
    column: Vec<String>,
}

/// What each line of a file holds.
#[derive(Clone)]
pub enum Wanted {
    Hands,
    /// A hand and a formula, whose column may be named.
    Answers {
        column: Option<String>,
    },
    /// A formula for this hand.
    AnswersTo(Hand),
}

pub struct Question {
    pub hand: Hand,
    /// Empty where only hands are wanted.
    pub formula: String,
}

pub struct Entry {
    pub line: usize,
    pub content: Content,
}

pub enum Content {
    Question(Question),
    /// The line was passed over, for this harmless reason.
    Skipped(String),
    /// The line could not be read, for this reason.
    Bad(String),
}

/// The entries that one read brought, so that a slow pipe is answered as it goes.
pub struct Block {
    pub entries: Vec<Entry>,
    pub bytes: usize,
}

pub struct Reader {
    name: String,
    size: Option<u64>,
    /// `None` once the input has ended.
    lines: Option<Lines>,
    entries: Entries,
    language: Language,
}

impl From<Hand> for Question {
    fn from(hand: Hand) -> Self {
        Self { hand, formula: String::new() }
    }
}

impl FileFlags {
    /// `None` when no file was named.
    pub fn open(&self, wanted: Wanted, language: Language) -> Result<Option<Reader>, Failure> {
        let Some(path) = &self.file else { return Ok(None) };
        if path == Path::new("-") {
            return Reader::standard_input(wanted, self, language).map(Some);
        }
        let name = path.display().to_string();
        let file = File::open(path).map_err(|error| cannot_read(&name, &error, language))?;
        let size = file.metadata().ok().filter(|facts| facts.is_file()).map(|facts| facts.len());
        let reader = Reader::new(
            name,
            Box::new(file),
            Entries::new(wanted, &self.column, language),
            language,
        )?;
        Ok(Some(Reader { size, ..reader }))
    }
}

impl Reader {
    pub fn standard_input(
        wanted: Wanted,
        flags: &FileFlags,
        language: Language,
    ) -> Result<Self, Failure> {
        let entries = Entries::new(wanted, &flags.column, language);
        Self::new(say!(language, "cli-standard-input"), Box::new(io::stdin()), entries, language)
    }

    fn new(
        name: String,
        bytes: Box<dyn Read>,
        entries: Entries,
        language: Language,
    ) -> Result<Self, Failure> {
        match encoding::open(bytes).map_err(|error| cannot_read(&name, &error, language))? {
            Some(text) => Ok(Self {
                name,
                size: None,
                lines: Some(Lines::new(text, language)),
                entries,
                language,
            }),
            None => Err(Failure::Because(say!(language, "cli-not-text", file = name))),
        }
    }

    pub fn size(&self) -> Option<u64> {
        self.size
    }

    pub fn questions_read(&self) -> usize {
        self.entries.questions_read()
    }

    /// Waits for one read at most. `None` at the end, unless nothing at all was found.
    pub fn next_block(&mut self) -> Result<Option<Block>, Failure> {
        let Some(lines) = &mut self.lines else {
            if self.entries.found_data() {
                return Ok(None);
            }
            return Err(Failure::Because(say!(
                self.language,
                "cli-no-hands-in",
                file = self.name.as_str()
            )));
        };
        let (lines, bytes) =
            lines.read().map_err(|error| cannot_read(&self.name, &error, self.language))?;
        let is_last = bytes == 0;
        if is_last {
            self.lines = None;
        }
        let entries = self.entries.read(lines, is_last).or_explain(self.language)?;
        Ok(Some(Block { entries, bytes }))
    }
}

/// Asks on the terminal for one hand, whole or a card at a time.
pub fn prompt(language: Language) -> Result<Hand, Failure> {
    let mut typed = Vec::new();
    while typed.len() < USUAL_CARDS {
        let question = match typed.len() {
            0 => say!(language, "cli-prompt-hand"),
            given => say!(language, "cli-prompt-card", number = given + 1),
        };
        write!(io::stderr(), "{question} ")?;
        let Some(line) = io::stdin().lines().next() else {
            return Err(Failure::Because(say!(language, "cli-no-hand")));
        };
        let line = line.map_err(|error| {
            cannot_read(&say!(language, "cli-standard-input"), &error, language)
        })?;
        if line.trim().is_empty() {
            continue;
        }
        let is_whole = !is_one_card(&line);
        typed.push(line);
        if is_whole {
            break;
        }
    }
    typed.join(" ").parse().or_explain(language)
}

pub fn at_line(line: usize, message: &str, language: Language) -> String {
    say!(language, "cli-at-line", line = line, message = message)
}

fn cannot_read(name: &str, error: &io::Error, language: Language) -> Failure {
    Failure::Because(say!(language, "cli-cannot-read", file = name, cause = error.to_string()))
}
