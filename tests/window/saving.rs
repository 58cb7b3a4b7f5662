//! The running game, killed at random moments. `WINDOW_KILLS` sets how many times.

use std::{thread, time::Duration};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::desk::{CARDS, Desk};

fn wins_on_record(desk: &Desk) -> usize {
    let output = desk.game(&["stats", "--format", "json"]).output().unwrap();
    serde_json::from_slice::<serde_json::Value>(&output.stdout).unwrap()["won"].as_u64().unwrap()
        as usize
}

#[test]
fn no_logged_win_is_lost_to_a_kill() {
    let kills: usize = std::env::var("WINDOW_KILLS").map_or(8, |count| count.parse().unwrap());
    let desk = Desk::new();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(9);
    for _ in 0..kills {
        let before = wins_on_record(&desk);
        let mut game = desk.open(desk.game(&["--hand", "6 6 6 6"]));
        game.types(&"6+6+6+6\no1234\n1*2*3*4\no6666\n".repeat(4)).logs("win", 1);
        thread::sleep(Duration::from_micros(random.random_range(0..300_000)));
        game.process.0.kill().unwrap();
        game.process.0.wait().unwrap();
        // The kill may fall between a commit and its log line.
        let (saved, logged) = (wins_on_record(&desk) - before, game.count("win"));
        assert!(saved == logged || saved == logged + 1, "{logged} logged, {saved} saved");
    }
}

#[test]
fn a_hand_cut_off_midway_comes_back() {
    let desk = Desk::new();
    let game = desk.open(desk.game(&["--hand", "1 2 3 4"]));
    game.clicks(&CARDS[..2]).types("+").logs("combine", 1).clicks(&CARDS[3..]).logs("select", 4);
    drop(game);
    let game = desk.open(desk.game(&[]));
    game.clicks(&CARDS[1..3]).types("+").clicks(&CARDS[2..]).types("*").logs("win", 1);
    assert!(game.log().contains(r#"formula="(1+2+3)*4""#));
}
