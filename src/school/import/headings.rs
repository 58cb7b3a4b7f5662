//! What the heading of a column says that it holds, in the words of school systems and online forms.

use std::collections::HashMap;
use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::Role;
use crate::rules::{pattern, words};
use crate::school::register::is_han;
use crate::store::searchable;
use crate::worksheet::MOST_HANDS_EACH;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Heading {
    pub role: Role,
    /// Of two columns for one role, the lower rank is taken.
    pub rank: u8,
}

/// A number of this rank or more may only count the rows.
pub const MAY_COUNT_ROWS: u8 = 3;
/// A question's number of this rank is only its place in a form.
pub const PLACE_IN_A_FORM: u8 = 3;
const LONGEST: usize = 60;

static KNOWN: LazyLock<HashMap<String, Heading>> = LazyLock::new(|| {
    let mut known = HashMap::new();
    for role in Role::OF_A_LIST.into_iter().chain(Role::OF_ANSWERS) {
        for rank in 0..=MAY_COUNT_ROWS + 1 {
            let list = words(&format!("heading-{role}-{}", rank + 1));
            known.extend(list.iter().map(|word| (plain(word), Heading { role, rank })));
        }
    }
    known
});

/// Without case, accents, spaces or punctuation.
pub fn plain(text: &str) -> String {
    searchable(text).replace(|sign: char| !sign.is_alphanumeric() && sign != '#', "")
}

pub fn is_among(list: &str, cell: &str) -> bool {
    words(list).has(&plain(cell))
}

fn without_fillers(word: &str) -> Option<Heading> {
    KNOWN.get(word).copied().or_else(|| {
        let shorter = |filler| word.strip_prefix(filler).or_else(|| word.strip_suffix(filler));
        words("fillers").iter().filter_map(shorter).find_map(without_fillers)
    })
}

/// The number that a form puts before each of its questions, and the rest.
fn split_place(heading: &str) -> (Option<usize>, &str) {
    static PLACE: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^\*?([0-9]{1,3}) ?[.、)．:] ?([^0-9](?s:.*))"));
    match PLACE.captures(heading).map(|found| found.extract()) {
        Some((_, [place, rest])) => (place.parse().ok(), rest),
        None => (None, heading),
    }
}

pub fn has_a_place_in_a_form(heading: &str) -> bool {
    split_place(heading).0.is_some()
}

/// `Teacher`, `Parent's name`, `家长姓名`.
pub fn is_about_someone_else(heading: &str) -> bool {
    static OTHERS: LazyLock<Regex> = LazyLock::new(|| pattern("(?i){{about-someone-else}}"));
    OTHERS.is_match(heading) && plain(heading) != "profile"
}

/// `Child's name`, `学生姓名`: beside one of these, a plain `Name` may be a parent's.
pub fn is_about_the_pupil(heading: &str) -> bool {
    words("about-the-pupil").occur_in(&heading.to_lowercase())
}

/// A pupil with anything in such a column may have left.
pub fn is_about_leaving(heading: &str) -> bool {
    static LEAVING: LazyLock<Regex> = LazyLock::new(|| pattern("(?i){{about-leaving}}"));
    LEAVING.is_match(heading)
}

/// A heading in two languages, or with a remark in brackets, is read by its parts.
pub fn of_a_detail(heading: &str) -> Option<Heading> {
    let heading = split_place(heading).1;
    if heading.chars().count() > LONGEST || is_about_someone_else(heading) {
        return None;
    }
    let outside_brackets = heading.split(['(', '（', '[', '【']).next().unwrap_or_default();
    let by_script = |wanted: bool| outside_brackets.replace(|sign| is_han(sign) != wanted, "");
    let mut parts = vec![heading.into(), outside_brackets.into()];
    parts.extend(outside_brackets.split(['/', '\n']).map(String::from));
    if !heading.contains(|sign: char| sign.is_ascii_digit()) {
        parts.extend([by_script(true), by_script(false)]);
    }
    parts.iter().find_map(|part| without_fillers(&plain(part)))
}

/// Points, feedback and keys stand beside the answers in a form's export.
pub fn is_beside_the_answers(heading: &str) -> bool {
    static BESIDE: LazyLock<Regex> = LazyLock::new(|| pattern("(?i){{beside-the-answers}}"));
    BESIDE.is_match(heading)
}

/// `Response 2` comes before `Question 2`, which may hold the question's own words.
pub fn of_an_answer(heading: &str) -> Option<Heading> {
    static RANKED: LazyLock<[Regex; 3]> = LazyLock::new(|| {
        [
            concat!(
                r"{{answer-before-number}}[ _#.]*{{answer-to-question}}? ?([0-9]+)\b",
                r"|(?:{{question-before-answer}}|{{ordinal-prefix}})([0-9]+){{question-suffix}}?",
                r"[ _:-]*{{answer-after-number}}$",
            ),
            r"\b{{question-words}}[ _#.]*([0-9]+)(?:$|[^0-9])|{{numbered-questions}}",
            r"^#?([0-9]+)(?:\.0*|{{question-suffix}})?$",
        ]
        .map(pattern)
    });
    if is_beside_the_answers(heading) {
        return None;
    }
    let text = with_digits(&searchable(heading));
    let (place, rest) = split_place(&text);
    let numbered = (0..).zip(RANKED.iter()).find_map(|(rank, form)| {
        let number = form.captures(rest)?.iter().skip(1).flatten().next()?.as_str().parse().ok()?;
        Some((number, rank))
    });
    let (number, rank) = numbered.or(place.map(|place| (place, PLACE_IN_A_FORM)))?;
    (1..=MOST_HANDS_EACH)
        .contains(&number)
        .then_some(Heading { role: Role::AnswerTo(number), rank })
}

/// `第3题`, for `第三题`.
fn with_digits(text: &str) -> String {
    static ORDINAL: LazyLock<Regex> =
        LazyLock::new(|| pattern("{{ordinal-prefix}}(?<numeral>{{numerals}}){{question-suffix}}"));
    let in_digits = |found: &Captures| {
        let number = words("numerals").number_of(&found["numeral"]).unwrap_or(0);
        found[0].replace(&found["numeral"], &number.to_string())
    };
    ORDINAL.replace_all(text, in_digits).into()
}

/// What an online form adds to its export. Its cells are the pupils' own words.
pub fn is_of_a_form(heading: &str) -> bool {
    is_among("form-headings", heading)
}
