//! The players of the room's benchmark, and what is measured while they play.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread::{self, sleep};
use std::time::{Duration, Instant};
use std::{fs, process::Child};

use serde_json::json;

use crate::client::Door;
use crate::desk::{Desk, START_BUTTON, WAY_TO_ROOM, wait_until};
use crate::hosting::{Hosting, program};
use crate::lesson;

pub const PLAYERS: usize = 200;
const HANDS: usize = 20;
/// All of them solve each hand within this, which is far quicker than people do.
const MOST_THINKING_MILLISECONDS: u64 = 2500;
/// Seats that send as many messages as they may, all in the same instant.
const PESTS: usize = 40;
/// The row of the board's buttons, and their middles.
const BUTTONS: (u32, [u32; 4]) = (600, [210, 436, 663, 890]);
/// Xvfb draws the pointer into the frame buffer, and its moves are not frames. So it goes this far
/// below the buttons' middles, and the row that is watched is as far above.
const APART: u32 = 14;

/// How many hands the players have solved between them.
type Solved = AtomicUsize;

pub fn report(what: String, is_met: bool) -> bool {
    println!("{what}: {}", if is_met { "met" } else { "NOT MET" });
    is_met
}

pub fn megabytes(process: &Child, field: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", process.id())).unwrap();
    let kibibytes = status.split_once(field).unwrap().1.split_whitespace().next().unwrap();
    kibibytes.parse::<f64>().unwrap() * 1024.0 / 1e6
}

/// Returns the milliseconds that each move's verdict took.
fn play(door: &Door, number: usize, (seated, solved): (&AtomicUsize, &Solved)) -> Vec<f64> {
    let (mut player, mut waits) = (door.join(&format!("Pupil {number}")), Vec::new());
    seated.fetch_add(1, Relaxed);
    for hand in 0..HANDS {
        let steps = player.steps();
        for (index, step) in steps.iter().enumerate() {
            sleep(Duration::from_millis(rand::random_range(0..MOST_THINKING_MILLISECONDS / 3)));
            // The answer is on its way as the connection goes, and is sent again.
            if index + 1 == steps.len() && (number + hand).is_multiple_of(10) && hand + 1 < HANDS {
                player.send(step.clone());
                player = door.rejoin(player);
            }
            let asked = Instant::now();
            player.ask(step.clone());
            waits.push(asked.elapsed().as_secs_f64() * 1e3);
        }
        assert_eq!(player.screen["solved"], hand + 1);
        solved.fetch_add(1, Relaxed);
    }
    player.wait_for(|screen| screen["is_over"] == true);
    waits
}

/// It sends as fast as it can and never reads, and comes back whenever it is dropped.
fn flood(door: &Door, solved: &Solved) {
    let began = Instant::now();
    while solved.load(Relaxed) < PLAYERS * (HANDS - 1) && began.elapsed().as_secs() < 300 {
        let mut pest = door.connect();
        pest.send(json!({"type": "hello", "code": door.code}));
        let junk = tungstenite::Message::text(json!({"type": "join", "name": ""}).to_string());
        _ = (0..1000).try_for_each(|_| pest.socket.send(junk.clone()).map_err(drop));
    }
}

fn pester(door: &Door) {
    let mut pest = door.join("Pest");
    for _ in 0..HANDS {
        let steps = pest.steps();
        sleep(Duration::from_millis(2000));
        (0..19).for_each(|index| pest.send(steps[index % 2].clone()));
        pest.ask(steps[2].clone());
    }
}

fn crowd(name: &str, door: &Door, meanwhile: impl FnOnce(&AtomicUsize, &Solved)) -> bool {
    let (seated, solved) = (&AtomicUsize::new(0), &Solved::new(0));
    let waits: Vec<f64> = thread::scope(|threads| {
        let player = |number| threads.spawn(move || play(door, number, (seated, solved)));
        let players: Vec<_> = (0..PLAYERS).map(player).collect();
        meanwhile(seated, solved);
        players.into_iter().flat_map(|player| player.join().unwrap()).collect()
    });
    report_waits(name, waits)
}

pub fn report_waits(name: &str, mut waits: Vec<f64>) -> bool {
    waits.sort_by(f64::total_cmp);
    let [median, most, worst] =
        [50, 99, 100].map(|percent| waits[(waits.len() - 1) * percent / 100]);
    let count = waits.len();
    report(
        format!(
            "{name}: {count} verdicts, median {median:.1} ms, 99% {most:.1} ms, worst {worst:.1} ms"
        ),
        most <= 50.0,
    )
}

