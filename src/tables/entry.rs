//! What is read from a file.

use super::row::RowCells;
use crate::rules::{Hand, Rules};

/// A hand to solve, or an answer to mark.
pub struct Exercise {
    pub hand: Hand,
    /// Where the line has its own. It is within the limits.
    pub target: Option<i64>,
    /// Empty where only hands are wanted, like the row.
    pub answer: String,
    pub row: RowCells,
}

pub struct FileEntry {
    /// Counted in the reader's unit.
    pub line: usize,
    pub content: EntryContent,
}

pub enum EntryContent {
    Exercise(Exercise),
    /// Something harmless about the line, such as why it was passed over.
    Note(String),
    /// The line could not be read, for this reason.
    Bad(String),
}

impl From<Hand> for Exercise {
    fn from(hand: Hand) -> Self {
        Self { hand, target: None, answer: String::new(), row: RowCells::default() }
    }
}

impl Exercise {
    /// One that comes from no file.
    pub fn answered(hand: Hand, answer: String) -> Self {
        let cells = [("hand", hand.to_string()), ("answer", answer.clone())];
        let row = RowCells::of(cells.map(|(column, text)| (true, column.into(), text.into())));
        Self { answer, row, ..hand.into() }
    }

    /// `rules`, with this line's own target.
    pub fn rules(&self, rules: &Rules) -> Rules {
        self.target.and_then(|target| rules.with_target(target).ok()).unwrap_or(*rules)
    }
}
