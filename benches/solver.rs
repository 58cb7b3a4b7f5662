//! Races the solver against the crate inrust on one thread, and weighs the heaviest single hands.
//!
//! `cargo bench --no-default-features --bench solver`

use std::{
    env, fs,
    hint::black_box,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use inrust::calc24::{Calc24Algo, Rational, calc24_coll, calc24_first};
use twentyfour::{Hand, Rules, solve, solve_first};

const ALGORITHMS: [Calc24Algo; 4] =
    [Calc24Algo::DynProg, Calc24Algo::SplitSet, Calc24Algo::Inplace, Calc24Algo::Construct];

/// Cards, target and operators. Zeros and small targets have the most formulas, a missing + or ×
/// has the most spellings of each, large cards need the widest numbers, and multiples of 65,536
/// all get through the sieve.
const HEAVY_HANDS: [[&str; 3]; 8] = [
    ["2 3 4 6 8 12", "24", "+-*/"],
    ["1 2 3 4 5 6", "1", "+-*/"],
    ["1 2 3 4 5 6", "0", "+-*/"],
    ["0 1 2 3 4 5", "0", "+-*/"],
    ["0 999995 999996 999997 999998 999999", "0", "+-*/"],
    ["0 999995 999996 999997 999998 999999", "0", "-*/"],
    ["65536 131072 196608 327680 458752 720896", "65536", "+-*/"],
    ["999959 999961 999979 999983 999999 1000000", "1000000000", "+-*/"],
];

struct Job {
    cards: usize,
    first_only: bool,
    turns: usize,
}

fn main() {
    if let [_, flag, cards, target, operators] = &env::args().collect::<Vec<_>>()[..]
        && flag == "--weigh"
    {
        return weigh(cards, target, operators);
    }
    for (cards, first_only, turns) in [(4, false, 50), (5, false, 10), (6, true, 10)] {
        Job { cards, first_only, turns }.race();
    }
    println!("Single hands, all solutions, each in a process of its own");
    for hand in HEAVY_HANDS {
        run(Command::new(env::current_exe().unwrap()).arg("--weigh").args(hand));
    }
}

impl Job {
    fn race(&self) {
        let hands = all_hands(self.cards);
        let theirs: Vec<Vec<Rational>> = hands
            .iter()
            .map(|hand| hand.cards().iter().map(|&card| (card as i32).into()).collect())
            .collect();
        let sample: Vec<_> = theirs.iter().step_by(hands.len().div_ceil(400)).cloned().collect();
        let trial = |&algorithm: &_| best_time(&sample, 5, |hands| self.inrust(hands, algorithm));
        let algorithm = ALGORITHMS.into_iter().min_by_key(trial).unwrap();

        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("hands.txt");
        fs::write(&file, hands.iter().map(|hand| format!("{hand}\n")).collect::<String>()).unwrap();
        let mut process = Command::new(env!("CARGO_BIN_EXE_twentyfour"));
        process.arg("solve").args(self.first_only.then_some("--first")).arg("--file").arg(&file);
        let printed = process.env("RAYON_NUM_THREADS", "1").output().unwrap().stdout;
        assert!(
            printed.split(|&byte| byte == b'\n').count() > hands.len(),
            "every hand is answered"
        );
        process.stdout(Stdio::null());

        let inrust = best_time(&theirs, self.turns, |hands| self.inrust(hands, algorithm));
        let library = best_time(&hands, self.turns, |hands| self.library(hands));
        let whole = (0..20).map(|_| time(|| run(&mut process))).min().unwrap();
        let wanted = if self.first_only { "A first solution" } else { "All solutions" };
        println!("{wanted} of the {} hands of {} cards", hands.len(), self.cards);
        let rival = format!("inrust ({algorithm:?})");
        for (name, time) in [(&*rival, inrust), ("library", library), ("solve --file", whole)] {
            println!("  {name:20} {time:>9.1?} {:5.1}×", inrust.div_duration_f64(time));
        }
    }

    fn inrust(&self, hands: &[Vec<Rational>], algorithm: Calc24Algo) {
        for hand in hands {
            if self.first_only {
                black_box(calc24_first(&24.into(), hand, algorithm));
            } else {
                black_box(calc24_coll(&24.into(), hand, algorithm));
            }
        }
    }

    /// Prints the solutions to strings too, since inrust does.
    fn library(&self, hands: &[Hand]) {
        let rules = Rules::default();
        for &hand in hands {
            if self.first_only {
                black_box(solve_first(hand, &rules).map(|solution| solution.to_string()));
            } else {
                black_box(solve(hand, &rules).iter().map(ToString::to_string).collect::<Vec<_>>());
            }
        }
    }
}

/// Every hand of `count` cards from 1 to 13.
fn all_hands(count: usize) -> Vec<Hand> {
    let (mut cards, mut hands) = (vec![1; count], Vec::new());
    loop {
        hands.push(Hand::new(&cards).unwrap());
        let Some(place) = cards.iter().rposition(|&card| card < 13) else { return hands };
        let next = cards[place] + 1;
        cards[place..].fill(next);
    }
}

fn weigh(cards: &str, target: &str, operators: &str) {
    let rules = Rules::default().with_target(target.parse().unwrap()).unwrap();
    let rules = rules.with_operators(operators.parse().unwrap());
    let mut count = 0;
    let time = time(|| count = solve(cards.parse().unwrap(), &rules).len());
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))
        .map_or("not known here", str::trim);
    println!(
        "  {cards}, target {target}, {operators}: {count} solutions, {time:.1?}, peak memory {peak}"
    );
}

/// Adds up the best time of each few hands, which is short enough to be had even on a busy machine.
fn best_time<T>(hands: &[T], turns: usize, work: impl Fn(&[T])) -> Duration {
    let mut few: Vec<_> = hands.chunks(20).map(|hands| (hands, Duration::MAX)).collect();
    for _ in 0..turns {
        for (hands, best) in &mut few {
            *best = time(|| work(hands)).min(*best);
        }
    }
    few.into_iter().map(|(_, best)| best).sum()
}

fn time(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

fn run(command: &mut Command) {
    assert!(command.status().unwrap().success(), "{command:?} failed");
}
