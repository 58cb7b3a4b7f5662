//! Hints, played answers, typed formulas, your own hand and the first hand's prompts.

use super::harness::Game;
use crate::game::action::Action::*;
use crate::game::screens::Screen;
use crate::play::Hint as Advice;

#[test]
fn a_hint_grows_from_idea_to_cards_to_step_and_each_costs_once() {
    let mut game = Game::holding("3 3 8 8");
    game.press(Hint)
        .shows("worth 375")
        .hides("★")
        .press(Hint)
        .shows("★")
        .press(Hint)
        .shows("8 ÷ 3")
        .press(Hint);
    assert!(matches!(game.puzzle().hint, Some(Advice::Step(..))));
    assert_eq!(game.solve(0).standing().0, 210, "500 less a quarter, three times");
}

#[test]
fn a_dead_end_is_told_at_once_only_to_those_who_ask() {
    let mut game = Game::holding("3 3 8 8");
    game.combine(0, '+', 1).hides("no longer").press(Hint);
    assert_eq!(game.puzzle().hint, Some(Advice::DeadEnd { undo: 1 }));
    game.player().change_settings(|settings| settings.dead_end_notice = true);
    game.press(Undo).hides("no longer").press(Redo).shows("no longer");
}

#[test]
fn an_answer_plays_itself_step_by_step_and_is_no_win() {
    let mut game = Game::holding("3 3 8 8");
    game.press(Answers).press(ShowSteps).has_cards("3 3 8 8");
    for moves in 1..=3 {
        assert_eq!(game.wait(1.6).puzzle().round.moves().len(), moves);
    }
    game.shows("That is how it goes");
    assert!(!game.press(Undo).press(Redo).puzzle().ledger.won);
    game.press(ShowSteps).wait(1.6).press(Undo).wait(5.0).has_cards("3 3 8 8");
}

#[test]
fn a_typed_formula_lights_its_cards_and_plays_from_the_dealt_hand() {
    let mut game = Game::holding("3 3 8 8");
    game.combine(0, '+', 1).keys("8/(3");
    assert_eq!(game.text().matches('✓').count(), 2);
    game.keys(" - 8:3)=24\n").shows("Congratulations");
    game.keys("⌫⌫⌫").has_cards("3 3 8 8");
    game.keys("3+3+8+8\n").shows("Game Over");
}

#[test]
fn a_formula_that_cannot_be_played_stays_for_mending() {
    let mut game = Game::holding("1 2 3 4");
    game.keys("1+2+3)*4\n").has_cards("1 2 3 4").shows("bracket").shows("1+2+3)*4");
    game.keys("←←←←←←←←(").shows("bracket").keys("\n").shows("Congratulations");
}

#[test]
fn a_formula_may_begin_with_a_minus_or_a_card_face() {
    Game::holding("4 8 7 8").keys("-4*8+7*8\n").shows("Congratulations");
    Game::holding("1 1 5 5").keys("1+1+5+5\n-1+5*5*1\n").shows("Congratulations");
    Game::holding("1 1 11 11").keys("j+J+a+1\n").shows("Congratulations");
}

#[test]
fn your_own_hand_is_played_solved_or_said_to_have_no_solution() {
    let mut game = Game::holding("1 2 3 4");
    game.keys("o1 1 1 1\n").shows("1 1 1 1 cannot make 24");
    game.keys("⌫⌫⌫⌫\n").shows("3 to 5 cards").keys("⎋oA 5 5 5\n").has_cards("1 5 5 5");
    game.solve(0).keys("o2 3 4").press(SolveOwnHand).wait(0.0).has_cards("2 3 4").shows("[1/1]");
    assert_eq!(game.screen(), Screen::Table);
}

#[test]
fn the_first_hand_teaches_and_the_second_does_not() {
    let mut game = Game::holding("1 2 3 4");
    game.shows("Start by picking a card").press(PickCard(0)).shows("Good.");
    game.press(Next).hides("Start by picking a card").press(PickCard(0)).hides("Good.");
}

#[test]
fn typing_in_the_hand_on_the_table_neither_scores_again_nor_undoes_a_forfeit() {
    assert_eq!(
        Game::holding("3 3 8 8").solve(0).keys("o8383\n").wait(0.0).solve(0).standing(),
        (500, 1)
    );
    assert_eq!(Game::holding("3 3 8 8").keys("ao3388\n").wait(0.0).solve(0).standing(), (0, 0));
}

#[test]
fn a_hint_shows_even_while_a_formula_is_being_typed() {
    Game::holding("1 1 5 8").keys("8*").press(Hint).shows("3 × 8");
}
