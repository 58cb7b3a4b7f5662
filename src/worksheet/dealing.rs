//! An order's sheets, with their hands.

use super::code::{number_sheets, set_codes};
use super::order::{MOST_HANDS_EACH, MOST_PUPILS, Order, Sheet, WorksheetError};
use crate::play::lists::{self, Meter, deal_lists};
use crate::solver::{Level, Levels};

pub fn sheets(order: &Order, meter: &Meter) -> Result<Vec<Sheet>, WorksheetError> {
    let has_pupils = (1..=MOST_PUPILS).contains(&order.pupils.len());
    if !has_pupils || !(1..=MOST_HANDS_EACH).contains(&order.hands_each) {
        return Err(WorksheetError::Size);
    }
    let lists = deal_lists(&order.request(), meter)?;
    let sheet = |(puzzles, pupil)| Sheet { code: String::new(), pupil, puzzles };
    let mut sheets: Vec<_> = lists.into_iter().zip(order.pupils.clone()).map(sheet).collect();
    let code = set_codes(&sheets).next().unwrap_or_default();
    number_sheets(&mut sheets, &code);
    Ok(sheets)
}

pub fn most_shared_by_neighbours(sheets: &[Sheet]) -> usize {
    lists::most_shared_by_neighbours(sheets.iter().map(|sheet| &sheet.puzzles[..]))
}

/// The order with only its easiest levels: as few as fill its sheets and keep neighbours apart.
pub fn eased(order: Order, meter: &Meter) -> Order {
    let Levels { easiest, hardest } = order.levels;
    let easier = Level::ALL.into_iter().filter(|level| (easiest..hardest).contains(level));
    let up_to = |hardest| Order { levels: Levels { easiest, hardest }, ..order.clone() };
    let is_enough = |eased: &Order| {
        sheets(eased, meter).is_ok_and(|sheets| most_shared_by_neighbours(&sheets) == 0)
    };
    easier.map(up_to).find(is_enough).unwrap_or(order)
}
