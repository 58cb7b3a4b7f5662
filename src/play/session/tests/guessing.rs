//! Guessing does not pay, and asking does.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random, seq::IteratorRandom};

use super::*;
use crate::play::{Chapter, Ending, Help};
use crate::tests::effort;

impl Game {
    fn finish_wrongly(&mut self, times: usize) -> &mut Self {
        let cards = Vec::from_iter(self.hand().cards().iter().map(u32::to_string));
        (0..times).fold(self, |game, _| game.act(Reset).act(typed(&cards.join("*"))))
    }

    /// Clicks at random, and answers with the target until the result is shown.
    fn click_at_random(&mut self, random: &mut Random) {
        for _ in 0..2000 {
            let attempt = &self.session.attempt;
            let command = match (attempt.asking(), &attempt.outcome) {
                (_, Outcome::Won(_)) => return,
                (_, Outcome::Lost { .. }) => Reset,
                (Some(asking), _) if asking.said.was_shown() => {
                    Say(asking.said.step.result.to_string())
                }
                (Some(_), _) => Say(attempt.rules().target().to_string()),
                // Nothing that happens now could make the hand count.
                _ if attempt.is_guessing() => return,
                (None, _) => {
                    let mut place = || attempt.round.cards().choose(random).unwrap().0;
                    let (left, right) = (place(), place());
                    let operator = attempt.rules().operators().iter().choose(random).unwrap();
                    Combine(Move { left, operator, right })
                }
            };
            self.attempt(command).ok();
        }
    }

    /// Slips on one fact in ten, and one time in three slips on it again.
    fn solve_with_slips(&mut self, random: &mut Random) {
        let attempt = &self.session.attempt;
        for next in attempt.round.moves_for(&attempt.solutions[0]).unwrap() {
            let result = self.act(Combine(next)).result_asked().unwrap();
            let mut chances = [0.1, 1.0 / 3.0].into_iter();
            while chances.next().is_some_and(|chance| random.random_bool(chance)) {
                self.act(Say(result.combine(Operator::Add, 1_u32.into()).unwrap().to_string()));
            }
            self.act(Say(result.to_string()));
        }
    }
}

/// The share of sittings that pass, for each chapter's test.
fn pass_rates(play: fn(&mut Game, &mut Random)) -> Vec<f64> {
    let sittings = effort(10, 100);
    let rate_at = |chapter: Chapter| {
        let mut random = Random::seed_from_u64(chapter.number() as u64);
        let mut game = Game::new(Launch::default());
        let mut passes = |_: &usize| {
            game.go_to(chapter.test());
            loop {
                play(&mut game, &mut random);
                if let Some(stars) = game.act(Next).stars_told() {
                    return stars > 0;
                }
            }
        };
        (0..sittings).filter(&mut passes).count() as f64 / sittings as f64
    };
    let rates = Chapter::all().map(rate_at).collect();
    println!("{rates:?}");
    rates
}

#[test]
fn a_simulated_guesser_passes_no_test() {
    assert!(pass_rates(Game::click_at_random).iter().all(|&rate| rate <= 0.05));
}

#[test]
fn a_simulated_pupil_who_knows_the_chapter_passes_in_spite_of_slips() {
    assert!(pass_rates(Game::solve_with_slips).iter().all(|&rate| rate >= 0.9));
}

#[test]
fn after_three_wrong_finishes_help_comes_unasked_and_free() {
    let mut game = Game::new(with_hand("2 5 9 10"));
    assert_eq!(game.finish_wrongly(2).session.attempt.hint(), None);
    assert_eq!(game.finish_wrongly(1).events.last(), Some(&Event::Hinted));
    let mut game = game.home.open(Launch::default());
    assert!(game.act(Reset).session.attempt.plan().is_some());
    assert_eq!(game.session.cost_of(&Hint), Cost::default());
    assert_eq!(game.finish_wrongly(2).session.attempt.help(), Help::Steps);
    assert_eq!(game.solve(0).evidence().ending, Some(Ending::ByTrying));
}

