//! Tells text, JSON documents and workbooks apart by their first bytes, and reads each as lines.

use std::io::{self, Cursor, Read};

use super::Request;
use super::encoding::{self, BYTES_IN_A_READ, Text};
use super::items::{self, Items};
use super::lines::{Line, Lines};
use super::problem::Problem;
use super::workbook::{self, Sheet};
use crate::text::{Language, say};

const BYTES_IN_A_SIGNATURE: usize = 4;

pub enum Source {
    Lines(Lines),
    Items(Items),
    Sheet(Sheet),
}

/// What the numbers of a file's entries count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unit {
    Line,
    Item,
    Row,
}

impl Unit {
    /// `message`, as said of the entry with this number.
    pub fn at(self, number: usize, message: &str, language: Language) -> String {
        let id = match self {
            Self::Line => "file-at-line",
            Self::Item => "file-at-item",
            Self::Row => "file-at-row",
        };
        say!(language, id, number = number, message = message)
    }
}

impl Source {
    pub fn open(
        mut bytes: Box<dyn Read>,
        request: &Request,
        language: Language,
    ) -> Result<Self, Problem> {
        let head = read_until(&mut bytes, |head| head.len() >= BYTES_IN_A_SIGNATURE)?;
        if workbook::begins(&head) {
            return workbook::open(Cursor::new(head).chain(bytes), request).map(Self::Sheet);
        }
        if request.sheet.is_some() {
            return Err(Problem::NotAWorkbook);
        }
        let Text { mut bytes, width } = encoding::open(head, bytes).ok_or(Problem::NotText)?;
        let head = read_until(&mut bytes, items::is_enough_to_tell)?;
        let depth = items::depth_of_items(&head);
        let head = if depth.is_some() { items::past_remarks(&head).to_vec() } else { head };
        let text = Text { bytes: Box::new(Cursor::new(head).chain(bytes)), width };
        Ok(match depth {
            Some(depth) => Self::Items(Items::new(text, depth)),
            None => Self::Lines(Lines::new(text, language)),
        })
    }

    /// The lines that one read completes, and its share of the input: 0 at the end.
    pub fn read(&mut self) -> io::Result<(Vec<Line>, usize)> {
        match self {
            Self::Lines(lines) => lines.read(),
            Self::Items(items) => items.read(),
            Self::Sheet(sheet) => Ok(sheet.read()),
        }
    }

    /// Where that is not the size of the file.
    pub fn size(&self) -> Option<u64> {
        if let Self::Sheet(sheet) = self { Some(sheet.rows_left() as u64) } else { None }
    }

    pub fn unit(&self) -> Unit {
        match self {
            Self::Lines(_) => Unit::Line,
            Self::Items(_) => Unit::Item,
            Self::Sheet(_) => Unit::Row,
        }
    }

    pub fn unread_sheets(&self, language: Language) -> Option<String> {
        if let Self::Sheet(sheet) = self { sheet.note_of_others(language) } else { None }
    }
}

/// Waits for no more than it needs, since the rest of a pipe may be slow to come.
fn read_until(source: &mut dyn Read, is_enough: impl Fn(&[u8]) -> bool) -> io::Result<Vec<u8>> {
    let (mut head, mut filled) = (vec![0; BYTES_IN_A_READ], 0);
    while !is_enough(&head[..filled]) {
        match source.read(&mut head[filled..])? {
            0 => break,
            count => filled += count,
        }
    }
    head.truncate(filled);
    Ok(head)
}
