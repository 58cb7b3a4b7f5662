//! What the name of a column says about it.

use crate::rules::{Hand, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnMeaning {
    /// One card, with its place in the hand.
    Card(usize),
    Hand,
    /// A pupil's, or a key.
    Answer,
    Target,
    /// A rank, a score or anything else that is never a card.
    Other,
}

/// Whose answers a column would hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whose {
    Pupil,
    Key,
    Unknown,
}

/// A name with its case, spacing and punctuation taken out.
pub fn plain(name: &str) -> String {
    name.to_lowercase().replace(|sign: char| !sign.is_alphanumeric() && sign != '#', "")
}

/// Whether `name` has one of the words of `list`. Chinese has no spaces, nor has `studentAnswer`.
fn mentions(name: &str, list: &str) -> bool {
    let mut spaced = String::new();
    for (sign, next) in name.chars().zip(name.chars().skip(1).chain([' '])) {
        spaced.extend(sign.to_lowercase());
        spaced.extend((sign.is_lowercase() && next.is_uppercase()).then_some(' '));
    }
    let list = words(list);
    let is_inside =
        |word: &str| !word.is_ascii() && word.chars().count() > 1 && name.contains(word);
    parts(&spaced).any(|part| list.has(part)) || list.iter().any(is_inside)
}

fn parts(name: &str) -> impl Iterator<Item = &str> {
    name.split(|sign: char| !sign.is_alphanumeric())
}

/// Those that could number a card, each with its number.
fn numerals() -> impl Iterator<Item = (usize, &'static str)> {
    let list = words("numerals");
    let numbered = list.iter().filter_map(|numeral| Some((list.number_of(numeral)?, numeral)));
    numbered.filter(|&(number, _)| number <= Hand::MOST_CARDS)
}

fn without_numerals(plain: &str) -> String {
    let without_digits = plain.replace(|sign: char| sign.is_ascii_digit(), "");
    numerals().fold(without_digits, |rest, (_, numeral)| rest.replace(numeral, ""))
}

/// The 2 of `card2` or `第二张`.
fn number_in(plain: &str) -> Option<usize> {
    let digit = (1..=Hand::MOST_CARDS).find(|digit| plain.contains(&digit.to_string()));
    digit.or_else(|| Some(numerals().find(|(_, numeral)| plain.contains(numeral))?.0))
}

/// The 2 of `b` or `secondcard`.
fn place_of(plain: &str) -> Option<usize> {
    let place =
        words("beside-a-place").iter().fold(plain.to_owned(), |rest, word| rest.replace(word, ""));
    words("card-letters").number_of(&place).or(words("card-places").number_of(&place))
}

pub fn whose(name: &str) -> Whose {
    match (mentions(name, "column-key"), mentions(name, "column-pupil")) {
        (true, true) => Whose::Unknown,
        (true, false) => Whose::Key,
        (false, true) => Whose::Pupil,
        _ if mentions(name, "column-response") => Whose::Pupil,
        _ => Whose::Unknown,
    }
}

pub fn is_working(name: &str) -> bool {
    mentions(name, "column-working") || is_step(name)
}

/// `Step 1`, `第二步`.
pub fn is_step(name: &str) -> bool {
    words("column-step").has(&without_numerals(&plain(name)))
}

pub fn meaning(name: &str) -> Option<ColumnMeaning> {
    let lowercase = name.to_lowercase();
    let plain = plain(name);
    let stem = without_numerals(&plain);
    let others = words("column-other");
    let has_other_word =
        |except| parts(&lowercase).any(|part| others.has(part) && !words(except).has(part));
    let names_answer =
        mentions(name, "column-answer") || mentions(name, "column-response") || is_step(name);
    if let Some(place) = place_of(&plain) {
        Some(ColumnMeaning::Card(place))
    } else if stem != plain && words("column-card").has(&stem) {
        Some(ColumnMeaning::Card(number_in(&plain).unwrap_or(0)))
    } else if names_answer && !has_other_word("column-pupil") {
        Some(ColumnMeaning::Answer)
    } else if mentions_a_target(name) && !has_other_word("beside-a-target") {
        Some(ColumnMeaning::Target)
    } else if others.has(&plain) || parts(&lowercase).any(|part| others.has(part)) {
        Some(ColumnMeaning::Other)
    } else {
        parts(&lowercase).any(|part| words("column-hand").has(part)).then_some(ColumnMeaning::Hand)
    }
}

/// Whether it names a hand, or one card of it.
pub fn is_of_cards(name: &str) -> bool {
    matches!(meaning(name), Some(ColumnMeaning::Card(_) | ColumnMeaning::Hand))
}

/// Whether `cell` is just the name of a column that says whose a row is, or when it was made.
pub fn is_about_the_row(cell: &str) -> bool {
    let name = plain(cell);
    words("column-other").has(&name) || words("column-form").has(&name)
}

/// `Points - Make 24…` or `Make 24… [Feedback]`, which a quiz puts beside the question's own column.
pub fn is_verdict(name: &str) -> bool {
    let before = name.split_once(" - ").map(|(before, _)| before);
    let after = name.rsplit_once('[').map(|(_, after)| after);
    before.into_iter().chain(after).any(|part| words("column-verdict").has(&plain(part)))
}

pub fn mentions_a_target(text: &str) -> bool {
    mentions(text, "column-target")
}

/// Whether a row that begins with `cell` sums up the rows above it.
pub fn is_summary(cell: &str) -> bool {
    if !cell.starts_with(char::is_alphabetic) {
        return false;
    }
    let name = plain(cell);
    words("totals").has(words("before-a-total").iter().fold(&name, str::trim_start_matches))
}
