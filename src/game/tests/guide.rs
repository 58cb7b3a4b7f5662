//! The first two chapters, played by a child who cannot read and only follows the guide.

use bevy::prelude::*;

use super::harness::{Game, in_mode};
use crate::game::frame::Screen;
use crate::game::table::guide::{Glove, Guide};
use crate::game::table::{buttons::CommandButton, puzzle::Puzzle};
use crate::play::view::Mood;
use crate::play::{Chapter, Command, Launch, Milestone, Mode, Start, StopId};

impl Game {
    pub fn at_stop(key: &str) -> Self {
        let mut game = Self::new(Launch { seed: Some(1), ..default() });
        let stop = StopId::with_key(key).unwrap();
        game.player().with_context(|context| context.history.note(Milestone::Stars(stop, 0)));
        game.send(Command::Start(Start::Journey(Some(stop))));
        game
    }

    fn pointed_at(&self) -> Option<Entity> {
        let glove =
            self.entities().into_iter().find(|&entity| self.component::<Glove>(entity).is_some());
        Some(self.component::<ChildOf>(glove?)?.parent())
    }

    fn mood(&self) -> Option<Mood> {
        self.entities().into_iter().find_map(|entity| self.component::<Guide>(entity)?.0)
    }

    /// Presses what the guide points at. Else it waits out a win, works out a result, or asks for help.
    fn go_on_without_reading(&mut self) {
        let asked = self.attempt().asking().map(|asking| asking.said.step.result);
        match (self.pointed_at(), asked) {
            (Some(entity), _) => self.click_on(entity),
            (None, Some(result)) => self.keys(&format!("{result}\n")),
            (None, None) if self.attempt().is_open() => self.press("HELP"),
            (None, None) => self.wait(5.0).wait(0.0),
        };
    }

    fn stars_at(&mut self, stop: StopId) -> u8 {
        self.player().with_context(|context| context.history.itinerary().stars(stop))
    }
}

#[test]
fn the_guide_leads_from_the_first_cards_through_every_lesson_of_two_chapters() {
    let mut game = Game::new(Launch::default());
    game.press("Start the Journey, from easy sums");
    for stop in Chapter::all().take(2).flat_map(Chapter::stops) {
        for _ in 0..200 {
            if game.stars_at(stop) > 0 && game.screen() == Screen::Journey {
                break;
            }
            // A test is not passed by asking for help.
            if stop.is_test() && game.screen() == Screen::Table && game.attempt().is_open() {
                game.solve(0);
            }
            game.go_on_without_reading();
        }
        assert_eq!(game.stars_at(stop), 3, "{stop:?}");
    }
    game.shows("Yours to keep: a golden apple");
}

#[test]
fn the_first_chapters_have_two_buttons_and_only_the_signs_that_have_been_shown() {
    for (key, signs) in [("add", "+"), ("take-away", "+−"), ("times", "+−×"), ("share", "+−×÷")]
    {
        let game = Game::at_stop(key);
        let buttons = game.buttons().into_iter();
        let commands =
            buttons.filter_map(|button| Some(game.component::<CommandButton>(button)?.0.clone()));
        assert_eq!(Vec::from_iter(commands), [Command::Undo, Command::Hint]);
        let shown = game.entities().into_iter().filter_map(|entity| game.text_of(entity));
        assert_eq!(String::from_iter(shown.filter(|text| "+−×÷".contains(text))), signs);
    }
}

#[test]
fn a_wrong_pick_a_refusal_and_a_wrong_finish_each_have_a_way_out() {
    let mut game = Game::at_stop("take-away");
    let large = game.pointed_at().unwrap();
    let small = usize::from(game.card(0) == Some(large));
    assert_eq!(game.pick(small).pointed_at(), game.card(small), "to put it down");
    game.sign('-').click_on(large).shows("You can’t take ");
    assert_eq!(game.pointed_at(), Some(large));

    let sum: u32 = game.attempt().round.hand().cards().iter().sum();
    game.combine(0, '+', 1).keys(&format!("{sum}\n"));
    assert_eq!((game.mood(), game.pointed_at()), (Some(Mood::Consoling), game.button("UNDO")));
}

#[test]
fn a_win_flows_into_the_next_hand_only_in_the_first_chapters() {
    for (key, hand) in [("add", "Hand 2 of 5"), ("three-eights", "Hand 1 of 5")] {
        let mut game = Game::at_stop(key);
        assert_eq!(game.solve(0).wait(1.0).shows("Hand 1 of 5").mood(), Some(Mood::Cheering));
        game.wait(5.0).shows(hand);
    }
}

#[test]
fn the_guide_keeps_still_while_the_player_thinks_and_stays_out_of_classic() {
    let mut game = Game::at_stop("add");
    let poses = |game: &mut Game| {
        let entities = game.wait(5.0).entities().into_iter();
        Vec::from_iter(entities.map(|entity| *game.component::<UiTransform>(entity).unwrap()))
    };
    poses(&mut game);
    assert_eq!(poses(&mut game), poses(&mut game));
    assert_eq!(game.get::<Puzzle>().seconds_to_next_change(), None);

    assert!(Game::new(in_mode(Mode::Practise)).mood().is_some());
    let mut game = Game::new(in_mode(Mode::Classic));
    assert_eq!(
        (game.press("HINT").press("HINT").press("HINT").mood(), game.pointed_at()),
        (None, None)
    );
    assert_eq!(game.solve(0).press("NEXT").button("Start the Journey, from easy sums"), None);
}
