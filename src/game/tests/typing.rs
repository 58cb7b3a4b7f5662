//! Typing at the table.

use bevy::prelude::*;

use super::harness::{Game, with_hand};
use crate::play::{Launch, Mode, RuleChanges};

fn with_playing_cards(hand: &str, mode: Mode) -> Game {
    let rules = RuleChanges { range: Some(1..=13), ..default() };
    Game::new(Launch { rules, mode: Some(mode), ..with_hand(hand) })
}

#[test]
fn typed_steps_light_their_cards_and_play_on_the_table() {
    let mut game = Game::holding("4 4 7 4");
    assert_eq!(game.keys("4/4").text().matches('✓').count(), 2);
    game.keys("\n").has_cards("_ 1 7 4").keys("(7-1").shows("4 ÷ 4 = 1").keys(")*4\n");
    game.shows("Congratulations");
}

#[test]
fn a_whole_answer_plays_from_the_dealt_hand_at_any_time() {
    let mut game = Game::holding("3 3 8 8");
    game.combine(0, '+', 1).keys("8/(3 - 8:3)=24\n").shows("Congratulations");
    game.keys("3+")
        .wait(1.0)
        .shows("Make 24")
        .shows("3 | ✓ | 3 | 8 | 8")
        .keys("⎋")
        .shows("Congratulations");
    game.keys("⌫⌫⌫").has_cards("3 3 8 8").keys("3+3+8+8\n").shows("Game Over");
}

#[test]
fn an_operator_and_a_number_go_on_from_the_new_card() {
    Game::holding("3 1 2 3")
        .keys("3+1\n*2")
        .shows("4 | *2")
        .keys("\nx3\n")
        .shows("Congratulations");
}

#[test]
fn a_formula_that_cannot_be_played_stays_for_mending() {
    let mut game = Game::holding("1 2 3 4");
    game.keys("1+2+3)*4\n").has_cards("1 2 3 4").shows("bracket").shows("1+2+3)*4");
    game.keys("←←←←←←←←(").shows("bracket").keys("\n").shows("Congratulations");
    game.keys("r1+2\n5+3\n").shows("on the table, each once: 3, 3, 4").shows("5+3");
}

#[test]
fn a_formula_that_brackets_would_mend_says_so() {
    Game::holding("1 1 2 7")
        .keys("1+7*(1+2)\n")
        .shows("Brackets alone would mend it: (1 + 7) × (1 + 2)");
}

#[test]
fn a_formula_may_begin_with_a_minus_or_a_card_face() {
    Game::holding("4 8 7 8").keys("-4*8+7*8\n").shows("Congratulations");
    Game::holding("4 8 7 8").keys("4+8\n-4*8+7*8\n").shows("Congratulations");
    Game::holding("1 1 5 5").keys("1+1+5+5\n-1+5*5*1\n").shows("Congratulations");
    Game::holding("1 1 11 11").keys("j+J+a+1\n").shows("Congratulations");
}

#[test]
fn with_an_ace_on_the_table_a_types_it_and_enter_shows_the_answers() {
    let mut game = with_playing_cards("A 2 3 4", Mode::Classic);
    game.shows("ANSWERS | A↵").keys("a").wait(60.0).keys("*2*3*4\n").shows("+100");
    game.keys("ra").hides("1 of 3").keys("\n").shows("1 of 3").keys("a").shows("2 of 3");
    with_playing_cards("3 3 8 8", Mode::Classic).keys("a").shows("1 of 1");
}

#[test]
fn with_a_plain_1_a_shows_the_answers_unless_a_formula_follows_at_once() {
    Game::holding("1 2 3 4").keys("A").wait(0.3).keys("*").wait(9.0).keys("2*3*4\n").shows("+100");
    Game::holding("1 2 3 4").keys("a").wait(1.0).wait(0.0).shows("1 of 3");
    Game::holding("1 2 3 4").keys("aaa").shows("3 of 3");
}

#[test]
fn a_slow_formula_that_starts_with_a_plain_1_never_ends_a_streak() {
    let mut game = Game::new(Launch { seed: Some(1), ..Launch::default() });
    while game.standing().1 == 0 || !game.attempt().round.hand().cards().contains(&1) {
        game.solve(0).keys("n");
    }
    let before = game.standing();
    game.shows("ANSWERS | A↵").keys("a").wait(60.0).wait(0.0);
    assert_eq!(game.standing(), before);
    assert_eq!(game.keys("\n").shows("1 of ").standing().1, 0);
}

#[test]
fn no_buzzer_lands_in_a_duellists_formula() {
    let mut game = with_playing_cards("Q 2 3 3", Mode::Duel);
    game.keys("pq1qQ2*2q+3-p3").shows("12*2+3-3").keys("\n").shows("A point to Player 2");
}

#[test]
fn a_hint_shows_even_while_a_formula_is_being_typed() {
    Game::holding("1 1 5 8").keys("8*").press("HINT").shows("Keep the 8").hides("8*");
}

#[test]
fn a_step_begun_by_typing_is_finished_by_clicks() {
    Game::holding("6 8 9 4").keys("9").sign('-').pick(1).has_cards("6 1 _ 4");
    Game::holding("6 8 9 4").keys("9-").pick(1).has_cards("6 1 _ 4");
    Game::holding("6 8 9 4").keys("(9-").combine(0, '*', 3).has_cards("_ 8 9 24");
}

#[test]
fn after_an_undo_an_operator_goes_on_from_the_card_made_before() {
    Game::holding("6 8 9 4").keys("9-8\n6*4\n+1\n⌫*1\n").shows("Congratulations");
}
