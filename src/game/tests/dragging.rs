//! Dragging a card, by mouse and by finger.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::{input::touch::TouchPhase, prelude::*};

use super::harness::{Game, with_hand};
use crate::game::{table::dragging::QuarterSign, ui::Glide};
use crate::play::{Launch, Mode, RuleChanges};

const TOP_LEFT: Vec2 = Vec2::new(-0.5, -0.5);
const TOP_RIGHT: Vec2 = Vec2::new(0.5, -0.5);
const BOTTOM_LEFT: Vec2 = Vec2::new(-0.5, 0.5);
const BOTTOM_RIGHT: Vec2 = Vec2::new(0.5, 0.5);

impl Game {
    fn on_card(&mut self, place: usize, share: Vec2) -> Vec2 {
        self.point_of(self.card(place).unwrap(), share)
    }

    /// Takes hold of a card and moves it over another, all within one frame.
    pub fn carry(&mut self, from: usize, to: usize, quarter: Vec2) -> &mut Self {
        let (start, end) = (self.on_card(from, Vec2::ZERO), self.on_card(to, quarter));
        self.deliberately().move_mouse(start).mouse(MouseButton::Left, Pressed).move_mouse(end)
    }

    fn is_within(&self, entity: Entity, root: Entity) -> bool {
        self.lineage(entity).any(|ancestor| ancestor == root)
    }

    /// With its scale, in physical pixels.
    fn drawn_area(&self, entity: Entity) -> Rect {
        let scale = self.component::<UiGlobalTransform>(entity).unwrap().matrix2.x_axis.length();
        Rect::from_center_size(self.area(entity).center(), self.area(entity).size() * scale)
    }

    pub fn let_go(&mut self) -> &mut Self {
        self.mouse(MouseButton::Left, Released).wait(0.0)
    }
}

#[test]
fn each_quarter_is_an_operator_and_the_dragged_card_goes_on_the_left() {
    let mut game = Game::holding("8 2 3 1");
    for (quarter, cards) in [
        (TOP_LEFT, "_ 10 3 1"),
        (TOP_RIGHT, "_ 6 3 1"),
        (BOTTOM_LEFT, "_ 16 3 1"),
        (BOTTOM_RIGHT, "_ 4 3 1"),
    ] {
        game.carry(0, 1, quarter).let_go().has_cards(cards).press("RESET");
    }
    game.carry(3, 0, TOP_RIGHT).wait(0.0).shows("1 | − | 8").shows("Let go to subtract");
    game.let_go().has_cards("-7 2 3 _").sign('*').pick(1).has_cards("_ -14 3 _");
}

#[test]
fn quarters_are_found_at_any_scale() {
    let mut game = Game::holding("8 2 3 1");
    game.resize(3000, 2000, 2.0);
    game.carry(0, 3, BOTTOM_RIGHT * 0.1).let_go().has_cards("_ 2 3 8");
}

#[test]
fn letting_go_elsewhere_or_escape_puts_the_card_back_unpicked() {
    let mut game = Game::holding("8 2 3 1");
    game.carry(0, 1, Vec2::new(0.0, 1.4)).let_go().has_cards("8 2 3 1").hides("1st");
    let home = game.on_card(0, Vec2::ZERO);
    game.carry(0, 1, TOP_LEFT).wait(0.0).move_mouse(home).wait(0.0).let_go().hides("1st");
    let further = game.on_card(2, TOP_LEFT);
    game.carry(0, 1, TOP_LEFT).keys("⎋").move_mouse(further).let_go().has_cards("8 2 3 1");
    game.hides("1st").shows("Make 24").pick(0).shows("1st");
}

#[test]
fn a_shaky_click_is_a_click_and_a_drag_ignores_what_was_picked() {
    let mut game = Game::holding("8 2 3 1");
    game.carry(2, 2, Vec2::splat(0.08)).let_go().shows("1st").sign('*');
    game.carry(0, 1, TOP_LEFT).let_go().has_cards("_ 10 3 1");
}

#[test]
fn a_finger_taps_and_drags_and_a_cancelled_touch_does_nothing() {
    let mut game = Game::holding("8 2 3 1");
    let (first, second) = (game.on_card(0, Vec2::ZERO), game.on_card(1, BOTTOM_LEFT));
    game.touch(TouchPhase::Started, first)
        .touch(TouchPhase::Moved, second)
        .wait(0.0)
        .shows("Let go");
    game.touch(TouchPhase::Canceled, second).wait(0.0).hides("Let go").has_cards("8 2 3 1");
    game.touch(TouchPhase::Started, first).touch(TouchPhase::Ended, first).wait(0.0).shows("1st");
    game.touch(TouchPhase::Started, first).touch(TouchPhase::Moved, second);
    game.touch(TouchPhase::Ended, second).wait(0.0).has_cards("_ 16 3 1");
}

#[test]
fn a_drag_obeys_the_rules_and_the_mode() {
    let rules = RuleChanges { operators: "+*".parse().ok(), ..default() };
    let mut game = Game::new(Launch { rules, ..with_hand("1 2 3 4") });
    game.carry(0, 1, TOP_RIGHT).let_go().has_cards("1 2 3 4").shows("The rules leave out −");
    let mut game = Game::new(Launch { mode: Some(Mode::Duel), ..with_hand("1 2 3 4") });
    game.carry(0, 1, TOP_LEFT).let_go().has_cards("1 2 3 4").shows("buzzer first");
}

#[test]
fn neither_a_dragged_card_nor_its_signs_hide_a_number() {
    for hand in ["10 13 7 7", "1000 976 1234 1234"] {
        let mut game = Game::holding(hand);
        game.keys(&format!("{}\n", hand.split(' ').skip(2).collect::<Vec<_>>().join("/")));
        for (to, quarter) in [1, 3]
            .into_iter()
            .flat_map(|to| [TOP_LEFT, BOTTOM_RIGHT, Vec2::splat(0.02)].map(|at| (to, at)))
        {
            game.carry(0, to, quarter).wait(0.0).wait(1.0).wait(0.0);
            let under = |root: Entity| {
                game.entities()
                    .into_iter()
                    .filter(|&entity| game.is_within(entity, root))
                    .collect::<Vec<_>>()
            };
            let face = under(game.card(0).unwrap())
                .into_iter()
                .find(|&entity| game.component::<Glide>(entity).is_some());
            let signs = game
                .entities()
                .into_iter()
                .filter(|&entity| game.component::<QuarterSign>(entity).is_some());
            let covers: Vec<_> = signs.chain(face).map(|entity| game.drawn_area(entity)).collect();
            assert_eq!(covers.len(), 5);
            let has_digits = |&entity: &Entity| {
                game.text_of(entity).is_some_and(|text| text.contains(char::is_numeric))
            };
            for number in [1, 3]
                .into_iter()
                .flat_map(|place| under(game.card(place).unwrap()))
                .filter(has_digits)
            {
                let area = game.drawn_area(number);
                // A line of text is taller than its digits.
                let ink = Rect::from_center_size(area.center(), area.size() * vec2(1.0, 0.7));
                assert!(
                    covers.iter().all(|cover| cover.intersect(ink).is_empty()),
                    "{:?}",
                    game.text_of(number)
                );
            }
            game.keys("⎋").let_go();
        }
    }
}
