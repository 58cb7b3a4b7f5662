//! Tells the lines that hold data from blank rows, comments, titles and headers.

use std::iter;

use super::cells::{
    self, is_answer, is_between_words, is_formula, is_number, may_be_answer, words,
};
use super::names::{Meaning, meaning};
use super::prompt::CardPrompt;
use super::request::{USUAL_CARDS, WantedData};
use super::{labels, loose, objects, prompt};
use crate::rules::Hand;

/// What spreadsheets put in a cell that went wrong. They only look like comments.
const CELL_ERRORS: [&str; 9] =
    ["#N/A", "#DIV/0", "#VALUE", "#REF", "#NAME", "#NUM", "#NULL", "#SPILL", "#ERROR"];

/// An empty row, a ruled line, a Markdown fence, or Excel's note of the separator.
pub fn is_blank(line: &str) -> bool {
    line.chars().all(|sign| is_between_words(sign) || "\"-=:_".contains(sign))
        || line.starts_with("```")
        || line.starts_with("sep=")
}

/// The text of a line that is all comment.
pub fn comment(line: &str) -> Option<&str> {
    let line = line.trim_start().trim_start_matches('"');
    if CELL_ERRORS.iter().any(|error| line.starts_with(error)) {
        return None;
    }
    ["#", "＃", "//"].iter().find_map(|mark| line.strip_prefix(mark))
}

/// Whether a line that begins like a comment is a row whose first cell is a name, as `#1 Bo` is.
pub fn only_looks_like_a_comment(line: &str, wanted: WantedData) -> bool {
    let cells = cells::split_alone(line);
    let rest = &cells[1..];
    let touches_its_mark = comment(line).is_some_and(|text| !text.starts_with(char::is_whitespace));
    let has_hand = rest.iter().any(|cell| cell.parse::<Hand>().is_ok())
        || rest.windows(USUAL_CARDS).any(|run| run.iter().all(|cell| cells::is_one_card(cell)));

    match wanted {
        WantedData::AnswersTo(_) => rest.iter().any(|cell| may_be_answer(cell)),
        _ if labels::after_bare_number(line).is_some() => true,
        WantedData::Answers => has_hand,
        WantedData::Hands => has_hand && touches_its_mark,
    }
}

/// The number of a title that is only `Target: 10` or `Make 10`, or that sets the hand asked about.
pub fn target(title: &str, wanted: WantedData) -> Option<i64> {
    if let (WantedData::AnswersTo(hand), Some(prompt)) = (wanted, CardPrompt::of(title, wanted)) {
        return prompt.target().filter(|_| prompt.sets(hand));
    }
    let title = words(title).collect::<Vec<_>>().join(" ");
    let (rest, target) = labels::split_target(&title, true).ok()??;
    rest.is_empty().then_some(target)
}

pub fn without_comment(line: &str) -> &str {
    let marks = line.match_indices(['#', '＃']).map(|(at, _)| at);
    let mut comments = marks
        .filter(|&at| line[..at].ends_with(char::is_whitespace) && comment(&line[at..]).is_some());
    comments.next().map_or(line, |at| line[..at].trim_end())
}

/// Whether `line`, which follows `titles`, is the first row of data, be it right or mistyped.
pub fn is_data<'a>(
    line: &str,
    wanted: WantedData,
    mut titles: impl Iterator<Item = &'a str> + Clone,
) -> bool {
    let cells = cells::split_alone(line);
    if objects::is_object(line) {
        return true;
    }
    if is_numbered_header(&cells) || prompt::is_heading(line, wanted, titles.clone()) {
        return false;
    }
    let numbers: Vec<bool> = words(line).map(|word| is_number(word) || is_formula(word)).collect();
    let count = numbers.iter().filter(|&&is_number| is_number).count();
    let has_hand = || cells.iter().any(|cell| cell.parse::<Hand>().is_ok());
    let is_answered = match wanted {
        WantedData::Hands => false,
        WantedData::Answers => {
            let heads_hands =
                |title| names_the_cards(title) || prompt::is_heading(title, wanted, iter::empty());
            cells.iter().any(|cell| is_answer(cell))
                && (has_hand() || titles.clone().any(heads_hands))
        }
        WantedData::AnswersTo(_) => cells.iter().any(|cell| may_be_answer(cell)),
    };
    let is_labelled =
        || wanted.has_hands() && line.contains([':', '：']) && loose::read(line, wanted).is_ok();
    is_answered
        || is_labelled()
        || count * 2 > numbers.len()
        || (count >= 2 && numbers[0])
        || numbers.windows(3).any(|run| run == [true; 3])
        || cells[0].parse::<Hand>().is_ok()
        || (cells.iter().any(|cell| is_number(cell)) && titles.any(names_the_cards))
}

/// `,0,1,2,3`, which is how pandas heads columns that have no names.
fn is_numbered_header(cells: &[String]) -> bool {
    cells.len() > 3
        && cells[0].is_empty()
        && (0..).zip(&cells[1..]).all(|(place, cell)| *cell == place.to_string())
}

fn names_the_cards(title: &str) -> bool {
    let cells = cells::split_alone(title);
    cells.iter().filter(|cell| !cell.is_empty()).count() > 1
        && !cells.iter().any(|cell| cell.parse::<f64>().is_ok())
        && cells.iter().any(|cell| matches!(meaning(cell), Some(Meaning::Card(_) | Meaning::Hand)))
}
