//! Takes tags, LaTeX, Markdown, quotes and ticks off an answer.
//!
//! What goes leaves a space, so that two numbers never run together. What could change a value,
//! such as a superscript or a line struck out, stays for the grammar to refuse.

use std::sync::LazyLock;

use regex::Regex;

use super::draft::{Draft, Rewrites, rewrites};
use crate::rules::pattern;

static TAGS: Rewrites = rewrites![
    r"\x1B\[[0-9;]*m" => " ",
    r"(?s)^.*?<answer>|</answer>(?:[^<]|<[^a])*$|<think>.*?</think>" => "\n",
    r"\[/?answer\]|(\\n)(?:$|[^a-z])" => "\n",
    r"<sup>" => "^",
    r"</?(?:br|p|li|div|answer)(?:[\s/][^<>]*)?>|```(?:[a-z]+\n)?" => "\n",
    r"</?(?:[a-ce-rt-z]|s[op]|strong)[a-z0-9_]*(?:\s[^<>]*)?>|&nbsp;" => " ",
    r"&times;|\\(?:times|cdot|ast)|\\\*" => "×",
    r"&divide;|\\div" => "÷",
    r"&minus;" => "−",
    r"\\(?:(?:long)?rightarrow|implies|to(?-u:\b))|[-=]+>|[⇒⟹⟶➔➜➡]" => "→",
    r"\\\\|\\(?:begin|end)\{[a-z*]+\}|\\(?:therefore|checkmark|newline|q?quad)" => "\n",
    r"\\(?:left|right|bigg?[lr]?|displaystyle|[,;:! ()\[\]])|\$" => " ",
];

static MARKDOWN: Rewrites = rewrites![
    r"(\\)[{}]|(?m:^(?: *(?:>|#+ ))+)" => " ",
    r"(?:^|[^0-9)\]}*])(\*\*\*?)[^\s*](?:[^\n]*?[^\s*])??(\*\*\*?)(?:$|[^0-9(\[{*])" => " ",
    r"[0-9)\]}ajqk] *(\*\*+) *[-0-9(\[{]|[0-9)\]}] *(\*\*+) *[ajqk](?-u:\b)" => "^",
    r"(?:^|[\n=;]|: ) *(\*)[^\s*](?:[^\n;]*?[^\s*])??(\*) *(?:$|[\n;,.])" => " ",
    r#"\*\*+|[_`"'“”‘’「」『』«»]"# => " ",
    // A Chinese teacher's tick is a root sign with nothing under it.
    r"[✓✔☑✅🗸👍🎉⭐😀-😊∎∴∵]|(√) *(?:$|[\n;,。.①-⑳])|= *[0-9]+( *√|!+)" => "\n",
];

pub fn take_off(draft: &mut Draft) {
    draft.rewrite_all(&TAGS);
    write_fractions_out(draft);
    open_braces(draft);
    draft.rewrite_all(&MARKDOWN);
}

const SMALL_FRACTIONS: &str =
    "½1/2 ⅓1/3 ⅔2/3 ¼1/4 ¾3/4 ⅕1/5 ⅖2/5 ⅗3/5 ⅘4/5 ⅙1/6 ⅚5/6 ⅐1/7 ⅛1/8 ⅜3/8 ⅝5/8 ⅞7/8 ⅑1/9 ⅒1/10";

/// `⅓` and `\frac{1}{3}` become `(1/3)`, or the end of a mixed number where they follow a digit.
fn write_fractions_out(draft: &mut Draft) {
    static FRACTION: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"[0-9]?(?:[¼-¾⅐-⅞]|\\[dtc]?frac *(?:\{-?[0-9]+\}|[0-9]) *(?:\{[0-9]+\}|[0-9]))")
    });
    draft.rewrite(&FRACTION, |text| {
        let (whole, fraction) =
            text.split_at(text.starts_with(|sign: char| sign.is_ascii_digit()).into());
        let small = SMALL_FRACTIONS.split(' ').find_map(|entry| entry.strip_prefix(fraction));
        let (top, bottom) =
            small.and_then(|digits| digits.split_once('/')).unwrap_or_else(|| arguments(fraction));
        if !whole.is_empty() && (top.len(), top) < (bottom.len(), bottom) {
            format!("{whole} {top}/{bottom}")
        } else {
            format!("{whole}({top}/{bottom})")
        }
    });
}

/// The two numbers of `\frac{8}{3}` or of `\frac83`.
fn arguments(fraction: &str) -> (&str, &str) {
    let both = fraction
        .trim_start_matches(|sign: char| sign.is_ascii_alphabetic() || "\\ ".contains(sign));
    let (top, bottom) =
        both.split_at(if both.starts_with('{') { both.find('}').unwrap_or(0) } else { 1 });
    (top.trim_matches(['{', '}', ' ']), bottom.trim_matches(['{', '}', ' ']))
}

/// Turns any other `\frac` into a division, and takes off wrappers such as `\boxed`.
fn open_braces(draft: &mut Draft) {
    static BRACE: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"\\(?:[dtc]?frac|boxed|[fm]box|text[a-z]*|math[a-z]*|boldsymbol|underline) *\{|\}(?: *\{)?|\{",
        )
    });
    // What closes each brace that is open, and whether it holds a numerator.
    let mut open: Vec<(&str, bool)> = Vec::new();
    draft.rewrite(&BRACE, |brace| {
        let (closes, opens) = (brace.starts_with('}'), brace.ends_with('{'));
        let closed = if closes { open.pop().unwrap_or(("}", false)) } else { ("", false) };
        if !opens {
            return closed.0.to_owned();
        }
        let (opening, held) = match brace {
            _ if closed.1 => {
                open.push(("))", false));
                return ")/(".to_owned();
            }
            _ if brace.contains("frac") => ("((", ("}", true)),
            _ if brace.starts_with('\\') => (" ", (" ", false)),
            _ => ("{", ("}", false)),
        };
        open.push(held);
        format!("{}{opening}", closed.0)
    });
}
