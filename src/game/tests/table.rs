//! Picking, combining, winning, losing and scoring.

use bevy::prelude::*;

use super::harness::{Game, in_mode, with_hand};
use crate::game::frame::Screen;
use crate::play::{Launch, Mode};

#[test]
fn fractions_are_exact_and_a_win_shows_the_hand_its_steps_and_its_ways() {
    let mut game = Game::holding("3 3 8 8");
    game.wait(11.0).combine(2, '/', 1).has_cards("3 8/3 _ 8").combine(0, '-', 1).combine(3, '/', 1);
    game.shows("Congratulations").shows("8 ÷ (3 − 8 ÷ 3) = 24").shows("+500").shows("the only way");
    game.shows("3 | 3 | 8 | 8 | Fractions | 8 ÷ 3 = 8/3 | 3 − (8/3) = 1/3 | 8 ÷ (1/3) = 24");
    game.shows("11 s | time").shows("New | hand 1 of 566").hides("| rating");
    assert_eq!(game.standing(), (500, 0));
}

#[test]
fn a_win_on_a_dealt_hand_shows_the_change_of_rating_and_a_slot_for_each_way() {
    let mut game = Game::new(in_mode(Mode::Classic));
    let ways = game.solve(0).attempt().solutions.len();
    let rating = game.puzzle().progress().rating.unwrap().value.round();
    game.shows(&format!("{rating} |  +{} | rating", rating - 1500.0));
    game.shows(&format!("1 of {ways} ways found | ✓{}", " | ?".repeat(ways - 1)));
    game.wait(1.0).press("Look for another way").hides("ways found").solve(1).shows("2 of");
}

#[test]
fn cards_and_operator_go_in_any_order_and_the_first_card_is_the_left_operand() {
    Game::holding("1 2 3 4").pick(0).pick(3).sign('-').has_cards("_ 2 3 -3");
    Game::holding("1 2 3 4").pick(0).sign('-').pick(3).has_cards("_ 2 3 -3");
    Game::holding("1 2 3 4").sign('-').pick(0).pick(3).has_cards("_ 2 3 -3");
}

#[test]
fn picking_again_unpicks_and_another_operator_replaces_the_first() {
    let mut game = Game::holding("1 2 3 4");
    game.pick(0).pick(1).shows("1 | ? | 2").shows("1st").shows("2nd");
    game.pick(0).shows("2 | ? | ?").sign('+').shows("2 | + | ?").sign('+').shows("2 | ? | ?");
    game.sign('+').sign('*').pick(2).has_cards("1 _ 6 4");
}

#[test]
fn an_operator_goes_on_from_the_new_card_and_a_card_starts_afresh() {
    let mut game = Game::holding("3 1 2 3");
    game.pick(0).sign('+').pick(1).sign('*').shows("3 + 1 = 4   › | 4 | × | ?").pick(2);
    game.shows("3 + 1 = 4   ›   4 × 2 = 8").sign('*').pick(3).shows("Congratulations");
    game.press("RESET").combine(0, '+', 1).pick(2).sign('-').pick(3).has_cards("_ 4 _ -1");
    // Picking the new card as well, out of habit, does not unpick it.
    game.press("RESET").combine(0, '+', 1).sign('-').pick(1).pick(2).has_cards("_ _ 2 3");
    game.press("UNDO").sign('-').pick(3).has_cards("_ _ 2 1");
}

#[test]
fn going_on_from_the_new_card_can_be_turned_off() {
    let mut game = Game::holding("3 1 2 3");
    game.open(Screen::Settings).press("Go on from the new card").press("Back");
    game.combine(0, '+', 1).sign('-').pick(2).has_cards("_ 4 2 3").pick(3).has_cards("_ 4 _ -1");
}

#[test]
fn dividing_by_zero_is_refused_and_changes_nothing() {
    Game::holding("4 4 3 8")
        .combine(0, '-', 1)
        .combine(2, '/', 1)
        .has_cards("_ 0 3 8")
        .shows("zero");
}

