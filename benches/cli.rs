//! Whole processes: the memory of `solve --file` on long inputs, and the time of a class's worksheets.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

/// Ten times the hands may take this much more memory, for the allocator's noise.
const MOST_GROWTH: f64 = 1.25;
const MOST_WORKSHEET_SECONDS: f64 = 2.0;
const MOST_LARGE_SECONDS: f64 = 10.0;
const MOST_MEGABYTES: f64 = 250.0;
const LARGEST_PDF_MEGABYTES: f64 = 60.0;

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
    for flags in ["--pupils 500 -n 200", "--pupils 30 -n 20 --cards 6 --level 5"] {
        all_met &= large_worksheet(folder.path(), flags)?;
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

/// CPU time and memory are looked at every 10 ms, where the system tells them.
fn large_worksheet(folder: &Path, flags: &str) -> io::Result<bool> {
    let words = format!("worksheet --output large.pdf --force --seed 1 {flags}");
    let (start, mut cpu, mut peak) = (Instant::now(), 0.0, 0.0);
    let mut child = program(folder, &words).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    while child.try_wait()?.is_none() {
        cpu = cpu_seconds(child.id()).unwrap_or(cpu);
        peak = peak_megabytes(child.id()).unwrap_or(peak);
        sleep(Duration::from_millis(10));
    }
    assert!(child.wait()?.success());
    let (seconds, size) =
        (start.elapsed().as_secs_f64(), fs::metadata(folder.join("large.pdf"))?.len() as f64 / 1e6);
    let figures =
        format!("{flags}: {seconds:.1} s, {cpu:.1} s of CPU, {peak:.0} MB, a file of {size:.1} MB");
    Ok(report(
        &figures,
        seconds.max(cpu) <= MOST_LARGE_SECONDS
            && peak <= MOST_MEGABYTES
            && size <= LARGEST_PDF_MEGABYTES,
    ))
}

fn cpu_seconds(process: u32) -> Option<f64> {
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
    let ticks = stat.rsplit(") ").next()?.split(' ').skip(11).take(2);
    ticks.map(|ticks| Some(ticks.parse::<f64>().ok()? / 100.0)).sum()
}

fn peak_megabytes(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kibibytes: f64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}