fn check_results(name: &str, folder: &std::path::Path, seats: usize) -> bool {
    let export = program(folder, "class rooms --format json").output().unwrap().stdout;
    let saved = String::from_utf8(export).unwrap().matches(r#""solved":true"#).count();
    report(format!("{name}: {saved} answers saved"), saved == seats * HANDS)
}

fn without_window(name: &str, is_flooded: bool) -> bool {
    let folder = tempfile::tempdir().unwrap();
    let seats = PLAYERS + if is_flooded { PESTS } else { 0 };
    let room = Hosting::start(folder.path(), &format!("-n {HANDS} --start-at {seats}"));
    for door in vec![room.door.clone(); seats - PLAYERS] {
        thread::spawn(move || pester(&door));
    }
    let (before, mut peak) = (megabytes(&room.child, "VmRSS:"), 0.0);
    let is_quick = crowd(name, &room.door, |_, solved| {
        if is_flooded {
            flood(&room.door, solved);
        }
        while solved.load(Relaxed) <= PLAYERS * (HANDS - 1) {
            sleep(Duration::from_millis(10));
        }
        peak = megabytes(&room.child, "VmHWM:");
    });
    let told = room.events_until("end").iter().filter(|line| line["event"] == "solve").count();
    is_quick
        & report(format!("{name}: {before:.0} MB, then at most {peak:.0}"), peak - before < 30.0)
        & report(format!("{name}: {told} solves printed"), told == seats * HANDS)
        & check_results(name, folder.path(), seats)
}

/// The game draws only what changes, so the pointer is swept over the buttons to keep it drawing.
pub fn frames_a_second(
    desk: &Desk,
    (row, middles): (u32, &[u32]),
    is_done: impl Fn() -> bool,
) -> f64 {
    let (swept, watched) = (row + APART, row - APART);
    let sweep: String =
        middles.iter().map(|x| format!("mousemove {x} {swept} sleep 0.012 ")).collect();
    let mut hand =
        desk.command("xdotool").args(sweep.repeat(60).split_whitespace()).spawn().unwrap();
    let (began, mut seen, mut changes) = (Instant::now(), desk.pixel_row(watched), 0);
    while !is_done() && hand.try_wait().unwrap().is_none() {
        let now = desk.pixel_row(watched);
        changes += u32::from(std::mem::replace(&mut seen, now.clone()) != now);
        sleep(Duration::from_millis(2));
    }
    let rate = f64::from(changes) / began.elapsed().as_secs_f64();
    hand.kill().and_then(|()| hand.wait()).unwrap();
    rate
}

fn in_window() -> bool {
    let (desk, name) = (Desk::new(), "in the window");
    let game = desk.open(desk.game(&["--bind", "127.0.0.1", "--mute", "--data-dir", "data"]));
    game.xdotool("key Escape sleep 2");
    let before = megabytes(&game.process.0, "VmRSS:");
    game.xdotool(WAY_TO_ROOM);
    let door = Door::at(&desk.read_qr_code());
    // Settings, and the dial of hands from 10 to 20.
    game.xdotool("sleep 0.6 mousemove 536 552 click 1 sleep 0.8 mousemove 517 252");
    game.xdotool("click --repeat 3 --delay 600 1 key Escape sleep 0.6");
    let (mut rates, mut peak) = (Vec::new(), 0.0_f64);
    let is_quick = crowd(name, &door, |seated, solved| {
        wait_until(|| "the players".into(), || seated.load(Relaxed) == PLAYERS);
        game.xdotool("sleep 1").clicks(&[START_BUTTON]);
        for hand in 1..=HANDS {
            let is_done = || solved.load(Relaxed) == PLAYERS * hand;
            rates.push(frames_a_second(&desk, (BUTTONS.0, &BUTTONS.1), is_done));
            wait_until(|| format!("hand {hand}"), is_done);
            peak = peak.max(megabytes(&game.process.0, "VmRSS:"));
            game.xdotool("sleep 1.2").clicks(&[(BUTTONS.1[3], BUTTONS.0)]);
        }
    });
    sleep(Duration::from_secs(1));
    rates.sort_by(f64::total_cmp);
    let (median, least) = (rates[HANDS / 2], rates[0]);
    is_quick
        & report(
            format!("{name}: {before:.0} MB at Home, then at most {peak:.0}"),
            peak - before < 30.0,
        )
        & report(
            format!("{name}: {median:.0} frames a second, {least:.0} in the worst hand"),
            least >= 30.0,
        )
        & check_results(name, &desk.path("data"), PLAYERS)
}

/// Name parts to run only those: plain, flood, window, lesson, lesson-window.
pub fn measure() -> bool {
    let named: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let skips = |part: &str| !named.is_empty() && named.iter().all(|name| name != part);
    (skips("plain") || without_window("no window", false))
        & (skips("flood") || without_window("beside flooding clients", true))
        & (skips("window") || in_window())
        & (skips("lesson") || lesson::without_window())
        & (skips("lesson-window") || lesson::in_window())
}
