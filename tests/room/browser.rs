//! The page, in Chromium and Firefox. The tests themselves are in `tests/browser`.

use std::{path::Path, process::Command};

#[test]
fn the_page_plays_whole_matches_in_chromium() {
    run("room.test.js");
}

#[test]
fn the_page_puts_each_child_in_their_own_seat() {
    run("seats.test.js");
}

#[test]
fn the_page_takes_typing_and_says_why_it_cannot_play() {
    run("page.test.js");
}

#[test]
fn the_page_teaches_whole_lessons_in_chromium() {
    run("lesson.test.js");
}

#[test]
fn the_page_teaches_a_lesson_in_firefox() {
    run("firefox.test.js");
}

fn run(file: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/browser");
    assert!(folder.join("node_modules").exists(), "scripts/test installs Playwright");
    let mut node = Command::new("node");
    node.args(["--test", file]).env("TWENTYFOUR", env!("CARGO_BIN_EXE_twentyfour"));
    let output = node.current_dir(folder).output().expect("scripts/test installs Node.js");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
}
