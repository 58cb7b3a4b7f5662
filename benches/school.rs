//! What a school costs: 30 classes with a year of marked sheets, and ten times that;
//! and the report of one class that has also played a great deal.

use std::error::Error;
use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use rusqlite::{Connection, params};
use serde_json::{Value, json};
use twentyfour::Rules;

const CLASSES: [usize; 2] = [30, 300];
const PUPILS_EACH: usize = 30;
const WEEKS: usize = 38;
const RUNS: usize = 5;
const RECORDS_EACH: i64 = 400;
const SLOWEST_REPORT: Duration = Duration::from_millis(100);

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    let [small, large] = CLASSES.map(measure);
    let (small, large) = (small?, large?);
    // Twice what the size explains leaves room for a busy machine.
    let jobs = [("one class's report", 2.0), ("the full report", 20.0), ("a folder import", 20.0)];
    let mut is_within_limits = true;
    println!(
        "{CLASSES:?} classes of {PUPILS_EACH}, with {WEEKS} sheets a pupil; medians of {RUNS} runs"
    );
    for ((job, limit), (small, large)) in jobs.into_iter().zip(small.into_iter().zip(large)) {
        let growth = large.as_secs_f64() / small.as_secs_f64();
        println!(
            "  {job}: {small:.1?} and {large:.1?}, {growth:.1} times against a limit of {limit}"
        );
        is_within_limits &= growth < limit;
    }
    let busy = measure_busy_class()?;
    println!(
        "  the report of a class with {RECORDS_EACH} hands and written answers a pupil: \
         {busy:.1?} against a limit of {SLOWEST_REPORT:?}"
    );
    is_within_limits &= busy < SLOWEST_REPORT;
    if is_within_limits { Ok(()) } else { Err("a job is past its limit".into()) }
}

fn measure_busy_class() -> Outcome<Duration> {
    let scratch = tempfile::tempdir()?;
    let school = scratch.path().join("school");
    enrol(&school, 10)?;
    fill_with_sheets(&school, write_out_answers)?;
    fill_with_records(&school)?;
    median_time(|| {
        let rows = run(&school, &["class", "report", "--format", "json", "--class", "C0"])?;
        assert_eq!(rows.matches(&format!("\"played\":{RECORDS_EACH},")).count(), PUPILS_EACH);
        assert_eq!(rows.matches("\"4×7\"").count(), PUPILS_EACH);
        Ok(())
    })
}

/// Each pupil of the first class says three results a hand, and slips on 4 × 7.
fn fill_with_records(school: &Path) -> Outcome<()> {
    let db = Connection::open(school.join("progress.db"))?;
    db.execute_batch("BEGIN")?;
    db.execute(
        "INSERT INTO ledgers (profile, rules) SELECT profile, ?1 FROM pupils WHERE class = 'C0'",
        [serde_json::to_string(&Rules::default())?],
    )?;
    let now = Timestamp::now().as_nanosecond() as i64;
    for number in 1..=RECORDS_EACH {
        let (left, right) = (2 + number % 8, 2 + number / 8 % 8);
        let slips = if left * right == 28 { vec!["24"] } else { Vec::new() };
        let ending = ["alone", "alone", "helped", "alone", "missed"][number as usize % 5];
        let evidence = json!({
            "dealt_for": "level",
            "needs": "multiply-adjust",
            "way": format!("{left} * {right} + 3 - 1"),
            "ending": ending,
            "tries": { "wrong_finishes": 0, "said": [
                { "step": format!("{left} * {right}"), "slips": slips, "seconds": 3.5 },
                { "step": format!("{} + 3", left * right), "seconds": 2.25 },
                { "step": format!("{} - 1", left * right + 3), "seconds": 1.75 },
            ] },
        });
        let at = now - (RECORDS_EACH - number) * 3_600_000_000_000;
        db.execute(
            "INSERT INTO records (
                ledger, number, round, at_nanos, mode, cards, difficulty, level, technique, won,
                seconds, hints, saw_answers, points, streak, evidence, ending
             ) SELECT id, ?1, ?1, ?2, 'classic', ?3, 4.5, 2, 'multiply-adjust', ?4,
                30.0, ?5, 0, 0, 0, ?6, ?6 ->> 'ending' FROM ledgers",
            params![
                number,
                at,
                format!("{left} {right} 3 1"),
                ending != "missed",
                ending == "helped",
                evidence.to_string()
            ],
        )?;
    }
    Ok(db.execute_batch("COMMIT")?)
}

