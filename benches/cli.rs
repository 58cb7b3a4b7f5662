//! Whole processes: the memory of `solve --file` on long inputs, and the time of a class's worksheets.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;

/// Ten times the hands may take this much more memory, for the allocator's noise.
const MOST_GROWTH: f64 = 1.25;
const MOST_WORKSHEET_SECONDS: f64 = 2.0;

fn main() -> io::Result<ExitCode> {
    let folder = tempfile::tempdir()?;
    let peaks = (solve_file(folder.path(), 100_000)?, solve_file(folder.path(), 1_000_000)?);
    let mut all_met = match peaks {
        (Some(short), Some(long)) => report("memory is flat", long <= short * MOST_GROWTH),
        _ => true,
    };
    for flags in ["--lang en", "--lang zh-CN", "--lang en --cards 5"] {
        let start = Instant::now();
        let words =
            format!("worksheet --output class.pdf --force --pupils 40 -n 20 --seed 1 {flags}");
        assert!(program(folder.path(), &words).output()?.status.success());
        let seconds = start.elapsed().as_secs_f64();
        all_met &= report(
            &format!("40 × 20 worksheets, {flags}: {seconds:.2} s"),
            seconds < MOST_WORKSHEET_SECONDS,
        );
    }
    Ok(if all_met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn report(what: &str, is_met: bool) -> bool {
    println!("{what}: {}", if is_met { "met" } else { "NOT MET" });
    is_met
}

fn program(folder: &Path, words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_twentyfour"));
    command.current_dir(folder).args(["--data-dir", "data"]).args(words.split(' '));
    command
}

/// Returns the peak memory in megabytes, where the system tells it.
fn solve_file(folder: &Path, hands: usize) -> io::Result<Option<f64>> {
    let mut file = BufWriter::new(File::create(folder.join("hands.txt"))?);
    for hand in 0..hands {
        let [a, b, c, d] = [1, 13, 169, 2197].map(|place| hand / place % 13 + 1);
        writeln!(file, "{a} {b} {c} {d}")?;
    }
    file.flush()?;

    let start = Instant::now();
    let mut child =
        program(folder, "solve --file hands.txt --format json").stdout(Stdio::piped()).spawn()?;
    let (mut answers, mut peak) = (0, None);
    for line in BufReader::new(child.stdout.take().expect("piped")).split(b'\n') {
        line?;
        answers += 1;
        if answers % 1000 == 0 {
            peak = peak_megabytes(child.id()).or(peak);
        }
    }
    assert!(child.wait()?.success() && answers == hands);
    let memory = peak.map_or("not measured on this system".into(), |peak| format!("{peak:.1} MB"));
    println!(
        "solve --file, {hands} hands: {:.2} s, peak memory {memory}",
        start.elapsed().as_secs_f64()
    );
    Ok(peak)
}

fn peak_megabytes(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kibibytes: f64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}
