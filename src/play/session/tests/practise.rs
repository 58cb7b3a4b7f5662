//! Practise, the placement, and rules that grow up with the player.

use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random};

use super::*;
use crate::play::{Chapter, Purpose, Reason};
use crate::tests::effort;

impl Game {
    pub(super) fn reason(&self) -> Reason {
        self.session.attempt.scorecard.reason
    }

    /// Step by step, with each result said in this time.
    fn work_through(&mut self, seconds: f64) -> &mut Self {
        let attempt = &self.session.attempt;
        for next in attempt.round.moves_for(&attempt.solutions[0]).unwrap() {
            if let Some(result) = self.act(Combine(next)).wait(seconds).result_asked() {
                self.act(Say(result.to_string()));
            }
        }
        self
    }

    /// Goes on to the next hand, in a new practice if this one is over.
    fn practise_on(&mut self) -> bool {
        let has_ended = self.act(Next).events.contains(&Event::PractiseEnded);
        if has_ended {
            self.act(Start(Begin::Practise(None)));
        }
        has_ended
    }
}

#[test]
fn a_practice_ends_after_about_five_minutes_or_twelve_hands() {
    for (seconds_a_hand, hands) in [(5.0, 12), (50.0, 6), (400.0, 3)] {
        let mut game = Game::new(in_mode(Mode::Practise));
        let last = (1..20).find(|_| game.wait(seconds_a_hand).solve(0).practise_on());
        assert_eq!(last, Some(hands));
    }
}

#[test]
fn a_seed_gives_the_same_practice_to_players_with_the_same_past() {
    let hands = |home_seed| {
        let mut game =
            Home::new(home_seed).open(Launch { seed: Some(7), ..in_mode(Mode::Practise) });
        [(); 8].map(|()| game.work_through(1.0).act(Next).hand())
    };
    assert_eq!(hands(0), hands(99));
}

#[test]
fn a_practice_waits_for_the_player_to_come_back() {
    let mut game = Game::new(in_mode(Mode::Practise));
    (0..4).for_each(|_| _ = game.solve(0).practise_on());
    let hand = game.hand();
    game.act(Start(Begin::Classic));
    let game = game.home.open(in_mode(Mode::Practise));
    let Run::Practise(practise) = game.session.run() else { panic!("not practising") };
    assert_eq!((game.hand(), practise.done.len()), (hand, 4));
}

#[test]
fn it_does_not_run_dry_and_stops_asking_a_quick_player_for_results() {
    let mut game = Game::new(in_mode(Mode::Practise));
    assert!(game.session.attempt.asks_results);
    let mut keys = BTreeSet::new();
    let hands = effort(60, 250);
    for number in 0..hands {
        let attempt = &game.session.attempt;
        keys.insert(format!("{:?}", attempt.key()));
        assert!(game.reason().why(attempt.rules(), crate::text::Language::English).is_some());
        assert!(number < 40 || attempt.asks_results == game.reason().is_for_a_fact());
        game.work_through(1.5).practise_on();
    }
    assert_eq!((keys.len(), game.home.progress().rating), (hands, None));
}

#[test]
fn a_hand_that_has_to_come_again_says_so_and_earns_nothing() {
    let mut game = Game::new(Launch::default());
    game.use_rules(Preset::FirstSteps.rules().with_range(1..=4).unwrap()).unwrap();
    game.act(Start(Begin::Practise(None)));
    let mut solved = Vec::new();
    for _ in 0..30 {
        let is_repeat = solved.contains(&game.session.attempt.key());
        assert_eq!(game.session.attempt.scorecard.purpose == Purpose::Repeat, is_repeat);
        assert_eq!(game.session.worth() == 0, is_repeat);
        solved.push(game.session.attempt.key());
        game.work_through(1.0).practise_on();
    }
    assert!(game.home.records().iter().any(|record| record.points == 0));
}

