//! Daily, Sprint, Find all, Practise, Duel and the projector, as they are shown.

use bevy::{prelude::*, window::WindowCloseRequested};
use jiff::civil::date;

use super::harness::{Game, TODAY, in_mode, with_hand};
use crate::game::frame::Screen;
use crate::game::platform::clipboard::CopyText;
use crate::game::ui::{Notices, Remark};
use crate::play::Focus;
use crate::play::{Command, Launch, Mode, Preset, Start, daily_hands};
use crate::solver::Technique;

#[test]
fn a_past_daily_keeps_its_date_and_rules_and_shares_no_spoiler() {
    let day = date(2026, 11, 3);
    let mut game = Game::holding("1 2 3 4");
    game.app.add_observer(|copy: On<CopyText>, mut commands: Commands| {
        commands.trigger(Remark(copy.text.clone()))
    });
    game.open(Screen::HouseRules).press("Full deck").open(Screen::Calendar).press("Earlier month");
    game.press("2026-11-03").shows("Make 24");
    assert_eq!(game.attempt().round.hand(), daily_hands(day, Preset::Classic)[0]);
    game.wait(65.0).solve(0).press("NEXT").press("HINT").solve(0).press("NEXT").press("NEXT");
    game.press("ANSWERS").shows("✓ | ✓ | – | × | 5").press("NEXT").solve(0).press("NEXT");
    let open_answer = crate::solve(daily_hands(day, Preset::Classic)[2], &default())[0].pretty();
    game.shows("No. 307").shows("Solved with a hint").shows("on its own day").hides(&open_answer);
    game.press("Copy my result").shows("twentyfour daily 2026-11-03\n✅💡⬜⬜✅\n3 of 5 in 1:05");

    game.press("Try the rest again");
    assert_eq!(
        game.attempt().round.hand(),
        daily_hands(day, Preset::Classic)[2],
        "only the skipped hand is open"
    );
    game.solve(0).press("NEXT").shows("4 / 5").hides("Try the rest again");
}

#[test]
fn solving_a_daily_hand_elsewhere_is_told_and_marked() {
    let mut game = Game::holding("1 2 3 4");
    game.keys(&format!("o{}", daily_hands(TODAY, Preset::Classic)[1]))
        .press("Solve it for me")
        .shows("daily hands");
    game.keys("⎋").press("Daily").shows("1 | × | 3");
}

#[test]
fn the_sprint_clock_is_true_and_stops_with_the_cards_hidden() {
    let mut game = Game::sprinting();
    game.shows("2:00")
        .wait(30.0)
        .shows("1:30")
        .solve(0)
        .shows("1:40")
        .shows("Solved 1")
        .hides("Congratulations");
    game.shows("SKIP | N | −10 s").press("SKIP").shows("1:30");
    game.keys("h").shows("no hints").keys("⎋").wait(500.0).shows("Paused at 1:30");
    assert_eq!(game.card(0), None);
    game.keys("⎋").shows("1:30");
}

#[test]
fn a_sprint_ends_in_a_review_with_no_warning_on_it_and_a_best_for_those_rules() {
    let mut game = Game::sprinting();
    let (hand, skipped) = (game.hand(), "4 × 6 = 24");
    game.press("SKIP").solve(0).solve(0).keys("h").shows("no hints");
    game.wait(999.0).shows("2 solved: a new best").hides(skipped).hides("no hints");
    assert_eq!(game.press(&format!("Try it: {hand}")).hand(), hand);
    game.solve(0).press("NEXT").shows("2 solved").shows("✓ Solved").hides(skipped);
    let first = game.button_names().into_iter().find(|button| button.1 == "Show answer").unwrap().0;
    game.click_on(first).shows(skipped);
    game.press("Sprint again").shows("Best 2");
    game.open(Screen::HouseRules).press("Full deck").press("Back").shows("Best 0");
}

