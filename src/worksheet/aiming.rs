//! Turns ordinary sheets into sheets for each pupil's weak facts.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::code::{number_sheets, set_codes};
use super::{Order, Sheet, WorksheetError};
use crate::play::Fact;
use crate::play::lists::{FactHand, Meter, RatedHand};

/// `facts` has a list for each sheet. A sheet with none that the rules allow stays as it is.
pub fn aim(
    order: &Order,
    sheets: &mut [Sheet],
    facts: &[Vec<Fact>],
    meter: &Meter,
) -> Result<(), WorksheetError> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(order.seed);
    let mut neighbours = Vec::new();
    for (sheet, facts) in sheets.iter_mut().zip(facts) {
        meter.report(0.0..0.4, 0, 1)?;
        let hands = hands_for(facts, order, &neighbours, &mut random);
        if !hands.is_empty() {
            // The hardest of the ordinary hands make way.
            sheet.puzzles.truncate(order.hands_each - hands.len());
            sheet.puzzles.extend(&hands);
            sheet.puzzles.sort_by(|one, other| one.difficulty.total_cmp(&other.difficulty));
        }
        neighbours = hands;
    }
    let code = set_codes(sheets).next().unwrap_or_default();
    number_sheets(sheets, &code);
    Ok(())
}

/// The facts take turns.
fn hands_for(
    facts: &[Fact],
    order: &Order,
    neighbours: &[RatedHand],
    random: &mut Xoshiro256PlusPlus,
) -> Vec<RatedHand> {
    let has_another_aim = order.technique.is_some() || order.own_hands.is_some();
    let wanted = if has_another_aim { order.hands_each.div_ceil(2) } else { order.hands_each };
    let allowed = facts.iter().filter(|fact| order.rules.operators().contains(fact.operator()));
    let mut hands = Vec::<RatedHand>::new();
    for &fact in allowed.cycle().take(wanted) {
        let is_new = |dealt: &FactHand| {
            let is_same = |other: &RatedHand| {
                other.target == Some(dealt.target) && other.hand.sorted() == dealt.hand.sorted()
            };
            !hands.iter().chain(neighbours).any(is_same)
        };
        let dealt = FactHand::deal(fact, &order.rules, is_new, random);
        hands.extend(dealt.and_then(|dealt| dealt.rated(&order.rules)));
    }
    hands
}
