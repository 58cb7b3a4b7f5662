//! Won, lost and warned by real clicks and real keys.

use std::io::Write;
use std::process::Stdio;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::desk::{CARDS, Desk, Process, wait_until};

const ADD: (u32, u32) = (394, 470);
const SUBTRACT: (u32, u32) = (498, 470);
const MULTIPLY: (u32, u32) = (602, 470);
const DIVIDE: (u32, u32) = (706, 470);
const UNDO: (u32, u32) = (170, 676);
const RESET: (u32, u32) = (460, 676);
const HINT: (u32, u32) = (600, 676);
const ANSWERS: (u32, u32) = (760, 676);
const NEXT: (u32, u32) = (930, 676);

#[test]
fn the_mouse_alone_is_warned_loses_and_wins() {
    let desk = Desk::new();
    let game = desk.open(desk.game(&["--hand", "3 3 8 8"]));
    assert!(game.log().contains(r#"event="deal" cards="3 3 8 8""#));
    let [a, b, c, d] = CARDS;
    game.clicks(&[a, SUBTRACT, b, c, DIVIDE, b]).logs("warn", 1);
    game.clicks(&[c, ADD, b, b, d, ADD]).logs("lose", 1);
    game.clicks(&[UNDO]).logs("undo", 1).clicks(&[RESET, HINT]).logs("hint", 1);
    game.clicks(&[c, DIVIDE, b, a, SUBTRACT, b, d, b, DIVIDE]).logs("win", 1);
    assert!(game.log().contains(r#"formula="8/(3-8/3)" points=375"#), "{}", game.log());
    game.clicks(&[ANSWERS, NEXT]).logs("deal", 2);
    assert!(game.log().contains(r#"event="answer" index=1 of=1"#));
    assert_eq!([game.count("combine"), game.count("win"), game.count("lose")], [6, 1, 1]);
}

#[test]
fn cards_are_dragged_steps_go_on_from_the_new_card_and_a_right_click_undoes() {
    let desk = Desk::new();
    let game = desk.open(desk.game(&["--hand", "3 1 2 3"]));
    let [a, b, c, d] = CARDS;
    game.clicks(&[a, ADD, b, MULTIPLY, c, MULTIPLY, d]).logs("win", 1);
    game.xdotool("click --repeat 3 --delay 1 3").logs("undo", 3);

    let carry = |(x, y): (u32, u32), (to_x, to_y): (u32, u32)| {
        format!("mousemove {x} {y} mousedown 1 mousemove {} {y} mousemove {to_x} {to_y}", x + 30)
    };
    game.xdotool(&format!("{} key Escape mouseup 1", carry(a, (400, 180))));
    game.xdotool(&format!("{} mouseup 1", carry(a, (550, 620))));
    for (from, quarter) in [(a, (400, 180)), (b, (610, 370)), (c, (820, 370))] {
        game.xdotool(&format!("{} mouseup 1", carry(from, quarter)));
    }
    assert_eq!(game.logs("win", 2).log().matches(r#"formula="(3+1)*2*3""#).count(), 2);
    assert_eq!(game.count("combine"), 6);
}

#[test]
fn a_double_click_on_next_after_a_win_deals_once() {
    let desk = Desk::new();
    let game = desk.open(desk.game(&["--hand", "1 2 3 4"]));
    game.types("1*2*3*4\n").logs("win", 1).clicks(&[NEXT, NEXT, HINT]).logs("hint", 1);
    assert_eq!(game.count("deal"), 2);
}

#[test]
fn the_keyboard_alone_is_warned_loses_and_wins() {
    let desk = Desk::new();
    let game = desk.open(desk.game(&["--hand", "4 4 3 8", "--seed", "1"]));
    game.xdotool("key Tab space minus Right space Right Return KP_Divide Left space")
        .logs("warn", 1);
    game.xdotool("key space plus Right space space KP_Add Right space").logs("lose", 1);
    game.xdotool("key BackSpace ctrl+z ctrl+y ctrl+shift+z").logs("lose", 2);
    game.xdotool("key ctrl+z Up Up space x Right space").logs("win", 1);
    game.xdotool("key Return")
        .logs("deal", 2)
        .xdotool("key Caps_Lock h h h a r n Caps_Lock")
        .logs("deal", 3);
    assert_eq!(
        ["hint", "answer", "reset", "undo", "redo"].map(|event| game.count(event)),
        [3, 1, 1, 3, 2]
    );
}

#[test]
fn formulas_are_typed_at_full_speed_mended_and_pasted() {
    let desk = Desk::new();
    let game = desk.open(desk.game(&["--hand", "5 5 5 1"]));
    game.types(&"(5-1/5)*5\nr".repeat(20)).logs("reset", 20);
    assert_eq!([game.count("win"), game.count("warn")], [20, 0]);
    game.types("5*(5-1/5\n").logs("warn", 1).types(")\n").logs("win", 21);

    let mut owner = Process::start(
        desk.command("xclip")
            .args(["-quiet", "-selection", "clipboard"])
            .stdin(Stdio::piped())
            .stderr(Stdio::null()),
    );
    let steps = "１÷５\r\n５－１／５\n５×（２４／５）＝２４\n";
    owner.0.stdin.take().unwrap().write_all(steps.as_bytes()).unwrap();
    let holds = |text: &str| {
        let clipboard = || {
            desk.command("xclip").args(["-o", "-selection", "clipboard"]).output().unwrap().stdout
        };
        wait_until(
            || format!("{text} on the clipboard"),
            || clipboard().starts_with(text.as_bytes()),
        );
    };
    holds("１");
    game.xdotool("key ctrl+v Return").logs("win", 22).xdotool("key ctrl+c");
    holds("5 5 5 1");
}

#[test]
fn rough_handling_does_no_harm() {
    let desk = Desk::new();
    let game = desk.open(desk.game(&["--seed", "7"]));
    let mut random = Xoshiro256PlusPlus::seed_from_u64(7);
    let window = "search --onlyvisible --class twentyfour";
    let keys = [
        "n",
        "r",
        "a",
        "h",
        "s",
        "m",
        "F1",
        "BackSpace",
        "Tab",
        "Down",
        "8",
        "minus",
        "parenleft",
        "ctrl+z",
    ];
    for _ in 0..120 {
        let (x, y) = (random.random_range(0..1100), random.random_range(70..720));
        let key = keys.choose(&mut random).unwrap();
        game.xdotool(&match random.random_range(0..20) {
            0 => format!("keydown {key} sleep 0.8 keyup {key}"),
            1 => format!("keydown ctrl windowfocus 0 keyup ctrl {window} windowfocus --sync"),
            2 => format!(
                "{window} windowsize {}",
                ["1 1", "40 900", "3840 2160", "640 480"].choose(&mut random).unwrap()
            ),
            3 | 4 => format!("{window} windowsize 1100 720"),
            5..9 => format!("mousemove {x} {y} click --repeat 2 --delay 10 1"),
            9..12 => format!("mousemove {x} {y} click --delay 1 {}", random.random_range(2..10)),
            _ => format!("key {key}"),
        });
    }
    // Escape leads back to the table from anywhere, and there the game still answers.
    game.xdotool(&format!("{window} windowsize 1100 720"));
    let resets = game.count("reset");
    wait_until(|| game.log(), || game.xdotool("key Escape r sleep 0.5").count("reset") > resets);
    assert!(!game.log().contains("panic"), "{}", game.log());
}

#[test]
fn a_shortcut_works_with_sticky_keys() {
    let desk = Desk::new();
    let game = desk.open(desk.game(&["--hand", "1 2 3 4"]));
    assert!(desk.command("xkbset").args(["sticky", "-twokey"]).status().unwrap().success());
    game.types("1+2\n").logs("combine", 1).xdotool("key Control_L sleep 0.2 key z").logs("undo", 1);
    game.types("1*2*3*4\n").logs("win", 1);
}
