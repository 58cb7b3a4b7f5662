//! Cuts a line into cells, and says what a cell holds.

use std::sync::LazyLock;

use regex::Regex;

use crate::rules::{Hand, HandError, Operator, Written, pattern};

/// The surest first: a line with a tab and a comma is cut at the tab. A space stands for any run of them.
pub const SEPARATORS: [char; 7] = ['\t', '|', ';', ',', '；', '，', ' '];

/// The cells of `line`, trimmed and unquoted. Quotes and square brackets keep a cell whole.
pub fn split(line: &str, separator: char) -> Vec<String> {
    let mut cells = Vec::new();
    let mut rest = Some(line);
    while let Some(text) = rest {
        let text = text.trim_start_matches(|sign: char| {
            sign.is_whitespace() && (sign != separator || sign == ' ')
        });
        let kept_whole = match text.chars().next() {
            Some('"') => closing_quote(text),
            Some('[') => text.find(']'),
            _ => None,
        };
        let from = kept_whole.unwrap_or(0);
        let end = text[from..].find(separator).map_or(text.len(), |at| from + at);
        let cell = text[..end].trim();
        cells.push(match cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"')) {
            Some(quoted) => quoted.trim().replace("\"\"", "\""),
            None => cell.to_owned(),
        });
        rest = text[end..].strip_prefix(separator);
    }
    cells
}

/// The cells of `line` at each separator that it has, the surest first. Spaces do not count.
pub fn cuts(line: &str) -> impl Iterator<Item = Vec<String>> {
    let separators = SEPARATORS.into_iter().filter(|&sign| sign != ' ' && line.contains(sign));
    separators.map(|separator| split(line, separator))
}

/// The cells of a line that is not part of a table, cut at its surest separator but never at spaces.
pub fn split_alone(line: &str) -> Vec<String> {
    cuts(line).find(|cells| cells.len() > 1).unwrap_or_else(|| split(line, '\t'))
}

/// A line that [`split`] cuts at tabs into `cells`.
pub fn joined(cells: impl IntoIterator<Item = String>) -> String {
    let quoted = |cell: String| {
        let needs_quotes = cell.contains(['\t', '\n', '\r', '"']) || cell.starts_with('[');
        if needs_quotes { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell }
    };
    cells.into_iter().map(quoted).collect::<Vec<_>>().join("\t")
}

/// Where the quote that opens `text` closes. Two quotes together stand for one inside.
fn closing_quote(text: &str) -> Option<usize> {
    let mut quotes = text.match_indices('"').map(|(at, _)| at).skip(1).peekable();
    while let Some(at) = quotes.next() {
        if quotes.next_if_eq(&(at + 1)).is_none() {
            return Some(at);
        }
    }
    None
}

/// Whether a quoted cell runs on into the next line.
pub fn ends_inside_quotes(line: &str) -> bool {
    let mut rest = line;
    while let Some(at) = rest.find('"') {
        let before = rest[..at].trim_end_matches(' ');
        let opens_a_cell = before.is_empty() || before.ends_with(SEPARATORS);
        rest = match closing_quote(&rest[at..]) {
            _ if !opens_a_cell => rest[at..].trim_start_matches('"'),
            Some(end) => &rest[at + end + 1..],
            None => return true,
        };
    }
    false
}

pub fn is_between_words(sign: char) -> bool {
    sign.is_whitespace() || SEPARATORS.contains(&sign) || sign == '、'
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_between_words).filter(|word| !word.is_empty())
}

/// Four digits run together are a hand, not a card.
pub fn is_one_card(text: &str) -> bool {
    text.parse::<Hand>() == Err(HandError::CardCount(1))
}

/// Whether `word` is a card, or a number that was meant for one.
pub fn is_number(word: &str) -> bool {
    let word = word.trim_matches(|sign| "\"'[]()".contains(sign));
    is_one_card(word) || word.parse::<Hand>().is_ok() || word.parse::<f64>().is_ok()
}

