//! The Journey, as it is shown: the question, the map, a lesson and its result.

use super::harness::{Game, in_mode};
use crate::game::{frame::Screen, ui::Theme};
use crate::play::{Command, Launch, Milestone, Mode, Preset, Start, StopId};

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
    game.shows("Chapter 3 of 9").shows("You start at chapter 3");
    assert_eq!(game.player().settings().rules, Preset::WholeNumbers.rules());
    game.keys("⎋").shows("Next: 3 × 8 makes 24").press("Journey: Continue").shows("Hand 1 of 5");
}

#[test]
fn the_beginning_leaves_alone_the_rules_that_a_player_chose() {
    let mut game = Game::new(Launch::default());
    game.open(Screen::HouseRules)
        .press("Full deck")
        .open(Screen::Welcome)
        .press("Start at the beginning");
    assert_eq!(*game.shows("Chapter 1 of 9").puzzle().house_rules(), Preset::FullDeck.rules());
}

#[test]
fn help_fades_over_a_lesson_and_its_end_leads_to_the_next_stop() {
    let mut game = Game::new(Launch::default());
    let stop = StopId::with_key("three-eights").unwrap();
    game.player().with_context(|context| context.history.note(Milestone::Stars(stop, 0)));
    game.open(Screen::Home).send(Command::Start(Start::Journey(None)));
    game.shows("See a 3?").shows("keep").shows(", then ").follow_guide().press("NEXT");
    for _ in 0..2 {
        game.shows("Keep ").shows("make ").hides("Play ").solve(0).press("NEXT");
    }
    game.shows("See a 3?").hides("keep").press("HINT").shows("keep").shows("★★★");
    game.shows("costs a star").press("SKIP").shows("★★☆");
    game.solve(0).press("NEXT").solve(0).press("NEXT").shows("Well done!").shows("2 / 27");
    game.press("Next stop").shows("STOP 2").keys("\n").shows("Hand 1 of 5");
}

#[test]
fn each_chapter_has_its_own_colour_and_a_test_that_is_open() {
    let mut game = Game::new(in_mode(Mode::Journey));
    let mut colours = vec![game.press("Map").get::<Theme>().palette.felt_centre];
    game.press("Stop 2: Take away, Not open yet").shows("pass a chapter’s test");
    assert_eq!(game.button("Play"), None);
    game.press("Times tables");
    for number in 2..=9 {
        game.shows(&format!("Chapter {number} of 9")).shows("Chapter test");
        let colour = game.get::<Theme>().palette.felt_centre;
        assert!(game.button("Play").is_some() && !colours.contains(&colour));
        colours.push(colour);
        if number < 9 {
            game.keys("\n");
        }
    }
    game.press("Play").press("HINT").shows("A test has no hints");
    assert_eq!(Some(&game.get::<Theme>().palette.felt_centre), colours.last());
    assert!(!colours.contains(&game.keys("⎋").get::<Theme>().palette.felt_centre));
}
