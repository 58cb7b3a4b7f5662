//! What the store's tests share. Each works in a temporary folder of its own.

mod backups;
mod commands;
mod damage;
#[cfg(target_os = "linux")]
mod disks;
mod history;
mod processes;
mod profiles;
mod versions;

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use jiff::Timestamp;
use tempfile::{TempDir, tempdir};

use super::*;
use crate::play::{Mode, Progress, Rating, Record, Settings};
use crate::rules::{Hand, Rules};
use crate::solver::{Level, Technique};
use crate::text::{Explain, Language};

const POINTS: u32 = 10;
const CHILD_FOLDER: &str = "TWENTYFOUR_TEST_FOLDER";

fn win(round: i64) -> Record {
    Record {
        round,
        at: Timestamp::new(1_800_000_000 + round, 123_456_789).unwrap(),
        mode: Mode::Classic,
        rules: Rules::default(),
        hand: Hand::new(&[8, 3, 8, 3]).unwrap(),
        difficulty: 2.5,
        level: Level::ALL[4],
        technique: Technique::Fraction,
        won: true,
        seconds: 12.5,
        hints: 0,
        saw_answers: false,
        points: POINTS,
        streak: 1,
        rating: None,
        daily: None,
        evidence: None,
    }
}

fn loss(round: i64) -> Record {
    Record { won: false, points: 0, streak: 0, ..win(round) }
}

fn open(folder: impl AsRef<Path>) -> (Store, Profile) {
    let mut store = Store::open(Some(folder.as_ref()));
    let player = store.current_profile();
    (store, player)
}

fn save(store: &mut Store, player: &Profile, record: &Record) {
    store.save_game(player, Some(&record.round.to_string()), Some(record));
}

/// Saves wins for the rounds from 0 up to `count`, and closes the file.
fn fill(folder: impl AsRef<Path>, count: i64) {
    let (mut store, player) = open(folder);
    store.write(&player, (0..count).map(|round| Change::Record(win(round))));
    assert!(store.is_saving());
}

fn folder_with_wins(count: i64) -> TempDir {
    let folder = tempdir().unwrap();
    fill(&folder, count);
    folder
}

fn played(store: &mut Store, player: &Profile) -> u64 {
    store.progress(player, &Rules::default()).played
}

/// How many hands a new launch finds, which must find nothing wrong.
fn played_on_disk(folder: impl AsRef<Path>) -> u64 {
    let (mut store, player) = open(folder);
    assert_eq!(store.take_notice(), None);
    played(&mut store, &player)
}

fn file_in(folder: impl AsRef<Path>) -> PathBuf {
    folder.as_ref().join(file::NAME)
}

/// A copy of the folder as a crash would leave it, with `count` wins only in the log.
fn crashed_folder(count: i64) -> TempDir {
    let running = folder_with_wins(0);
    let (mut store, player) = open(&running);
    (0..count).for_each(|round| save(&mut store, &player, &win(round)));
    assert!(file::has_log(&file_in(&running)));
    copy_of_folder(&running)
}

fn copy_of_folder(folder: &TempDir) -> TempDir {
    let copy = tempdir().unwrap();
    for (name, bytes) in contents(folder) {
        fs::write(copy.path().join(name), bytes).unwrap();
    }
    copy
}

fn contents(folder: impl AsRef<Path>) -> BTreeMap<OsString, Vec<u8>> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let entries = entries.filter(|entry| entry.file_name() != "progress.lock");
    entries.map(|entry| (entry.file_name(), fs::read(entry.path()).unwrap())).collect()
}

/// Runs the test `name` again as a process of its own, started through `wrapper`.
fn child(wrapper: &[&str], name: &str, folder: impl AsRef<Path>) -> Command {
    let mut words = wrapper.iter().map(OsString::from).chain([env::current_exe().unwrap().into()]);
    let mut command = Command::new(words.next().unwrap());
    command.args(words).args([&format!("store::tests::{name}"), "--exact", "--nocapture"]);
    command.env(CHILD_FOLDER, folder.as_ref()).stdout(Stdio::piped());
    command
}

/// The folder to work in, when this process is such a child.
fn folder_of_child() -> Option<PathBuf> {
    env::var_os(CHILD_FOLDER).map(PathBuf::from)
}

fn assert_passes(child: std::process::Child) {
    let report = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    assert!(report.contains("1 passed"), "{report}");
}
