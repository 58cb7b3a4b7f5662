//! The measurements of the window benchmark.

use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::desk::{CARDS, Desk, Running, start_sound_server, wait_until};

const RUNS: usize = 9;
const KEEN: &str = "/usr/games/sgt-keen";
/// A row of the screen that crosses the cards' digits.
const CARD_ROW: u32 = 230;

/// One that crosses the number of a dragged card, which hangs under the others.
const CARRIED_ROW: u32 = 440;

type Part = fn(&Desk);

pub fn measure() {
    let named: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let parts: [(&str, Part); 7] = [
        ("start", start),
        ("idle", idle),
        ("motion", motion),
        ("drag", drag),
        ("keys", keys),
        ("history", history),
        ("hands", hands),
    ];
    for (name, part) in parts {
        if named.is_empty() || named.iter().any(|wanted| wanted == name) {
            part(&Desk::new());
        }
    }
}

fn game(desk: &Desk, arguments: &[&str]) -> Command {
    let program = std::env::var("GAME").unwrap_or(env!("CARGO_BIN_EXE_twentyfour").into());
    let mut command = desk.command(&program);
    command.args(arguments).env("RUST_LOG", "twentyfour=debug");
    command
}

fn median(measure: impl FnMut() -> f64) -> f64 {
    let mut values: Vec<f64> = std::iter::repeat_with(measure).take(RUNS).collect();
    values.sort_by(f64::total_cmp);
    values[RUNS / 2]
}

fn milliseconds(since: Instant) -> f64 {
    since.elapsed().as_secs_f64() * 1e3
}

/// From starting the process until something pale is on the screen where its puzzle lies.
fn launch_time(desk: &Desk, command: Command) -> f64 {
    wait_until(|| "a clear screen".into(), || !desk.shows_a_card());
    let began = Instant::now();
    let running = desk.start(command);
    wait_until(|| running.log(), || desk.shows_a_card());
    let took = milliseconds(began);
    sleep(Duration::from_millis(300));
    took
}

fn resident_megabytes(running: &Running) -> f64 {
    let status =
        std::fs::read_to_string(format!("/proc/{}/status", running.process.0.id())).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
    line.trim().trim_end_matches(" kB").parse::<f64>().unwrap() * 1024.0 / 1e6
}

/// In ticks of 10 ms, over all the process's threads.
fn cpu_ticks(running: &Running) -> f64 {
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", running.process.0.id())).unwrap();
    stat.rsplit(") ")
        .next()
        .unwrap()
        .split(' ')
        .skip(11)
        .take(2)
        .map(|ticks| ticks.parse::<f64>().unwrap())
        .sum()
}

fn start(desk: &Desk) {
    let first = launch_time(desk, game(desk, &[]));
    let keen = median(|| launch_time(desk, desk.command(KEEN)));
    let silent = median(|| launch_time(desk, game(desk, &[])));
    let _server = start_sound_server(desk);
    let sounding = median(|| launch_time(desk, game(desk, &[])));
    println!(
        "start: Keen {keen:.0} ms; the game {silent:.0} ms ({:.1} ×), with sound {sounding:.0} ms ({:.1} ×)",
        silent / keen,
        sounding / keen
    );
    let lesson = median(|| launch_time(desk, game(desk, &["--mode", "journey"])));
    println!("start: in the Journey, with sound {lesson:.0} ms ({:.1} ×)", lesson / keen);
    println!("start: the first ever, which compiles the shaders, {first:.0} ms");
}

fn idle(desk: &Desk) {
    const SECONDS: u64 = 20;
    let report = |name: &str, running: Running| {
        sleep(Duration::from_secs(3));
        let before = cpu_ticks(&running);
        sleep(Duration::from_secs(SECONDS));
        println!(
            "idle: {name} {:.2}% CPU, {:.0} MB",
            (cpu_ticks(&running) - before) / SECONDS as f64,
            resident_megabytes(&running)
        );
    };
    report("Keen", desk.start(desk.command(KEEN)));
    report("the first ever launch, no sound device", desk.open(game(desk, &[])));
    report("no sound device", desk.open(game(desk, &[])));
    let _server = start_sound_server(desk);
    report("with music", desk.open(game(desk, &[])));
    report("muted", desk.open(game(desk, &["--mute"])));
    report(
        "muted, in the Journey",
        desk.open(game(desk, &["--mute", "--mode", "journey", "--data-dir", "lesson"])),
    );
    let running = desk.open(game(desk, &[]));
    // Home's Together, My progress, Teacher and links, and the Journey's first map.
    for (x, y) in [(680, 530), (930, 530), (115, 660), (730, 660), (860, 660), (950, 660)] {
        running
            .xdotool(&format!("key Escape mousemove {x} {y} click 1 sleep 0.3 key Escape Escape"));
    }
    running.xdotool("mousemove 210 476 click 1 sleep 1 mousemove 350 350 click 1 sleep 1");
    running.xdotool("mousemove 900 655 click 1 sleep 1");
    // After the answer has been played, the next hand comes by itself.
    running.xdotool("key h h a s sleep 18");
    report("with music, after a tour of the pages", running);
}

