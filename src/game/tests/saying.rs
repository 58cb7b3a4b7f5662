//! Saying a result at the table, by keys and on the pad.

use super::harness::{Game, in_mode, with_hand};
use crate::game::frame::Screen;
use crate::play::{Command, Launch, Mode};

fn working(hand: &str) -> Game {
    Game::new(Launch { work_it_out: true, ..with_hand(hand) })
}

#[test]
fn a_slip_brings_a_picture_and_a_second_the_result() {
    let mut game = working("7 4 2 2");
    game.combine(0, '*', 1).shows("What is 7 × 4?").hides("28").hides("NEXT");
    game.keys("24\n")
        .shows("24 is not right. 3 × 7 is 21. Add one more 7.")
        .shows("14 | 21 | 21 + 7 = ?")
        .hides("28");
    game.keys("27\n").shows("7 × 4 = 28. Enter 28 to go on.").has_cards("7 4 2 2");
    game.press("2")
        .press("9")
        .press("Erase")
        .press("8")
        .press("Done")
        .has_cards("_ 28 2 2")
        .shows("NEXT");
}

#[test]
fn a_quick_player_types_straight_through() {
    let mut game = working("3 3 8 8");
    game.keys("3-8\n5-\n").has_cards("_ 3 -5 8").keys("r");
    game.keys("8/3\n8/3\n3-8/3\n1/3\n8/(1/3)\n24\n").shows("Congratulations!");
}

#[test]
fn a_question_can_be_taken_back_and_no_stray_letter_gives_the_hand_up() {
    let mut game = working("7 4 2 2");
    game.keys("7*4\n").keys("na\n").shows("What is 7 × 4?").keys("⎋").hides("What is");
    assert_eq!((game.screen(), game.attempt().ending()), (Screen::Table, None));
    game.keys("7*4\n")
        .press("Show me")
        .shows("Add one more 7.")
        .hides("Show me")
        .press("Take back");
    game.has_cards("7 4 2 2").shows("NEXT");
}

#[test]
fn the_focus_goes_to_the_blank_card_and_then_to_the_new_one() {
    let mut game = working("7 4 2 2").with_screen_reader();
    game.keys("7*4\n28\n").has_cards("_ 28 2 2");
    assert_eq!(Some(game.focus()), game.card(1));
}

#[test]
fn the_setting_takes_effect_on_the_hand_that_is_on_the_table() {
    let mut game = Game::holding("7 4 2 2");
    game.open(Screen::Settings).press("Say each result myself").open(Screen::Table);
    game.combine(0, '*', 1).shows("What is 7 × 4?");
}

#[test]
fn practise_says_why_each_hand_is_there_and_has_a_finish() {
    let mut game = Game::new(in_mode(Mode::Practise));
    game.shows("Let’s see how you do with “Factor").hides("Streak");
    for _ in 0..11 {
        game.solve(0).send(Command::Next);
    }
    game.press("SKIP").shows("Practice done").shows("11 | On my own").shows("1 | Passed over");
    game.press("Practise again").shows("Make ");
}
