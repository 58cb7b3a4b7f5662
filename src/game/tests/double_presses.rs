//! The second half of a double click or a doubled key, when the first has changed the view.

use bevy::prelude::*;

use super::harness::{Game, in_mode};
use crate::game::frame::Screen;
use crate::play::Mode;
use crate::rules::Rules;

impl Game {
    #[track_caller]
    fn double_click(&mut self, name: &str) -> &mut Self {
        self.hover(name).deliberately().click(MouseButton::Left).wait(0.3).click(MouseButton::Left)
    }

    fn hands_played(&self) -> u64 {
        self.puzzle().progress().played
    }
}

#[test]
fn next_after_a_win_deals_once() {
    let doubles: [fn(&mut Game) -> &mut Game; 3] =
        [|game| game.double_click("NEXT"), |game| game.keys("nn"), |game| game.keys("\n\n")];
    for double in doubles {
        let mut game = Game::new(in_mode(Mode::Classic));
        double(game.solve(0)).hides("Congratulations").hides("1st");
        assert_eq!((game.standing().1, game.hands_played()), (1, 1));
    }
}

#[test]
fn a_second_click_counts_once_a_moment_has_passed() {
    let mut game = Game::sprinting();
    game.double_click("SKIP").shows("1:50").wait(0.3).click(MouseButton::Left).shows("1:40");
}

#[test]
fn a_doubled_enter_does_not_skip_the_win() {
    let mut game = Game::holding("1 2 3 4");
    game.keys("1*2*3*4\n\n").shows("Congratulations");
}

#[test]
fn a_double_click_on_any_page_of_the_menu_only_opens_it() {
    let mut game = Game::sprinting();
    let settings = game.wait(5.0).keys("⎋").player().settings().clone();
    for page in ["House rules", "Settings", "Together", "Profiles", "Teacher", "My progress"] {
        let screen = game.press(page).screen();
        let text = game.text();
        assert_eq!((game.keys("⎋").double_click(page).screen(), game.text()), (screen, text));
        game.keys("⎋").shows("Paused at 1:55");
    }
    assert_eq!(
        (game.player().settings().clone(), *game.puzzle().house_rules()),
        (settings, Rules::default())
    );
}

#[test]
fn what_leaves_the_view_as_it_is_can_be_repeated_at_any_speed() {
    let mut game = Game::holding("3 3 8 8");
    assert_eq!(game.double_click("HINT").attempt().scorecard.hints, 2);
    assert_eq!(game.keys("nnnn").hands_played(), 4, "with no streak, hands can be flicked through");
    game.open(Screen::HouseRules).double_click("Target: next").shows("26");
}
