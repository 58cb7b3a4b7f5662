//! The window's size and place.

use std::fs;

use crate::desk::{Desk, Running, wait_until};

const WINDOW: &str = "search --onlyvisible --class twentyfour";

/// Left, top, width and height.
fn geometry(game: &Running) -> Vec<i32> {
    let said = game.ask_xdotool(&format!("{WINDOW} getwindowgeometry --shell"));
    said.lines()
        .skip(1)
        .take(4)
        .map(|line| line.split_once('=').unwrap().1.parse().unwrap())
        .collect()
}

#[test]
fn a_scaled_window_fits_the_screen_with_room_for_a_task_bar() {
    let desk = Desk::new();
    let mut command = desk.game(&[]);
    command.env("WINIT_X11_SCALE_FACTOR", "1.5");
    let size = &geometry(&desk.open(command))[2..];
    assert!((1200..=1280).contains(&size[0]) && (600..=700).contains(&size[1]), "{size:?}");
}

#[test]
fn the_window_opens_where_it_was_left() {
    let desk = Desk::new();
    let open = || desk.open(desk.game(&["--data-dir", "data"]));
    let game = open();
    game.xdotool(&format!("{WINDOW} windowsize --sync 900 600 windowmove --sync 120 40"));
    let saved = || fs::read_to_string(desk.path("data/window.json")).unwrap_or_default();
    wait_until(saved, || saved().contains("900") && saved().contains("120"));
    drop(game);
    assert_eq!(geometry(&open()), [120, 40, 900, 600]);
}

#[test]
fn a_window_wider_than_the_adapter_can_draw_plays_on() {
    let desk = Desk::new();
    let game = desk.open(desk.game(&["--hand", "1 2 3 4"]));
    game.xdotool(&format!("{WINDOW} windowsize --sync 17000 500"));
    game.types("1*2*3*4\n").logs("win", 1).types("n").logs("deal", 2);
}
