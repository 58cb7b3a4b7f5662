//! What to read from a file.

use encoding_rs::Encoding;

use crate::rules::Hand;

/// This many lines of one number each make a hand.
pub const USUAL_CARDS: usize = 4;

/// What to read from a file, and whatever the user has said about where it is.
#[derive(Clone, Default)]
pub struct FileRequest {
    pub wanted: WantedData,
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
pub enum WantedData {
    #[default]
    Hands,
    /// A hand and an answer.
    Answers,
    /// An answer to this hand.
    AnswersTo(Hand),
}

impl WantedData {
    pub(super) fn has_hands(self) -> bool {
        !matches!(self, Self::AnswersTo(_))
    }
}
