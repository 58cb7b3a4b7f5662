//! Answers that were changed on their way here. To mark one wrong would blame the pupil.

use std::sync::LazyLock;

use encoding_rs::Encoding;
use regex::Regex;

use super::problem::{FileProblem, shortened};
use crate::rules::{Written, pattern};

/// `guessed` is the file's encoding, where that is a guess.
pub fn refuse(answer: &str, guessed: Option<&'static Encoding>) -> Result<(), FileProblem> {
    if is_date(answer) {
        return Err(FileProblem::BecameADate(shortened(answer)));
    }
    match guessed {
        Some(encoding) if has_strange_sign(answer) && Written::read(answer).is_err() => {
            Err(FileProblem::StrangeSigns(shortened(answer), encoding))
        }
        _ => Ok(()),
    }
}

/// Whether `cell` is a date or a time as a workbook gives it. A spreadsheet makes one of `3-2` or `8:3`.
pub fn is_date(cell: &str) -> bool {
    static DATE: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"^(?:(?:19|20)[0-9]{2}-[01][0-9]-[0-3][0-9]|[0-9]{2}:[0-5][0-9]:00|0[0-9]:[0-5][0-9]:[0-5][0-9])$",
        )
    });
    DATE.is_match(cell)
}

/// One beside a number that is no operator, punctuation or Chinese, as in `8¡Á3`.
fn has_strange_sign(answer: &str) -> bool {
    static BESIDE_A_NUMBER: LazyLock<Regex> = LazyLock::new(|| {
        let strange = r"[^\x00-\x7F\xA0×÷·²³\u{2010}-\u{2026}\u{3000}-\u{9FFF}！-～]";
        pattern(&format!("[0-9)] ?{strange}|{strange} ?[0-9(]"))
    });
    BESIDE_A_NUMBER.is_match(answer)
}