#[test]
fn a_win_after_the_sprint_clock_has_run_out_does_not_count() {
    let mut game = Game::sprinting();
    let formula = game.attempt().solutions[0].to_string();
    game.keys(&formula).wait(121.0).keys("⎋").solve(0).hides("Congratulations");
    assert_eq!(game.standing(), (0, 0));
}

#[test]
fn a_sprint_or_duel_under_way_is_not_lost_without_a_question() {
    let ways_out: [fn(&mut Game) -> &mut Game; 3] = [
        |game| game.keys("⎋").press("Classic"),
        |game| game.keys("⎋").press("Together").press("Projector"),
        |game| game.keys("o3 3 8 8\n"),
    ];
    for (mode, way_out) in
        [Mode::Sprint, Mode::Duel].into_iter().flat_map(|mode| ways_out.map(|way| (mode, way)))
    {
        let mut game = Game::new(in_mode(mode));
        let run = game.wait(3.0).wait(5.0).puzzle().run().clone();
        way_out(&mut game)
            .shows("End this")
            .keys("\n")
            .hides("End this")
            .open(Screen::Home)
            .keys("⎋");
        assert_eq!((game.screen(), game.puzzle().run()), (Screen::Table, &run));
        way_out(&mut game).press("End it");
        assert_eq!(game.screen(), Screen::Table);
        assert_ne!(game.puzzle().run(), &run);
    }
}

#[test]
fn new_rules_ask_before_they_end_a_sprint_and_quitting_before_it_ends_a_duel() {
    let mut game = Game::sprinting();
    game.wait(5.0).open(Screen::HouseRules).press("Fractions").shows("at 1:55").keys("⎋");
    game.shows("Fractions | ‹ | On")
        .press("Fractions")
        .press("End it")
        .shows("Fractions | ‹ | Off");
    game.press("Negative numbers").hides("End this").press("Back").shows("2:00");
    let mut game = Game::new(in_mode(Mode::Duel));
    assert!(game.keys("⎋").press("Quit").shows("End this duel").app.should_exit().is_none());

    let mut game = Game::new(in_mode(Mode::Duel));
    for has_asked in [false, true] {
        game.app.world_mut().write_message(WindowCloseRequested { window: Entity::PLACEHOLDER });
        assert_eq!(game.wait(0.0).shows("End this duel").app.should_exit().is_some(), has_asked);
    }
}

#[test]
fn find_all_knows_a_repeat_and_the_last_way() {
    let mut game = Game::new(Launch { mode: Some(Mode::FindAll), ..with_hand("1 2 3 4") });
    let first = game.keys("1*2*3*4\n").shows("Found 1 of 3").standing().0;
    game.keys("\n4*3*2/1\n")
        .shows("found before")
        .shows("4 × 3 × 2 ÷ 1 = 24")
        .shows("your 1 × 2 × 3 × 4");
    game.keys("\n(1+2+3)*4\n").keys("\n(1+3)*(2+4)\n").shows("every way");
    assert_eq!(game.standing().0, first + 100);
    assert!(game.keys("\n").attempt().solutions.len() > 1);
}

#[test]
fn a_notice_waits_for_room_and_goes_once_it_has_been_read() {
    let mut game = Game::new(Launch { mode: Some(Mode::FindAll), ..with_hand("1 2 3 4") });
    game.pick(0).app.world_mut().resource_mut::<Notices>().post("Trouble".into());
    game.wait(60.0).hides("Trouble").keys("⎋").shows("Trouble").press("RESET").shows("Trouble");
    game.wait(7.0).press("RESET").hides("Trouble");
}

#[test]
fn practice_opens_with_a_guided_hand_that_counts_for_nothing() {
    let mut game = Game::holding("1 2 3 4");
    game.open(Screen::Home)
        .send(Command::Start(Start::Practise(Some(Focus::Idea(Technique::Fraction)))))
        .shows("Guided hand");
    assert!(game.wait(60.0).attempt().round.moves().is_empty(), "the player makes every move");
    game.follow_guide().shows("your turn").press("NEXT").hides("Guided hand");
    assert_eq!(game.puzzle().progress().played, 0);
    assert_eq!(game.shows("This one is for “Fractions”").solve(0).puzzle().progress().played, 1);
}

