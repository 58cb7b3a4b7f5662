//! Reads through the words, list marks and punctuation of an answer, which leaves arithmetic and
//! three signs: [`BREAK`], [`ARROW`] and [`NO_SOLUTION`].
//!
//! A word that is neither in a label nor known stays for the grammar to refuse: it could be "not".

use std::sync::LazyLock;

use regex::Regex;

use super::draft::{Draft, Rewrites, rewrites};
use crate::rules::{pattern, words};

/// Ends a line of working.
pub const BREAK: char = ';';
/// "Gives": it leads to a result, or from a result to the next line.
pub const ARROW: char = '→';
pub const NO_SOLUTION: char = '∅';

/// Which of the things that could be list marks are taken for them. `- 4*6`, `(1) 8*3` and
/// `1.8-6=2` could each be arithmetic too.
#[derive(Clone, Copy, PartialEq)]
pub enum ListMarks {
    /// Those that stand apart from what follows.
    Spaced,
    None,
    /// Also those that touch it, when they count up from 1.
    Counted,
}

static BULLETS: Rewrites = rewrites![
    r"(?:^|[\n;]) *([-+*−–—] +(?:\[[ x]\])?|·)[^\n]|(?:^|[\s;])([•◦▪●‣])" => "\n",
    r"{{answer-labels}} +([-–—]) " => ":",
];

static PHRASES: Rewrites = rewrites![
    r"{{no-solution}}|^ *{{bare-no}}(?:[ .!。]*$|,)" => "∅",
    // The cards that are left, or the hand written out again.
    concat!(
        r"\( *{{cards-left}}[^()=]*\)",
        r"|({{cards-again}} *:? *\[?[0-9]+(?:[ ,、]+[0-9]+)*\]? *(?:$|[\n;:。]|\.\s))",
        r"|^\s*\[?[0-9]+(?:[ ,、]+[0-9]+){2,5}\]?[:\n]"
    ) => "\n",
    r"(?:{{step-marks}}|[①-⒛❶-➓㈠-㈩]|[0-9]\u{20E3})(?: *[:.)、]| +[-–—] )?" => "\n",
    "{{plus}}" => "+",
    "{{minus}}" => "−",
    "{{times}}" => "×",
    "{{divided-by}}" => "÷",
    // A label is words and then a colon. After a number, a colon divides unless a space follows.
    // It never follows arithmetic, where its words could be "is 25" or "squared".
    concat!(
        r"(?:^|[\n;,.。、→]) *((?:{{one-letter-words}} )?[ajqkx]*[b-il-pr-wyzÀ-ÖØ-öø-ÿ一-龥]",
        r"(?:[a-zÀ-ÖØ-öø-ÿ一-龥 ]*:|[a-zÀ-ÖØ-öø-ÿ一-龥0-9# ]*:\s))"
    ) => "\n",
    "{{as-a-space}}" => " ",
    "{{idle-first}}" => "\n",
    "{{giving-anywhere}}" => "→",
    "{{idle-anywhere}}" => "\n",
];

static NUMBERS: Rewrites = rewrites![
    concat!(
        r"(?:^|[\n;,。]|[0-9.)]\s)\s*",
        r"([0-9]{1,3}(?:[.:]\s|\.?[)、])|[(\[][0-9]{1,3}[)\]]\s|#[0-9]+[\s.:]|\(?(?:[a-e]|i{1,3}|iv|v)[.)]\s|[aq][0-9]*:\s|q[0-9]+[.:) ])",
        r"\s*[-−0-9(\[{ajqk]"
    ) => "\n",
];

static PUNCTUATION: Rewrites = rewrites![
    r"[\n;→] *(:)|(:-?\)|\?) *$" => " ",
    r"(?:^|[^0-9).])(\.)[0-9]" => "0.",
    r"[\n,、。|&…]|(\.+)(?:$|[^0-9])|(?:[\n;]|→ *[0-9]+) *(!+)" => ";",
];

pub fn read_through(draft: &mut Draft, marks: ListMarks) {
    static WORD: LazyLock<Regex> = LazyLock::new(|| pattern("[a-z]+!*"));
    if marks != ListMarks::None {
        draft.rewrite_all(&BULLETS);
    }
    draft.rewrite_all(&PHRASES);
    draft.rewrite(&WORD, |word| match word.trim_end_matches('!') {
        bare if words("giving-words").has(bare) => ARROW.into(),
        bare if words("idle-words").has(bare) => BREAK.into(),
        _ => word.into(),
    });
    if marks != ListMarks::None {
        draft.rewrite_all(&NUMBERS);
    }
    if marks == ListMarks::Counted {
        drop_counted_marks(draft);
    }
    draft.rewrite_all(&PUNCTUATION);
}

/// Other readings of a comma or a point between digits: `4,8` as 4.8, and `=2.3×4` as two steps.
pub fn repunctuated(draft: &Draft) -> impl Iterator<Item = Draft> {
    static OTHERS: Rewrites = rewrites![
        r"[0-9](,)[0-9]" => ".",
        r"= *[0-9]+(\.)[0-9]+ *[^0-9=;, \n][^=]*=" => ";",
    ];
    OTHERS.iter().filter(|(pattern, _)| pattern.is_match(&draft.text)).map(|(pattern, with)| {
        let mut other = draft.clone();
        other.rewrite(pattern, |_| (*with).into());
        other
    })
}

fn drop_counted_marks(draft: &mut Draft) {
    static MARK: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"(?:^|[\n;,。]|[0-9.)]\s)\s*([1-9][.:])[-0-9(]|(?:^|[\n;,。0-9])\s*(\([1-9]\))")
    });
    let (mut count, mut without) = (0, draft.clone());
    without.rewrite(&MARK, |mark| {
        let is_next = mark.contains(&(count + 1).to_string());
        count += usize::from(is_next);
        if is_next { BREAK.into() } else { mark.into() }
    });
    // Alone, the `1.` of `1.5*16` counts nothing.
    if count > 1 || draft.text.trim_start().starts_with("(1)") {
        *draft = without;
    }
}
