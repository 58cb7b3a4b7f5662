//! Reads a line that has no header to go by.

use super::cells::{
    self, cards_apart, is_answer, is_between_words, is_number, may_be_answer, words,
};
use super::entry::Exercise;
use super::labels::{split_label, split_target, without_list_mark};
use super::names::{ColumnMeaning, meaning};
use super::problem::FileProblem;
use super::request::{USUAL_CARDS, WantedData};
use super::row::{RowCells, unnamed};
use super::titles::without_comment;
use crate::rules::{Hand, HandError, Operator, Rules};
use crate::solver::check;

pub fn read(line: &str, wanted: WantedData) -> Result<Exercise, FileProblem> {
    let read: fn(&str) -> Result<Exercise, FileProblem> = match wanted {
        WantedData::AnswersTo(hand) => return answer_to(hand, line),
        WantedData::Hands => match plain_hand(line) {
            Some(hand) => return Ok(hand.into()),
            None => |line| hand(line).map(Exercise::from),
        },
        WantedData::Answers => hand_and_answer,
    };
    let read = |line: &str| {
        let line = without_list_mark(line);
        let Some((rest, target)) = split_target(line, wanted == WantedData::Hands)? else {
            return past_labels(line, read);
        };
        Ok(Exercise { target: Some(target), ..past_labels(&rest, read)? })
    };
    // The `#` of `Bo #2, 3 3 8 8` begins no comment.
    let before_comment = without_comment(line);
    read(before_comment).or_else(|problem| {
        let hides_cells =
            before_comment.len() < line.len() && !before_comment.contains(char::is_numeric);
        if hides_cells { read(line) } else { Err(problem) }
    })
}

/// The label or the first cells of a line that cannot be read, which may say whose it is.
pub fn unread_row(line: &str) -> RowCells {
    if let Some((label, _)) = split_label(without_list_mark(line)) {
        return RowCells::of([(false, "label".into(), label.into())]);
    }
    let cells = cells::split_alone(line).into_iter().enumerate();
    RowCells::of(cells.map(|(column, cell)| (false, unnamed(column).into(), cell.into())))
}

/// The hand in a cell of its own, with or without a label.
pub fn hand_in_cell(cell: &str) -> Result<Hand, FileProblem> {
    past_labels(cell, |text| Ok(text.parse::<Hand>()?.into())).map(|exercise| exercise.hand)
}

/// `Cards: 4 6` is a hand, and so is `Ann: 3 3 8 8`, but not `Year: 2026`.
fn past_labels(
    line: &str,
    read: fn(&str) -> Result<Exercise, FileProblem>,
) -> Result<Exercise, FileProblem> {
    const MOST_LABELS: usize = 2;
    let problem = match read(line) {
        Ok(exercise) => return Ok(exercise),
        Err(problem) => problem,
    };
    let labels = std::iter::successors(split_label(line), |(_, rest)| split_label(rest));
    for (label, rest) in labels.take(MOST_LABELS) {
        let names_a_hand = meaning(label) == Some(ColumnMeaning::Hand);
        match read(rest) {
            Ok(mut exercise)
                if names_a_hand
                    || exercise.hand.cards().len().min(words(rest).count()) >= USUAL_CARDS =>
            {
                exercise.row.label(label);
                return Ok(exercise);
            }
            Err(problem) if names_a_hand && split_label(rest).is_none() => return Err(problem),
            _ => {}
        }
    }
    Err(problem)
}

