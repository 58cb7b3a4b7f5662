//! “No solution”, papers, last step first, and the rating of hands that are known.

use super::*;
use crate::play::{
    Advice, CallTimes, Challenge, DuelTurn, Ending, LapEnd, Miss, Paper, Sprint, SprintPlan,
    SprintReview,
};
use crate::solver::Levels;

fn with_impossible(percent: u8, launch: Launch) -> Game {
    Game::new(Launch { rules: Rules::default().with_impossible(percent).into(), ..launch })
}

fn paper(hands: usize, minutes: Option<u32>) -> Challenge {
    Paper { rules: Rules::default(), hands, levels: Levels::ALL, seed: 3, minutes }.into()
}

impl Game {
    fn sprinting(&mut self, plan: SprintPlan) -> &mut Self {
        self.act(Start(Begin::Sprint(plan))).wait(3.0)
    }

    fn sprint(&self) -> &Sprint {
        let Run::Sprint(sprint) = self.session.run() else { panic!("no sprint") };
        sprint
    }

    fn review(&self) -> SprintReview {
        self.home.with(|context| SprintReview::of(self.sprint(), Rules::default(), context))
    }

    /// Deals on until the hand is of the wanted kind.
    fn dealt(&mut self, is_impossible: bool) -> &mut Self {
        while self.session.attempt.is_impossible() != is_impossible {
            self.act(Next);
        }
        self
    }

    fn name_last_step(&mut self) -> &mut Self {
        let step = self.session.attempt.solutions[0].steps().pop().unwrap();
        self.act(NameLastStep(step.question()))
    }
}

#[test]
fn no_solution_is_off_by_default_and_practise_never_deals_such_a_hand() {
    assert_eq!(Game::new(Launch::default()).attempt(NoSolution), Err(Denial::AlwaysSolvable));
    for mode in [Mode::Practise, Mode::FindAll, Mode::Daily, Mode::Journey] {
        let mut game = with_impossible(100, in_mode(mode));
        assert!(!game.session.attempt.is_impossible());
        assert_eq!(game.attempt(NoSolution), Err(Denial::AlwaysSolvable), "{mode:?}");
    }
}

#[test]
fn a_right_claim_wins_once_and_a_wrong_one_costs_what_a_miss_does() {
    let mut game = with_impossible(50, Launch::default());
    game.dealt(true).wait(9.0).act(NoSolution).act(Undo).act(typed("no solution"));
    let won = *game.session.progress();
    assert_eq!(
        (won.score, won.streak, game.home.records()[0].ending()),
        (300, 1, Some(Ending::Alone))
    );
    assert_eq!(
        game.home.with(|context| context.history.hands_solved(game.session.house_rules())),
        0
    );
    assert_eq!(game.home.learner().hands_weighed(), 0, "it may have been luck");

    let hand = game.hand();
    game.act(own("1 2 3 4", false)).act(own(hand, false)).act(NoSolution);
    assert_eq!(game.session.progress().score, 300, "it was solved before");

    game.act(Next).dealt(false).act(NoSolution).solve(0);
    let after = game.session.progress();
    assert_eq!(
        (after.score, after.streak, game.home.records()[0].ending()),
        (300, 0, Some(Ending::Missed))
    );
    assert!(after.rating.unwrap().value < won.rating.unwrap().value);
}

#[test]
fn a_claim_made_at_once_or_after_the_hint_is_not_a_hand_solved_alone() {
    let mut game = with_impossible(100, Launch::default());
    game.wait(1.0).act(NoSolution).act(Next).wait(9.0).act(Hint).act(Hint).act(NoSolution);
    game.act(Next).act(NextAnswer).act(NextAnswer).act(PlayAnswer).act(NoSolution);
    let endings =
        game.home.records().into_iter().map(|record| (record.ending().unwrap(), record.points));
    assert_eq!(
        Vec::from_iter(endings),
        [(Ending::Missed, 0), (Ending::Helped, 225), (Ending::ByTrying, 10)]
    );
}

