//! The Journey, played through a session.

use super::*;
use crate::play::{Chapter, Help, Hint as Advice, Itinerary, StopId};

impl Game {
    pub(super) fn itinerary(&self) -> Itinerary {
        self.home.with(|context| context.history.itinerary())
    }

    pub(super) fn go_to(&mut self, stop: StopId) -> &mut Self {
        self.act(Start(Begin::Journey(Some(stop))))
    }

    pub(super) fn solve_hands(&mut self, count: usize) -> &mut Self {
        (0..count).fold(self, |game, _| game.solve(0).act(Next))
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
            game.solve(0).act(Next);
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
    assert!(game.session.attempt.hint_is_news() || game.act(Hint).session.attempt.hint_is_news());
    assert!(!game.session.cost_of(&Hint).star);
    game.act(Hint).act(Hint);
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
