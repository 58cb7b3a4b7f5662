//! Closing the game and opening it again.

use bevy::prelude::*;

use super::harness::{Game, TODAY, with_hand};
use crate::game::frame::Screen;
use crate::play::{Launch, Mode};
use crate::store::BackupKeeper;

#[test]
fn a_hand_resumes_with_its_steps_its_time_and_its_forfeit() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Game::saving_in(folder.path(), with_hand("3 3 8 8"));
    // This is all that the engine does when a Mac quits the game.
    game.combine(2, '/', 1).press("ANSWERS").wait(30.0).app.world_mut().clear_all();
    let mut game = Game::saving_in(folder.path(), default());
    game.has_cards("3 8/3 _ 8").shows("8 ÷ 3 = 8/3").press("UNDO").solve(0).shows("30 s");
    assert_eq!(game.standing(), (0, 0));
}

#[test]
fn a_damaged_database_is_reported_at_the_table_and_play_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    drop(Game::saving_in(folder.path(), default()));
    for file in std::fs::read_dir(folder.path()).unwrap() {
        std::fs::write(file.unwrap().path(), "not a database, but long enough to be taken for one")
            .unwrap();
    }
    let mut game = Game::saving_in(folder.path(), with_hand("1 2 3 4"));
    let notice =
        game.button_names().into_iter().find(|(_, name)| name.contains("damaged")).unwrap().1;
    game.solve(0).shows("Congratulations").press("NEXT").press(&notice).hides("damaged");
}

#[test]
fn after_damage_the_backup_is_offered_until_it_is_taken() {
    let folder = tempfile::tempdir().unwrap();
    let standing = Game::saving_in(folder.path(), with_hand("1 2 3 4")).solve(0).standing();
    drop(BackupKeeper::start(folder.path().into(), || TODAY));
    std::fs::write(folder.path().join("progress.db"), "").unwrap();
    let mut game = Game::saving_in(folder.path(), default());
    game.shows("backup of 2026-12-25, with 1 player and 1 hand?");
    assert_eq!(game.press("Not now").standing(), (0, 0));
    drop(game);
    let mut game = Game::saving_in(folder.path(), default());
    assert_eq!(game.keys("\n").shows("Your progress is back").standing(), standing);
    assert_ne!(standing, (0, 0));
    drop(game);
    assert_eq!(Game::saving_in(folder.path(), default()).hides("backup").standing(), standing);
}

#[test]
fn a_day_that_is_over_opens_on_its_result() {
    let folder = tempfile::tempdir().unwrap();
    let daily = || Game::saving_in(folder.path(), Launch { mode: Some(Mode::Daily), ..default() });
    (0..5).fold(&mut daily(), |game, _| game.solve(0).press("NEXT"));
    assert_eq!(daily().shows("5 / 5").keys("⎋").shows("Classic").screen(), Screen::Table);
}