#[test]
fn a_loss_names_the_value_and_the_step_that_lost_it() {
    let mut game = Game::holding("1 2 3 4");
    game.combine(0, '+', 1).combine(2, '+', 3).combine(1, '+', 3);
    game.shows("Game Over").shows("You reached 10").shows("step 2: 3 + 4 = 7");
    game.press("UNDO").hides("Game Over").press("UNDO").has_cards("_ 3 3 4");
    game.press("REDO").press("REDO").shows("Game Over").press("RESET").has_cards("1 2 3 4");
}

#[test]
fn only_classic_says_game_over() {
    for mode in [Mode::Daily, Mode::Sprint, Mode::FindAll, Mode::Practise, Mode::Projector] {
        let mut game = Game::new(Launch { mode: Some(mode), ..with_hand("1 2 3 4") });
        game.wait(3.0).keys("1+2+3+4\n").shows("Not 24 yet").hides("Game Over");
    }
}

#[test]
fn the_target_with_a_card_left_over_has_its_own_message() {
    let mut game = Game::holding("4 6 2 3");
    game.combine(0, '*', 1).shows("That makes 24, but 2 cards are left over");
    game.combine(3, '-', 2)
        .hides("left over")
        .press("RESET")
        .keys("4*6*(3-2)\n")
        .hides("left over");
}

#[test]
fn a_hand_scores_once_however_it_is_replayed() {
    let mut game = Game::new(in_mode(Mode::Classic));
    let once = game.solve(0).standing();
    assert_eq!(once, (100, 1));
    game.press("UNDO").press("REDO").shows("already scored").press("RESET").solve(1);
    assert_eq!(
        (game.shows("Congratulations").standing(), game.puzzle().progress().played),
        (once, 1)
    );
}

#[test]
fn answers_wrap_round_are_listed_rewind_on_reset_and_forfeit_the_points() {
    let mut game = Game::holding("1 2 3 4");
    for shown in ["1 of 3", "2 of 3", "3 of 3", "1 of 3", "2 of 3"] {
        game.press("ANSWERS").shows(shown);
    }
    let ways: Vec<_> = game.attempt().solutions.iter().map(|way| way.pretty()).collect();
    game.shows(&ways.join(" | ")).press(&ways[2]).shows("3 of 3");
    game.combine(0, '+', 1).shows("3 of 3").hides(&ways[0]);
    game.press("RESET").hides(" of 3").press("ANSWERS").shows("1 of 3").solve(0).shows("No points");
    assert_eq!(game.press("ANSWERS").shows(&format!("✓ {}", ways[0])).standing(), (0, 0));
}

#[test]
fn what_a_button_costs_is_on_it_before_it_is_pressed() {
    let mut game = Game::new(in_mode(Mode::Classic));
    game.shows("HINT | H | −25 points | ANSWERS | A | scores 0 | NEXT | N");
    game.solve(0)
        .hides("points |")
        .press("NEXT")
        .shows("ANSWERS | A | ends streak | NEXT | N | ends streak");
    game.hover("ANSWERS").shows("gives up 100 points and ends your streak of 1.");
}

#[test]
fn the_level_is_named_in_words() {
    Game::holding("3 3 8 8").shows("Fiendish").press("NEXT").shows("Gentle");
}

#[test]
fn a_card_and_a_button_stay_the_same_entity_while_the_table_changes_round_them() {
    let mut game = Game::holding("1 2 3 4");
    let lasting =
        |game: &mut Game| (game.card(2), game.card(3), game.button("HINT"), game.button("Plus"));
    let before = lasting(&mut game);
    game.keys("\t\th").combine(0, '+', 1).press("UNDO").keys("12⎋");
    assert_eq!(lasting(&mut game), before);
}

#[test]
fn a_right_click_undoes_and_presses_nothing() {
    let mut game = Game::holding("1 2 3 4");
    game.combine(0, '+', 1).hover("NEXT").click(MouseButton::Middle).has_cards("_ 3 3 4");
    game.click(MouseButton::Right).has_cards("1 2 3 4");
    game.pick(0).click(MouseButton::Right).hides("1st");
    game.combine(0, '+', 1).keys("⎋").click(MouseButton::Right).has_cards("_ 3 3 4");
}
