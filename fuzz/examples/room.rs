//! No messages make a room panic, score a hand twice or wrongly, or open without its code.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| twentyfour::talk_to_a_room(input));