fn tick_answers(_: &Value) -> Outcome<String> {
    Ok("1,1,0,1,1,1,0,1,0,1".into())
}

/// Step by step, which is the most that there is to read.
fn write_out_answers(sheet: &Value) -> Outcome<String> {
    let mut answers = Vec::new();
    for cards in serde_json::from_value::<Vec<Vec<u32>>>(sheet["hands"].clone())? {
        let mut sum = cards[0];
        let mut steps = Vec::new();
        for card in &cards[1..] {
            steps.push(format!("{sum} + {card} = {}", sum + card));
            sum += card;
        }
        answers.push(steps.join("; "));
    }
    Ok(answers.join(","))
}

fn measure(classes: usize) -> Outcome<[Duration; 3]> {
    let scratch = tempfile::tempdir()?;
    let (school, files) = (scratch.path().join("school"), scratch.path().join("files"));
    let files_name = files.to_str().ok_or("the folder's name is not text")?;
    enrol(&school, classes)?;
    for class in 0..classes {
        run(&school, &["class", "export", &format!("C{class}"), files_name])?;
    }
    fill_with_sheets(&school, tick_answers)?;
    println!(
        "{classes} classes: {:.0} MB",
        school.join("progress.db").metadata()?.len() as f64 / 1e6
    );

    let report = |flags: &[&str], pupils: usize| {
        let rows = run(&school, &[&["class", "report", "--format", "json"], flags].concat())?;
        assert_eq!(rows.matches(&format!("\"marked\":{}", WEEKS * 10)).count(), pupils);
        Ok(())
    };
    let import = || {
        let imported = run(tempfile::tempdir()?.path(), &["import", files_name])?;
        assert_eq!(imported.lines().count(), classes * PUPILS_EACH);
        Ok(())
    };
    Ok([
        median_time(|| report(&["--class", "C7"], PUPILS_EACH))?,
        median_time(|| report(&[], classes * PUPILS_EACH))?,
        median_time(import)?,
    ])
}

/// Ten classes to a list.
fn enrol(school: &Path, classes: usize) -> Outcome<()> {
    let file = school.with_extension("csv");
    for first in (0..classes).step_by(10) {
        let mut list = String::from("Class,No,Name\n");
        for pupil in first * PUPILS_EACH..(first + 10) * PUPILS_EACH {
            writeln!(list, "C{},{},Pupil n{pupil}", pupil / PUPILS_EACH, pupil % PUPILS_EACH + 1)?;
        }
        fs::write(&file, list)?;
        run(school, &["class", "import", "--file", &file.to_string_lossy()])?;
    }
    Ok(())
}

/// The program makes and marks one sheet, and each pupil gets a copy of it for each week.
fn fill_with_sheets(school: &Path, answer: fn(&Value) -> Outcome<String>) -> Outcome<()> {
    let (pdf, marks) = (school.with_extension("pdf"), school.with_extension("csv"));
    let pdf = pdf.to_string_lossy();
    let sheets =
        run(school, &["worksheet", "--class", "C0", "--format", "json", "--output", &pdf])?;
    let answers = answer(&serde_json::from_str(sheets.lines().next().ok_or("no sheet")?)?)?;
    fs::write(&marks, format!("Name,1,2,3,4,5,6,7,8,9,10\nPupil n0,{answers}"))?;
    run(school, &["class", "mark", "--file", &marks.to_string_lossy()])?;
    let db = Connection::open(school.join("progress.db"))?;
    let model: String =
        db.query_row("SELECT sheet FROM sheets ORDER BY rowid", [], |row| row.get(0))?;
    db.execute("DELETE FROM sheets", [])?;
    for week in 0..WEEKS as i64 {
        db.execute(
            "INSERT INTO sheets SELECT code, profile, ?2, json_set(?1, '$.code', code, '$.profile', profile)
             FROM (SELECT class || 'W' || ?2 || '-' || number AS code, profile FROM pupils)",
            (&model, week),
        )?;
    }
    Ok(())
}

fn run(data: &Path, words: &[&str]) -> Outcome<String> {
    let mut program = Command::new(env!("CARGO_BIN_EXE_twentyfour"));
    let output = program.args(words).arg("--data-dir").arg(data).output()?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

fn median_time(job: impl Fn() -> Outcome<()>) -> Outcome<Duration> {
    let mut times = Vec::new();
    for _ in 0..RUNS {
        let start = Instant::now();
        job()?;
        times.push(start.elapsed());
    }
    times.sort();
    Ok(times[RUNS / 2])
}
