//! Any text is refused or is a hand, which prints as text that reads as the same hand.

#![no_main]

use twentyfour::Hand;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Hand>() {
        Ok(hand) => assert_eq!(hand.to_string().parse(), Ok(hand)),
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
