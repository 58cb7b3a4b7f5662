//! Any answer gets a verdict, and any that can be played is a listed solution of its own value.

#![no_main]

use twentyfour::{Fault, Hand, Rules, check};

libfuzzer_sys::fuzz_target!(|input: (u8, &str)| {
    let (choices, text) = input;
    let chosen = |bit: usize| choices >> bit & 1 == 0;
    let signs = "+-*/".char_indices().filter(|&(bit, _)| chosen(bit)).map(|(_, sign)| sign);
    let Ok(operators) = signs.collect::<String>().parse() else { return };
    let rules = Rules::default().with_operators(operators);
    let rules = rules.with_fractions(chosen(4)).with_negatives(chosen(5));

    // The answer's own numbers make the hand, or few inputs would get past the cards.
    let numbers = text.split(|sign: char| !sign.is_ascii_digit());
    let cards: Vec<u32> = numbers.filter_map(|digits| digits.parse().ok()).collect();
    let hand = Hand::new(&cards).or_else(|_| Hand::new(&[1, 11, 12, 13])).unwrap();

    let verdict = check(hand, text, &rules);
    assert_eq!(verdict.is_correct() && verdict.formula.is_some(), verdict.method.is_some());
    if let Some(Fault::WrongValue { mended: Some(mended), .. }) = &verdict.fault {
        assert!(check(hand, &mended.to_string(), &rules).is_correct());
    }
    if let (Some(formula), Some(value)) = (verdict.formula, verdict.value)
        && value.denominator() == 1
        && let Ok(target) = value.numerator().try_into()
        && let Ok(rules) = rules.with_target(target)
    {
        assert!(check(hand, &formula.to_string(), &rules).method.is_some());
    }
});
