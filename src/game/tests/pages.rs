//! Settings, house rules, profiles and worksheets.

use bevy::window::{Ime, WindowEvent};
use bevy::{input::keyboard::Key, prelude::*};

use super::harness::{Game, with_hand};
use crate::game::action::Action::*;
use crate::game::screens::{Dial, Screen, SettingsTab, StatisticsTab};
use crate::play::Preset;
use crate::rules::Operator;

#[test]
fn language_level_and_range_take_effect_at_once() {
    let mut game = Game::holding("1 2 3 4");
    game.act(Open(Screen::Settings(SettingsTab::Play)))
        .press(Turn(Dial::Level, -1))
        .press(Turn(Dial::CardRange, 1));
    assert_eq!(game.puzzle().assessment.level.number(), 5);
    game.press(Switch(Screen::Settings(SettingsTab::Look)))
        .press(Cycle(Dial::Language))
        .shows("设置");
    game.press(Cycle(Dial::Language)).shows("設定").press(Back).shows("下一題").shows("♠");
}

#[test]
fn house_rules_govern_deals_and_a_refused_move_names_its_rule() {
    let mut game = Game::holding("1 2 3 4");
    game.act(Open(Screen::HouseRules))
        .press(UsePreset(Preset::Beginner))
        .press(Back)
        .shows("Make 10");
    assert!(!game.controls().contains(&PickOperator(Operator::Multiply)));
    game.keys("o1 2 3 4\n").combine(0, '-', 1).shows("negative").has_cards("1 2 3 4");
    game.press(PickCard(0)).press(PickCard(1)).keys("*").shows("×").has_cards("1 2 3 4");
    game.act(UsePreset(Preset::FiveCards));
    assert_eq!(game.puzzle().round.table().len(), 5);
}

#[test]
fn rules_that_allow_no_hand_are_explained_and_not_put_in_force() {
    let mut game = Game::holding("1 2 3 4");
    game.act(Open(Screen::HouseRules)).press(UsePreset(Preset::Beginner));
    game.press(Turn(Dial::Target, 10))
        .hides("Not in force")
        .press(Turn(Dial::Target, 10))
        .shows("Not in force");
    game.press(Back).shows("Make 20");
}

#[test]
fn each_profile_has_its_own_table_score_and_settings() {
    let mut game = Game::holding("1 2 3 4");
    let (first, standing) = (game.player().profile.id, game.solve(0).standing());
    game.keys("o3 3 8 8\n")
        .combine(2, '/', 1)
        .act(Open(Screen::Profiles(0)))
        .press(Open(Screen::Name(None)));
    game.keys("\n").shows("name");
    game.app.world_mut().write_message(WindowEvent::Ime(Ime::Commit {
        window: Entity::PLACEHOLDER,
        value: "小明".into(),
    }));
    game.keys("'; --\n").shows("✓ 小明'; --").act(Mute);
    assert_eq!(game.standing(), (0, 0));

    let second = game.player().profile.id;
    game.press(UseProfile(first)).has_cards("3 8/3 _ 8");
    assert_eq!((game.standing(), game.player().is_muted()), (standing, false));
    game.press(Open(Screen::Name(Some(second)))).keys("⌫⌫⌫⌫⌫\n").shows("小明 |");
    game.press(Open(Screen::ConfirmDelete(second))).key(Key::Enter).shows("小明");
    game.press(Open(Screen::ConfirmDelete(second))).press(DeleteProfile(second)).hides("小明");
    game.press(Open(Screen::ConfirmDelete(first))).press(DeleteProfile(first));
    assert_eq!(game.standing(), (0, 0), "the last profile gives way to a fresh one");
}

#[test]
fn statistics_have_words_for_no_data_and_a_chart_for_some() {
    let mut game = Game::holding("1 2 3 4");
    let statistics = Open(Screen::Statistics(StatisticsTab::Progress));
    game.act(statistics).shows("Play a few hands").shows("0 of 566").press(Back);
    game.solve(0).press(Next).solve(0).act(statistics).shows("Rating over time").shows("2 of 566");
}

#[test]
fn the_worksheet_page_saves_a_new_file_each_time_and_says_where() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Game::saving_in(folder.path(), with_hand("1 2 3 4"));
    game.act(Open(Screen::Worksheet));
    for ending in ["-1.pdf", "-2.pdf"] {
        game.press(SaveWorksheet);
        while game.text().contains("Saving") {
            game.wait(0.1);
        }
        let text = game.text();
        let path = text.split(" | ").find_map(|line| line.strip_prefix("Saved as ")).expect(&text);
        assert!(
            path.ends_with(ending) && std::fs::read(path).unwrap().starts_with(b"%PDF"),
            "{path}"
        );
    }
}
