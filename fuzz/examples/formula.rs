//! Any text is refused or is a formula, which prints as text of the same value.

#![no_main]

use twentyfour::{Formula, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Formula>() {
        Ok(formula) => {
            let read_back: Formula = formula.to_string().parse().unwrap();
            assert_eq!(read_back.value(&Rules::default()), formula.value(&Rules::default()));
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
