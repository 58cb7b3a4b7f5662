//! Why a line, or a whole file, cannot be read.

use std::io;

use encoding_rs::Encoding;

use super::cells::is_between_words;
use crate::rules::HandError;
use crate::text::{Explain, Language, say};

#[derive(Debug)]
pub enum FileProblem {
    Hand(HandError),
    /// Some cells of a row with no header are not cards.
    MixedRow(HandError),
    /// This row of a table is its header again, a total or a remark, and does no harm.
    NotData(String),
    TooLong,
    EmptyCell,
    UnclosedQuote,
    MoreCellsThanNames,
    /// This many lines of one card each did not add up to a hand.
    LoneCards(usize),
    NoFormula,
    /// Each of these has the names of the columns that there are.
    UnclearCards(Vec<String>),
    UnclearAnswer(Vec<String>),
    UnclearTarget(Vec<String>),
    NoSuchSheet(String, Vec<String>),
    NoSuchColumn(String, Vec<String>),
    /// The first column counts up, in rows of this many cells.
    RowNumbers(usize),
    NotATarget(String),
    /// This column is called the target, and holds no numbers.
    NoTargetsIn(String),
    /// This column is marked though it is called a key, since there is no other.
    OnlyAKey(String),
    /// This column has hands other than the one that was asked about.
    OtherHandsIn(String),
    /// This heading holds cards, and they are not the ones asked about.
    CardsInHeading(String),
    Json(serde_json::Error),
    /// A JSON array never closes.
    CutShort,
    Io(io::Error),
    NotText,
    /// HTML or XML, whatever its name ends in.
    WebPage,
    /// Some bytes mean nothing in the encoding that was taken.
    NotInEncoding(&'static Encoding),
    /// An answer has signs that may be × or ÷ in another encoding than the one guessed.
    StrangeSigns(String, &'static Encoding),
    /// A spreadsheet has made this date or time of a hand or an answer.
    BecameADate(String),
    /// A problem with a file whose encoding was guessed, which may be its cause.
    WhenReadAs(&'static Encoding, Box<FileProblem>),
    /// With the note on the first line that was passed over.
    NoHands(Option<String>),
    /// This many lines are bad and none is good, with the message for the first.
    WrongThroughout {
        count: usize,
        first: String,
    },
    /// A sheet was asked for, of a file that has none.
    NotAWorkbook,
    /// What the reader of workbooks finds wrong.
    Workbook(String),
    WorkbookTooLarge,
    /// More rows than this, for a file that is read whole.
    TooManyRows(usize),
}

impl FileProblem {
    pub fn damaged(error: impl ToString) -> Self {
        Self::Workbook(error.to_string())
    }
}

impl From<io::Error> for FileProblem {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<serde_json::Error> for FileProblem {
    fn from(error: serde_json::Error) -> Self {
        Self::Json(error)
    }
}

impl From<HandError> for FileProblem {
    fn from(error: HandError) -> Self {
        Self::Hand(error)
    }
}

impl Explain for FileProblem {
    fn explain(&self, language: Language) -> String {
        match self {
            Self::Hand(error) => error.explain(language),
            Self::MixedRow(error) => {
                say!(language, "file-mixed-row", cause = error.explain(language))
            }
            Self::NotData(row) => say!(language, "file-skipped-row", row = row),
            Self::TooLong => say!(language, "file-line-too-long"),
            Self::EmptyCell => say!(language, "file-empty-cell"),
            Self::UnclosedQuote => say!(language, "file-unclosed-quote"),
            Self::MoreCellsThanNames => say!(language, "file-more-cells"),
            Self::LoneCards(count) => say!(language, "file-lone-cards", count = *count),
            Self::NoFormula => say!(language, "file-no-formula"),
            Self::UnclearCards(names) => {
                say!(language, "file-unclear-cards", columns = listed(names))
            }
            Self::UnclearAnswer(names) => {
                say!(language, "file-unclear-formula", columns = listed(names))
            }
            Self::NoSuchColumn(name, names) => {
                say!(language, "file-no-such-column", name = name, columns = listed(names))
            }
            Self::RowNumbers(cells) => say!(language, "file-row-numbers", last = *cells),
            Self::UnclearTarget(names) => {
                say!(language, "file-unclear-target", columns = listed(names))
            }
            Self::NoSuchSheet(name, names) => {
                say!(language, "file-no-such-sheet", name = name, sheets = listed(names))
            }
            Self::NotATarget(cell) => say!(language, "file-not-a-target", cell = cell),
            Self::NoTargetsIn(name) => say!(language, "file-no-targets-in", name = name),
            Self::OnlyAKey(name) => say!(language, "file-only-a-key", name = name),
            Self::OtherHandsIn(name) => say!(language, "file-other-hands-in", name = name),
            Self::CardsInHeading(name) => say!(language, "file-cards-in-heading", name = name),
            Self::Json(error) => say!(language, "file-not-json", at = error.column()),
            Self::CutShort => say!(language, "file-cut-short"),
            Self::Io(error) => error.to_string(),
            Self::NotText => say!(language, "file-not-text"),
            Self::WebPage => say!(language, "file-web-page"),
            Self::NotInEncoding(encoding) => {
                say!(language, "file-not-in-encoding", encoding = encoding.name())
            }
            Self::StrangeSigns(answer, encoding) => {
                say!(language, "file-strange-signs", answer = answer, encoding = encoding.name())
            }
            Self::BecameADate(cell) => say!(language, "file-became-a-date", cell = cell),
            Self::WhenReadAs(encoding, problem) => {
                let note = say!(language, "file-read-as", encoding = encoding.name());
                format!("{} ({note})", problem.explain(language))
            }
            Self::NoHands(None) => say!(language, "file-no-hands"),
            Self::NoHands(Some(first)) => say!(language, "file-only-titles", first = first),
            Self::WrongThroughout { count, first } => {
                say!(language, "file-wrong-throughout", count = *count, first = first)
            }
            Self::TooManyRows(most) => say!(language, "class-too-many-rows", most = *most),
            Self::NotAWorkbook => say!(language, "file-not-a-workbook"),
            Self::Workbook(cause) => say!(language, "file-bad-workbook", cause = cause),
            Self::WorkbookTooLarge => say!(language, "file-workbook-too-large"),
        }
    }
}

/// Why a whole file cannot be read.
#[derive(Debug)]
pub struct FileError {
    name: String,
    problem: FileProblem,
}

impl FileError {
    pub(super) fn new(name: &str, problem: impl Into<FileProblem>) -> Self {
        Self { name: name.to_owned(), problem: problem.into() }
    }
}

impl Explain for FileError {
    fn explain(&self, language: Language) -> String {
        let cause = self.problem.explain(language);
        say!(language, "file-cannot-read", file = &self.name, cause = cause)
    }
}

pub fn listed(names: &[String]) -> String {
    let numbered =
        (1..).zip(names).take(20).map(|(number, name)| format!("{number} “{}”", shortened(name)));
    numbered.collect::<Vec<_>>().join(", ")
}

/// Enough of some text to know it by.
pub fn shortened(text: &str) -> String {
    let text = text.trim_matches(is_between_words).replace(['\t', '\n'], " ");
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}
