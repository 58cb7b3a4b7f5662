//! What each mode deals, allows and scores.

use super::*;
use crate::play::DuelTurn;
use crate::play::Miss;

#[test]
fn a_seed_deals_the_hands_that_it_always_has() {
    let open_table = "1 7 3 6, 7 2 4 4, 5 7 2 5, 2 8 2 3, 2 1 5 6, 1 5 2 5, 1 7 2 3, 2 4 1 9";
    let later_classic = "6 6 1 3, 2 4 1 8, 1 3 6 7, 1 5 2 6, 5 5 2 1, 4 4 10 4, 2 7 4 4";
    for (launch, hands) in [
        (in_mode(Mode::Classic), &*format!("5 6 4 4, {later_classic}")),
        (with_hand("3 3 8 8"), &format!("3 3 8 8, {later_classic}")),
        (
            in_mode(Mode::Sprint),
            "5 6 4 4, 6 6 1 3, 2 4 1 8, 10 10 8 4, 6 9 1 9, 8 7 8 4, 4 4 4 5, 1 1 5 7",
        ),
        (
            in_mode(Mode::FindAll),
            "1 7 3 6, 7 2 4 4, 2 8 2 3, 2 1 5 6, 1 7 2 3, 2 4 1 9, 3 7 6 7, 6 4 9 6",
        ),
        (in_mode(Mode::Duel), open_table),
        (in_mode(Mode::Projector), open_table),
    ] {
        let mut game = Game::new(Launch { seed: Some(7), ..launch });
        game.wait(3.0);
        let dealt = [(); 8].map(|()| {
            let hand = game.hand().to_string();
            game.act(Next);
            hand
        });
        assert_eq!(dealt.join(", "), hands);
    }
}

#[test]
fn classic_starts_easy_and_never_repeats_a_hand() {
    let mut game = Game::new(Launch::default());
    let (hands, levels): (std::collections::HashSet<_>, Vec<_>) = (0..200)
        .map(|_| {
            let dealt = (game.hand().sorted(), game.session.attempt.assessment.level.number());
            game.act(Next);
            dealt
        })
        .unzip();
    assert_eq!((hands.len(), &levels[..6]), (200, &[1, 1, 1, 2, 2, 2][..]));
}

#[test]
fn a_streak_survives_a_wrong_result_and_a_look_afterwards_and_ends_with_a_skip() {
    let mut game = Game::on_a_streak();
    let cards = game.hand().cards().iter().map(|card| format!("+{card}")).collect::<String>();
    game.act(typed(&cards.replacen('+', "-", 2).replacen('-', "", 1)));
    assert!(matches!(game.events.last(), Some(Event::Lost { .. })));
    assert_eq!(game.solve(0).act(NextAnswer).act(Next).streak(), 3);
    let rating = game.home.progress().rating;
    assert_eq!((game.act(Next).streak(), game.home.progress().rating), (0, rating));
    assert_ne!(game.touch().act(Next).home.progress().rating, rating);
}

#[test]
fn a_win_tells_what_it_gained() {
    let mut game = Game::new(Launch::default());
    let first = game.wait(20.0).solve(0).session.attempt.gains;
    assert_eq!((first.best_time, first.new_hand), (false, Some(1)));
    let rating = game.home.progress().rating.unwrap().value.round();
    assert_eq!(first.rating_change, Some(rating - 1500.0));
    assert!(game.act(Next).wait(19.0).solve(0).session.attempt.gains.best_time);
    assert!(!game.act(Next).wait(19.5).solve(0).session.attempt.gains.best_time);
}

#[test]
fn a_day_offers_its_skipped_hands_again_and_no_others() {
    let mut game = Game::new(Launch::default());
    game.use_rules(Rules::default().with_target(10).unwrap()).unwrap();
    game.act(Start(Begin::Daily(EARLIER))).solve(0).act(Next).act(Hint).solve(0).act(Next);
    game.act(Next).act(NextAnswer).act(Next).act(Next);
    assert_eq!(game.events, [Event::DayEnded(EARLIER, Preset::Classic)]);
    let marks = [
        DailyMark::Solved,
        DailyMark::Helped,
        DailyMark::Skipped,
        DailyMark::Revealed,
        DailyMark::Skipped,
    ];
    assert_eq!(game.home.marks(EARLIER), marks);
    assert_eq!(
        game.act(Start(Begin::Daily(EARLIER))).hand(),
        daily_hands(EARLIER, Preset::Classic)[2]
    );
    assert_eq!(game.act(Next).hand(), daily_hands(EARLIER, Preset::Classic)[4]);
}

