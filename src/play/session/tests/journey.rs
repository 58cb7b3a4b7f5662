//! The Journey, played through a session.

use super::*;
use crate::play::{Chapter, Help, Hint as Advice, Itinerary, Milestone, StopId, StopResult};
use crate::solver::ways_by_effort;
use crate::text::{English, Explain};

impl Game {
    pub(super) fn itinerary(&self) -> Itinerary {
        self.home.with(|context| context.history.itinerary())
    }

    pub(super) fn go_to(&mut self, stop: StopId) -> &mut Self {
        self.act(Start(Begin::Journey(Some(stop))))
    }

    /// In the way that the stop teaches.
    fn solve_as_taught(&mut self) -> &mut Self {
        let attempt = &self.session.attempt;
        let formula = attempt.lesson_way().and_then(|way| way.formula());
        match formula.and_then(|formula| attempt.round.moves_for(&formula)) {
            Some(moves) if attempt.round.moves().is_empty() => {
                moves.into_iter().fold(self, Self::work_out)
            }
            _ if attempt.scorecard.is_won() => self,
            _ => self.solve(0),
        }
    }

    pub(super) fn solve_hands(&mut self, count: usize) -> &mut Self {
        (0..count).fold(self, |game, _| game.solve_as_taught().act(Next))
    }

    pub(super) fn stars_told(&self) -> Option<u8> {
        let stars = |event: &Event| {
            if let Event::StopEnded(result) = *event { Some(result.stars) } else { None }
        };
        self.events.iter().find_map(stars)
    }
}

#[test]
fn the_whole_journey_can_be_played_and_ends_with_the_hardest_hand() {
    let mut game = Game::new(in_mode(Mode::Journey));
    let mut hands = Vec::new();
    for stop in StopId::all() {
        assert_eq!(
            game.act(Start(Begin::Journey(None))).session.run.start(),
            Begin::Journey(Some(stop))
        );
        for _ in 0..5 {
            hands.push((
                stop,
                game.hand().sorted().to_string(),
                game.session.attempt.rules().target(),
            ));
            // A guided hand is won by doing as it says, with no hint asked for.
            while let Some(&Advice::Step(next, _)) = game.session.attempt.hint() {
                game.work_out(next);
            }
            assert_eq!(
                game.session.attempt.scorecard.is_won(),
                game.session.attempt.help() == Help::Steps
            );
            game.solve_hands(1);
        }
        assert_eq!(game.stars_told(), Some(3), "{stop:?}");
    }
    let fractions = hands.iter().find(|(stop, ..)| stop.chapter.number() == 8).unwrap();
    assert_eq!((&*fractions.1, &*hands[hands.len() - 1].1), ("1 5 5 5", "3 3 8 8"));
    assert_eq!(hands.iter().collect::<std::collections::BTreeSet<_>>().len(), 355);
    assert_eq!(game.itinerary().stars_among(StopId::all()), (213, 213));
    assert_eq!(game.home.progress().rating, None);
}

#[test]
fn a_hint_is_free_and_a_skip_costs_a_star_but_five_solved_hands_always_earn_one() {
    let mut game = Game::new(in_mode(Mode::Journey));
    game.solve_hands(4);
    assert!(!game.session.cost_of(&Hint).star);
    assert_eq!(game.act(Hint).session.attempt.scorecard.hints, 1);
    assert!(game.session.cost_of(&Next).star);
    assert_eq!(game.act(Next).solve_hands(1).stars_told(), Some(2));

    game.go_to(StopId::FIRST).act(NextAnswer).solve_hands(1).act(Next).act(Next);
    assert!(!game.session.cost_of(&Next).star);
    assert_eq!(game.solve_hands(5).stars_told(), Some(1));
    assert_eq!(game.itinerary().stars(StopId::FIRST), 2, "the best is kept");
}

#[test]
fn a_test_has_no_hints_and_three_of_five_skip_its_chapter() {
    let chapter = Chapter::all().nth(4).unwrap();
    let after = chapter.later().map(Chapter::first_stop).unwrap();
    let mut game = Game::new(Launch::default());
    assert_eq!(game.go_to(chapter.test()).attempt(Hint), Err(Denial::TestHasNoHints));
    assert_eq!(
        game.solve_hands(2).act(Next).act(NextAnswer).act(Next).act(Next).stars_told(),
        Some(0)
    );
    assert_eq!(game.attempt(Start(Begin::Journey(Some(after)))), Err(Denial::StopIsLocked));

    assert_eq!(game.go_to(chapter.test()).solve_hands(3).act(Next).act(Next).stars_told(), Some(1));
    assert!(
        matches!(game.events.last(), Some(Event::Awarded(earned)) if earned[0].name() == "chapter")
    );
    assert_eq!(game.itinerary().next_stop(), after);
}

#[test]
fn a_stop_waits_through_other_modes_other_rules_and_a_relaunch() {
    let mut game = Game::new(in_mode(Mode::Journey));
    let second = game.solve_hands(1).hand();
    game.act(Start(Begin::Classic)).use_rules(Preset::FullDeck.rules()).unwrap();
    let mut game = game.home.open(in_mode(Mode::Journey));
    assert_eq!((game.hand(), game.session.attempt.help()), (second, Help::Plan));

    game.solve(0).act(Start(Begin::Classic)).go_to(StopId::FIRST).solve_hands(2).solve(0);
    let game = game.home.open(Launch::default());
    assert_eq!(game.itinerary().stars(StopId::FIRST), 3);
    assert_eq!(game.session.run.start(), Begin::Journey(StopId::FIRST.next()));
}