#[test]
fn every_hint_together_costs_less_than_guessing() {
    let gains = |play: fn(&mut Game) -> &mut Game| {
        let mut game =
            Game::new(Launch { seed: Some(3), level: Some(Level::ALL[3]), ..Launch::default() });
        play(&mut game).solve(0);
        (game.home.progress().score, game.home.progress().rating.unwrap().value)
    };
    let asked = gains(|game| {
        for _ in 0..2 {
            game.act(Hint).act(Hint).act(Hint);
            let Some(&crate::play::Hint::Step(next, _)) = game.session.attempt.hint() else {
                panic!("no step")
            };
            game.act(Combine(next));
        }
        game.act(Hint).act(Hint)
    });
    let guessed = gains(|game| game.finish_wrongly(3));
    assert!(asked.0 > guessed.0 && asked.1 > guessed.1, "{asked:?} and {guessed:?}");
}

#[test]
fn in_a_lesson_guessing_costs_a_star_and_hints_do_not() {
    let stars_after = |play: fn(&mut Game) -> &mut Game| {
        let mut game = Game::new(Launch::default());
        let stop = StopId::with_key("times-then-add-2").unwrap();
        game.home.with(|context| context.history.note(crate::play::Milestone::Stars(stop, 0)));
        play(game.go_to(stop).solve_hands(4)).solve_hands(1).stars_told()
    };
    assert_eq!(stars_after(|game| game.act(Hint).act(Hint).act(Hint)), Some(3));
    assert_eq!(stars_after(|game| game.finish_wrongly(3)), Some(2));
}

#[test]
fn each_ending_is_told_apart_and_a_hand_left_at_the_bell_has_none() {
    let mut game = Game::new(Launch::default());
    game.solve(0).act(Next).wait(1.0).act(Hint).solve(0).act(Next).wait(1.0);
    game.touch().act(Next).wait(1.0).act(Next).wait(1.0).act(NextAnswer).solve(0).act(Next);
    game.wait(1.0).finish_wrongly(1).act(Start(Begin::Sprint(Default::default())));
    let endings = Vec::from_iter(game.home.records().iter().rev().map(Record::ending));
    let [alone, helped, _, missed, passed] = Ending::ALL.map(Some);
    assert_eq!(endings, [alone, helped, missed, passed, missed, None]);
}

#[test]
fn untouched_skips_say_nothing_and_wins_with_hints_are_no_skill() {
    let mut game = Game::new(Launch::default());
    let learner = (0..20).fold(&mut game, |game, _| game.act(Next)).home.learner();
    assert_eq!((learner.level(), learner.weaknesses()), (None, vec![]));
    (0..6).fold(&mut game, |game, _| game.act(Hint).act(Hint).act(Hint).solve(0).act(Next));
    assert_eq!(game.home.learner().level(), Some(Level::ALL[0]));
}

#[test]
fn a_wrong_formula_typed_blindly_spoils_a_small_hand_of_a_test() {
    let mut game = Game::new(Launch::default());
    let test = StopId::FIRST.chapter.test();
    let cards = game.go_to(test).hand().cards().to_vec();
    game.act(typed(&format!("{}+{}+{}", cards[0], cards[1], cards[2])));
    assert_eq!(game.solve_hands(5).stars_told(), Some(2));
}

#[test]
fn a_daily_hand_that_was_tried_and_put_off_is_missed_until_it_is_won() {
    let mut game = Game::new(in_mode(Mode::Daily));
    let endings =
        |game: &Game| Vec::from_iter(game.home.records().iter().rev().map(Record::ending));
    game.touch().act(Next).wait(1.0).act(Next).act(Start(Begin::Classic));
    assert_eq!(endings(&game)[..2], [Some(Ending::Missed), None]);
    game.wait(1.0).act(Start(Begin::Daily(TODAY))).wait(1.0).solve(0);
    assert_eq!(game.evidence().ending, Some(Ending::Alone));
    assert!(!endings(&game).contains(&Some(Ending::Missed)));
}