fn hand(line: &str) -> Result<Hand, FileProblem> {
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

fn hand_among(cells: &[String]) -> Result<Hand, FileProblem> {
    let filled: Vec<&str> =
        cells.iter().map(String::as_str).filter(|cell| !cell.is_empty()).collect();
    let hands: Vec<&str> = filled.iter().copied().filter(|cell| cards_apart(cell) >= 3).collect();
    match hands[..] {
        [hand] if filled.len() == 1 || cards_apart(hand) >= USUAL_CARDS => return Ok(hand.parse()?),
        [_, ..] => return Err(FileProblem::UnclearCards(cells.to_vec())),
        [] => {}
    }
    let hand: Hand = filled.join(" ").parse().map_err(|error| match error {
        HandError::CardCount(1) if cells.len() > 1 => FileProblem::EmptyCell,
        _ if filled.len() > USUAL_CARDS => FileProblem::MixedRow(error),
        _ => FileProblem::Hand(error),
    })?;
    let has_a_gap =
        filled.len() > 1 && filled.len() < cells.len() && hand.cards().len() < USUAL_CARDS;
    if has_a_gap { Err(FileProblem::EmptyCell) } else { Ok(hand) }
}

/// With any separator between them, or only a space.
fn hand_and_answer(line: &str) -> Result<Exercise, FileProblem> {
    // Steps have separators of their own, so the line is cut at one that sets a hand apart.
    for cells in cells::cuts(line) {
        if let [answer, cards] = &cells[..]
            && cards_apart(cards) >= USUAL_CARDS
            && is_answer(answer)
        {
            return exercise(&[], Some(cards), cards.parse()?, &cells[..1]);
        }
        let pairs = || cells.windows(2);
        let is_run_together =
            |pair: &[String]| pair[0].parse::<Hand>().is_ok() && is_answer(&pair[1]);
        let set_apart = pairs().position(|pair| cards_apart(&pair[0]) > 0);
        let Some(at) = set_apart.or_else(|| pairs().position(is_run_together)) else { continue };
        let (before, cards, after) = (&cells[..at], &cells[at], &cells[at + 1..]);
        if cards_apart(&after[0]) > 0 && !is_answer(&after[0]) {
            continue;
        }
        // Numbers before a short hand are more of its cards, and names never are.
        let has_name = before.iter().any(|cell| !cell.is_empty() && !is_number(cell));
        let has_label = before.iter().any(|cell| cell.contains(':'));
        let hand = if has_name && !has_label { cards.parse()? } else { hand_among(&cells[..=at])? };
        if cards.parse() == Ok(hand) {
            return exercise(before, Some(cards), hand, after);
        }
        return exercise(&[], Some(&hand.to_string()), hand, after);
    }
    let line = cells::split_alone(line).join("\t");
    let (cards, rest) = line.split_at(start_of_formula(&line).ok_or(FileProblem::NoFormula)?);
    let cards = cards.trim_end_matches(|sign| is_between_words(sign) || ":：".contains(sign));
    let hand = hand_among(&cells::split(cards, '\t'))?;
    let after: Vec<String> = rest.split('\t').map(String::from).collect();
    exercise(&[], Some(&hand.to_string()), hand, &after)
}

/// The whole line, unless it is a row of cells such as `Mei,8*3`.
fn answer_to(hand: Hand, line: &str) -> Result<Exercise, FileProblem> {
    let cells = cells::split_alone(line);
    // With no answer in sight, two cells are a name and a blank or some words.
    let first =
        cells.iter().position(|cell| may_be_answer(cell)).unwrap_or(usize::from(cells.len() == 2));
    let is_row = first > 0 || line.trim().contains('\t');
    let has_two_answers =
        || cells.len() > 1 && cells.iter().filter(|cell| is_whole_answer(hand, cell)).count() > 1;
    let as_row =
        (is_row && !check(hand, line, &Rules::default()).is_correct()) || has_two_answers();
    if as_row {
        exercise(&cells[..first], None, hand, &cells[first..])
    } else {
        exercise(&[], None, hand, &[line.trim().to_owned()])
    }
}

/// Whether `cell` uses all the cards, as no one step of several does.
fn is_whole_answer(hand: Hand, cell: &str) -> bool {
    check(hand, cell, &Rules::default()).uses_the_hand()
}

/// The answer is the first of `after`, or the first few if they are its steps. Any other formula
/// in the row might be a key, and then nothing says which is the pupil's.
fn exercise(
    before: &[String],
    cards: Option<&String>,
    hand: Hand,
    after: &[String],
) -> Result<Exercise, FileProblem> {
    let others_are_answers = || after.iter().skip(1).rposition(|cell| is_answer(cell));
    let count = match others_are_answers() {
        _ if before.iter().any(|cell| is_answer(cell)) => None,
        Some(_) if after[0].is_empty() => Some(1),
        Some(last) => {
            let are_steps =
                may_be_answer(&after[0]) && !after.iter().any(|cell| is_whole_answer(hand, cell));
            are_steps.then_some(last + 2)
        }
        None => Some(1),
    };
    let all = || before.iter().chain(cards).chain(after).cloned().collect();
    let (steps, after) = after.split_at(count.ok_or_else(|| FileProblem::UnclearAnswer(all()))?);
    let answer = steps.join("; ");

    let nameless = |cell| (None, cell);
    let read =
        cards.map(|cards| (Some("hand"), cards)).into_iter().chain([(Some("answer"), &answer)]);
    let cells = before.iter().map(nameless).chain(read).chain(after.iter().map(nameless));
    let row = RowCells::of(cells.enumerate().filter_map(|(column, (name, cell))| match name {
        Some(name) => Some((true, name.into(), cell.as_str().into())),
        None if cell.is_empty() => None,
        None => Some((false, unnamed(column).into(), cell.as_str().into())),
    }));
    Ok(Exercise { answer, row, ..hand.into() })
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
