//! Nothing is gained by a trick, and nothing is lost by an accident.

use super::*;

#[test]
fn a_chosen_hand_is_played_and_won_scores_once_and_moves_neither_streak_nor_rating() {
    let mut game = Game::on_a_streak();
    let before = game.home.progress();
    for _ in 0..3 {
        game.act(own("3 3 8 8", false)).solve(0).act(own("5 1 5 5", false)).solve(0);
    }
    let expected = Progress { score: before.score + 1000, played: before.played + 6, ..before };
    assert_eq!(game.home.progress(), expected);
    game.act(own("1 2 3 4", false)).touch().act(NextAnswer).act(Next);
    assert_eq!(game.home.progress(), Progress { played: expected.played + 1, ..expected });
}

#[test]
fn a_chosen_hand_scores_once_whatever_the_other_rules_or_the_order_of_its_cards() {
    for (hand, again) in [("3 3 8 8", "8 3 8 3"), ("1 1 12 12", "12 1 12 1"), ("4 6 1", "1 4 6")] {
        let mut game = Game::new(with_hand(hand));
        let once = game.solve(0).home.progress().score;
        assert!(once > 0);
        game.use_rules(Rules::default().with_range(1..=11).unwrap()).unwrap();
        assert_eq!(game.act(own(again, false)).session.worth(), 0, "{hand}");
        assert_eq!(game.solve(0).home.open(with_hand(hand)).solve(0).home.progress().score, once);
    }
}

#[test]
fn a_seed_that_is_run_again_earns_nothing_for_the_hands_that_it_has_taught() {
    let (home, launch) = (Home::new(0), Launch { seed: Some(5), ..Launch::default() });
    let once = home.open(launch.clone()).solve(0).home.progress();
    assert_eq!(once.streak, 1);
    assert_eq!(home.open(launch).solve(0).home.progress(), Progress { played: 2, ..once });
}

#[test]
fn a_hand_that_is_left_for_now_comes_back_with_its_moves_and_the_streak() {
    let detours: [fn(&mut Game); 6] = [
        |game| _ = game.act(Start(Begin::Classic)),
        |game| _ = game.act(Start(Begin::Projector(Showpiece::AnyHand))).act(Start(Begin::Classic)),
        |game| _ = game.act(Start(Begin::Daily(TODAY))).act(Start(Begin::Classic)),
        |game| _ = game.act(own("3 3 8 8", false)).solve(0).act(Next),
        |game| {
            game.use_rules(Rules::default().with_fractions(false)).unwrap();
            game.use_rules(Rules::default()).unwrap();
        },
        |game| _ = game.act(SetLevel(Some(Level::ALL[4]))).act(SetLevel(None)),
    ];
    for (number, detour) in detours.iter().enumerate() {
        for touched in [false, true] {
            let mut game = Game::on_a_streak();
            let cards = if touched { game.touch().cards() } else { game.cards() };
            detour(&mut game);
            assert_eq!((game.cards(), game.streak()), (cards, 2), "detour {number}");
        }
    }
}

#[test]
fn when_too_many_hands_wait_the_oldest_is_forgotten_but_never_a_sprint() {
    let mut game = Game::on_a_streak();
    let first = game.hand();
    game.act(Start(Begin::Sprint(Default::default()))).act(Next).wait(5.0);
    for seed in 0..40 {
        game = game.home.open(Launch {
            seed: Some(seed),
            level: Some(Level::ALL[2]),
            ..Launch::default()
        });
    }
    assert!(game.session.waiting.len() <= 32 && game.streak() == 2);
    assert!(game.session.waiting.iter().all(|saved| saved.hand != first));
    let mut game = game.home.open(Launch::default());
    assert_eq!(
        game.act(Start(Begin::Sprint(Default::default()))).session.run.status().countdown,
        Some(115.0)
    );
}

#[test]
fn a_seed_that_is_opened_again_and_again_leaves_one_hand_with_its_hints() {
    let (home, launch) = (Home::new(0), Launch { seed: Some(7), ..Launch::default() });
    for _ in 0..3 {
        home.open(launch.clone()).act(Hint);
    }
    let mut game = home.open(Launch::default());
    assert_eq!(
        (game.session.attempt.scorecard.hints, game.session.waiting.len()),
        (2, 0),
        "its plan and its step"
    );
    let hand = game.hand();
    assert_ne!(game.solve(0).act(Next).hand(), hand);
}

