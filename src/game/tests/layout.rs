//! Every screen, with real text and layout: nothing clipped, everything labelled and within reach.

use bevy::input::keyboard::Key;
use bevy::text::ComputedTextBlock;
use bevy::window::{WindowResized, WindowResolution};
use bevy::{prelude::*, ui_widgets::Button, ui_widgets::ScrollArea};

use super::harness::{Game, with_hand};
use super::tour::tour;
use crate::game::modes::journey::ShowStop;
use crate::game::ui::{Focusable, OpenQuestion};
use crate::play::{Launch, Milestone, Mode, StopId, StopKind};
use crate::tests::effort;
use crate::text::Language;

impl Game {
    pub fn resize(&mut self, width: u32, height: u32, density: f32) {
        let (window, mut settings) = self.window();
        settings.resolution =
            WindowResolution::new(width, height).with_scale_factor_override(density);
        let (width, height) = (width as f32 / density, height as f32 / density);
        self.app.world_mut().write_message(WindowResized { window, width, height });
        self.wait(0.0).wait(0.0);
    }

    pub fn lineage(&self, entity: Entity) -> impl Iterator<Item = Entity> {
        std::iter::successors(Some(entity), |&child| {
            Some(self.component::<ChildOf>(child)?.parent())
        })
    }

    /// What is on show, or only the question if one is open.
    fn foreground(&self) -> Vec<Entity> {
        let entities = self.entities();
        let question =
            entities.iter().position(|&entity| self.component::<OpenQuestion>(entity).is_some());
        entities[question.unwrap_or(0)..].into()
    }
}

/// What is outside the window, outside its button, or on top of something else.
fn crowding(game: &Game, window: Rect) -> Vec<String> {
    let holds = |outer: Rect, inner: Rect| outer.inflate(2.0).union(inner) == outer.inflate(2.0);
    let is_scrolled_away = |&entity: &Entity| {
        let list = game
            .lineage(entity)
            .skip(1)
            .find(|&parent| game.component::<ScrollArea>(parent).is_some());
        list.is_some_and(|list| !holds(game.area(list), game.area(entity)))
    };
    let entities: Vec<_> =
        game.foreground().into_iter().filter(|entity| !is_scrolled_away(entity)).collect();
    let texts: Vec<_> = entities
        .iter()
        .filter_map(|&entity| Some((entity, game.text_of(entity)?, game.area(entity))))
        .collect();
    assert!(texts.iter().all(|(_, _, area)| !area.is_empty()), "layout has not run");

    let is_button = |&entity: &Entity| game.component::<Button>(entity).is_some();
    let outside =
        entities.iter().filter(|&entity| is_button(entity) && !holds(window, game.area(*entity)));
    let mut faults: Vec<_> = outside
        .map(|&entity| format!("a button is outside the window, at {:?}", game.area(entity)))
        .collect();
    for (index, (entity, text, place)) in texts.iter().enumerate() {
        // A picked card is lifted, and its badge sits on its top edge.
        let button = game.lineage(*entity).find(is_button);
        let is_card =
            button.is_some_and(|button| (0..5).any(|place| game.card(place) == Some(button)));
        let slack = window.height() / if is_card { 22.0 } else { 240.0 };
        let frame = button.map_or(window, |button| game.area(button).inflate(slack));
        if !holds(window, *place) || !holds(frame, *place) {
            faults.push(format!("“{text}” does not fit"));
        }
        let ink = |place: Rect| {
            Rect::from_center_size(place.center(), place.size() * Vec2::new(0.96, 0.7))
        };
        let under =
            texts[..index].iter().filter(|other| !ink(other.2).intersect(ink(*place)).is_empty());
        faults.extend(under.map(|other| format!("“{text}” is on top of “{}”", other.1)));
    }
    faults
}

