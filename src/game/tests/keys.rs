//! The keyboard: shortcuts, layouts, rebinding, and focus.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::{input::keyboard::Key, prelude::*};

use super::harness::Game;
use crate::game::frame::Screen;

#[test]
fn the_keyboard_alone_wins_a_hand_and_goes_on() {
    let mut game = Game::holding("1 2 3 4");
    game.keys("\t +→ ").has_cards("_ 3 3 4").keys(" +→ ").keys("x→\n").shows("Congratulations");
    assert_eq!(Some(game.focus()), game.button("NEXT"));
    assert_eq!(Some(game.keys("⎋⎋").focus()), game.button("NEXT"), "back from the menu");
    assert_ne!(game.keys("\n").hand(), "1 2 3 4");
    assert_eq!(Some(game.focus()), game.card(0));
}

#[test]
fn up_and_down_move_between_the_rows() {
    let mut game = Game::holding("1 2 3 4");
    game.keys("\t ↓").keys(" ↑ ").has_cards("_ 3 3 4");
    // One row at a time, although a card lies straight above UNDO.
    game.keys("↓↓↑");
    assert!((0..4).all(|place| game.card(place) != Some(game.focus())));
}

#[test]
fn enter_does_not_press_the_button_that_the_mouse_last_clicked() {
    let mut game = Game::holding("3 3 8 8");
    assert_eq!(game.press("HINT").keys("\n").attempt().scorecard.hints, 1);
}

#[test]
fn a_burst_of_commands_and_text_in_one_frame_loses_nothing() {
    let mut game = Game::holding("1 2 3 4");
    game.keys("1+2+3+4\nr(1+2+3)x4\n⌫").has_cards("_ _ 6 4");
    assert_eq!(game.standing().0, 100);
}

#[test]
fn letters_work_in_capitals_and_in_another_script_but_not_while_typing() {
    let mut game = Game::holding("2 3 4 6");
    game.keys("A").shows("1 of ");
    game.send_key(Key::Character("ф".into()), KeyCode::KeyA, Pressed);
    game.wait(0.0).shows("2 of ").keys("1nrm").has_cards("2 3 4 6").shows("1nrm");
    assert!(!game.player().is_muted());
}

#[test]
fn control_z_undoes_and_control_y_or_shift_z_redoes() {
    let mut game = Game::holding("1 2 3 4");
    game.combine(0, '+', 1).send_key(Key::Control, KeyCode::ControlLeft, Pressed);
    game.keys("z").has_cards("1 2 3 4").keys("y").has_cards("_ 3 3 4").keys("z");
    game.send_key(Key::Shift, KeyCode::ShiftLeft, Pressed).keys("Z").has_cards("_ 3 3 4");
    game.send_key(Key::Control, KeyCode::ControlLeft, Released).keys("r").has_cards("1 2 3 4");
}

#[test]
fn escape_drops_the_formula_then_the_selection_then_opens_the_menu() {
    let mut game = Game::holding("1 2 3 4");
    game.keys("12⎋").hides("12").pick(0).keys("⎋").hides("1st");
    assert_eq!(game.screen(), Screen::Table);
    assert_eq!(game.keys("⎋").screen(), Screen::Home);
    assert_eq!(game.key(Key::F1).screen(), Screen::Help);
    assert_eq!(game.keys("⎋⎋").screen(), Screen::Table);
}

#[test]
fn going_back_returns_the_focus_to_where_it_was() {
    let mut game = Game::holding("1 2 3 4");
    assert_eq!(game.keys("⎋\t\t\t\t\t\t\t\n").screen(), Screen::Settings);
    assert_eq!(Some(game.keys("⎋").focus()), game.button("Settings"));
}

#[test]
fn a_rebound_letter_swaps_with_its_holder_and_shows_on_the_button() {
    let mut game = Game::holding("2 3 4 6");
    game.open(Screen::Settings).press("Keys").press("Answers").keys("x").shows("X always means");
    game.keys("h").shows("Answers | H").keys("⎋").shows("ANSWERS | H").shows("HINT | A");
    game.keys("h").shows("1 of ");
}

#[test]
fn alt_that_comes_up_under_another_name_is_not_left_down() {
    let mut game = Game::holding("2 3 4 6");
    game.send_key(Key::Alt, KeyCode::AltLeft, Pressed).keys("a").hides("1 of ");
    game.send_key(Key::Meta, KeyCode::AltLeft, Released).keys("a").shows("1 of ");
}