#[test]
fn a_seed_whose_answers_were_seen_earns_nothing_for_them_later() {
    let (home, launch) = (Home::new(0), Launch { seed: Some(7), ..Launch::default() });
    let before = home.open(launch.clone()).act(NextAnswer).home.progress();
    assert_eq!(home.open(launch).solve(0).home.progress(), Progress { played: 2, ..before });
}

#[test]
fn a_chosen_hand_earns_nothing_once_its_answer_has_been_shown() {
    for start in [Begin::Classic, Begin::Projector(Showpiece::AnyHand)] {
        let mut game = Game::on_a_streak();
        let score = game.home.progress().score;
        game.act(Start(start)).act(own("1 4 5 6", true)).act(Next);
        assert_eq!(game.home.open(with_hand("6 5 4 1")).solve(0).home.progress().score, score);
    }
}

#[test]
fn a_dealt_hand_that_is_also_chosen_scores_only_where_it_was_dealt() {
    for start in [Begin::Classic, Begin::Daily(TODAY)] {
        let mut game = Game::on_a_streak();
        let (hand, worth) = (game.act(Start(start)).hand(), game.session.worth());
        let score = game.home.progress().score;
        game.act(Start(Begin::FindAll)).act(own(hand, false)).solve(0);
        assert_eq!(game.home.progress().score, score);
        assert_eq!(game.act(Start(start)).solve(0).home.progress().score, score + u64::from(worth));
    }
}

#[test]
fn a_hand_that_was_tried_and_reset_is_rated_however_it_comes_back() {
    let mut game = Game::new(Launch::default());
    assert!(!game.session.cost_of(&Next).rating);
    game.touch().act(Reset).wait(1.0).act(Start(Begin::Classic));
    let mut game = game.home.open(Launch::default());
    assert!(game.session.cost_of(&Next).rating && !game.session.is_free_to_skip());
    assert!(game.act(Next).home.progress().rating.unwrap().value < 1500.0);
}

#[test]
fn a_hint_for_a_chosen_twin_takes_away_find_alls_bonus() {
    let mut game = Game::new(in_mode(Mode::FindAll));
    let (hand, score) = (game.hand(), game.solve(0).home.progress().score);
    game.act(Start(Begin::Projector(Showpiece::AnyHand))).act(own(hand, false)).act(Hint);
    assert_eq!(game.act(Start(Begin::FindAll)).solve(1).home.progress().score, score);
}

#[test]
fn the_answers_to_a_waiting_hand_cannot_be_fetched_from_another_mode() {
    for elsewhere in [Begin::Projector(Showpiece::AnyHand), Begin::FindAll] {
        let mut game = Game::on_a_streak();
        let (hand, score) = (game.hand(), game.home.progress().score);
        let reveal = own(hand.sorted(), true);
        assert_eq!(game.act(Start(elsewhere)).session.cost_of(&reveal).streak, 2);
        game.act(reveal);
        assert!(game.events.contains(&Event::HelpCarriedOver { to_daily: false }));
        assert_eq!(game.act(Start(Begin::Classic)).hand(), hand);
        assert_eq!((game.solve(0).streak(), game.home.progress().score), (0, score));
    }
}

#[test]
fn help_with_a_daily_hand_is_marked_wherever_it_is_taken() {
    let mut game = Game::on_a_streak();
    let before = game.home.progress();
    game.act(own(daily_hands(TODAY, Preset::Classic)[3], true));
    assert_eq!(game.home.progress(), Progress { played: 3, ..before });
    assert!(game.events.contains(&Event::HelpCarriedOver { to_daily: true }));
    assert_eq!(game.home.marks(TODAY)[3], DailyMark::Revealed);

    game.act(Start(Begin::Daily(EARLIER))).act(Start(Begin::Projector(Showpiece::AnyHand)));
    game.act(own(daily_hands(EARLIER, Preset::Classic)[0], false)).act(Hint).act(Hint);
    assert_eq!(game.act(Start(Begin::Daily(EARLIER))).session.attempt.scorecard.hints, 2);
    assert_eq!(game.solve(0).home.marks(EARLIER)[0], DailyMark::Helped);
}