#[test]
fn nothing_is_clipped_in_any_language_text_size_or_window() {
    let mut faults = Vec::new();
    let crowded = Language::all().map(|language| (language, (640, 480, 1.0, 150)));
    let roomier = [
        (640, 480, 1.0, 100),
        (800, 600, 1.0, 100),
        (1366, 768, 1.0, 125),
        (1280, 720, 1.0, 150),
        (3840, 2160, 2.0, 100),
    ];
    // The languages take turns at these.
    let languages = std::iter::repeat_with(Language::all).flatten();
    let roomier = languages.zip(roomier).take(effort(0, roomier.len()));
    for (language, (width, height, density, text_percent)) in crowded.chain(roomier) {
        let mut game = Game::new(Launch { language: Some(language), ..with_hand("3 3 8 8") });
        game.player().change_settings(|settings| settings.text_percent = text_percent);
        game.resize(width, height, density);
        let window = Rect::new(0.0, 0.0, width as f32, height as f32);
        tour(&mut game, |game| {
            let place = format!(
                "{language:?} {width} {text_percent}% {:?} {:?}",
                game.screen(),
                game.puzzle().run().mode()
            );
            let found = crowding(game, window);
            faults.extend(found.into_iter().map(|fault| format!("{place}: {fault}")));
        });
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn no_chinese_sentence_ends_with_one_character_on_a_line_of_its_own() {
    let mut wrapped = 0;
    for language in [Language::SimplifiedChinese, Language::TraditionalChinese] {
        let mut game = Game::new(Launch { language: Some(language), ..default() });
        for percent in [100, 150] {
            game.player().change_settings(|settings| settings.text_percent = percent);
            for stop in StopId::all().filter(|id| id.stop().kind == StopKind::Learn) {
                game.player()
                    .with_context(|context| context.history.note(Milestone::Stars(stop, 1)));
                game.app.world_mut().trigger(ShowStop(stop));
                for entity in game.wait(0.0).wait(0.0).entities() {
                    let Some(laid) = game.component::<ComputedTextBlock>(entity) else { continue };
                    let Some(last) = laid.buffer().lines().skip(1).last() else { continue };
                    let line = &game.component::<Text>(entity).unwrap()[last.text_range()];
                    assert!(
                        line.chars().filter(|sign| sign.is_alphanumeric()).count() > 1,
                        "{line}"
                    );
                    wrapped += 1;
                }
            }
        }
    }
    assert!(wrapped > 80, "{wrapped}");
}

#[test]
fn larger_text_does_not_shrink_the_cards_numbers() {
    for mode in [Mode::Classic, Mode::Projector] {
        let sizes = [100, 150].map(|percent| {
            let mut game = Game::new(Launch { mode: Some(mode), ..with_hand("3 3 8 8") });
            game.player().change_settings(|settings| settings.text_percent = percent);
            let entities = game.wait(0.0).keys("8/3\n").wait(1.0).entities().into_iter();
            let digits =
                entities.filter(|&entity| game.text_of(entity).is_some_and(|text| text == "8"));
            digits
                .map(|digit| game.component::<TextFont>(digit).unwrap().font_size)
                .collect::<Vec<_>>()
        });
        assert_eq!((sizes[0].len(), &sizes[0]), (2, &sizes[1]), "{mode:?}");
    }
}

#[test]
fn every_button_has_a_name_and_tab_reaches_every_stop() {
    tour(&mut Game::holding("3 3 8 8"), |game| {
        assert!(
            game.button_names().iter().all(|(_, name)| !name.is_empty()),
            "on {:?}",
            game.screen()
        );
        let mut unvisited = game.foreground();
        unvisited.retain(|&entity| game.component::<Focusable>(entity).is_some());
        let start = game.key(Key::Tab).focus();
        for _ in 0..unvisited.len() {
            let focused = game.key(Key::Tab).focus();
            unvisited.retain(|&entity| entity != focused);
        }
        assert_eq!((unvisited, game.focus()), (vec![], start), "on {:?}", game.screen());
    });
}
