//! Printable worksheets: a different sheet for each pupil, and then the answer keys.

mod canvas;
mod card;
mod key;
mod pick;
mod press;
mod sheet;
#[cfg(test)]
mod tests;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use krilla::{Document, metadata::Metadata};

use crate::play::NoHands;
use crate::rules::{Hand, Number, Rules};
use crate::solver::Level;
use crate::text::{Explain, Language, say};
use press::Press;

pub const MOST_PUPILS: usize = 500;
pub const MOST_HANDS_EACH: usize = 200;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

/// What a teacher asks for. The same order always gives the same file.
#[derive(Clone, Debug)]
pub struct Order {
    pub rules: Rules,
    pub hands_each: usize,
    pub pupils: usize,
    pub paper: Paper,
    pub seed: u64,
    pub level: Option<Level>,
    pub language: Language,
    /// Hands to use in place of dealt ones. Repeats and those with no solution are left out.
    pub own_hands: Option<Vec<Hand>>,
}

#[derive(Debug)]
pub enum WorksheetError {
    /// The file is there, and was not to be overwritten.
    Exists,
    /// There are no pupils or hands, or more than the limits.
    Size,
    NoHands(NoHands),
    /// The pool cannot fill one sheet.
    TooFewHands {
        pool: usize,
        hands_each: usize,
    },
    /// The pool fills a sheet, but not a different one for each pupil.
    TooFewSheets {
        pool: usize,
        hands_each: usize,
        pupils: usize,
    },
    CannotWrite {
        file: String,
        cause: String,
    },
}

impl Explain for WorksheetError {
    fn explain(&self, language: Language) -> String {
        match self {
            Self::Exists => say!(language, "worksheet-exists"),
            Self::Size => {
                say!(language, "worksheet-size", pupils = MOST_PUPILS, hands = MOST_HANDS_EACH)
            }
            Self::NoHands(error) => error.explain(language),
            &Self::TooFewHands { pool, hands_each } => {
                say!(language, "worksheet-too-few-hands", pool = pool, hands = hands_each)
            }
            &Self::TooFewSheets { pool, hands_each, pupils } => {
                say!(
                    language,
                    "worksheet-too-few-sheets",
                    pool = pool,
                    hands = hands_each,
                    pupils = pupils
                )
            }
            Self::CannotWrite { file, cause } => {
                say!(
                    language,
                    "worksheet-cannot-write",
                    file = file.as_str(),
                    cause = cause.as_str()
                )
            }
        }
    }
}

/// One pupil's hands, from easy to hard.
struct Sheet {
    /// Printed on the sheet and on its key.
    code: String,
    puzzles: Vec<Puzzle>,
}

#[derive(Clone, Copy)]
struct Puzzle {
    hand: Hand,
    difficulty: f64,
    level: Level,
}

/// Writes the PDF, and returns each pupil's hands.
pub fn save(order: &Order, path: &Path, overwrite: bool) -> Result<Vec<Vec<Hand>>, WorksheetError> {
    if !overwrite && path.is_file() {
        return Err(WorksheetError::Exists);
    }
    let sheets = pick::sheets(order)?;
    let written = render(order, &sheets).and_then(|pdf| write(&pdf, path, overwrite));
    written.map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists if !overwrite => WorksheetError::Exists,
        _ => WorksheetError::CannotWrite {
            file: path.display().to_string(),
            cause: error.to_string(),
        },
    })?;
    Ok(sheets
        .iter()
        .map(|sheet| sheet.puzzles.iter().map(|puzzle| puzzle.hand).collect())
        .collect())
}

impl Order {
    fn title(&self) -> String {
        say!(self.language, "worksheet-title", target = Number::from(self.rules.target()).pretty())
    }
}

fn render(order: &Order, sheets: &[Sheet]) -> io::Result<Vec<u8>> {
    let press = Press::new(order.paper, order.language).ok_or(io::ErrorKind::InvalidData)?;
    let mut document = Document::new();
    let metadata = Metadata::new().title(order.title()).language(order.language.tag().into());
    document.set_metadata(metadata.creator(env!("CARGO_PKG_NAME").into()));
    for sheet in sheets {
        sheet::print(&mut document, &press, order, sheet);
    }
    key::print(&mut document, &press, order, sheets);
    document.finish().map_err(|error| io::Error::other(format!("{error:?}")))
}

/// A write that fails leaves no half of a PDF, and leaves an older file as it was.
fn write(pdf: &[u8], path: &Path, overwrite: bool) -> io::Result<()> {
    match fs::canonicalize(path) {
        Ok(older) if overwrite && older.is_file() => {
            let draft = older.with_added_extension(format!("{}.part", std::process::id()));
            write_new(pdf, &draft)?;
            fs::rename(&draft, older).inspect_err(|_| drop(fs::remove_file(&draft)))
        }
        // A device or a pipe takes the bytes and loses nothing; a folder refuses them.
        Ok(other) if !other.is_file() => fs::write(other, pdf),
        _ => write_new(pdf, path),
    }
}

fn write_new(pdf: &[u8], path: &Path) -> io::Result<()> {
    let written = File::create_new(path)?.write_all(pdf);
    written.inspect_err(|_| drop(fs::remove_file(path)))
}
