//! Finds the cards that a typed formula means, when a card may be `8/3` or `−2`.

use super::{Number, Operator, syntax::Item};

const OVER: Item = Item::Join(Operator::Divide);
const TIMES: Item = Item::Join(Operator::Multiply);

/// One way to read the start of some items as a single card.
struct Spelling {
    value: Option<Number>,
    items: usize,
    /// A step that stood in the middle of the card, and now follows it.
    then: Option<Item>,
}

/// `items` with each number replaced by its index in `cards`. No card serves twice, and at least
/// two are used.
pub fn bind(items: &[Item], cards: &[Number]) -> Option<Vec<Item>> {
    fn extend(bound: Vec<Item>, rest: &[Item], cards: &[Number]) -> Option<Vec<Item>> {
        let is_card = |item: &Item| matches!(item, Item::Card(_));
        let Some(start) = rest.iter().position(is_card) else {
            let is_step = bound.iter().filter(|item| is_card(item)).count() > 1;
            return is_step.then(|| [&bound, rest].concat());
        };
        let (steps, rest) = rest.split_at(start);
        spellings(rest).into_iter().find_map(|spelling| {
            let mut matches = (0..).zip(cards).filter(|&(_, &card)| Some(card) == spelling.value);
            let (index, _) = matches.find(|&(index, _)| !bound.contains(&Item::Card(index)))?;
            let bound = [&bound, steps, &[Item::Card(index)], spelling.then.as_slice()].concat();
            extend(bound, &rest[spelling.items..], cards)
        })
    }
    extend(Vec::new(), items, cards)
}

/// The longest first, so that `8/3` is the card 8/3 if there is one.
fn spellings(items: &[Item]) -> Vec<Spelling> {
    let &[Item::Card(top), ..] = items else { return Vec::new() };
    let top = Number::from(top);
    let negated = (items.get(1) == Some(&Item::Negate)).then_some((-top, 2));
    let mut all = Vec::new();
    for (top, length) in negated.into_iter().chain([(top, 1)]) {
        let over = |bottom: u32| top.combine(Operator::Divide, bottom.into());
        let mut add = |value, more, then| all.push(Spelling { value, items: length + more, then });
        match items[length..] {
            [Item::Card(bottom), OVER, ref rest @ ..] => {
                if rest.first() == Some(&Item::Negate) {
                    add(over(bottom).map(|value| -value), 3, None);
                }
                add(over(bottom), 2, None);
            }
            // 3 × 8/3 reads as (3 × 8) ÷ 3, which comes to the same.
            [TIMES, Item::Card(bottom), OVER, ..] => add(over(bottom), 3, Some(TIMES)),
            _ => {}
        }
        add(Some(top), 0, None);
    }
    all
}
