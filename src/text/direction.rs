//! Right-to-left names, in sentences that run from left to right.

use std::{borrow::Cow, sync::LazyLock};

use regex::Regex;

/// They open and close a stretch that runs from right to left, and has no say in what is round it.
pub const ISOLATES: [char; 2] = ['\u{2067}', '\u{2069}'];

/// The first and last signs of the blocks that run from right to left.
const LETTERS: [(char, char); 4] = [
    ('\u{590}', '\u{8FF}'),
    ('\u{FB1D}', '\u{FDFF}'),
    ('\u{FE70}', '\u{FEFC}'),
    ('\u{1E800}', '\u{1EFFF}'),
];

/// Marks `text` so that an Arabic or Hebrew name keeps its place in it. Unmarked, a name would turn
/// round the sentence that it begins, and pull the score that follows it to its other side.
pub fn left_to_right(text: &str) -> Cow<'_, str> {
    static NAME: LazyLock<Regex> = LazyLock::new(|| {
        let letter =
            format!("[{}]", LETTERS.map(|(first, last)| format!("{first}-{last}")).concat());
        // Not digits and commas together: in a list, those are one name's score and the next name.
        let between = r#"(?:[ \u{A0}0-9.'’"\-\u{200C}\u{200D}]*|[,:] *)"#;
        // The one that tells namesakes apart.
        let number = r"(?:[ \u{A0}]\([0-9]+\))";
        // A stop is the name's own only after an initial.
        let name = format!(r"{letter}(?: {letter}\.|{between}{letter})*['’…]?{number}?");
        Regex::new(&name).expect("the pattern is tested")
    });
    // Latin and Chinese never need the pattern to be compiled.
    let may_turn = |sign| LETTERS.iter().any(|&(first, last)| (first..=last).contains(&sign));
    if !text.contains(may_turn) {
        return text.into();
    }
    let [open, close] = ISOLATES;
    NAME.replace_all(text, format!("{open}${{0}}{close}"))
}
