//! Hints, played answers, your own hand and the first hand's prompts.

use super::harness::Game;
use crate::game::frame::Screen;
use crate::play::Launch;

#[test]
fn a_hint_grows_from_idea_to_cards_to_step_and_each_costs_once() {
    let mut game = Game::holding("3 3 8 8");
    game.press("HINT").shows("worth 375").hides("★").press("HINT").shows("★");
    game.press("HINT").shows("Play 8 ÷ 3").shows("HINT | H | ANSWERS").press("HINT");
    assert_eq!(game.solve(0).standing().0, 210, "500 less a quarter, three times");
}

#[test]
fn a_dead_end_is_told_at_once_only_to_those_who_ask() {
    let mut game = Game::holding("3 3 8 8");
    game.combine(0, '+', 1)
        .hides("no longer")
        .press("HINT")
        .shows("go back one step")
        .shows("3 + 3 = 6");
    game.player().change_settings(|settings| settings.dead_end_notice = true);
    game.press("UNDO").hides("no longer").press("REDO").shows("no longer");
}

#[test]
fn an_answer_plays_itself_step_by_step_and_is_no_win() {
    let mut game = Game::holding("3 3 8 8");
    game.press("ANSWERS").press("STEPS").has_cards("3 3 8 8");
    for moves in 1..=3 {
        assert_eq!(game.wait(1.6).attempt().round.moves().len(), moves);
    }
    game.shows("That is how it goes").shows("8 ÷ 3 = 8/3   ›   3 − (8/3) = 1/3");
    assert!(!game.press("UNDO").press("REDO").attempt().scorecard.is_won());
    game.press("STEPS").wait(1.6).press("UNDO").wait(5.0).has_cards("3 3 8 8");
}

#[test]
fn your_own_hand_is_played_solved_or_said_to_have_no_solution() {
    let mut game = Game::holding("1 2 3 4");
    game.keys("o1 1 1 1\n").shows("1 1 1 1 cannot make 24");
    game.keys("⌫⌫⌫⌫\n").shows("3 to 5 cards").keys("⎋oA 5 5 5\n").has_cards("1 5 5 5");
    game.solve(0).keys("o2 3 4").press("Solve it for me").has_cards("2 3 4").shows("1 of 1");
    assert_eq!(game.screen(), Screen::Table);
}

#[test]
fn solving_a_dealt_hand_for_the_player_asks_first() {
    let mut game = Game::new(Launch::default());
    let hand = game.solve(0).keys("n").hand();
    game.keys(&format!("o{hand}")).press("Solve it for me").shows("counts as a miss");
    assert_eq!(game.press("Keep trying").standing().1, 1);
    game.press("Solve it for me").keys("\t\n").shows("1 of ");
    assert_eq!(game.standing().1, 0);
}

#[test]
fn the_keypad_takes_off_one_card_at_a_time() {
    let mut game = Game::holding("1 2 3 4");
    game.keys("o").press("7").press("⌫").press("⌫").press("3").press("8").press("12").press("⌫");
    game.press("1").keys("1\n").has_cards("3 8 1 1");
}

#[test]
fn the_first_hand_teaches_and_the_second_does_not() {
    let mut game = Game::holding("1 2 3 4");
    game.shows("Start by picking a card").pick(0).shows("Good.");
    game.press("NEXT").hides("Start by picking a card").pick(0).hides("Good.");
}

#[test]
fn typing_in_the_hand_on_the_table_neither_scores_again_nor_undoes_a_forfeit() {
    assert_eq!(Game::holding("3 3 8 8").solve(0).keys("o8383\n").solve(0).standing().0, 500);
    assert_eq!(Game::holding("3 3 8 8").keys("ao3388\n").solve(0).standing().0, 0);
}
