//! Settings, house rules, profiles, the collection and achievements.

use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::{input::touch::TouchPhase, prelude::*, window::Ime};

use super::harness::{Game, in_mode};
use crate::game::frame::Screen;
use crate::play::{Launch, Mode, RuleChanges};

#[test]
fn language_and_level_take_effect_at_once() {
    let mut game = Game::holding("1 2 3 4");
    game.open(Screen::Settings).press("Level: previous");
    assert_eq!(game.attempt().assessment.level.number(), 5);
    game.press("Language and look").press("Language / 语言").shows("设置").keys("\n").shows("設定");
    game.keys("⎋").shows("下一題");
}

#[test]
fn house_rules_govern_deals_and_a_refused_move_names_its_rule() {
    let mut game = Game::holding("1 2 3 4");
    game.open(Screen::HouseRules).press("Beginner").press("Back").shows("Make 10");
    assert_eq!(game.button("Times"), None);
    game.keys("o1 2 3 4\n")
        .combine(0, '-', 1)
        .shows("Pick the 2 first: 2 − 1")
        .has_cards("1 2 3 4");
    game.pick(0).pick(1).keys("*").shows("leave out ×").has_cards("1 2 3 4");
    assert!(game.open(Screen::HouseRules).press("Five cards").press("Back").card(4).is_some());
}

#[test]
fn rules_that_allow_no_hand_are_explained_and_not_put_in_force() {
    let mut game = Game::holding("1 2 3 4");
    game.open(Screen::HouseRules).press("Beginner").press("Target: +10").hides("Not in force");
    game.press("Target: +10").shows("Not in force").press("Back").shows("Make 20");
}

#[test]
fn a_dial_turns_from_a_value_that_only_the_command_line_can_set() {
    let rules = RuleChanges { target: Some(1000), range: Some(1..=100), ..default() };
    let mut game = Game::new(Launch { rules, ..in_mode(Mode::Classic) });
    game.open(Screen::HouseRules).press("Target: next").shows("1001").press("Target: previous");
    game.press("Target: previous").shows("999").press("Highest card: previous").shows("‹ | 99 | ›");
    assert_eq!(game.puzzle().house_rules().target(), 999);
}

#[test]
fn each_profile_has_its_own_table_score_and_settings() {
    let mut game = Game::holding("1 2 3 4");
    let standing = game.solve(0).standing();
    game.keys("o3 3 8 8\n").combine(2, '/', 1).open(Screen::Profiles).press("New profile");
    assert!(game.keys("\n").shows("name").window().1.ime_enabled);
    game.post(|window| Ime::Commit { window, value: "小明".into() }.into());
    game.keys("'; --\n").shows("Where shall we start?").keys("⎋").shows("✓ 小明'; --").keys("m");
    assert_eq!((game.standing(), game.window().1.ime_enabled), ((0, 0), false));

    game.press("Player").has_cards("3 8/3 _ 8");
    assert_eq!((game.standing(), game.player().is_muted()), (standing, false));
    game.press("Rename: 小明'; --").keys("⌫⌫⌫⌫").press("⌫").keys("\n").shows("小明 |");
    game.press("Delete: 小明").shows("for 30 days").keys("\n").shows("小明");
    game.press("Delete: 小明").press("Delete").hides("小明 |");
    game.press("Delete: Player").press("Delete").shows("✓ Player");
    assert_eq!(game.standing(), (0, 0), "the last profile gives way to a fresh one");
}

#[test]
fn a_long_list_scrolls_by_wheel_and_with_the_focus() {
    let mut game = Game::holding("1 2 3 4");
    (0..60).for_each(|number| _ = game.player().store().create_profile(&format!("Pupil {number}")));
    let wheel = |window| MouseWheel {
        unit: MouseScrollUnit::Line,
        x: 0.0,
        y: -99.0,
        window,
        phase: TouchPhase::Moved,
    };
    game.open(Screen::Profiles)
        .hover("Pupil 1")
        .post(|window| wheel(window).into())
        .wait(0.0)
        .wait(0.0);
    game.press("Pupil 9").shows("Pupil 9 | Journey");
    game.open(Screen::Profiles).keys(&"\t".repeat(58)).wait(0.0);
    game.press("Pupil 59").shows("Pupil 59 | Journey");
    game.open(Screen::Profiles)
        .keys("il 42")
        .hides("Pupil 41")
        .keys("\n")
        .shows("Pupil 42 | Journey");
}

#[test]
fn home_shows_where_the_player_stands_and_any_unusual_rules() {
    let mut game = Game::new(in_mode(Mode::Daily));
    game.solve(0)
        .keys("⎋")
        .shows("Daily | 1 day in a row | ✓ | 2")
        .shows("Streak 1")
        .hides("Rules:");
    let names =
        game.button_names().into_iter().map(|(_, name)| name.split(':').next().unwrap().to_owned());
    assert_eq!(
        Vec::from_iter(names).join(", "),
        "Profiles, Journey, Practise, Daily, Classic, Sprint, Together, My progress, Teacher, \
         House rules, Settings, Help, Quit"
    );
    game.press("House rules").press("First steps").press("Back");
    game.shows("Rules: First steps · make 10 with + −");
}

#[test]
fn find_all_and_your_own_hand_live_in_classic_and_escape_at_home_goes_back_to_the_game() {
    let mut game = Game::new(in_mode(Mode::Classic));
    let hand = game.press("Find all").shows("Found 0 of").hand();
    assert_eq!(game.keys("⎋⎋").shows("Found 0 of").hand(), hand);
    game.press("Classic")
        .hides("Found 0 of")
        .press("Your own hand")
        .keys("1 2 3 4\n")
        .has_cards("1 2 3 4");
}

#[test]
fn a_streak_is_shown_only_where_it_can_change() {
    for (mode, has_streak) in [(Mode::Classic, true), (Mode::Daily, true), (Mode::Sprint, false)] {
        assert_eq!(Game::new(in_mode(mode)).text().contains("Streak"), has_streak, "{mode:?}");
    }
    Game::holding("1 2 3 4").hides("Streak");
}

#[test]
fn the_collection_plays_a_hand_and_comes_back_to_show_it_solved() {
    let mut game = Game::holding("1 2 3 4");
    game.keys("⎋")
        .press("My progress")
        .press("Collection")
        .press("Fiendish")
        .shows("0 of ")
        .press("Later page")
        .shows("Page 2");
    game.press("Earlier page")
        .press("1 3 4 6")
        .has_cards("1 3 4 6")
        .wait(42.0)
        .solve(0)
        .press("NEXT");
    game.shows("✓ 1/1 · 0:42").shows("1 of ");
}

#[test]
fn a_feat_is_named_at_the_win_and_kept_on_the_page_of_achievements() {
    let mut game = Game::holding("3 3 8 8");
    game.solve(0)
        .shows("★ Brave")
        .shows("★ The famous one")
        .open(Screen::Achievements)
        .shows("4 of 21 earned");
    game.shows("1 / 100");
}

#[test]
fn a_hand_that_was_picked_and_then_declined_leads_nowhere() {
    let mut game = Game::sprinting();
    game.wait(5.0).keys("⎋").press("My progress").press("Collection");
    game.press("1 1 1 8").press("Keep it").keys("⎋⎋");
    assert_eq!(game.press("SKIP").screen(), Screen::Table);
}