#[test]
fn a_duel_goes_to_the_first_buzzer_and_a_miss_lets_the_other_try() {
    let mut game = Game::new(Launch { mode: Some(Mode::Duel), ..with_hand("1 2 3 4") });
    game.pick(0).shows("buzzer first").keys("qp").shows("Player 1, play");
    game.keys("1+2p+3+4\n").shows("Player 1 made 10").has_cards("1 2 3 4");
    game.keys("qp").solve(0).shows("A point to Player 2").press("NEXT");
    game.press("Player 1 · 0 / 5")
        .wait(10.5)
        .shows("ran out of time")
        .keys("p")
        .wait(10.5)
        .shows("Nobody");
    for _ in 0..4 {
        game.press("NEXT").keys("p").solve(0);
    }
    game.shows("Victory for Player 2").press("NEXT").shows("★ | 5 | Player 2 | 0 | Player 1");
    game.press("Rematch").shows("0 | Player 2");
    assert_eq!((game.puzzle().progress().played, game.standing().0), (0, 0));
}

#[test]
fn a_teacher_names_the_teams_shows_an_answer_and_corrects_the_score() {
    let mut game = Game::holding("1 2 3 4");
    game.open(Screen::DuelSetup).press("Level: previous").press("Points: next").shows("‹ | 15 | ›");
    game.fill("Player 1", "Tigers").press("Start the duel").shows("worth 5");
    game.keys("q")
        .solve(0)
        .shows("5 | Tigers")
        .press("Take a point from Tigers")
        .shows("4 | Tigers");
    game.press("NEXT").press("Nobody knows? Show the answer").shows("1 of ").keys("q").solve(0);
    game.shows("4 | Tigers").press("Give Player 2 a point").shows("1 | Player 2");
}

#[test]
fn the_projectors_cards_are_played_by_hand_and_its_timer_stops_for_the_answers() {
    let mut game = Game::new(Launch { mode: Some(Mode::Projector), ..with_hand("1 2 3 4") });
    game.press("Timer off").wait(5.0).combine(2, '*', 3).has_cards("1 2 _ 12");
    game.carry(1, 3, bevy::math::Vec2::new(-0.5, 0.5)).let_go().has_cards("1 _ _ 24");
    game.press("ANSWERS").wait(60.0).shows("0:25").shows("3 × 4 = 12").shows("2 × 12 = 24");
}

#[test]
fn the_projector_has_a_timer_reveals_answers_one_at_a_time_and_records_nothing() {
    let mut game = Game::new(Launch { mode: Some(Mode::Projector), ..with_hand("1 2 3 4") });
    game.hides("0:30").press("Timer off").wait(12.0).shows("0:18").wait(20.0).shows("Time is up");
    game.press("ANSWERS").shows("1 of 3").shows("? | ?").solve(0).press("NEXT").shows("0:30");
    assert_eq!(game.send(Command::Start(Start::Classic)).puzzle().progress().played, 0);
}

#[test]
fn a_sprint_counts_in_with_the_cards_hidden_and_enter_cuts_that_short() {
    let mut game = Game::new(in_mode(Mode::Sprint));
    assert_eq!(game.shows("| 3 |").wait(1.2).shows("| 2 |").shows("2:00").card(0), None);
    assert!(game.keys("\n").shows("2:00").card(0).is_some());
}

#[test]
fn find_all_has_a_slot_for_each_way_and_a_hint_after_a_win_leads_to_a_new_one() {
    let mut game = Game::new(Launch { mode: Some(Mode::FindAll), ..with_hand("1 2 3 4") });
    game.shows("Found 0 of 3 | ? | ? | ?").keys("1*2*3*4\n").shows("1×2×3×4 | ? | ?");
    game.press("HINT").has_cards("1 2 3 4");
    while game.puzzle().is_open() {
        game.press("HINT").follow_guide();
    }
    game.shows("Found 2 of 3");
}
