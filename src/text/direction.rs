//! Right-to-left names, in sentences that run from left to right.

use std::{borrow::Cow, sync::LazyLock};

use regex::Regex;

pub const LEFT_TO_RIGHT_MARK: char = '\u{200E}';

/// Marks `text` so that an Arabic or Hebrew name keeps its place in it. Unmarked, a name would turn
/// round the sentence that it begins, and pull the score that follows it to its other side.
pub fn left_to_right(text: &str) -> Cow<'_, str> {
    /// From a right-to-left letter to the last that only spaces, digits and a name's own signs part from it.
    static NAME: LazyLock<Regex> = LazyLock::new(|| {
        let letter = r"[\u{590}-\u{8FF}\u{FB1D}-\u{FDFF}\u{FE70}-\u{FEFC}\u{1E800}-\u{1EFFF}]";
        let between = r#"[ 0-9.'’"\-\u{200C}\u{200D}]"#;
        Regex::new(&format!("{letter}(?:{between}*{letter})*")).expect("the pattern is tested")
    });
    // Latin and Chinese never need the pattern to be compiled.
    let may_turn = |sign| matches!(sign, '\u{590}'..='\u{8FF}' | '\u{FB1D}'..='\u{FEFC}' | '\u{1E800}'..='\u{1EFFF}');
    if !text.contains(may_turn) {
        return text.into();
    }
    NAME.replace_all(text, format!("{LEFT_TO_RIGHT_MARK}${{0}}{LEFT_TO_RIGHT_MARK}"))
}
