//! Typed text, on the cards as they lie.

use super::*;
use crate::text::{Explain, Language};

/// The table after each line has been typed in turn.
fn after(hand: &str, lines: &[&str]) -> Result<String, Denial> {
    let mut game = Game::new(with_hand(hand));
    lines.iter().try_for_each(|line| game.attempt(typed(line))).map(|()| game.cards())
}

#[test]
fn steps_are_played_on_the_cards_now_on_the_table() {
    for (hand, lines, table) in [
        ("4 4 7 4", &["4/4"][..], "_ 1 7 4"),
        ("4 4 7 4", &["4/4", "(7-1)*4"], "_ _ _ 24"),
        ("8 6 3 4", &["8-6=2", "2×3 = 6", "6x4=24"], "_ _ _ 24"),
        ("1 2 3 4", &["A+2+3"], "_ _ 6 4"),
        ("1 2 3 4", &["-1+4"], "3 2 3 _"),
        ("3 3 8 8", &["8/3", "3-8/3", "8/(1/3)"], "24 _ _ _"),
        ("3 3 8 8", &["8/3", "3-8/3", "8÷1/3=24"], "24 _ _ _"),
        ("1 5 5 5", &["1/5=0.2", "5-0.2=4.8"], "_ 24/5 _ 5"),
        ("8 6 3 4", &["8-6=2 2×3=6"], "_ _ 6 4"),
        ("8 6 3 4", &["3*4", "Answer: ①8-6=2 ②2×12=24 ✓"], "_ _ _ 24"),
        ("3 3 8 8", &["8/3", "3*8/3"], "8 _ _ 8"),
        ("1 5 5 5", &["1-5", "-4*5"], "_ _ -20 5"),
        ("1 5 5 5", &["1/5", "1/5-5", "5*(-24/5)"], "_ _ -24 _"),
        ("1 5 5 5", &["1/5", "1/5-5", "-(24/5)*5"], "_ _ _ -24"),
    ] {
        assert_eq!(after(hand, lines).as_deref(), Ok(table), "{lines:?}");
    }
}

#[test]
fn a_whole_answer_works_at_any_time_right_or_wrong() {
    assert_eq!(after("3 3 8 8", &["3+3", "8/(3-8/3)"]).as_deref(), Ok("_ 24 _ _"));
    assert_eq!(after("3 3 8 8", &["3+3", "3+3+8+8"]).as_deref(), Ok("_ _ _ 22"));
}

#[test]
fn text_goes_on_from_a_card_unless_it_is_a_right_answer_as_it_stands() {
    for (text, table) in
        [("*8", "_ _ 7 96"), ("-7", "_ _ 5 8"), ("-4*8+7*8", "_ _ _ 24"), ("/7*8-4*8", "_ _ _ 24")]
    {
        let mut game = Game::new(with_hand("4 8 7 8"));
        assert_eq!(game.touch().act(Type { text: text.into(), after: Some(1) }).cards(), table);
    }
}

#[test]
fn what_cannot_be_played_is_refused_whole_and_says_why() {
    let table = |cards: &[u32]| Denial::NotOnTable(cards.iter().map(|&card| card.into()).collect());
    assert_eq!(after("1 2 3 4", &["1+2", "1+4"]), Err(table(&[3, 3, 4])));
    assert_eq!(after("1 2 3 4", &["4*4"]), Err(table(&[1, 2, 3, 4])));
    assert_eq!(after("1 2 3 4", &["4"]), Err(Denial::NoStep));
    let told = |lines: &[&str]| after("1 2 3 4", lines).unwrap_err().explain(Language::English);
    assert_eq!(told(&["4+3=8"]), "4 + 3 is 7, not 8.");
    assert_eq!(told(&["1+2", "3+3=6; 6*4=25"]), "Line 2: 6 × 4 is 24, not 25.");
    assert!(told(&["1+2=3+3=6*4=24"]).starts_with("Your idea is right!"));
    assert!(told(&["1+2", "3+3=6*4=24"]).starts_with("Your idea is right!"));
    assert!(told(&["no solution"]).starts_with("These cards can make 24."));
    assert!(told(&["2^3"]).starts_with("Powers are not allowed"));
    assert!(matches!(after("1 2 3 4", &["1+2+3+5"]), Err(Denial::Unplayable(..))));

    let mut game = Game::new(with_hand("4 4 3 8"));
    assert!(matches!(game.attempt(typed("3/(4-4)")), Err(Denial::Step(_))));
    assert_eq!(game.cards(), "4 4 3 8");
}

#[test]
fn a_loss_that_brackets_would_mend_says_so() {
    let mended = |lines: &[&str]| {
        let mut game = Game::new(with_hand("1 1 2 7"));
        lines.iter().for_each(|line| _ = game.act(typed(line)));
        let Outcome::Lost { mended, .. } = game.session.attempt.outcome else { panic!("not lost") };
        mended
    };
    assert_eq!(mended(&["1+7*(1+2)"]).as_deref(), Some("(1 + 7) × (1 + 2)"));
    assert_eq!(mended(&["1+2", "1+7*3"]).as_deref(), Some("(1 + 7) × 3"));
    assert_eq!(mended(&["1+2", "1+7*3=24"]).as_deref(), Some("(1 + 7) × 3"));
    assert_eq!(mended(&["1+2", "1+7+3"]), None);
}

#[test]
fn once_a_hand_has_ended_a_typed_step_starts_from_the_deal() {
    for ending in ["3+3+8+8", "8/(3-8/3)"] {
        let mut game = Game::new(with_hand("3 3 8 8"));
        assert_eq!(game.act(typed(ending)).act(typed("8/3")).cards(), "8/3 3 _ 8");
    }
}

#[test]
fn the_mended_brackets_can_be_typed_straight_after_the_loss() {
    let mut game = Game::new(with_hand("4 6 6 2"));
    game.act(typed("6+2")).act(typed("8-4*6"));
    let Outcome::Lost { mended: Some(mended), .. } = game.session.attempt.outcome.clone() else {
        panic!("brackets would mend it");
    };
    assert!(game.act(typed(&mended)).session.attempt.scorecard.is_won());
}

fn steps_of(game: &Game) -> Vec<String> {
    game.session.attempt.round.steps().map(|step| step.to_string()).collect()
}

#[test]
fn a_list_of_steps_is_played_in_its_own_order() {
    let mut game = Game::new(with_hand("5 6 9 13"));
    assert_eq!(
        steps_of(game.touch().act(typed("13-5=8; 9-6=3; 3*8=24"))),
        ["13-5=8", "9-6=3", "3*8=24"]
    );
}

#[test]
fn an_answer_plays_itself_in_the_order_that_shows_its_idea() {
    let mut game = Game::new(with_hand("4 6 9 9"));
    game.act(NextAnswer).act(PlayAnswer).wait(1.5).wait(1.5).wait(1.5);
    assert_eq!(steps_of(&game), ["6*4=24", "9-9=0", "24+0=24"]);
}