#[test]
fn nothing_but_searching_tells_an_impossible_hand_from_another() {
    let mut game = with_impossible(50, Launch::default());
    let signs = [true, false].map(|is_impossible| {
        let attempt = &game.dealt(is_impossible).touch().session.attempt;
        let shown = (attempt.shown_level(), attempt.outcome.clone());
        (shown, game.session.worth(), game.session.cost_of(&Hint))
    });
    assert_eq!(signs[0], signs[1]);
}

#[test]
fn an_impossible_hand_comes_back_after_a_relaunch() {
    let mut game = with_impossible(100, Launch::default());
    game.touch();
    let again = game.home.open(Launch::default());
    assert_eq!((again.cards(), again.session.attempt.may_be_impossible), (game.cards(), true));
}

#[test]
fn a_fixed_time_never_grows_and_a_wrong_claim_costs_as_much_as_a_skip() {
    let mut game = with_impossible(50, Launch::default());
    game.sprinting(SprintPlan::FixedTime { minutes: 5, levels: Levels::ALL }).dealt(false);
    let before = game.sprint().seconds_left;
    game.act(NoSolution);
    assert!(game.events.contains(&Event::Missed(Miss::HasSolution)));
    assert_eq!(
        (game.sprint().seconds_left, game.home.records()[0].ending()),
        (before - 10.0, Some(Ending::Missed))
    );
    assert_eq!(game.dealt(true).act(NoSolution).sprint().solved, 0, "a blind claim");
    let before = game.dealt(true).wait(4.0).sprint().seconds_left;
    game.act(NoSolution);
    assert_eq!(
        (game.sprint().seconds_left, game.sprint().solved, game.session.progress().best_sprint),
        (before, 1, 0)
    );
}

#[test]
fn a_paper_brings_a_skipped_hand_back_once_and_its_review_has_every_time() {
    let mut game = Game::new(Launch { challenge: Some(paper(4, Some(5))), ..Launch::default() });
    let hands = paper(4, None).hands().unwrap();
    assert_eq!(game.events, [Event::CountedIn]);
    game.wait(3.0).wait(4.0).act(Next).wait(6.0).solve(0).wait(2.0).act(Next).wait(8.0).solve(0);

    let mut game = game.home.open(Launch::default());
    assert_eq!(game.hand(), hands[0]);
    game.wait(40.0).solve(0).wait(1.0).act(Next);
    assert_eq!(game.events.last(), Some(&Event::SprintEnded));
    let records =
        game.home.records().into_iter().map(|record| (record.seconds, record.ending().unwrap()));
    assert_eq!(
        Vec::from_iter(records),
        [
            (3.0, Ending::PassedOver),
            (44.0, Ending::Alone),
            (8.0, Ending::Alone),
            (6.0, Ending::Alone)
        ]
    );
    let review = game.review();
    let laps =
        review.laps.iter().map(|(lap, advice)| (lap.seconds, lap.is_solved(), advice.is_some()));
    assert_eq!(
        Vec::from_iter(laps),
        [(44.0, true, true), (6.0, true, false), (3.0, false, true), (8.0, true, false)]
    );
    assert!(review.idea_to_practise().is_some());
    assert_eq!(review.challenge_to_send(), Some(paper(4, Some(5))), "a miss sets no time to beat");
}

#[test]
fn a_slow_hand_is_shown_a_quicker_way_and_five_hands_make_a_week_s_pace() {
    let mut game = Game::new(Launch::default());
    game.home.1.set("2026-12-25T12:00:00Z".parse().unwrap());
    game.sprinting(SprintPlan::Listed(paper(9, None)));
    while !game.sprint().finished {
        let ways = game.session.attempt.solutions.len();
        let is_first_of_many = ways > 3 && game.sprint().seconds_spent() < 60.0;
        game.wait(if is_first_of_many { 60.0 } else { 5.0 }).solve(ways - 1);
    }
    let review = game.review();
    assert_eq!(
        review.laps.iter().filter(|(_, advice)| matches!(advice, Some(Advice::Way(_)))).count(),
        1
    );
    assert_eq!(review.challenge_to_send().unwrap().seconds_to_beat, Some(100));
    let paces = review.weeks.iter().map(|week| (week.hands, week.median_seconds));
    assert_eq!(Vec::from_iter(paces)[4..], [(0, None), (9, Some(5.0))]);

    let score = game.session.progress().score;
    game.sprinting(SprintPlan::Listed(paper(9, None))).solve(0);
    assert_eq!((game.session.progress().score, game.sprint().solved), (score, 1));
}

