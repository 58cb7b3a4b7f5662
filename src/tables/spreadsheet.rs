//! Writes CSV that a spreadsheet opens as it was written.

use std::sync::LazyLock;

use regex::Regex;

use crate::rules::pattern;

/// Without this mark Excel takes the file for a local code page, and garbles Chinese names.
pub const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// One row, with its line end.
pub fn csv_line(cells: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Vec<u8> {
    // Built in memory, because the csv crate's errors would hide a closed pipe.
    let mut builder = csv::WriterBuilder::new();
    let mut line =
        builder.terminator(csv::Terminator::CRLF).buffer_capacity(256).from_writer(Vec::new());
    line.write_record(cells).ok().and_then(|()| line.into_inner().ok()).unwrap_or_default()
}

/// Puts an apostrophe before what a spreadsheet would run as a formula. Where semicolons part the
/// columns, a cell starts after each of those too.
pub fn defused(text: &str) -> String {
    let is_formula = |cell: &str| {
        let is_padding = |sign: char| sign == '"' || sign.is_whitespace();
        cell.trim_start_matches(is_padding).starts_with(|sign| "=+-@＝＋－＠".contains(sign))
    };
    let guarded =
        text.split(';').map(|cell| if is_formula(cell) { format!("'{cell}") } else { cell.into() });
    Vec::from_iter(guarded).join(";")
}

/// Also guards what it would turn into a date or another number, such as `8/3`, `007` or `(24)`.
/// A plain number or a full date means the same either way, and is left to be one.
pub fn as_text(text: &str) -> String {
    static CHANGES: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"^(?:[0-9]{1,2}(?:[-/:][0-9]+){1,2}|0[0-9]+|[0-9]{12,}|[0-9.]+[eE][-+]?[0-9]+|\([0-9.]+\))$",
        )
    });
    if CHANGES.is_match(text) { format!("'{text}") } else { defused(text) }
}