#[test]
fn a_missed_hand_gets_one_second_try_and_what_is_known_comes_due() {
    let mut game = Game::new(in_mode(Mode::Practise));
    let missed = game.touch().hand().sorted();
    game.practise_on();
    let mut second_tries = Vec::new();
    for _ in 0..23 {
        second_tries.extend((game.reason() == Reason::SecondTry).then(|| game.hand().sorted()));
        game.work_through(1.0).practise_on();
    }
    assert_eq!(second_tries, [missed]);
    game.home.pass_time(5.0 * 86_400.0);
    let mut is_due = || {
        game.work_through(1.0).practise_on();
        matches!(game.reason(), Reason::Due(_))
    };
    assert!((0..8).any(|_| is_due()));
}

#[test]
fn a_simulated_placement_is_within_a_chapter_of_what_the_pupil_knows() {
    let mut random = Random::seed_from_u64(1);
    let mut misses = Vec::new();
    for seed in 0..effort(24, 240) {
        let to_learn = seed % 8 + 1;
        let mut game = Home::new(seed as u64 * 100).open(Launch::default());
        game.act(Start(Begin::Placement));
        let placed = loop {
            let Run::Placement(placement) = game.session.run() else { panic!("no placement") };
            // Each chapter further on halves the chance, or worse.
            let ahead = placement.chapter_on_table().unwrap() as f64 - to_learn as f64;
            if random.random_bool(if ahead < 0.0 { 0.9 } else { 0.3 * 0.4_f64.powf(ahead) }) {
                game.wait(25.0).solve(0);
            }
            if let [.., Event::PlacementEnded(stop)] | [.., Event::PlacementEnded(stop), _] =
                game.act(Next).events[..]
            {
                break stop;
            }
        };
        assert_eq!(
            (game.itinerary().next_stop(), game.itinerary().chapter_reached()),
            (placed, None)
        );
        assert_eq!(*game.session.house_rules(), placed.chapter.preset().rules());
        let learner = game.home.learner();
        assert!(learner.level().is_some() && learner.weaknesses().is_empty());
        misses.push(placed.chapter.number().abs_diff(to_learn));
    }
    let within =
        |most| misses.iter().filter(|&&miss| miss <= most).count() as f64 / misses.len() as f64;
    println!("exact: {}, within a chapter: {}", within(0), within(1));
    assert!(within(1) >= 0.8);
}

#[test]
fn easy_rules_grow_with_the_journey_unless_they_were_chosen() {
    for (chose_rules, expected) in [(false, Preset::Classic), (true, Preset::FirstSteps)] {
        let mut game = Game::new(Launch::default());
        game.act(StartAtTheBeginning);
        game.session.follow(&Settings { chose_rules, ..Settings::default() }, &Launch::default());
        game.go_to(Chapter::all().nth(3).unwrap().test()).solve_hands(5);
        assert_eq!(game.events.contains(&Event::RulesChanged(expected)), !chose_rules);
        assert_eq!(*game.act(Start(Begin::Daily(TODAY))).session.attempt.rules(), expected.rules());
    }
}

#[test]
fn rules_that_were_outgrown_in_an_earlier_release_grow_at_launch() {
    let home = Home::new(0);
    let far = Chapter::all().next_back().unwrap().first_stop();
    home.with(|context| context.history.note(crate::play::Milestone::Stars(far, 1)));
    let settings = Settings { rules: Preset::FirstSteps.rules(), ..Settings::default() };
    let (session, events) =
        home.with(|context| Session::open(&in_mode(Mode::Daily), &settings, 1, context));
    assert_eq!(*session.attempt.rules(), Rules::default());
    assert!(events.contains(&Event::RulesChanged(Preset::Classic)));
}

#[test]
fn a_player_who_solves_every_hand_in_their_own_way_has_no_weakness() {
    let mut game = Game::new(in_mode(Mode::Practise));
    for _ in 0..36 {
        let hardest = game.session.attempt.solutions.len() - 1;
        game.wait(10.0).solve(hardest).practise_on();
        assert_eq!(game.home.learner().weaknesses(), []);
    }
}