#[test]
fn a_sprint_grows_harder_and_takes_no_move_after_its_time() {
    let mut game = Game::new(in_mode(Mode::Sprint));
    assert_eq!(game.attempt(typed("1+1")), Err(Denial::SprintHasNotBegun));
    assert_eq!(game.wait(1.0).events, [Event::CountedIn]);
    assert_eq!(game.wait(2.5).events.clone(), [Event::Dealt(game.hand())]);
    assert_eq!(game.attempt(Hint), Err(Denial::SprintHasNoHelp));
    for level in [1, 1, 1, 2, 2, 2, 3] {
        assert_eq!(game.session.attempt.assessment.level.number(), level);
        game.solve(0);
    }
    let skipped = game.hand();
    assert_eq!(game.act(Next).session.run.status().countdown, Some(180.0));
    assert_eq!(game.wait(180.0).events, [Event::SprintEnded]);
    assert_eq!(game.attempt(typed("1+1")), Err(Denial::SprintIsOver));
    let Run::Sprint(sprint) = &game.session.run else { panic!("no sprint") };
    let missed = sprint.laps.iter().filter(|lap| !lap.is_solved()).map(|lap| lap.hand);
    assert_eq!(Vec::from_iter(missed), [skipped, game.hand()]);
    assert_eq!(game.wait(1.0).events, []);
}

#[test]
fn a_duellist_who_misses_leaves_nothing_for_the_next_to_redo() {
    let mut game = Game::new(Launch { mode: Some(Mode::Duel), ..with_hand("1 2 3 4") });
    assert_eq!(game.attempt(typed("1+2")), Err(Denial::BuzzFirst));
    game.act(Buzz(0)).act(Buzz(1)).act(typed("1+2+3+4"));
    assert_eq!(
        game.events.last(),
        Some(&Event::TurnMissed { player: 0, why: Miss::WrongValue("10".into()) })
    );
    assert_eq!(game.act(Buzz(1)).act(Redo).cards(), "1 2 3 4");
    assert_eq!(
        game.wait(10.0).events.last(),
        Some(&Event::TurnMissed { player: 1, why: Miss::OutOfTime })
    );
    assert!(matches!(&game.session.run, Run::Duel(duel) if duel.turn == DuelTurn::Passed));
    assert_eq!(game.solve(0).home.progress(), Progress::default());
}

#[test]
fn an_answer_plays_itself_until_the_player_takes_over_and_is_no_win() {
    let mut game = Game::new(with_hand("3 3 8 8"));
    assert_eq!(game.act(NextAnswer).act(PlayAnswer).session.seconds_to_next_change(), Some(1.5));
    game.wait(1.5).wait(1.5).wait(1.5).act(Undo).act(Redo);
    assert_eq!(game.session.attempt.outcome, Outcome::Shown);
    assert_eq!(game.act(PlayAnswer).wait(1.5).act(Undo).wait(9.0).cards(), "3 3 8 8");
    assert_eq!(game.session.seconds_to_next_change(), None);
}

#[test]
fn a_step_the_wrong_way_round_is_met_with_the_right_one() {
    use crate::text::{Explain, Language};
    let mut game = Game::new(Launch::default());
    game.use_rules(Preset::WholeNumbers.rules()).unwrap();
    game.act(own("2 4 6 8", false));
    let clicked = Combine(Move { left: 0, operator: Operator::Subtract, right: 1 });
    for (command, suggestion) in
        [(clicked, "4 − 2."), (typed("2-4"), "4 − 2."), (typed("2/8"), "8 ÷ 2.")]
    {
        let said = game.attempt(command).unwrap_err().explain(Language::English);
        assert!(said.contains(suggestion), "{said}");
    }
    assert!(matches!(game.attempt(typed("4/6")), Err(Denial::Unshareable(..))));
}

#[test]
fn each_techniques_guided_hand_does_what_its_sentence_says() {
    let mut game = Game::new(Launch::default());
    for technique in Technique::ALL.into_iter().cycle().take(7 * 20) {
        assert!(
            game.act(Start(Begin::Practise(Some(Focus::Idea(technique)))))
                .session
                .attempt
                .scorecard
                .is_example()
        );
        while let Some(&crate::play::Hint::Step(next, _)) = game.session.attempt.hint() {
            game.work_out(next);
        }
        let steps: Vec<_> = game.session.attempt.round.steps().collect();
        let makes = |value: u32| steps.iter().any(|step| step.result == value.into());
        let multiplies = steps.iter().any(|step| step.operator == Operator::Multiply);
        let does_it = match technique {
            Technique::FactorPair => steps
                .iter()
                .any(|step| step.operator == Operator::Multiply && step.result == 24u32.into()),
            Technique::AddUp => steps.iter().all(|step| step.operator.is_additive()),
            Technique::MultiplyAdjust => {
                multiplies
                    && steps
                        .iter()
                        .any(|step| step.operator.is_additive() && step.result == 24u32.into())
            }
            Technique::NoSolution => false,
            Technique::MakeOne => makes(1),
            Technique::MakeZero => makes(0),
            Technique::BigThenBack => steps.iter().any(|step| step.result > 36u32.into()),
            Technique::Fraction => steps.iter().any(|step| !step.result.is_whole()),
        };
        assert!(does_it && game.session.attempt.scorecard.is_won(), "{technique:?}: {steps:?}");
    }
}

#[test]
fn a_daily_hand_that_was_put_off_does_not_sell_its_hint_again() {
    let mut game = Game::new(in_mode(Mode::Daily));
    let plan = game.act(Hint).session.attempt.plan().cloned();
    game.act(Start(Begin::Classic)).act(Start(Begin::Daily(TODAY)));
    assert!(plan.is_some() && game.session.attempt.plan() == plan.as_ref());
    assert_eq!(game.session.attempt.scorecard.hints, 1);
}
