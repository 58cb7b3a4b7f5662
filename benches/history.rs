//! What a long history costs. `stats` opens the database and runs the queries of My progress.

#[path = "support/filler.rs"]
mod filler;

use std::error::Error;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

const HANDS: u32 = 100_000;
const RUNS: usize = 21;
const MOST_EXTRA: Duration = Duration::from_millis(100);

fn main() -> Result<(), Box<dyn Error>> {
    let (empty, full) = (tempfile::tempdir()?, tempfile::tempdir()?);
    filler::fill(empty.path(), 0)?;
    filler::fill(full.path(), HANDS)?;

    // Taking turns spreads the machine's other work over both.
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..RUNS {
        times[0].push(time_stats(empty.path(), 0)?);
        times[1].push(time_stats(full.path(), HANDS)?);
    }
    let [none, many] = times.map(|mut times| *times.select_nth_unstable(RUNS / 2).1);
    let extra = many.saturating_sub(none);
    let megabytes = full.path().join("progress.db").metadata()?.len() as f64 / 1e6;
    println!("twentyfour stats, median of {RUNS} runs");
    println!("  no hands: {none:.1?}");
    println!("  {HANDS} hands ({megabytes:.1} MB): {many:.1?}");
    println!("  extra: {extra:.1?}, against a limit of {MOST_EXTRA:?}");
    if extra < MOST_EXTRA { Ok(()) } else { Err("the history costs too much".into()) }
}

fn time_stats(folder: &Path, hands: u32) -> Result<Duration, Box<dyn Error>> {
    let mut stats = Command::new(env!("CARGO_BIN_EXE_twentyfour"));
    stats.args(["stats", "--format", "json", "--data-dir"]).arg(folder);
    let start = Instant::now();
    let output = stats.output()?;
    let time = start.elapsed();
    let figures: serde_json::Value = serde_json::from_slice(&output.stdout)?;
    assert_eq!(figures["played"], hands);
    Ok(time)
}