#[test]
fn a_daily_hand_keeps_its_clock_however_it_is_left() {
    let mut game = Game::new(in_mode(Mode::Daily));
    game.wait(40.0).act(Start(Begin::Classic)).act(Start(Begin::Daily(TODAY))).wait(7.0);
    let mut game = game.home.open(in_mode(Mode::Practise));
    assert_eq!(game.act(Start(Begin::Daily(TODAY))).session.attempt.scorecard.seconds, 47.0);
}

#[test]
fn a_daily_hand_that_an_older_release_rated_as_it_was_put_off_keeps_its_clock_too() {
    let mut game = Game::new(in_mode(Mode::Daily));
    game.home.with(|context| game.session.record(true, context));
    game.wait(40.0).act(Start(Begin::Classic)).act(Start(Begin::Daily(TODAY)));
    assert_eq!(game.session.attempt.scorecard.seconds, 40.0);
}

#[test]
fn putting_a_daily_hand_off_costs_nothing_until_it_is_given_up() {
    let mut game = Game::on_a_streak();
    let before = game.home.progress();
    game.act(Start(Begin::Daily(TODAY))).touch();
    assert_eq!(game.session.cost_of(&Next), Cost::default());
    assert_eq!(game.act(Next).home.progress(), Progress { played: 3, ..before });
    assert_eq!(game.act(NextAnswer).streak(), 0);
}

#[test]
fn two_copies_neither_undo_a_forfeit_nor_score_a_hand_twice() {
    for launch in [in_mode(Mode::Daily), Launch::default()] {
        let home = Home::new(0);
        let [mut one, mut other] = [(); 2].map(|()| home.open(launch.clone()));
        one.act(NextAnswer);
        other.solve(0);
        assert_eq!((home.progress().score, home.progress().streak), (0, 0));

        one.act(Next);
        let mut other = home.open(launch);
        let once = one.solve(0).home.progress();
        assert_eq!((other.solve(0).home.progress(), once.streak), (once, 1));
    }
}

#[test]
fn two_copies_build_one_streak() {
    let home = Home::new(0);
    let [mut one, mut other] = [Mode::Classic, Mode::FindAll].map(|mode| home.open(in_mode(mode)));
    one.solve(0);
    assert_eq!(other.solve(0).session.progress.streak, 2);
}

#[test]
fn a_sprint_moves_neither_rating_nor_streak() {
    let mut game = Game::on_a_streak();
    let before = game.home.progress();
    game.act(Start(Begin::Sprint(Default::default())))
        .act(Next)
        .touch()
        .act(Next)
        .solve(0)
        .act(Next)
        .wait(999.0);
    let after = game.home.progress();
    assert_eq!((after.streak, after.rating, after.best_sprint), (2, before.rating, 1));
    assert!(after.score > before.score);
}

#[test]
fn a_sprint_or_duel_under_way_is_ended_only_on_purpose() {
    for mode in [Mode::Sprint, Mode::Duel] {
        for command in [
            Start(Begin::Sprint(Default::default())),
            Start(Begin::Projector(Showpiece::AnyHand)),
            own("3 3 8 8", false),
        ] {
            let mut game = Game::new(in_mode(mode));
            let run = game.wait(3.0).wait(5.0).session.run.clone();
            assert_eq!(game.attempt(command.clone()), Err(Denial::RunUnderWay));
            assert_eq!(game.session.run, run);
            assert_ne!(game.act(EndRun).act(command).session.run, run);
        }
    }
    let (mut game, rules) = (Game::new(in_mode(Mode::Sprint)), Rules::default().with_cards(3));
    assert_eq!(
        game.wait(3.0).wait(5.0).use_rules(rules.clone().unwrap()),
        Err(Denial::RunUnderWay)
    );
    assert_eq!(game.act(EndRun).use_rules(rules.unwrap()), Ok(()));
    assert_eq!(game.session.run.status().countdown, Some(120.0));
}

#[test]
fn a_late_find_does_not_bring_back_an_old_rating() {
    let mut game = Game::new(in_mode(Mode::FindAll));
    let rating = game.solve(0).act(Start(Begin::Practise(None))).solve(0).home.progress().rating;
    assert_eq!(game.act(Start(Begin::FindAll)).solve(1).home.progress().rating, rating);
    assert_eq!(game.session.attempt.found.len(), 2);
}
