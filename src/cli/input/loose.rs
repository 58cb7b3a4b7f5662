//! Reads a line that has no header to go by.

use serde::Deserialize;

use super::cells::{
    self, cards_apart, is_between_words, is_formula, is_number, is_one_card, words,
};
use super::problem::Problem;
use super::titles::without_comment;
use super::{Question, USUAL_CARDS};
use crate::rules::{Hand, HandError, Operator};

/// A line of this program's own JSON.
#[derive(Deserialize)]
struct Object {
    cards: Hand,
    #[serde(default)]
    formula: String,
}

pub fn hand(line: &str) -> Result<Hand, Problem> {
    if let Some(hand) = plain_hand(line) {
        return Ok(hand);
    }
    if let Some(question) = from_json(line) {
        return Ok(question.hand);
    }
    let line = without_list_mark(without_comment(line));
    match line.parse::<Hand>() {
        // Cutting `1,000,2,3` into cells would hide the doubt about its first comma.
        Err(unclear @ HandError::UnclearComma(_)) => Err(unclear.into()),
        // Full-width commas are typed, not exported, so they part cards and not columns.
        Ok(hand) if hand.cards().len() == USUAL_CARDS && line.contains('，') => Ok(hand),
        _ => hand_among(&cells::split_alone(line)),
    }
}

/// A short cut for `3 3 8 8`, the form of nearly every line of a long file.
fn plain_hand(line: &str) -> Option<Hand> {
    let (mut cards, mut count) = ([0; Hand::MOST_CARDS], 0);
    for word in line.split(' ') {
        *cards.get_mut(count)? = word.parse().ok().filter(|_| !word.starts_with('+'))?;
        count += 1;
    }
    Hand::new(&cards[..count]).ok()
}

fn hand_among(cells: &[String]) -> Result<Hand, Problem> {
    let filled: Vec<&str> =
        cells.iter().map(String::as_str).filter(|cell| !cell.is_empty()).collect();
    let hands: Vec<&str> = filled.iter().copied().filter(|cell| cards_apart(cell) >= 3).collect();
    match hands[..] {
        [hand] if filled.len() == 1 || cards_apart(hand) >= USUAL_CARDS => return Ok(hand.parse()?),
        [_, ..] => return Err(Problem::UnclearCards(cells.to_vec())),
        [] => {}
    }
    let hand: Hand = filled.join(" ").parse().map_err(|error| match error {
        HandError::CardCount(1) if cells.len() > 1 => Problem::EmptyCell,
        _ if filled.len() > USUAL_CARDS => Problem::MixedRow(error),
        _ => Problem::Hand(error),
    })?;
    let has_a_gap =
        filled.len() > 1 && filled.len() < cells.len() && hand.cards().len() < USUAL_CARDS;
    if has_a_gap { Err(Problem::EmptyCell) } else { Ok(hand) }
}

/// A hand and then a formula, with any separator between them or only a space.
pub fn answer(line: &str) -> Result<Question, Problem> {
    if let Some(question) = from_json(line) {
        return Ok(question);
    }
    let line = without_list_mark(without_comment(line));
    let cells = cells::split_alone(line);
    if let Some(at) = cells.iter().position(|cell| cards_apart(cell) > 0)
        && let Some(formula) =
            cells.get(at + 1).filter(|cell| cards_apart(cell) == 0 || is_formula(cell))
    {
        return Ok(Question { hand: hand_among(&cells[..=at])?, formula: formula.clone() });
    }
    let line = cells.join("\t");
    let (cards, formula) = line.split_at(start_of_formula(&line).ok_or(Problem::NoFormula)?);
    let cards = cards.trim_end_matches(|sign| is_between_words(sign) || ":：".contains(sign));
    let formula = formula.split('\t').next().unwrap_or_default().to_owned();
    Ok(Question { hand: hand_among(&cells::split(cards, '\t'))?, formula })
}

fn start_of_formula(line: &str) -> Option<usize> {
    // A colon also divides, so it ends the hand only after four cards or before a space.
    if let Some((cards, rest)) = line.split_once([':', '：'])
        && let Ok(hand) = cards.parse::<Hand>()
        && !cards.ends_with(' ')
        && (hand.cards().len() == USUAL_CARDS || rest.starts_with(' '))
    {
        return Some(line.len() - rest.trim_start().len());
    }
    if let Some(end) = line.find(']').filter(|&end| cards_apart(&line[..=end]) > 0) {
        return Some(line.len() - line[end + 1..].trim_start_matches(is_between_words).len());
    }
    let start_of = |word: &str| word.as_ptr().addr() - line.as_ptr().addr();
    let words: Vec<&str> = words(line).collect();
    let is_card = |word: &str| is_number(word) && !word.contains(['(', '[', '-', '+']);
    let first = 1 + words.get(1..)?.iter().position(|word| !is_card(word))?;
    // In `8 / 3` the formula began a word before the first that is no card; in `8 -3` it did not.
    let sign = words[first].chars().next()?;
    let continues = match Operator::from_sign(sign) {
        Some(Operator::Subtract) => words[first].len() == sign.len_utf8(),
        other => other.is_some() || sign == '=',
    };
    let is_same_cell = line[..start_of(words[first])].ends_with(' ');
    Some(start_of(words[first - usize::from(continues && is_same_cell)]))
}

fn from_json(line: &str) -> Option<Question> {
    let object: Object = line.starts_with('{').then(|| serde_json::from_str(line).ok())??;
    Some(Question { hand: object.cards, formula: object.formula })
}

/// Takes off the `1.`, `2)`, `(3)` or bullet of a list.
fn without_list_mark(line: &str) -> &str {
    let Some((mark, rest)) = line.trim_start().split_once(char::is_whitespace) else { return line };
    let number = mark.trim_start_matches(['(', '（']).strip_suffix(['.', ')', '）', ':']);
    let is_mark = ["-", "*", "•"].contains(&mark) || number.is_some_and(is_one_card);
    // `3. 3. 8. 8.` is four cards.
    if is_mark && !words(rest).any(|word| word.ends_with('.')) { rest } else { line }
}

/// Refuses rows whose first number counts up as row numbers do, since it would pass for a card.
pub fn refuse_row_numbers(rows: &[&str]) -> Result<(), Problem> {
    let numbers =
        |row: &&str| words(row).map_while(|word| word.trim_matches('"').parse().ok()).collect();
    let numbered: Vec<Vec<i64>> = rows.iter().map(numbers).collect();
    let Some(width) = numbered.first().map(Vec::len).filter(|&width| width > 1) else {
        return Ok(());
    };
    if numbered.iter().any(|row| row.len() != width) {
        return Ok(());
    }
    let cells = cells::split_alone(rows[0]);
    let counts_up = |column: usize| {
        numbered.windows(2).all(|pair| pair[1][column].checked_sub(pair[0][column]) == Some(1))
    };
    // The likelier the rows are to be plain hands, the longer the count must run.
    let rows_to_be_sure = match (width, cells.len()) {
        _ if cells.iter().skip(1).any(|cell| cards_apart(cell) >= USUAL_CARDS) => return Ok(()),
        (5, 1) => 5,
        (_, 1) => return Ok(()),
        (USUAL_CARDS, _) => 14,
        _ => 3,
    };
    if rows.len() >= rows_to_be_sure && counts_up(0) && !(1..width).any(counts_up) {
        return Err(Problem::RowNumbers(width));
    }
    Ok(())
}
