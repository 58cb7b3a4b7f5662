//! How long the calls take that the game makes within a frame.
//!
//! They are private to the library, so this compiles their modules again.

#![allow(
    dead_code,
    unused_imports,
    unused_macros,
    reason = "only a part of those modules is timed"
)]

#[path = "../src/play/mod.rs"]
mod play;
#[path = "../src/rules/mod.rs"]
mod rules;
#[path = "../src/solver/mod.rs"]
mod solver;
#[path = "../src/store/mod.rs"]
mod store;
#[path = "../src/tables/mod.rs"]
mod tables;
#[cfg(test)]
#[path = "../src/tests.rs"]
mod tests;
#[path = "../src/text/mod.rs"]
mod text;

#[path = "support/learning.rs"]
mod learning;

use std::time::{Duration, Instant};

use play::{Attempt, Dealer, Wish};
use rules::{Hand, Rules};
use solver::{Level, Technique, assess};

/// Times each call by the quickest of three runs, which leaves out the machine's other work.
fn report<T>(name: &str, run: impl Fn(&mut dyn FnMut(&mut dyn FnMut() -> T))) {
    let runs = [(); 3].map(|()| {
        let mut times = Vec::new();
        run(&mut |call| {
            let start = Instant::now();
            std::hint::black_box(call());
            times.push(start.elapsed());
        });
        times
    });
    let times: Vec<_> =
        (0..runs[0].len()).filter_map(|call| runs.iter().map(|run| run[call]).min()).collect();
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    println!("  {name:<12} mean {mean:>9.1?}  worst {:>9.1?}", times.iter().max().unwrap());
}

fn main() {
    learning::measure();
    let deck = Rules::default().with_range(1..=13).unwrap();
    let five = deck.with_cards(5).unwrap();
    let levels = Level::ALL.map(|level| Wish { level: Some(level), technique: None });
    let techniques =
        Technique::ALL.map(|technique| Wish { level: None, technique: Some(technique) });
    for rules in [deck, five, five.with_target(0).unwrap(), five.with_target(9973).unwrap()] {
        println!("{} cards from 1 to 13, target {}", rules.cards(), rules.target());
        let mut dealer = Dealer::new(rules, 1).unwrap();
        let hands: Vec<Hand> = (0..1000).map(|_| dealer.deal(Wish::default()).unwrap()).collect();
        report("assess", |time| hands.iter().for_each(|&hand| time(&mut || assess(hand, &rules))));
        report("hint", |time| {
            for &hand in &hands {
                let mut attempt = Attempt::new(hand, rules, Default::default()).unwrap();
                time(&mut || attempt.consult_coach());
            }
        });
        report("Dealer::new", |time| {
            (0..5).for_each(|seed| time(&mut || Dealer::new(rules, seed)))
        });
        report("deal_near", |time| {
            for wish in levels.into_iter().chain(techniques) {
                let mut dealer = Dealer::new(rules, 1).unwrap();
                (0..10).for_each(|_| time(&mut || dealer.deal_near(wish)));
            }
        });
    }
    println!("the Journey");
    report("a whole pool", |time| {
        for stop in play::StopId::all() {
            // The most that a deal can have to search.
            time(&mut || {
                stop.stop()
                    .candidates()
                    .iter()
                    .filter(|(hand, rules)| stop.suits(0, *hand, rules))
                    .count()
            });
        }
    });
    let hopeless = five.with_target(999_983).unwrap();
    println!("5 cards from 1 to 13, a target that no hand makes");
    report("Dealer::new", |time| time(&mut || Dealer::new(hopeless, 1).unwrap_err()));
}
