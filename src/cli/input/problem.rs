//! Why a line, or a whole table, cannot be read.

use super::cells::is_between_words;
use crate::rules::HandError;
use crate::text::{Explain, Language, say};

#[derive(Debug)]
pub enum Problem {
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
    UnclearFormula(Vec<String>),
    NoSuchColumn(String, Vec<String>),
    /// The first column counts up, in rows of this many cells.
    RowNumbers(usize),
}

impl From<HandError> for Problem {
    fn from(error: HandError) -> Self {
        Self::Hand(error)
    }
}

impl Explain for Problem {
    fn explain(&self, language: Language) -> String {
        match self {
            Self::Hand(error) => error.explain(language),
            Self::MixedRow(error) => {
                say!(language, "cli-mixed-row", cause = error.explain(language))
            }
            Self::NotData(row) => say!(language, "cli-skipped-row", row = row.as_str()),
            Self::TooLong => say!(language, "cli-line-too-long"),
            Self::EmptyCell => say!(language, "cli-empty-cell"),
            Self::UnclosedQuote => say!(language, "cli-unclosed-quote"),
            Self::MoreCellsThanNames => say!(language, "cli-more-cells"),
            Self::LoneCards(count) => say!(language, "cli-lone-cards", count = *count),
            Self::NoFormula => say!(language, "cli-no-formula"),
            Self::UnclearCards(names) => {
                say!(language, "cli-unclear-cards", columns = listed(names))
            }
            Self::UnclearFormula(names) => {
                say!(language, "cli-unclear-formula", columns = listed(names))
            }
            Self::NoSuchColumn(name, names) => {
                say!(language, "cli-no-such-column", name = name.as_str(), columns = listed(names))
            }
            Self::RowNumbers(cells) => say!(language, "cli-row-numbers", last = *cells),
        }
    }
}

fn listed(names: &[String]) -> String {
    let numbered =
        (1..).zip(names).take(20).map(|(number, name)| format!("{number} “{}”", shortened(name)));
    numbered.collect::<Vec<_>>().join(", ")
}

/// Enough of some text to know it by.
pub fn shortened(text: &str) -> String {
    let text = text.trim_matches(is_between_words).replace('\t', " ");
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}