#[test]
fn a_hint_by_way_of_your_own_hand_keeps_a_tests_hand_from_counting() {
    let mut game = Game::new(Launch::default());
    let test = Chapter::all().nth(2).unwrap().test();
    let hand = game.go_to(test).solve_hands(1).hand();
    game.act(Start(Begin::Classic)).act(own(hand, false)).act(Hint);
    assert_eq!(game.go_to(test).hand(), hand);
    assert_eq!(game.solve_hands(4).stars_told(), Some(2));
}

#[test]
fn a_lesson_that_is_only_looked_at_leaves_no_record_and_a_seen_answer_earns_nothing() {
    let mut game = Game::new(in_mode(Mode::Journey));
    assert_eq!(game.act(Start(Begin::Classic)).home.progress().played, 0);
    let last = StopId::all().next_back().unwrap();
    game.go_to(last).solve_hands(4).act(NextAnswer).act(Next).go_to(last).solve_hands(4);
    assert_eq!((game.hand().sorted().to_string(), game.session.worth()), ("3 3 8 8".into(), 0));
}

#[test]
fn a_lessons_third_star_takes_its_idea_and_a_second_try_can_earn_it() {
    let stop = StopId::with_key("three-eights").unwrap();
    let pattern = stop.stop().lesson().unwrap();
    for tries_again in [false, true] {
        let mut game = Game::new(Launch { seed: Some(1), ..Launch::default() });
        game.home.with(|context| context.history.note(Milestone::Stars(stop, 0)));
        game.go_to(stop);
        let mut other_ways = 0;
        for _ in 0..5 {
            let ways = ways_by_effort(&game.hand().values(), game.session.attempt.rules());
            let other = ways.iter().find(|way| !pattern.is_used_by(way));
            if let Some(way) = other {
                game.act(typed(&way.formula().unwrap().to_string()));
                other_ways += 1;
            }
            if tries_again || other.is_none() {
                game.act(Reset);
                while !matches!(game.session.attempt.outcome, Outcome::Won(_)) {
                    if let Some(&Advice::Step(next, _)) = game.act(Hint).session.attempt.hint() {
                        game.work_out(next);
                    }
                }
            }
            game.act(Next);
        }
        assert!(other_ways > 0);
        let (other_ways, stars) = if tries_again { (0, 3) } else { (other_ways, 2) };
        let result = StopResult { stop, solved: 5, other_ways, stars };
        assert!(game.events.contains(&Event::StopEnded(result)), "{:?}", game.events);
        assert_eq!(game.itinerary().stars(stop), stars);
    }
}

#[test]
fn help_in_a_wordless_test_shows_the_step_and_that_hand_does_not_count() {
    let mut game = Game::new(Launch::default());
    assert!(game.go_to(StopId::FIRST.chapter.test()).session.cost_of(&Hint).star);
    assert!(matches!(game.act(Hint).session.attempt.hint(), Some(Advice::Step(..))));
    assert_eq!(game.solve_hands(5).stars_told(), Some(2));
}

#[test]
fn a_target_other_than_24_is_pointed_out() {
    let stop = StopId::with_key("times-a-fraction").unwrap();
    let mut game = Game::new(Launch::default());
    game.home.with(|context| context.history.note(Milestone::Stars(stop, 0)));
    let mut targets = Vec::new();
    for _ in 0..5 {
        let Session { run: Run::Journey(journey), attempt, .. } = &game.go_to(stop).session else {
            panic!()
        };
        let target = attempt.rules().target();
        let tip = journey.tip(attempt, English).unwrap();
        assert_eq!(tip.starts_with(&format!("This time, make {target}!")), target != 24, "{tip}");
        targets.push(target);
        game.solve_hands(1);
    }
    assert!(targets.iter().any(|&target| target != 24));
}

#[test]
fn a_step_that_does_not_go_is_refused_in_a_childs_words() {
    let mut game = Game::new(Launch::default());
    game.use_rules(Preset::WholeNumbers.rules()).unwrap();
    game.act(own("4 5 2 8", false));
    for (step, words) in [
        ("4/5", "You can’t share 4 fairly among 5. Try another sign, or other cards."),
        ("2/8", "You can’t share 2 fairly among 8. Pick the 8 first: 8 ÷ 2."),
        ("4-5", "You can’t take 5 away from 4. Pick the 5 first: 5 − 4."),
    ] {
        assert_eq!(game.attempt(typed(step)).unwrap_err().explain(English), words);
    }
}

#[test]
fn a_wordless_win_flows_on_once_and_later_if_there_is_a_setback_to_explain() {
    let mut game = Game::new(Launch::default());
    game.go_to(StopId::FIRST.chapter.test()).act(Hint);
    assert_eq!(game.session.attempt.scorecard.hints, 1);
    let hand = game.solve(0).hand();
    assert_eq!(game.wait(8.0).hand(), hand);
    assert!(matches!(game.wait(1.0).events[..], [Event::Dealt(_)]));

    assert_eq!(game.solve_hands(3).solve(0).wait(5.0).stars_told(), Some(2));
    assert_eq!(game.wait(60.0).events, []);
    assert_eq!(game.session.seconds_to_next_change(), None);
}
