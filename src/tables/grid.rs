//! A small file or a pasted text, read whole as rows: a class list, or a class's answers.

use std::fs::File;
use std::io::{Cursor, Read};
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use super::cells::{self, SEPARATORS};
use super::problem::Problem;
use super::source::{Source, Unit};
use super::{FileError, Request, Wanted, titles};
use crate::text::Language;

const MOST_ROWS: usize = 20_000;
/// A header is looked for this far down.
const MOST_TITLES: usize = 30;

pub struct Grid {
    name: String,
    pub(super) unit: Unit,
    /// With their numbers. None is blank.
    pub(super) lines: Vec<(usize, String)>,
    pub(super) notes: Vec<String>,
}

/// The row that names the columns.
pub(super) struct Heading {
    /// Among the grid's lines.
    pub index: usize,
    pub separator: char,
    pub names: Vec<String>,
}

impl Grid {
    pub fn open(path: &Path, sheet: Option<String>, language: Language) -> Result<Self, FileError> {
        let name = path.display().to_string();
        let file = File::open(path)
            .map_err(|error| FileError { name: name.clone(), problem: error.into() })?;
        Self::read(name, Box::new(file), sheet, language)
    }

    pub fn of_text(name: String, text: &str, language: Language) -> Result<Self, FileError> {
        Self::read(name, Box::new(Cursor::new(text.to_owned())), None, language)
    }

    pub fn read(
        name: String,
        bytes: Box<dyn Read>,
        sheet: Option<String>,
        language: Language,
    ) -> Result<Self, FileError> {
        let read = || {
            let mut source = Source::open(
                bytes,
                &Request { wanted: Wanted::Answers, sheet, ..Request::default() },
                language,
            )?;
            let (unit, notes, mut lines) = (
                source.unit(),
                Vec::from_iter(source.unread_sheets(language)),
                Vec::<(usize, String)>::new(),
            );
            loop {
                let (more, count) = source.read()?;
                for line in more {
                    match (line.text?, lines.last_mut()) {
                        _ if line.number > MOST_ROWS => {
                            return Err(Problem::TooManyRows(MOST_ROWS));
                        }
                        (text, Some((_, open))) if cells::ends_inside_quotes(open) => {
                            open.extend(["\n", &text])
                        }
                        (text, _)
                            if titles::is_blank(&text)
                                || text.to_lowercase().starts_with("sep=") => {}
                        (text, _) => lines.push((line.number, text)),
                    }
                }
                if count == 0 {
                    let is_unclosed =
                        lines.last().is_some_and(|(_, last)| cells::ends_inside_quotes(last));
                    return if is_unclosed {
                        Err(Problem::UnclosedQuote)
                    } else {
                        Ok((unit, lines, notes))
                    };
                }
            }
        };
        match read() {
            Ok((unit, lines, notes)) => Ok(Self { name, unit, lines, notes }),
            Err(problem) => Err(FileError { name, problem }),
        }
    }

    pub(super) fn refuse(&self, problem: Problem) -> FileError {
        FileError { name: self.name.clone(), problem }
    }

    /// The first row near the top whose cells pass the test.
    pub(super) fn heading(&self, is_heading: impl Fn(&[String]) -> bool) -> Option<Heading> {
        self.lines.iter().take(MOST_TITLES).enumerate().find_map(|(index, (_, line))| {
            let line = line.strip_prefix("# ").unwrap_or(line);
            let separator = separator_of(line).unwrap_or('\t');
            let names = cells::split(line, separator);
            is_heading(&names).then_some(Heading { index, separator, names })
        })
    }

    /// The rows below the heading, without any that repeats it.
    pub(super) fn rows_under(
        &self,
        heading: &Heading,
    ) -> impl Iterator<Item = (usize, Vec<String>)> {
        let rows = self.lines[heading.index + 1..]
            .iter()
            .map(|(number, line)| (*number, cells::split(line, heading.separator)));
        rows.filter(|(_, row)| *row != heading.names && !row[0].starts_with('#'))
    }
}

/// The surest one that cuts the line, which is never a space.
pub(super) fn separator_of(line: &str) -> Option<char> {
    SEPARATORS
        .into_iter()
        .chain(['、'])
        .find(|&sign| sign != ' ' && cells::split(line, sign).len() > 1)
}

impl Heading {
    /// The first column with one of these names, which have no case, spaces or punctuation.
    pub(super) fn column(&self, names: &str) -> Option<usize> {
        column_among(&self.names, names)
    }
}

pub(super) fn column_among(cells: &[String], names: &str) -> Option<usize> {
    let named = |name: &str| cells.iter().position(|cell| super::names::plain(cell) == name);
    names.split(' ').find_map(named)
}

/// The cell in a column that may be missing, without the apostrophe that keeps it text in a spreadsheet.
pub(super) fn cell(row: &[String], column: Option<usize>) -> String {
    let text = column.and_then(|column| row.get(column)).map_or("", String::as_str);
    let guarded = text.strip_prefix('\'').filter(|rest| !rest.starts_with(char::is_alphabetic));
    regular(guarded.unwrap_or(text))
}

/// Accents joined to their letters, which a Mac may keep apart, and a whole number in plain digits.
pub(super) fn regular(text: &str) -> String {
    let narrow: String = text.nfkc().collect();
    let digits = narrow.strip_suffix(".0").unwrap_or(&narrow);
    if digits.bytes().all(|it| it.is_ascii_digit()) { digits.into() } else { text.nfc().collect() }
}
