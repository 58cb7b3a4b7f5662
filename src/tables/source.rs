//! Tells text, JSON documents and workbooks apart by their first bytes, and reads each as lines.

use std::io;
use std::sync::LazyLock;

use encoding_rs::Encoding;
use regex::Regex;

use super::items::{self, Items};
use super::lines::{Lines, NumberedLine};
use super::problem::FileProblem;
use super::request::FileRequest;
use super::text::{Bytes, TextStream};
use super::workbook::{self, OpenSheet};
use crate::rules::pattern;
use crate::text::{Language, say};

const BYTES_IN_A_SIGNATURE: usize = 4;

pub enum LineSource {
    Lines(Lines),
    Items(Items),
    Sheet(OpenSheet),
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

impl LineSource {
    pub fn open(
        mut bytes: Bytes,
        request: &FileRequest,
        language: Language,
    ) -> Result<Self, FileProblem> {
        if workbook::begins(bytes.peek(|head| head.len() >= BYTES_IN_A_SIGNATURE)?) {
            return workbook::open(bytes.into_reader(), request).map(Self::Sheet);
        }
        let mut text = TextStream::open(bytes, request.encoding, language)?;
        let head = text.peek(items::is_enough_to_tell)?;
        if is_web_page(head) {
            return Err(FileProblem::WebPage);
        }
        if request.sheet.is_some() {
            return Err(FileProblem::NotAWorkbook);
        }
        let Some(depth) = items::depth_of_items(head) else {
            return Ok(Self::Lines(Lines::new(text)));
        };
        let remarks = head.len() - items::past_remarks(head).len();
        text.skip(remarks);
        Ok(Self::Items(Items::new(text, depth)))
    }

    /// The encoding that has been guessed so far, unless it is Unicode.
    pub fn guessed_encoding(&self) -> Option<&'static Encoding> {
        match self {
            Self::Lines(Lines { text, .. }) | Self::Items(Items { text, .. }) => {
                text.guessed_encoding()
            }
            Self::Sheet(_) => None,
        }
    }

    /// The lines that one read completes, and its share of the input: 0 at the end.
    pub fn read(&mut self) -> io::Result<(Vec<NumberedLine>, usize)> {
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

/// Many school systems export HTML or XML, and call it an .xls.
pub fn is_web_page(head: &str) -> bool {
    static START: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"^\s*(?i-u:<[!?]|<(?:html|head|meta|style|body|div|table|workbook)\b|MIME-Version:)",
        )
    });
    START.is_match(head)
}
