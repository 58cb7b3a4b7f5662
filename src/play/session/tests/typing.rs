//! Typed text, on the cards as they lie.

use super::*;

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
    assert_eq!(after("3 3 8 8", &["8/3", "3-8/3", "8/1/3"]).map_err(|_| ()), Err(()));
    assert_eq!(after("1 2 3 4", &["4"]), Err(Denial::NoStep));
    assert_eq!(after("1 2 3 4", &["4+3=8"]), Err(Denial::FalseStep(7u32.into())));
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
    assert!(game.act(typed(&mended)).session.attempt.scorecard.won);
}
