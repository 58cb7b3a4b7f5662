//! Users' files of hands and answers, as people save them, for both front ends.
//!
//! A `source` gives numbered lines, whether of text, of a JSON array or of a workbook, and lines
//! become `entries`. The first row of data settles whether they form a `table`, are JSON `objects`,
//! or are `loose`. Memory stays flat, except that a workbook is read whole.

mod answer_column;
mod cells;
mod columns;
mod complaints;
pub mod encoding;
mod entries;
mod free_path;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod grid;
mod header;
mod items;
mod labels;
mod layout;
mod lines;
mod loose;
mod mangled;
mod names;
mod objects;
mod own_files;
mod problem;
mod prompt;
mod reader;
mod row;
mod row_numbers;
mod source;
mod spreadsheet;
mod table;
mod targets;
#[cfg(test)]
mod tests;
mod text;
mod titles;
mod whole_file;
pub mod workbook;

use encoding_rs::Encoding;

use crate::rules::{Hand, Rules};
pub use cells::{is_answer, is_one_card, split};
pub use free_path::{free_path, paths_for};
pub use grid::{Contents, Document, MOST_ROWS, Text, separator_of};
pub use mangled::is_date;
pub use names::is_summary;
pub use own_files::is_games_own;
pub use problem::{listed, shortened};
pub use reader::{FileError, Reader};
pub use row::{Row, by_name_or_number, column_named};
pub use source::Unit;
pub use spreadsheet::{BYTE_ORDER_MARK, as_text, csv_line, defused};
pub use whole_file::{WholeFile, why_not_written, write_whole};
pub use workbook::FilledSheet;

/// This many lines of one number each make a hand.
pub const USUAL_CARDS: usize = 4;

/// What to read from a file, and whatever the user has said about where it is.
#[derive(Clone, Default)]
pub struct Request {
    pub wanted: Wanted,
    /// Each is a name, several (`a,b,c,d`), or numbers (`2-5`).
    pub card_columns: Vec<String>,
    pub answer_column: Option<String>,
    pub target_column: Option<String>,
    /// A workbook's sheet, by name or number.
    pub sheet: Option<String>,
    /// That of a text file. A byte-order mark overrules it.
    pub encoding: Option<&'static Encoding>,
    /// The target that was asked for. A row's own is obeyed before it, with a note.
    pub target: Option<i64>,
    /// Whether to give the cells of the rows that cannot be read.
    pub keeps_unread: bool,
}

/// What each line of a file holds.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Wanted {
    #[default]
    Hands,
    /// A hand and an answer.
    Answers,
    /// An answer to this hand.
    AnswersTo(Hand),
}

pub struct Question {
    pub hand: Hand,
    /// Where the line has its own. It is within the limits.
    pub target: Option<i64>,
    /// Empty where only hands are wanted, like the row.
    pub answer: String,
    pub row: Row,
}

pub struct Entry {
    /// Counted in the reader's [`Unit`].
    pub line: usize,
    pub content: Content,
}

pub enum Content {
    Question(Question),
    /// Something harmless about the line, such as why it was passed over.
    Note(String),
    /// The line could not be read, for this reason.
    Bad(String),
}

impl Wanted {
    fn has_hands(self) -> bool {
        !matches!(self, Self::AnswersTo(_))
    }
}

impl From<Hand> for Question {
    fn from(hand: Hand) -> Self {
        Self { hand, target: None, answer: String::new(), row: Row::default() }
    }
}

impl Question {
    /// One that comes from no file.
    pub fn answered(hand: Hand, answer: String) -> Self {
        let cells = [("hand", hand.to_string()), ("answer", answer.clone())];
        let row = Row::of(cells.map(|(column, text)| (true, column.into(), text.into())));
        Self { answer, row, ..hand.into() }
    }

    /// `rules`, with this line's own target.
    pub fn rules(&self, rules: &Rules) -> Rules {
        self.target.and_then(|target| rules.with_target(target).ok()).unwrap_or(*rules)
    }
}
