//! A small file or a pasted text, read whole: a class list, or a class's answers.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::Encoding;
use unicode_normalization::UnicodeNormalization;

use super::cells::{self, SEPARATORS};
use super::lines::LONGEST_LINE;
use super::problem::{FileError, FileProblem};
use super::workbook::{self, FilledSheet};
use super::{encoding, source};

pub const MOST_ROWS: usize = 20_000;
const MOST_COLUMNS: usize = 1_000;
const MOST_BYTES: u64 = 64 << 20;

/// It keeps its bytes, so that it can be read again in another encoding.
pub struct Document {
    pub name: String,
    bytes: Vec<u8>,
    is_typed: bool,
}

pub enum Contents {
    Text(WholeText),
    Workbook(Vec<FilledSheet>),
}

pub struct WholeText {
    /// With their numbers. A quoted cell keeps its line breaks.
    pub lines: Vec<(usize, String)>,
    /// What was typed or pasted has none.
    pub encoding: Option<&'static Encoding>,
}

impl Document {
    pub fn open(path: &Path) -> Result<Self, FileError> {
        let name = path.display().to_string();
        let file = File::open(path).map_err(|error| FileError::new(&name, error))?;
        Self::read(name, file)
    }

    pub fn of_text(name: String, text: &str) -> Self {
        Self { name, bytes: text.into(), is_typed: true }
    }

    pub fn read(name: String, source: impl Read) -> Result<Self, FileError> {
        let mut bytes = Vec::new();
        match source.take(MOST_BYTES).read_to_end(&mut bytes) {
            Ok(size) if (size as u64) < MOST_BYTES => Ok(Self { name, bytes, is_typed: false }),
            Ok(_) => Err(FileError::new(&name, FileProblem::TooManyRows(MOST_ROWS))),
            Err(error) => Err(FileError::new(&name, error)),
        }
    }

    pub fn contents(&self, chosen: Option<&'static Encoding>) -> Result<Contents, FileError> {
        let contents = if workbook::begins(&self.bytes) {
            workbook::filled_sheets(&self.bytes).map(Contents::Workbook)
        } else if self.is_typed {
            WholeText::of(&String::from_utf8_lossy(&self.bytes), None).map(Contents::Text)
        } else {
            let whole = |(text, encoding): (String, _)| WholeText::of(&text, Some(encoding));
            encoding::decode(&self.bytes, chosen).and_then(whole).map(Contents::Text)
        };
        contents.map_err(|problem| FileError::new(&self.name, problem))
    }

    /// Without blank rows, and with each cell as a person reads it.
    pub fn tidy_rows(
        &self,
        rows: Vec<(usize, Vec<String>)>,
    ) -> Result<Vec<(usize, Vec<String>)>, FileError> {
        let mut filled = Vec::new();
        for (number, cells) in rows {
            let mut cells: Vec<String> = cells.iter().map(|cell| tidy_cell(cell)).collect();
            while cells.pop_if(|cell| cell.is_empty()).is_some() {}
            if cells.len() > MOST_COLUMNS {
                return Err(FileError::new(&self.name, FileProblem::TooLong));
            }
            if !cells.is_empty() {
                filled.push((number, cells));
            }
        }
        if filled.len() > MOST_ROWS {
            return Err(FileError::new(&self.name, FileProblem::TooManyRows(MOST_ROWS)));
        }
        Ok(filled)
    }
}

impl WholeText {
    fn of(text: &str, encoding: Option<&'static Encoding>) -> Result<Self, FileProblem> {
        if source::is_web_page(text) {
            return Err(FileProblem::WebPage);
        }
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let mut lines: Vec<(usize, String)> = Vec::new();
        let mut is_open = false;
        for (number, line) in (1..).zip(text.lines()) {
            let line = line.trim_start_matches('\u{FEFF}');
            match lines.last_mut() {
                Some((_, begun)) if is_open => begun.extend(["\n", line]),
                _ if line.trim().is_empty() || line.to_lowercase().starts_with("sep=") => continue,
                _ => lines.push((number, line.into())),
            }
            let last = &lines[lines.len() - 1].1;
            if last.len() > LONGEST_LINE {
                let problem =
                    if is_open { FileProblem::UnclosedQuote } else { FileProblem::TooLong };
                return Err(problem);
            }
            if lines.len() > MOST_ROWS {
                return Err(FileProblem::TooManyRows(MOST_ROWS));
            }
            is_open = cells::ends_inside_quotes(last);
        }
        if is_open { Err(FileProblem::UnclosedQuote) } else { Ok(Self { lines, encoding }) }
    }

    /// The separator that cuts the most lines. Of equals, the surest.
    pub fn commonest_separator(&self) -> char {
        let cuts =
            |separator: &char| self.lines.iter().filter(|(_, line)| cuts(line, *separator)).count();
        separators().rev().max_by_key(cuts).unwrap_or('\t')
    }

    pub fn cut_at(&self, separator: char) -> Vec<(usize, Vec<String>)> {
        self.lines.iter().map(|(number, line)| (*number, cells::split(line, separator))).collect()
    }
}

/// The surest first. A space is none of them, since names have spaces.
fn separators() -> impl DoubleEndedIterator<Item = char> {
    SEPARATORS.into_iter().filter(|&sign| sign != ' ').chain(['、'])
}

fn cuts(line: &str, separator: char) -> bool {
    line.contains(separator) && cells::split(line, separator).len() > 1
}

/// The surest one that cuts the line, or else a tab.
pub fn separator_of(line: &str) -> char {
    separators().find(|&sign| cuts(line, sign)).unwrap_or('\t')
}

/// Without the `'…` or `="…"` that keeps it text in a spreadsheet, with accents joined to their
/// letters, which a Mac may keep apart, and with a whole number in plain digits.
fn tidy_cell(cell: &str) -> String {
    let cell = cell.trim();
    let guarded = cell.strip_prefix('\'').filter(|rest| !rest.starts_with(char::is_alphabetic));
    let quoted = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    let text = guarded.or(quoted).unwrap_or(cell);
    let narrow: String = text.nfkc().collect();
    let digits = narrow.strip_suffix(".0").unwrap_or(&narrow);
    let is_whole_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    if is_whole_number { digits.into() } else { text.nfc().collect() }
}
