//! What stands in a class list and is no pupil: titles, totals, teachers and those who have left.

use std::sync::LazyLock;

use regex::Regex;

use super::headings::is_among;
use crate::rules::{pattern, words};
use crate::school::register::is_han;
use crate::tables::is_summary;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RowKind {
    Pupil,
    Doubtful,
    NoPupil,
}

/// What a cell for a role or a status says, if it is a word for one.
pub fn of_status(cell: &str) -> Option<RowKind> {
    if is_among("pupil-roles", cell) || is_among("present-statuses", cell) {
        Some(RowKind::Pupil)
    } else {
        (is_among("other-roles", cell) || is_among("gone-statuses", cell))
            .then_some(RowKind::NoPupil)
    }
}

pub fn is_pupil_role(cell: &str) -> bool {
    is_among("pupil-roles", cell)
}

/// `Eva Long (left)`, `刘洋（转出）`.
pub fn is_noted_as_no_pupil(name: &str) -> bool {
    name.rsplit_once(['(', '（']).is_some_and(|(_, note)| of_status(note) == Some(RowKind::NoPupil))
}

/// `Total`, `Total: 35`. “Sum” is also a name.
pub fn is_total(cell: &str) -> bool {
    let word = cell.trim_end_matches(|sign: char| !sign.is_alphabetic());
    is_summary(word) && !words("totals-that-are-names").has(&word.to_ascii_lowercase())
}

/// What a gradebook puts among its pupils.
pub fn is_stand_in(name: &str) -> bool {
    is_among("stand-ins", name)
}

/// A title, a footer or a label, by its words alone.
pub fn is_no_name(text: &str) -> bool {
    static NO_NAME: LazyLock<Regex> = LazyLock::new(|| {
        pattern(concat!(
            r"(?i)^# |[:：]$|^[\p{L} '’.]{1,30}[:：]|^\S+@\S+\.\S+$|^</?[a-z]+>$",
            r"|^[0-9]+ {{counted-people}}\b|{{not-a-name}}",
        ))
    });
    !text.contains(char::is_alphabetic)
        || is_total(text)
        || is_stand_in(text)
        || is_among("staff-labels", text)
        || NO_NAME.is_match(text)
}

/// `Mrs Frost`, `Helen Frost (teacher)`, `王老师`.
pub fn is_an_adult(name: &str) -> bool {
    static ADULT: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^{{adult-titles}}\.? |{{adult-words}}"));
    ADULT.is_match(name)
}

/// `Oakfield Primary`, `Autumn term`, or a sentence.
pub fn may_be_a_title(text: &str) -> bool {
    static TITLE: LazyLock<Regex> = LazyLock::new(|| pattern("(?i){{maybe-a-title}}"));
    let small_words = text.split(' ').filter(|word| word.starts_with(char::is_lowercase)).count();
    let is_long_chinese =
        text.chars().filter(|&sign| is_han(sign)).count() > 8 && !text.contains(['·', '・']);
    let is_code = text.contains(['=', '<', ';', '\\']);
    !is_code && (TITLE.is_match(text) || small_words > 3 || is_long_chinese)
}

/// `Spring 2026`, `4B`: a word that begins with a digit, among nothing but words.
pub fn has_a_figure(text: &str) -> bool {
    text.split(' ').any(|word| word.starts_with(|sign: char| sign.is_ascii_digit()))
        && text.chars().all(|sign| sign.is_alphanumeric() || " .,/-()".contains(sign))
}

/// The class that a title such as `Class 4B` or `四(2)班学生名单` names.
pub fn class_in_title(title: &str) -> Option<&str> {
    static CLASS: LazyLock<Regex> = LazyLock::new(|| {
        pattern(concat!(
            r"^(?:(?i:{{class-before-name}})[ :：]+(\S+?)(?i: {{class-after-name}})?",
            r"|([0-9]{1,2}[A-Za-z])|{{class-titles}})[:：]?$",
        ))
    });
    let class = CLASS.captures(title)?.iter().skip(1).flatten().next()?.as_str();
    (!is_among("not-a-class", class)).then_some(class)
}

/// The group that a title such as `Group A` or `第一组` names.
pub fn group_in_title(title: &str) -> Option<&str> {
    static GROUP: LazyLock<Regex> = LazyLock::new(|| {
        pattern(concat!(
            r"^(?:(?i:{{group-before-name}}) (\w+)|(\w+) (?i:{{group-after-name}})",
            r"|(\w{1,4}{{group-suffix}}))[:：]?$",
        ))
    });
    let colour = title.strip_suffix([':', '：']).filter(|word| is_colour(word));
    if colour.is_some() {
        return colour;
    }
    Some(GROUP.captures(title)?.iter().skip(1).flatten().next()?.as_str())
}

pub fn is_colour(word: &str) -> bool {
    is_among("colours", word)
}
