//! An order's sheets, with their hands.

use super::code::{number_sheets, set_codes};
use super::order::{MOST_HANDS_EACH, MOST_PUPILS, Order, Sheet, WorksheetError};
use crate::play::lists::{self, Meter, RatedHand, deal_lists};
use crate::play::{CARDS_ON_THE_TABLE, Challenge, Paper};
use crate::solver::{Level, Levels};

pub fn sheets(order: &Order, meter: &Meter) -> Result<Vec<Sheet>, WorksheetError> {
    let has_pupils = (1..=MOST_PUPILS).contains(&order.pupils.len());
    if !has_pupils || !(1..=MOST_HANDS_EACH).contains(&order.hands_each) {
        return Err(WorksheetError::Size);
    }
    let lists = match order.same_for_all {
        Some(challenge) => vec![puzzles_of(challenge)?; order.pupils.len()],
        None => deal_lists(&order.request(), meter)?,
    };
    let sheet = |(puzzles, pupil)| Sheet { code: String::new(), pupil, puzzles };
    let mut sheets: Vec<_> = lists.into_iter().zip(order.pupils.clone()).map(sheet).collect();
    let code = set_codes(&sheets).next().unwrap_or_default();
    number_sheets(&mut sheets, &code);
    Ok(sheets)
}

fn puzzles_of(challenge: Challenge) -> Result<Vec<RatedHand>, WorksheetError> {
    let rules = challenge.rules();
    let is_too_long = challenge.paper().is_some_and(|paper| paper.hands > Paper::MOST_HANDS);
    if is_too_long || !CARDS_ON_THE_TABLE.contains(&rules.cards()) {
        return Err(WorksheetError::QualifierSize);
    }
    let hands = challenge.hands().map_err(WorksheetError::Qualifier)?;
    Ok(hands.into_iter().filter_map(|hand| RatedHand::of(hand, &rules, None)).collect())
}

/// Where they were meant to differ.
pub fn most_shared_by_neighbours(order: &Order, sheets: &[Sheet]) -> usize {
    if order.same_for_all.is_some() {
        return 0;
    }
    lists::most_shared_by_neighbours(sheets.iter().map(|sheet| &sheet.puzzles[..]))
}

/// The order with only its easiest levels: as few as fill its sheets and keep neighbours apart.
pub fn eased(order: Order, meter: &Meter) -> Order {
    let Levels { easiest, hardest } = order.levels;
    let easier = Level::ALL.into_iter().filter(|level| (easiest..hardest).contains(level));
    let up_to = |hardest| Order { levels: Levels { easiest, hardest }, ..order.clone() };
    let is_enough = |eased: &Order| {
        sheets(eased, meter).is_ok_and(|sheets| most_shared_by_neighbours(eased, &sheets) == 0)
    };
    easier.map(up_to).find(is_enough).unwrap_or(order)
}
