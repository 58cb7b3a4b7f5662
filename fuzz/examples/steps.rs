//! Any text gets a verdict, and one that is marked right stands for a formula that is right.

#![no_main]

use twentyfour::{Hand, Rules, check, solve};

/// Between them they have repeats, fractions, a zero, six cards, and no solution.
const HANDS: [&[u32]; 6] =
    [&[4, 6], &[8, 6, 3, 4], &[3, 3, 8, 8], &[1, 1, 1, 7], &[0, 2, 12], &[1, 1, 2, 2, 3, 3]];

libfuzzer_sys::fuzz_target!(|input: (u8, &str)| {
    let (choice, text) = input;
    let hand = Hand::new(HANDS[usize::from(choice & 0x3F) % HANDS.len()]).unwrap();
    let rules =
        Rules::default().with_fractions(choice & 0x40 == 0).with_negatives(choice & 0x80 == 0);
    let verdict = check(hand, text, &rules);
    match verdict.formula.as_ref().filter(|_| verdict.is_correct()) {
        Some(formula) => {
            assert_eq!(formula.value(&rules), Ok(24_u32.into()));
            assert!(verdict.method.is_some());
            assert_eq!(check(hand, &formula.to_string(), &rules).method, verdict.method);
        }
        None => assert!(!verdict.is_correct() || solve(hand, &rules).is_empty()),
    }
});
