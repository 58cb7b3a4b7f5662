//! Picking, combining, winning, losing and scoring.

use super::harness::Game;
use crate::game::action::Action::{self, *};
use crate::game::player::Player;
use crate::rules::Operator::{Add, Divide, Multiply, Subtract};

#[test]
fn fractions_are_exact_and_the_win_shows_the_whole_formula() {
    let mut game = Game::holding("3 3 8 8");
    game.combine(2, '/', 1).has_cards("3 8/3 _ 8").combine(0, '-', 1).combine(3, '/', 1);
    game.shows("Congratulations").shows("8 ÷ (3 − 8 ÷ 3) = 24").shows("+500").shows("the only way");
    assert_eq!(game.standing(), (500, 1));
}

#[test]
fn cards_and_operator_go_in_any_order_and_the_first_card_is_the_left_operand() {
    let (first, second, minus) = (PickCard(0), PickCard(3), PickOperator(Subtract));
    for order in [[first, second, minus], [first, minus, second], [minus, first, second]] {
        let mut game = Game::holding("1 2 3 4");
        order.into_iter().fold(&mut game, Game::press).has_cards("_ 2 3 -3");
    }
}

#[test]
fn picking_again_unpicks_and_another_operator_replaces_the_first() {
    let mut game = Game::holding("1 2 3 4");
    game.press(PickCard(0)).press(PickCard(1)).shows("1 ○ 2").shows("1st").shows("2nd");
    game.press(PickCard(0))
        .shows("2 ○ ?")
        .press(PickOperator(Add))
        .press(PickOperator(Add))
        .shows("2 ○ ?");
    game.press(PickOperator(Add))
        .press(PickOperator(Multiply))
        .press(PickCard(2))
        .has_cards("1 _ 6 4");
}

#[test]
fn dividing_by_zero_is_refused_and_changes_nothing() {
    let mut game = Game::holding("4 4 3 8");
    game.combine(0, '-', 1).press(PickCard(2)).press(PickOperator(Divide)).press(PickCard(1));
    game.has_cards("_ 0 3 8").shows("zero");
}

#[test]
fn a_loss_names_the_value_and_the_step_that_lost_it() {
    let mut game = Game::holding("1 2 3 4");
    game.combine(0, '+', 1).combine(2, '+', 3).combine(1, '+', 3);
    game.shows("Game Over").shows("You reached 10").shows("step 2: 3 + 4 = 7");
    game.press(Undo).hides("Game Over").press(Undo).has_cards("_ 3 3 4");
    game.press(Redo).press(Redo).shows("Game Over").press(Reset).has_cards("1 2 3 4");
}

#[test]
fn a_hand_scores_once_however_it_is_replayed() {
    let mut game = Game::holding("1 2 3 4");
    let once = game.solve(0).standing();
    assert!(once.0 > 0);
    game.press(Undo)
        .press(Redo)
        .shows("already scored")
        .press(Reset)
        .solve(1)
        .shows("Congratulations");
    assert_eq!(game.standing(), once);
    let player = game.get::<Player>();
    let stored = player.store().statistics(&player.profile, game.puzzle().rules());
    assert_eq!((stored.played, stored.won, stored.score), (1, 1, once.0));
}

#[test]
fn answers_wrap_round_rewind_on_reset_and_forfeit_the_points() {
    let mut game = Game::holding("1 2 3 4");
    for shown in ["[1/3]", "[2/3]", "[3/3]", "[1/3]", "[2/3]"] {
        game.press(Answers).shows(shown);
    }
    game.press(Reset).hides("/3]").press(Answers).shows("[1/3]").solve(0).shows("No points");
    assert_eq!(game.standing(), (0, 0));
}

#[test]
fn a_streak_grows_with_wins_survives_a_look_afterwards_and_ends_with_a_skip() {
    let mut game = Game::holding("1 2 3 4");
    game.solve(0).press(Answers).press(Next).solve(0).press(Next);
    assert_eq!(game.standing().1, 2);
    assert_eq!(game.press(Next).standing().1, 0);
}

#[test]
fn a_seed_repeats_its_run_which_starts_easy_and_never_repeats_a_hand() {
    let run = || {
        let mut game = Game::new(super::harness::in_mode(crate::play::Mode::Classic));
        let deal = |_| {
            let dealt =
                (game.puzzle().round.hand().sorted(), game.puzzle().assessment.level.number());
            game.act(Action::Next);
            dealt
        };
        (0..200).map(deal).collect::<Vec<_>>()
    };
    let hands = run();
    assert_eq!(hands, run());
    assert_eq!(hands[..6].iter().map(|dealt| dealt.1).collect::<Vec<_>>(), [1, 1, 1, 2, 2, 2]);
    assert_eq!(hands.iter().collect::<std::collections::HashSet<_>>().len(), 200);
    assert!(hands.iter().all(|(hand, _)| hand.cards().iter().all(|card| (1..=10).contains(card))));
}
