//! Refuses rows with no header whose first number counts them, since it would pass for a card.

use super::cells::{self, cards_apart};
use super::loose;
use super::problem::FileProblem;
use super::request::{FileRequest, USUAL_CARDS};
use crate::rules::Hand;

pub fn refuse(rows: &[&str], request: &FileRequest) -> Result<(), FileProblem> {
    let hands = rows.iter().filter_map(|row| loose::read(row, request.wanted).ok());
    let hands: Vec<Hand> = hands.map(|exercise| exercise.hand).collect();
    let Some(width) = hands.first().map(|hand| hand.cards().len()) else { return Ok(()) };
    let cells = cells::split_alone(rows[0]);
    let is_set_apart =
        rows[0].contains('[') || cells.iter().skip(1).any(|cell| cards_apart(cell) == width);
    if is_set_apart || hands.iter().any(|hand| hand.cards().len() != width) {
        return Ok(());
    }
    let rises = |place: usize| {
        hands
            .windows(2)
            .map(move |pair| i64::from(pair[1].cards()[place]) - i64::from(pair[0].cards()[place]))
    };
    let counts_up = |place| rises(place).all(|rise| rise == 1);
    // A count with gaps shows by rising past the king, while the cards beside it do not.
    let is_past_king = |card: &u32| *card > 13;
    let is_ranked = rises(0).all(|rise| rise > 0)
        && hands.iter().any(|hand| is_past_king(&hand.cards()[0]))
        && !hands.iter().any(|hand| hand.cards()[1..].iter().any(is_past_king));
    // The likelier the rows are to be plain hands, the longer the count must run.
    let is_counted = match (width, cells.len() >= width) {
        (5.., _) => counts_up(0) && hands.len() >= 3 || is_ranked && hands.len() >= 5,
        (_, false) => false,
        (USUAL_CARDS, _) => counts_up(0) && hands.len() >= 14,
        _ => counts_up(0) && hands.len() >= 3,
    };
    if is_counted && !(1..width).all(counts_up) {
        Err(FileProblem::RowNumbers(width))
    } else {
        Ok(())
    }
}
