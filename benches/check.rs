//! How the time of marking an answer grows with its length, up to the limit of 1,000 characters.

use std::hint::black_box;
use std::process::ExitCode;
use std::time::Instant;

use twentyfour::{Hand, Rules, check};

/// Eight times the text may take this many times as long. A square law would make it 64.
const MOST_GROWTH: f64 = 12.0;

/// Each is repeated to fill the length.
const PIECES: [&str; 10] = [
    "1+1=2 ",
    "1/2=1/2=",
    "(1)(2) = 2 -",
    "1. 1*1=1 ",
    "\\frac{1}{",
    "**1*",
    "the answer is ",
    "<b>(",
    "1 1/2=",
    "-(1/2)*2=-1=",
];

fn microseconds(hand: Hand, text: &str) -> f64 {
    let once = |_| {
        let start = Instant::now();
        black_box(check(hand, black_box(text), &Rules::default()));
        start.elapsed().as_secs_f64() * 1e6
    };
    (0..50).map(once).fold(f64::INFINITY, f64::min)
}

fn main() -> ExitCode {
    let [four, six]: [Hand; 2] =
        ["8 6 3 4", "1 1 1 2 2 2"].map(|cards| cards.parse().expect("a hand"));
    let start = Instant::now();
    black_box(check(four, "Answer: 8+6+3+4", &Rules::default()));
    println!(
        "the first answer that is not a bare formula: {:.1} ms",
        start.elapsed().as_secs_f64() * 1e3
    );
    for text in [
        "(8-6)*3*4",
        "8+6+3+4",
        "8-6=2; 2*3=6; 6*4=24",
        "**Answer:** $(8-6) \\times 3 \\times 4 = 24$",
    ] {
        println!("{text}: {:.0} µs", microseconds(four, text));
    }
    let mut is_linear = true;
    for piece in PIECES {
        let [short, long] =
            [125, 1000].map(|length| microseconds(six, &piece.repeat(length / piece.len())));
        println!(
            "{piece:?} to 125 and 1,000 characters: {short:.0} and {long:.0} µs ({:.1} ×)",
            long / short
        );
        is_linear &= long <= short * MOST_GROWTH;
    }
    println!("near linear: {}", if is_linear { "met" } else { "NOT MET" });
    if is_linear { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
