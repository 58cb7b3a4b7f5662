//! A lesson for a class of 200, each with a history as long as the learner model reads.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread::{self, sleep};
use std::time::{Duration, Instant};
use std::{fs, path::Path};

use rusqlite::Connection;
use serde_json::json;

use crate::client::{Client, Door, winning_moves};
use crate::crowd::{PLAYERS, frames_a_second, megabytes, report, report_waits};
use crate::desk::{Desk, wait_until};
use crate::hosting::{Hosting, program};

const HANDS: usize = 10;
/// Between steps. With the pause after a win, each solves a hand every nine seconds or so.
const MOST_THINKING_MILLISECONDS: u64 = 4000;
const MOST_MORE_MEGABYTES: f64 = 60.0;
/// The row of the buttons under the teacher's view, and their middles.
const BUTTONS: (u32, [u32; 3]) = (616, [230, 500, 760]);

/// Returns the milliseconds that each verdict took.
fn play(
    door: &Door,
    number: usize,
    hands: usize,
    (seated, solved): &(AtomicUsize, AtomicUsize),
) -> Vec<f64> {
    let (mut pupil, mut waits) = (door.join(&format!("Pupil{number}")), Vec::new());
    seated.fetch_add(1, Relaxed);
    let mut ask = |pupil: &mut Client, request| {
        let asked = Instant::now();
        pupil.ask(request);
        waits.push(asked.elapsed().as_secs_f64() * 1e3);
    };
    for hand in 0..hands {
        let table =
            pupil.wait_for(|screen| screen["lesson"]["showing"] == "playing")["table"].clone();
        let moves = winning_moves(&table);
        for (index, next) in moves.iter().enumerate() {
            sleep(Duration::from_millis(rand::random_range(0..MOST_THINKING_MILLISECONDS)));
            if index == 0 && (number + hand).is_multiple_of(5) {
                let hint = pupil.tap(json!("hint"));
                ask(&mut pupil, hint);
            }
            let step = pupil.tap(json!({"drop": next}));
            // The answer is on its way as the connection goes, and is sent again.
            if index + 1 == moves.len() && (number + hand).is_multiple_of(10) {
                pupil.send(step.clone());
                pupil = door.rejoin(pupil);
            }
            ask(&mut pupil, step);
        }
        pupil.wait_for(|screen| screen["solved"] == hand + 1);
        solved.fetch_add(1, Relaxed);
    }
    waits
}

/// `meanwhile` is given how many are seated, and how many hands are solved.
fn class(
    door: &Door,
    hands: usize,
    meanwhile: impl FnOnce(&(AtomicUsize, AtomicUsize)),
) -> Vec<f64> {
    let counts = &Default::default();
    thread::scope(|threads| {
        let pupil = |number| threads.spawn(move || play(door, number, hands, counts));
        let pupils: Vec<_> = (0..PLAYERS).map(pupil).collect();
        meanwhile(counts);
        pupils.into_iter().flat_map(|pupil| pupil.join().unwrap()).collect()
    })
}

fn open(folder: &Path) -> Hosting {
    Hosting::start(folder, &format!("--play practice --class 4B --start-at {PLAYERS}"))
}

fn database(folder: &Path) -> Connection {
    Connection::open(folder.join("progress.db")).unwrap()
}

fn hands_won(folder: &Path) -> usize {
    let count =
        database(folder).query_row("SELECT sum(won) FROM records", [], |row| row.get::<_, u32>(0));
    count.unwrap() as usize
}

/// Each plays two hands, and is then given copies of 298 that the others played.
fn enrol(folder: &Path) {
    fs::create_dir_all(folder).unwrap();
    let (list, names) =
        (folder.join("list.txt"), (0..PLAYERS).map(|number| format!("Pupil{number}\n")));
    fs::write(&list, String::from_iter(names)).unwrap();
    assert!(
        program(folder, "class import --class 4B")
            .arg("--file")
            .arg(list)
            .output()
            .unwrap()
            .status
            .success()
    );
    class(&open(folder).door, 2, |_| {});
    let kept = "level, technique, won, saw_answers, seconds, cards, mode, difficulty, hints, points, evidence, ending";
    let copy = format!(
        "DELETE FROM rooms;
        INSERT INTO records (ledger, number, round, at_nanos, streak, {kept})
        SELECT id, 2 + place, place, at_nanos - place * 1000000000, 0, {kept}
        FROM (SELECT id FROM ledgers), (SELECT row_number() OVER () AS place, * FROM records LIMIT 298)"
    );
    database(folder).execute_batch(&copy).unwrap();
}

fn check(name: &str, folder: &Path, won_before: usize, (before, peak): (f64, f64)) -> bool {
    let saved = hands_won(folder) - won_before;
    report(
        format!("{name}: {before:.0} MB, then at most {peak:.0}"),
        peak - before < MOST_MORE_MEGABYTES,
    ) & report(format!("{name}: {saved} hands saved"), saved == PLAYERS * HANDS)
}

pub fn without_window() -> bool {
    let (folder, name) = (tempfile::tempdir().unwrap(), "a lesson");
    enrol(folder.path());
    let (won, room) = (hands_won(folder.path()), open(folder.path()));
    let before = megabytes(&room.child, "VmRSS:");
    let waits = class(&room.door, HANDS, |_| {});
    report_waits(name, waits)
        & check(name, folder.path(), won, (before, megabytes(&room.child, "VmHWM:")))
}

pub fn in_window() -> bool {
    let (desk, name) = (Desk::new(), "a lesson in the window");
    enrol(&desk.path("data"));
    let won = hands_won(&desk.path("data"));
    let game = desk.open(desk.game(&[
        "--bind",
        "127.0.0.1",
        "--mute",
        "--data-dir",
        "data",
        "--mode",
        "classic",
    ]));
    game.xdotool("key Escape sleep 2");
    // Teacher, Lesson, and no saying of results.
    for (x, y) in [(110, 660), (238, 110), (852, 300)] {
        game.xdotool("sleep 2").clicks(&[(x, y)]);
    }
    let before = megabytes(&game.process.0, "VmRSS:");
    game.xdotool("sleep 1").clicks(&[(680, BUTTONS.0)]);
    let door = Door::at(&desk.read_qr_code());
    let (mut rates, mut peak) = (Vec::new(), 0.0_f64);
    let waits = class(&door, HANDS, |(seated, solved)| {
        wait_until(|| "the pupils".into(), || seated.load(Relaxed) == PLAYERS);
        game.xdotool("sleep 1 key Return sleep 1 key Escape sleep 3");
        let is_done = || solved.load(Relaxed) >= PLAYERS * (HANDS - 2);
        while !is_done() && rates.len() < 100 {
            rates.push(frames_a_second(&desk, (BUTTONS.0, &BUTTONS.1), is_done));
            peak = peak.max(megabytes(&game.process.0, "VmRSS:"));
        }
    });
    // The last was cut short.
    rates.pop();
    rates.sort_by(f64::total_cmp);
    let (median, least) = (rates[rates.len() / 2], rates[0]);
    report_waits(name, waits)
        & report(
            format!("{name}: {median:.0} frames a second, {least:.0} at worst"),
            median >= 30.0,
        )
        & check(name, &desk.path("data"), won, (before, peak))
}
