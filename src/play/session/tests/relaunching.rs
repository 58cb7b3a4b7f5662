//! The game is killed, with no last save, and opened again.

use super::*;

#[test]
fn a_hand_resumes_with_its_moves_and_its_forfeit() {
    let mut game = Game::new(Launch::default());
    let cards = game.touch().act(NextAnswer).cards();
    let mut game = game.home.open(Launch::default());
    assert_eq!(game.cards(), cards);
    assert_eq!(game.act(Undo).solve(0).home.progress().score, 0);
}

#[test]
fn a_won_hand_is_not_dealt_again_and_its_points_stay() {
    let mut game = Game::new(with_hand("3 3 8 8"));
    let game = game.solve(0).act(Reset).home.open(Launch::default());
    assert_ne!(game.hand().to_string(), "3 3 8 8");
    assert_eq!(game.session.progress.score, 500);
}

#[test]
fn no_flag_makes_a_hand_vanish() {
    let seeded = Launch { seed: Some(3), ..Launch::default() };
    let level = Launch { level: Some(Level::ALL[4]), ..Launch::default() };
    for launch in
        [with_hand("3 3 8 8"), seeded, level, in_mode(Mode::Practise), in_mode(Mode::Duel)]
    {
        let mut game = Game::on_a_streak();
        let (cards, home) = (game.touch().cards(), game.home.clone());
        assert_ne!(home.open(launch.clone()).cards(), cards, "{launch:?}");
        let mut game = home.open(Launch::default());
        let comes_back = game.cards() == cards || {
            let won =
                if game.session.run.mode() == Mode::Classic { game.solve(0) } else { &mut game };
            won.act(Start(Begin::Classic)).cards() == cards
        };
        assert!(comes_back && game.streak() >= 2, "{launch:?}");
    }
}

#[test]
fn a_sprint_gets_no_seconds_back_and_waits_out_a_launch_in_another_mode() {
    let mut game = Game::new(in_mode(Mode::Sprint));
    game.act(Next);
    for _ in 0..101 {
        game.wait(0.3);
    }
    assert_eq!(game.home.open(Launch::default()).session.run.status().countdown, Some(89.0));
    let mut game = game.home.open(in_mode(Mode::Classic));
    assert_eq!(
        game.act(Start(Begin::Sprint(Default::default()))).session.run.status().countdown,
        Some(89.0)
    );
}

#[test]
fn find_all_remembers_a_hint() {
    let mut game = Game::new(Launch { mode: Some(Mode::FindAll), ..with_hand("1 2 3 4") });
    let first = game.solve(0).act(Reset).act(Hint).home.progress().score;
    let mut game = game.home.open(Launch::default());
    assert_eq!(game.solve(1).home.progress().score, first);
    assert_eq!(game.solve(2).home.progress().score, first + 50);
}

#[test]
fn a_past_daily_resumes_but_asking_for_the_daily_means_today() {
    let mut game = Game::new(Launch::default());
    let cards = game.act(Start(Begin::Daily(EARLIER))).solve(0).act(Next).touch().cards();
    let resumed = game.home.open(Launch::default());
    assert_eq!((resumed.cards(), resumed.session.run.start()), (cards, Begin::Daily(EARLIER)));
    assert!(
        matches!(&resumed.session.run, Run::Daily(daily) if daily.result.marks()[0] == DailyMark::Solved)
    );
    assert_eq!(game.home.open(in_mode(Mode::Daily)).hand(), daily_hands(TODAY, Preset::Classic)[0]);
}

#[test]
fn a_day_that_is_over_shows_its_result_with_classic_behind_it() {
    let mut game = Game::new(in_mode(Mode::Daily));
    (0..5).for_each(|_| _ = game.solve(0).act(Next));
    for _ in 0..2 {
        let game = game.home.open(in_mode(Mode::Daily));
        assert!(game.events.contains(&Event::DayEnded(TODAY, Preset::Classic)));
        assert_eq!(game.session.run.mode(), Mode::Classic);
    }
    let game = game.home.open(Launch { mode: Some(Mode::Daily), ..with_hand("3 3 8 8") });
    assert!(game.events.contains(&Event::DayEnded(TODAY, Preset::Classic)));
    assert_eq!((game.session.run.mode(), game.cards()), (Mode::Classic, "3 3 8 8".into()));
}

#[test]
fn the_hand_that_was_resumed_is_not_dealt_again() {
    let mut game = Game::new(Launch::default());
    let gentle = Launch { level: Some(game.session.attempt.assessment.level), ..Launch::default() };
    let hand = game.touch().hand().sorted();
    let mut game = game.home.open(gentle);
    assert!((0..100).all(|_| game.act(Next).hand().sorted() != hand));
}