#[test]
fn the_drill_wants_a_buzz_then_a_name_in_time_then_steps_in_time() {
    let mut game = Game::new(Launch::default());
    game.sprinting(SprintPlan::LastStep { times: CallTimes::default(), levels: Levels::ALL });
    assert_eq!(game.attempt(Reset), Err(Denial::BuzzFirst));
    assert_eq!(game.wait(60.0).act(Buzz(0)).attempt(Reset), Err(Denial::NameLastStepFirst));
    game.wait(2.9).name_last_step().wait(14.9).solve(0);
    game.act(Buzz(0)).wait(3.0);
    game.act(Buzz(0)).name_last_step().wait(15.0);
    game.act(Buzz(0)).act(NameLastStep("124-100".into())).solve(0);
    let ends: Vec<_> = game.sprint().laps.iter().map(|lap| lap.end.clone()).collect();
    let misses = [Miss::OutOfTime, Miss::OutOfTime, Miss::OtherEnding("124 − 100".into())];
    assert_eq!((game.sprint().solved, &ends[1..4]), (1, &misses.map(LapEnd::Missed)[..]));
    assert_eq!(
        game.home.records().iter().filter(|record| record.ending() == Some(Ending::Missed)).count(),
        3
    );
    for _ in 0..6 {
        game.act(Next);
    }
    assert_eq!(game.events.last(), Some(&Event::SprintEnded));
}

#[test]
fn a_duel_takes_claims_and_last_steps_and_a_miss_lets_the_others_try() {
    let mut game = with_impossible(50, Launch::default());
    let setup = DuelSetup {
        players: 3,
        last_step: Some(CallTimes { to_name: 5, to_play: 20 }),
        ..DuelSetup::default()
    };
    game.act(Start(Begin::Duel(setup))).dealt(false);
    assert_eq!(game.attempt(NoSolution), Err(Denial::BuzzFirst));
    game.act(Buzz(0)).act(NoSolution);
    assert_eq!(game.events.last(), Some(&Event::TurnMissed { player: 0, why: Miss::HasSolution }));
    game.act(Buzz(1)).act(NameLastStep("124-100".into())).solve(0);
    game.act(Buzz(2)).wait(4.9).name_last_step().wait(19.9).solve(0);
    game.act(Next).dealt(true).act(Buzz(1)).act(NoSolution);
    let Run::Duel(duel) = game.session.run() else { panic!("no duel") };
    assert_eq!((duel.scores, duel.turn), ([0, 1, 1, 0], DuelTurn::TakenBy(1)));
}

#[test]
fn a_hand_that_was_solved_before_leaves_the_rating_alone() {
    let only_hand = Rules::default().with_range(6..=6).unwrap();
    let mut game = Game::new(Launch { rules: only_hand.into(), ..Launch::default() });
    let first = game.solve(0).session.progress().rating;
    game.act(Next).solve(0);
    assert!(first.is_some_and(|rating| rating.value > 1500.0 && rating.rank().is_none()));
    assert_eq!((game.session.progress().rating, game.session.progress().streak), (first, 2));
    assert!(!game.act(Next).session.cost_of(&NextAnswer).rating);
}

#[test]
fn a_right_claim_under_strict_rules_is_no_solution_under_others() {
    let strict = Preset::WholeNumbers.rules().with_impossible(25);
    let mut game = Game::new(Launch { rules: strict.into(), ..with_hand("3 3 8 8") });
    let hand = game.wait(9.0).act(NoSolution).hand();
    let is_solved = |rules| game.home.with(|context| context.history.has_solved(hand, &rules));
    assert_eq!([strict, Rules::default()].map(is_solved), [true, false]);
}
