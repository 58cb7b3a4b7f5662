//! The lines that hold no data: blank rows, comments and titles.

use super::cells::{self, is_between_words, may_be_answer, words};
use super::labels;
use super::prompt::CardPrompt;
use super::request::{USUAL_CARDS, WantedData};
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
