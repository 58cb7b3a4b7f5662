//! The Journey, as it is shown: the question, the map, a lesson and its result.

use super::harness::{Game, in_mode};
use crate::game::{frame::Screen, ui::Scenery};
use crate::play::{Command, Launch, Milestone, Mode, Preset, Start, StopId};

impl Game {
    fn solve_as_taught(&mut self) -> &mut Self {
        let formula = self.attempt().lesson_way().unwrap().formula().unwrap();
        for step in formula.steps() {
            self.keys(&format!("{step}\n"));
        }
        self
    }
}

#[test]
fn the_first_launch_opens_on_cards_and_a_few_hands_place_the_player() {
    let mut game = Game::new(Launch::default());
    assert!(game.card(0).is_some());
    game.keys("⎋").press("Journey: Start").press("Find my level").shows("Hand 1.");
    for _ in 0..9 {
        if game.screen() == Screen::Table && game.attempt().round.hand().cards().len() < 4 {
            game.solve(0).press("NEXT");
        } else if game.screen() == Screen::Table {
            game.press("TOO HARD");
        }
    }
    game.shows("Factor harbour").shows("You start at chapter 3");
    assert_eq!(game.player().settings().rules, Preset::WholeNumbers.rules());
    game.keys("⎋").shows("Factor harbour").press("Journey: Continue").shows("Hand 1 of 5");
}

#[test]
fn the_beginning_leaves_alone_the_rules_that_a_player_chose() {
    let mut game = Game::new(Launch::default());
    game.open(Screen::HouseRules)
        .press("Full deck")
        .open(Screen::Welcome)
        .press("Start at the beginning");
    assert_eq!(*game.shows("Counting meadow").puzzle().house_rules(), Preset::FullDeck.rules());
}

#[test]
fn help_fades_over_a_lesson_and_its_end_leads_to_the_next_stop() {
    let mut game = Game::new(Launch::default());
    let stop = StopId::with_key("three-eights").unwrap();
    game.player().with_context(|context| context.history.note(Milestone::Stars(stop, 0)));
    game.open(Screen::Home).send(Command::Start(Start::Journey(None)));
    game.shows(" is 24. So keep the ").shows("keep").shows(", then ").follow_guide().press("NEXT");
    for _ in 0..2 {
        game.shows("Keep ").shows("make ").hides("Play ").solve_as_taught().press("NEXT");
    }
    game.shows("See a 3?").hides("keep").press("HINT").shows("keep").shows("★★★");
    game.shows("costs a star").press("SKIP").shows("★★☆");
    game.solve_as_taught()
        .press("NEXT")
        .solve_as_taught()
        .press("NEXT")
        .shows("Well done!")
        .shows("2 / 27");
    game.press("Next stop").shows("STOP 2").keys("\n").shows("Hand 1 of 5");
}

#[test]
fn each_chapter_has_its_own_place_and_a_test_that_is_open() {
    let mut game = Game::new(in_mode(Mode::Journey));
    let place = |game: &Game| game.get::<Scenery>().0.clone().map(|(art, _)| art);
    let mut places = vec![place(game.press("Map"))];
    game.press("Stop 2: Take away, Not open yet").shows("pass a chapter’s test");
    assert_eq!(game.button("Play"), None);
    game.press("Times tables");
    for number in 2..=9 {
        game.shows(&format!("Chapter {number} · ")).shows("Chapter test");
        assert!(game.button("Play").is_some() && !places.contains(&place(&game)));
        places.push(place(&game));
        if number < 9 {
            game.keys("\n");
        }
    }
    game.press("Play").press("HINT").shows("A test has no hints");
    assert!(place(&game).is_some());
    assert_eq!(place(game.keys("⎋")), None);
}
