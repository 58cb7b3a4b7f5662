//! The keyboard: shortcuts, layouts, rebinding, and focus.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::{input::keyboard::Key, prelude::*};

use super::harness::Game;
use crate::game::action::Action::{self, *};
use crate::game::input::{Focus, Shortcut};
use crate::game::screens::{Screen, SettingsTab};

#[test]
fn the_keyboard_alone_wins_a_hand_and_goes_on() {
    let mut game = Game::holding("1 2 3 4");
    game.keys("\t +→ ").has_cards("_ 3 3 4").keys(" +→ ").keys(" x→\n").shows("Congratulations");
    assert!(game.get::<Focus>().visible);
    assert_ne!(game.keys("\n").puzzle().round.hand().to_string(), "1 2 3 4");
}

#[test]
fn a_burst_of_commands_and_text_in_one_frame_loses_nothing() {
    let mut game = Game::holding("1 2 3 4");
    game.keys("1+2+3+4\nr(1+2+3)x4\n⌫").has_cards("_ _ 6 4");
    assert_eq!(game.standing().1, 1);
}

#[test]
fn letters_work_in_capitals_and_in_another_script_but_not_while_typing() {
    let mut game = Game::holding("1 2 3 4");
    game.keys("A").shows("[1/3]");
    game.send_key(Key::Character("ф".into()), KeyCode::KeyA, Pressed);
    game.wait(0.0).shows("[2/3]").keys("1nrm").has_cards("1 2 3 4").shows("1nrm");
    assert!(!game.player().is_muted());
}

#[test]
fn control_z_undoes_and_control_y_or_shift_z_redoes() {
    let mut game = Game::holding("1 2 3 4");
    game.combine(0, '+', 1)
        .key(Key::Control)
        .keys("z")
        .has_cards("1 2 3 4")
        .keys("y")
        .has_cards("_ 3 3 4");
    game.keys("z").key(Key::Shift).keys("Z").has_cards("_ 3 3 4");
    game.send_key(Key::Control, KeyCode::ControlLeft, Released);
    game.keys("r").has_cards("1 2 3 4");
}

#[test]
fn escape_drops_the_formula_then_the_selection_then_opens_the_menu() {
    let mut game = Game::holding("1 2 3 4");
    game.keys("12⎋").hides("12").press(PickCard(0)).keys("⎋").hides("1st");
    assert_eq!(game.screen(), Screen::Table);
    assert_eq!(game.keys("⎋").screen(), Screen::Menu);
    assert_eq!(game.key(Key::F1).screen(), Screen::Help);
    assert_eq!(game.keys("⎋⎋").screen(), Screen::Table);
}

#[test]
fn a_rebound_letter_swaps_with_its_holder_and_shows_on_the_button() {
    let mut game = Game::holding("1 2 3 4");
    let answers = Shortcut::all().find(|shortcut| shortcut.action() == Answers).unwrap();
    game.act(Action::Open(Screen::Settings(SettingsTab::Keys)))
        .press(Open(Screen::Rebind(answers)));
    game.keys("x")
        .shows("X always means")
        .keys("h⎋")
        .shows("ANSWERS | H")
        .shows("HINT | A")
        .keys("h")
        .shows("[1/3]");
}

#[test]
fn alt_that_comes_up_under_another_name_is_not_left_down() {
    let mut game = Game::holding("1 2 3 4");
    game.key(Key::Alt).keys("a").hides("[1/3]");
    game.send_key(Key::Meta, KeyCode::AltLeft, Released);
    game.keys("a").shows("[1/3]");
}
