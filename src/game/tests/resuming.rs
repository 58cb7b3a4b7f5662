//! Closing the game and opening it again.

use bevy::prelude::*;
use jiff::civil::date;

use super::harness::{Game, in_mode, with_hand};
use crate::game::action::Action::*;
use crate::game::modes::{Start as Begin, today};
use crate::play::{Launch, Mode, Run, daily_hands};

#[test]
fn a_hand_resumes_with_its_moves_and_its_forfeit_unless_the_launch_says_otherwise() {
    let folder = tempfile::tempdir().unwrap();
    let open = |launch| Game::saving_in(folder.path(), launch);
    open(with_hand("3 3 8 8")).combine(2, '/', 1).press(Answers);
    assert_eq!(open(default()).has_cards("3 8/3 _ 8").press(Undo).solve(0).standing(), (0, 0));

    open(with_hand("3 3 8 8")).combine(2, '/', 1);
    assert!(open(in_mode(Mode::Classic)).puzzle().is_untouched());
}

#[test]
fn a_won_hand_is_not_dealt_again_and_its_points_stay() {
    let folder = tempfile::tempdir().unwrap();
    Game::saving_in(folder.path(), with_hand("3 3 8 8")).solve(0).press(Reset);
    let game = Game::saving_in(folder.path(), default());
    assert_ne!(game.puzzle().round.hand().to_string(), "3 3 8 8");
    assert_eq!(game.standing(), (500, 1));
}

#[test]
fn a_daily_resumes_on_its_own_date_and_a_duel_leaves_it_in_place() {
    let (folder, day) = (tempfile::tempdir().unwrap(), date(2025, 3, 1));
    let open = |launch| Game::saving_in(folder.path(), launch);
    open(default()).act(Start(Begin::Daily(day))).solve(0).press(Next).combine(0, '+', 1);
    open(Launch { mode: Some(Mode::Duel), ..default() }).press(Next);
    let game = open(default());
    assert_eq!(game.session().run, Run::Daily(day));
    assert_eq!(
        (game.puzzle().round.hand(), game.puzzle().round.moves().len()),
        (daily_hands(day)[1], 1)
    );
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
    game.shows("damaged").solve(0).shows("Congratulations").press(DismissNotice).hides("damaged");
}

#[test]
fn a_day_that_is_over_does_not_stand_in_the_way_of_another() {
    let folder = tempfile::tempdir().unwrap();
    let daily = || Game::saving_in(folder.path(), Launch { mode: Some(Mode::Daily), ..default() });
    daily().act(Start(Begin::Daily(date(2025, 3, 1)))).press(Answers);
    let mut game = daily();
    assert_eq!(game.puzzle().ledger.daily, Some((today(), 0)));
    (0..5).fold(&mut game, |game, _| game.solve(0).press(Next));
    assert_eq!(daily().shows("5 of 5").session().run, Run::Classic);
}

#[test]
fn two_copies_build_one_streak() {
    let folder = tempfile::tempdir().unwrap();
    let [mut one, mut other] =
        [(); 2].map(|()| Game::saving_in(folder.path(), with_hand("3 3 8 8")));
    one.solve(0);
    assert_eq!(other.solve(0).standing(), (1000, 2));
}