/// How many cards `cell` holds when it is a hand with its cards set apart, and else 0.
pub fn cards_apart(cell: &str) -> usize {
    if words(cell).nth(1).is_some() {
        cell.parse().map_or(0, |hand: Hand| hand.cards().len())
    } else {
        0
    }
}

/// Dates and times have dashes, strokes and colons too, so it takes another sign to tell.
pub fn is_formula(cell: &str) -> bool {
    let is_telling = |sign| {
        "()（）÷".contains(sign) || Operator::from_sign(sign).is_some_and(Operator::commutes)
    };
    let is_foreign = |sign: char| sign.is_alphabetic() && !"AJQKXajqkx".contains(sign);
    cell.contains(is_telling) && cell.contains(char::is_numeric) && !cell.contains(is_foreign)
}

/// Whether `cell` is surely meant as an answer, be it right or wrong, among words or not.
pub fn is_answer(cell: &str) -> bool {
    static TELLING: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"[0-9０-９)）] *[+*xX×÷=^＋＊＝][ *]*[-0-9０-９(（]|\\(?:d?frac|times|div|cdot)|[0-9](?: *[-−－/:] *[0-9]+){2}",
        )
    });
    ((is_formula(cell) || TELLING.is_match(cell)) && !is_date_or_time(cell))
        || says_no_solution(cell)
}

/// Also `30-6` and `48/2`, which could be a class or a score.
pub fn may_be_answer(cell: &str) -> bool {
    let is_arithmetic = |sign: char| {
        sign.is_numeric() || " =.".contains(sign) || Operator::from_sign(sign).is_some()
    };
    let mut numbers = cell
        .split(|sign| Operator::from_sign(sign).is_some())
        .filter(|number| !number.trim().is_empty());
    is_answer(cell)
        || (cell.chars().all(is_arithmetic) && numbers.nth(1).is_some() && !is_date_or_time(cell))
}

pub fn is_date_or_time(cell: &str) -> bool {
    static DATE: LazyLock<Regex> = LazyLock::new(|| {
        pattern(concat!(
            r"(?:19|20)[0-9]{2}[-/][0-9]{1,2}[-/][0-9]|[0-9][-/][0-9]{1,2}[-/](?:19|20)[0-9]{2}",
            r"|(?:19|20)[0-9]{2}.*[0-9]:[0-5][0-9]:[0-5][0-9]",
            r"|^[0-9]{1,2}(?::[0-9]{2}){1,2}(?: ?[AaPp][Mm])?$",
            r"|^[0-9]{1,2}[-/.][0-9]{1,2}[-/.][23][0-9],? [0-9]{1,2}:[0-5][0-9]|^[0-9]{1,2}/[0-9]{1,2}/[23][0-9]$",
        ))
    });
    DATE.is_match(cell)
}

/// A bare "no" or "none" is left out, since any column might hold one.
fn says_no_solution(cell: &str) -> bool {
    let is_phrase = !cell.is_ascii() || cell.len() > "none.".len();
    is_phrase
        && cell.contains(char::is_alphabetic)
        && matches!(Written::read(cell), Ok(Written::NoSolution))
}

/// Writes out each whole number that a spreadsheet or numpy saved as `1.2E+01`.
pub fn without_exponents(line: String) -> String {
    let has_exponent = |text: &str| text.contains('+') && text.contains(['E', 'e']);
    if !has_exponent(&line) {
        return line;
    }
    let is_edge = |sign| is_between_words(sign) || "\"[]".contains(sign);
    let written_out = |piece: &str| {
        let word = piece.trim_end_matches(is_edge);
        match word.parse::<f64>() {
            Ok(number) if has_exponent(word) && number.fract() == 0.0 => {
                format!("{number}{}", &piece[word.len()..])
            }
            _ => piece.to_owned(),
        }
    };
    line.split_inclusive(is_edge).map(written_out).collect()
}
