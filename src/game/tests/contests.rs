//! Papers, codes, claims and last steps, by keyboard and by mouse.

use super::harness::{Game, TODAY, with_hand};
use crate::game::frame::Screen;
use crate::play::{Challenge, Launch, Preset};

#[test]
fn a_claim_is_made_by_its_key_or_its_button_and_only_where_the_rules_have_it() {
    Game::holding("1 2 3 4").hides("No solution").keys("i").shows("Every hand here has a solution");
    let holding = |hand| {
        Game::new(Launch {
            rules: Preset::Classic.rules().with_impossible(25).into(),
            ..with_hand(hand)
        })
    };
    let mut game = holding("3 4 6 7");
    game.shows("Level ?")
        .wait(5.0)
        .press("No solution")
        .shows("Right: no solution!")
        .has_cards("3 4 6 7");
    assert_eq!(game.standing().0, 300);
    holding("1 2 3 4").keys("i").shows("That hand does have a solution").shows("4 × 3 × 2 × 1");
    holding("3 4 6 7").keys("a").shows("No way makes 24").hides("STEPS");
}

#[test]
fn a_mistyped_code_is_explained_and_the_right_one_plays_its_hands() {
    let challenge = Challenge::of_week(TODAY).to_beat(Some(600.0));
    let code = challenge.to_string().to_lowercase();
    let mut game = Game::holding("1 2 3 4");
    game.open(Screen::Home)
        .press("Sprint")
        .press("Enter a code")
        .keys(&format!("{code}7\n"))
        .shows("mistyped");
    game.keys("⌫\n").wait(3.0).shows("Hand 1 of 8 · Beat 10:00");
    for hand in challenge.hands().unwrap() {
        assert_eq!(game.wait(5.0).hand(), hand.to_string());
        if game.attempt().is_impossible() {
            game.keys("i")
        } else {
            game.solve(0)
        };
    }
    game.shows("8 of 8 solved, in 0:40. You beat 10:00!")
        .shows(&challenge.to_beat(Some(40.0)).to_string());
}

#[test]
fn the_drill_takes_a_last_step_from_the_keys_or_from_one_tap() {
    let mut game = Game::holding("1 2 3 4");
    game.open(Screen::Home).press("Sprint").press("Last step first").press("Start").wait(3.0);
    game.keys("\n25+⌫-")
        .shows("25−…")
        .keys("1")
        .shows("end with 25 − 1")
        .wait(15.0)
        .shows("Your time ran out");
    game.press("Buzz!").press("3 × 8").shows("end with 3 × 8");
}
