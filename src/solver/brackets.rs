//! Whether brackets alone would mend a wrong answer.

use crate::rules::{Formula, Node, Operator, Rules};

/// The cards and operators of `formula` in the same order, with the fewest brackets that make the target.
pub fn mend_with_brackets(formula: &Formula, rules: &Rules) -> Option<Formula> {
    let (mut cards, mut operators) = (Vec::new(), Vec::new());
    read_off(formula, &mut cards, &mut operators);
    let mended = bracketings(&cards, &operators).into_iter();
    let mended = mended.filter(|formula| formula.value(rules) == Ok(rules.target().into()));
    mended.min_by_key(|formula| formula.to_string().len())
}

fn read_off(formula: &Formula, cards: &mut Vec<u32>, operators: &mut Vec<Operator>) {
    match &formula.0 {
        Node::Card(card) => cards.push(*card),
        Node::Join(left, operator, right) => {
            read_off(left, cards, operators);
            operators.push(*operator);
            read_off(right, cards, operators);
        }
    }
}

fn bracketings(cards: &[u32], operators: &[Operator]) -> Vec<Formula> {
    if let [card] = *cards {
        return vec![Formula::card(card)];
    }
    let mut all = Vec::new();
    for (last, &operator) in operators.iter().enumerate() {
        let rights = bracketings(&cards[last + 1..], &operators[last + 1..]);
        for left in bracketings(&cards[..=last], &operators[..last]) {
            all.extend(
                rights.iter().map(|right| Formula::join(left.clone(), operator, right.clone())),
            );
        }
    }
    all
}
