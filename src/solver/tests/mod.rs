//! The solver and the checker, against a plain oracle and the published figures.

mod checking;
mod methods;
mod oracle;
mod properties;
mod solving;
mod teaching_order;
mod written;
mod written_properties;

use crate::rules::{Hand, Rules};

fn hand(text: &str) -> Hand {
    text.parse().unwrap()
}

fn target(target: i64) -> Rules {
    Rules::default().with_target(target).unwrap()
}

fn only(operators: &str) -> Rules {
    Rules::default().with_operators(operators.parse().unwrap())
}

/// Every hand of `count` cards from `lowest` to `highest`, sorted.
fn all_hands(count: usize, lowest: u32, highest: u32) -> Vec<Hand> {
    let mut hands = vec![Vec::new()];
    for _ in 0..count {
        let longer = |cards: Vec<u32>| {
            (*cards.last().unwrap_or(&lowest)..=highest)
                .map(move |card| [&cards[..], &[card]].concat())
        };
        hands = hands.into_iter().flat_map(longer).collect();
    }
    hands.iter().map(|cards| Hand::new(cards).unwrap()).collect()
}