/// When the row changed, in milliseconds from just before xdotool was started to send `input`.
fn changes_after(desk: &Desk, input: &str, row: u32) -> Vec<f64> {
    let (mut seen, mut changes) = (desk.pixel_row(row), Vec::new());
    let began = Instant::now();
    let mut hand = desk.command("xdotool").args(input.split(' ')).spawn().unwrap();
    while milliseconds(began) < 800.0 {
        let now = desk.pixel_row(row);
        if now != seen {
            changes.push(milliseconds(began));
            seen = now;
        }
        sleep(Duration::from_millis(1));
    }
    hand.wait().unwrap();
    assert!(!changes.is_empty(), "{input} changed nothing");
    changes
}

fn frames_a_second(changes: &[f64]) -> f64 {
    (changes.len() - 1) as f64 * 1e3 / (changes[changes.len() - 1] - changes[0])
}

fn motion(desk: &Desk) {
    let running = desk.open(game(desk, &["--hand", "6 6 6 6"]));
    running.xdotool(&format!("mousemove {} {} sleep 1", CARDS[0].0, CARDS[0].1));
    let click = || changes_after(desk, "mousedown 1 mouseup 1", CARD_ROW)[0];
    let usual = median(click);
    sleep(Duration::from_secs(60));
    println!("click to picture: {usual:.0} ms; after a minute's rest {:.0} ms", click());

    let rate = |input: &str| frames_a_second(&changes_after(desk, input, CARD_ROW));
    running.types("6+6+6+6\n").logs("win", 1);
    let win = median(|| {
        running.xdotool("key u sleep 0.5");
        rate("key y")
    });
    println!("frames a second: a deal {:.0}, a win {win:.0}", median(|| rate("key n")));
}

fn drag(desk: &Desk) {
    let running = desk.open(game(desk, &["--hand", "6 6 6 6"]));
    let (x, y) = CARDS[0];
    // Over the other three cards, with more moves than there can be frames.
    let moves: Vec<_> =
        (0..160).map(|step| format!("mousemove {} {y} sleep 0.005", x + 60 + 4 * step)).collect();
    let rate = median(|| {
        running
            .xdotool(&format!("mousemove {x} {y} mousedown 1 mousemove {} {y} sleep 0.5", x + 40));
        let rate = frames_a_second(&changes_after(desk, &moves.join(" "), CARRIED_ROW));
        running.xdotool("key Escape mouseup 1 sleep 0.5");
        rate
    });
    println!("frames a second: a drag {rate:.0}");
}

/// From a key to its picture, where the key has the most to do. A pick of an operator has the least.
fn keys(desk: &Desk) {
    let folder = desk.path("history");
    crate::filler::fill(&folder, 100_000).unwrap();
    let running = desk.open(game(desk, &["--data-dir", folder.to_str().unwrap(), "--cards", "5"]));
    let time = |before: &str, key: &str, row: u32| {
        median(|| {
            running.xdotool(&format!("{before} sleep 0.6"));
            changes_after(desk, &format!("keydown {key} keyup {key}"), row)[0]
        })
    };
    running.xdotool("mousemove 0 0 key n n n n n n sleep 1");
    let (operator, deal, hint) =
        (time("", "minus", 476), time("", "n", CARD_ROW), time("key r", "h", 560));
    println!(
        "key to picture, five cards, 100,000 hands on record: an operator {operator:.0} ms, a deal {deal:.0} ms, a hint {hint:.0} ms"
    );
}

fn history(desk: &Desk) {
    for count in [0, 100_000] {
        let folder = desk.path(&format!("history-{count}"));
        crate::filler::fill(&folder, count).unwrap();
        let command = || game(desk, &["--data-dir", folder.to_str().unwrap()]);
        let launch = median(|| launch_time(desk, command()));
        let running = desk.open(command());
        running.xdotool("key Escape mousemove 930 530 sleep 1");
        let progress = median(|| {
            let took = changes_after(desk, "mousedown 1 mouseup 1", 40)[0];
            running.xdotool("key Escape sleep 0.5");
            took
        });
        println!("{count} hands on record: launch {launch:.0} ms, My progress {progress:.0} ms");
    }
}

fn hands(desk: &Desk) {
    const BATCH: usize = 100;
    let _server = start_sound_server(desk);
    let running = desk.open(game(desk, &[]));
    for dealt in (BATCH..=10_000).step_by(BATCH) {
        running.types(&"n".repeat(BATCH));
        while running.count("deal") <= dealt {
            sleep(Duration::from_millis(200));
        }
        if [100, 1_000, 5_000, 10_000].contains(&dealt) {
            println!("with music, after {dealt} hands: {:.0} MB", resident_megabytes(&running));
        }
    }
}
