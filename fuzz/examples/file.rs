//! Any bytes can be read as a file without a panic or a hang.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    if let Some((&choices, bytes)) = input.split_first() {
        twentyfour::read_file(choices, bytes);
    }
});
