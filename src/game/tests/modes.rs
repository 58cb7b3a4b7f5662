//! Daily, Sprint, Find all, Train, Duel and the projector.

use jiff::civil::date;

use super::harness::{Game, in_mode, with_hand};
use crate::game::action::Action::*;
use crate::game::modes::{DailyResult, Start as Begin};
use crate::game::screens::Screen;
use crate::play::{Launch, Mode, Preset, daily_hands};
use crate::solver::Technique;
use crate::text::Language;

#[test]
fn a_past_daily_keeps_its_date_and_rules_and_shares_no_spoiler() {
    let day = date(2025, 3, 1);
    let mut game = Game::holding("1 2 3 4");
    game.act(UsePreset(Preset::Beginner)).act(Start(Begin::Daily(day))).shows("Make 24");
    assert_eq!(game.puzzle().round.hand(), daily_hands(day)[0]);
    game.wait(65.0)
        .solve(0)
        .press(Next)
        .press(Hint)
        .solve(0)
        .press(Next)
        .press(Next)
        .press(Answers)
        .press(Next);
    assert_eq!(game.solve(0).press(Next).screen(), Screen::DailyResult(day));
    let shared = DailyResult::of(day, game.get()).to_share(Language::English);
    assert_eq!(shared, "twentyfour daily 2025-03-01\n✅💡⬜⬜✅\n3 of 5 in 1:05");

    game.press(Start(Begin::Daily(day)));
    assert_eq!(game.puzzle().round.hand(), daily_hands(day)[2], "only the skipped hand is open");
    game.solve(0).press(Next).shows("4 of 5");
    assert!(!game.controls().contains(&Start(Begin::Daily(day))));
}

#[test]
fn the_sprint_clock_is_true_and_stops_with_the_cards_hidden() {
    let mut game = Game::new(in_mode(Mode::Sprint));
    game.shows("2:00")
        .wait(30.0)
        .shows("1:30")
        .solve(0)
        .shows("1:40")
        .press(Next)
        .shows("1:40")
        .press(Next)
        .shows("1:30");
    game.keys("h").shows("no hints").keys("⎋").wait(500.0).shows("Paused at 1:30");
    assert!(!game.controls().contains(&PickCard(0)));
    game.keys("⎋").shows("1:30");
}

#[test]
fn a_sprint_grows_harder_and_ends_in_a_review_and_a_best_for_those_rules() {
    let mut game = Game::new(in_mode(Mode::Sprint));
    let skipped = game.puzzle().solutions[0].pretty();
    game.press(Next);
    for level in [1, 1, 1, 2, 2, 2, 3] {
        assert_eq!(game.puzzle().assessment.level.number(), level);
        game.solve(0).press(Next);
    }
    game.wait(999.0).shows("7 solved: a new best").shows(&skipped);
    game.press(Start(Begin::Mode(Mode::Sprint)))
        .shows("Best 7")
        .act(UsePreset(Preset::FullDeck))
        .shows("Best 0");
}

#[test]
fn a_win_after_the_sprint_clock_has_run_out_does_not_count() {
    let mut game = Game::new(in_mode(Mode::Sprint));
    let formula = game.puzzle().solutions[0].to_string();
    game.keys(&formula).wait(121.0).keys("⎋").act(PlayFormula).hides("Congratulations");
    assert_eq!(game.keys("⎋").screen(), Screen::Menu, "the unfinished formula holds no keys");
    assert_eq!(game.standing(), (0, 0));
}

#[test]
fn find_all_knows_a_repeat_and_the_last_way() {
    let mut game = Game::new(Launch { mode: Some(Mode::FindAll), ..with_hand("1 2 3 4") });
    let first = game.keys("1*2*3*4\n").shows("Found 1 of 3").standing().0;
    game.keys("\n4*3*2/1\n")
        .shows("found before")
        .shows("4 × 3 × 2 ÷ 1 = 24")
        .shows("your 1 × 2 × 3 × 4");
    game.keys("\n(1+2+3)*4\n\n(1+3)*(2+4)\n").shows("every way");
    assert_eq!(game.standing(), (first + 100, 1));
    assert!(game.keys("\n").puzzle().solutions.len() > 1);
}

#[test]
fn practice_opens_with_a_worked_example_that_counts_for_nothing() {
    let mut game = Game::holding("1 2 3 4");
    game.act(Open(Screen::Train))
        .press(Start(Begin::Practice(Technique::Fraction)))
        .shows("Worked example");
    game.wait(4.0).wait(2.0).wait(2.0).shows("your turn").press(Next).hides("Worked example");
    assert_eq!(game.hands_on_record(), 0);
    let before = game.player().progress.rating.unwrap_or_default().value;
    assert!(game.solve(0).player().progress.rating.unwrap().value > before);
}

#[test]
fn a_duel_goes_to_the_first_buzzer_and_a_miss_lets_the_other_try() {
    let mut game = Game::new(Launch { mode: Some(Mode::Duel), ..with_hand("1 2 3 4") });
    game.press(PickCard(0)).shows("buzzer first").keys("qp").shows("Player 1, play");
    game.keys("1+2p+3+4\n").shows("Player 1 made 10").has_cards("1 2 3 4");
    assert!(!game.puzzle().round.can_redo());
    game.keys("qp").solve(0).shows("A point to player 2").press(Next);
    game.press(Buzz(0))
        .wait(10.5)
        .shows("ran out of time")
        .press(Buzz(1))
        .wait(10.5)
        .shows("Nobody");
    for _ in 0..4 {
        game.press(Next).press(Buzz(1)).solve(0);
    }
    game.shows("Player 2 wins the duel").press(Next).hides("5 / 5");
    assert_eq!((game.hands_on_record(), game.standing().0), (0, 0));
}

#[test]
fn the_projector_has_a_timer_reveals_answers_and_records_nothing() {
    let mut game = Game::new(Launch { mode: Some(Mode::Projector), ..with_hand("1 2 3 4") });
    game.hides("0:30").press(Timer).wait(12.0).shows("0:18").wait(20.0).shows("Time is up");
    game.press(Answers).shows("[1/3]").solve(0).press(Next).shows("0:30");
    assert_eq!(game.hands_on_record(), 0);
}

#[test]
fn leaving_a_begun_hand_gives_it_up_but_a_daily_waits_with_its_hints_and_time() {
    let (classic, daily) =
        (Start(Begin::Mode(Mode::Classic)), Start(Begin::Daily(date(2025, 3, 1))));
    let mut game = Game::holding("1 2 3 4");
    game.solve(0).press(Next).act(daily).press(Hint).wait(40.0).combine(0, '+', 1).act(daily);
    assert_eq!(game.puzzle().round.moves().len(), 1);
    let ledger = &game.act(classic).act(daily).puzzle().ledger;
    assert_eq!((ledger.hints, ledger.seconds), (1, 40.0));
    assert_eq!(game.standing().1, 1);
    assert_eq!(game.act(classic).combine(0, '+', 1).act(classic).standing().1, 0);
}
