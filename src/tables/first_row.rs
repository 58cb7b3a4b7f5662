//! Tells the first row of data from the titles and headers above it.

use std::iter;

use super::cells::{self, is_answer, is_formula, is_number, may_be_answer, words};
use super::names::is_of_cards;
use super::request::WantedData;
use super::{loose, objects, prompt};
use crate::rules::Hand;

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
        && cells.iter().any(|cell| is_of_cards(cell))
}
