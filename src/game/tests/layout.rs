//! Every screen, with real text and layout: nothing clipped, everything labelled and within reach.

use bevy::input::keyboard::Key;
use bevy::{a11y::AccessibilityNode, prelude::*};

use super::harness::{Game, with_hand};
use crate::game::action::Action::{self, *};
use crate::game::input::{Control, Focus, PointerOnly, Shortcut};
use crate::game::modes::{Start as Begin, today};
use crate::game::screens::{Dial, Screen, SettingsTab, StatisticsTab};
use crate::play::{Launch, Mode, Preset};
use crate::solver::Technique;
use crate::text::Language;

/// Visits every screen, each in its most crowded state.
fn tour(game: &mut Game, mut inspect: impl FnMut(&mut Game)) {
    let mut inspect = |game: &mut Game| inspect(game.wait(1.0).wait(0.0));
    game.player().change_settings(|settings| {
        (settings.duel.players, settings.duel.handicaps) = (4, [0, 30, -60, 0])
    });
    inspect(game);
    inspect(game.combine(2, '/', 1).press(Hint).press(Hint).press(PickCard(0)));
    inspect(game.keys(&format!("{}\n", "8/2(2+4)".repeat(12))));
    inspect(game.keys("⎋3+3-8*8\n"));
    inspect(game.solve(0));
    inspect(
        game.keys("o999999 999998 24 999999 999998\n")
            .combine(0, '/', 1)
            .combine(1, '/', 4)
            .press(Answers),
    );
    for mode in Mode::ALL {
        inspect(game.act(Start(Begin::Mode(mode))));
    }
    inspect(game.press(Timer).act(UsePreset(Preset::FiveCards)).press(Answers));
    inspect(game.act(Start(Begin::Practice(Technique::BigThenBack))));
    game.act(UsePreset(Preset::FullDeck))
        .act(Start(Begin::Mode(Mode::FindAll)))
        .keys("o2 4 8 10\n");
    inspect((0..11).fold(&mut *game, Game::solve));
    game.act(Start(Begin::Mode(Mode::Sprint)));
    inspect((0..12).fold(&mut *game, |game, _| game.press(Next)));
    inspect(
        game.act(Open(Screen::HouseRules))
            .act(UsePreset(Preset::Beginner))
            .act(Turn(Dial::Target, 90)),
    );

    for name in ["W", "名", "c", "d", "e"] {
        game.player().store().create_profile(&name.repeat(24)).unwrap();
    }
    let (profile, shortcut) = (game.player().profile.id, Shortcut::all().next().unwrap());
    let settings = [SettingsTab::Play, SettingsTab::Look, SettingsTab::Keys].map(Screen::Settings);
    let tabs = [
        StatisticsTab::Progress,
        StatisticsTab::Levels,
        StatisticsTab::Techniques,
        StatisticsTab::Dailies(today()),
    ];
    let profiles = [Screen::Profiles(0), Screen::Name(None), Screen::ConfirmDelete(profile)];
    let dailies = [Screen::Calendar(today()), Screen::DailyResult(today())];
    let others = [
        Screen::Menu,
        Screen::Help,
        Screen::Rebind(shortcut),
        Screen::HouseRules,
        Screen::Train,
        Screen::DuelSetup,
    ];
    let pages = [
        &settings[..],
        &tabs.map(Screen::Statistics),
        &profiles,
        &dailies,
        &others,
        &[Screen::OwnHand, Screen::Worksheet],
    ];
    for page in pages.concat() {
        inspect(game.act(Open(page)));
    }
}

fn area(game: &Game, entity: Entity) -> Rect {
    let entity = game.app.world().entity(entity);
    Rect::from_center_size(
        entity.get::<UiGlobalTransform>().unwrap().translation,
        entity.get::<ComputedNode>().unwrap().size,
    )
}

/// What is outside the window, outside its control, or on top of something else.
fn crowding(game: &mut Game, window: Rect) -> Vec<String> {
    let entities = game.entities();
    let world = game.app.world();
    let holds = |outer: Rect, inner: Rect| outer.inflate(2.0).union(inner) == outer.inflate(2.0);
    let text_of = |entity| {
        world.get::<Text>(entity).map(|text| text.0.clone()).filter(|text| !text.is_empty())
    };
    let texts: Vec<_> = entities
        .iter()
        .filter_map(|&entity| Some((entity, text_of(entity)?, area(game, entity))))
        .collect();
    assert!(texts.iter().all(|(_, _, area)| !area.is_empty()), "layout has not run");

    let mut faults = Vec::new();
    for &entity in &entities {
        if let Some(control) =
            world.get::<Control>(entity).filter(|_| !holds(window, area(game, entity)))
        {
            faults.push(format!("{control:?} is outside the window"));
        }
    }
    for (index, (entity, text, place)) in texts.iter().enumerate() {
        let mut ancestors = std::iter::successors(Some(*entity), |&entity| {
            Some(world.get::<ChildOf>(entity)?.parent())
        });
        let control = ancestors.find(|&ancestor| world.get::<Control>(ancestor).is_some());
        // A card's badge sits on its top edge.
        let frame =
            control.map_or(window, |control| area(game, control).inflate(window.height() / 80.0));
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
    let windows = [
        (640, 480, 1.0, 100),
        (640, 480, 1.0, 150),
        (1366, 768, 1.0, 125),
        (1280, 720, 1.0, 150),
        (3840, 2160, 2.0, 100),
    ];
    for (language, (width, height, density, text_percent)) in
        Language::ALL.into_iter().flat_map(|language| windows.map(|window| (language, window)))
    {
        let mut game = Game::laid_out(Launch { language: Some(language), ..with_hand("3 3 8 8") });
        game.player().change_settings(|settings| settings.text_percent = text_percent);
        let world = game.app.world_mut();
        let resolution =
            bevy::window::WindowResolution::new(width, height).with_scale_factor_override(density);
        let (window, mut size) = world.query::<(Entity, &mut Window)>().single_mut(world).unwrap();
        size.resolution = resolution;
        world.write_message(bevy::window::WindowResized {
            window,
            width: width as f32 / density,
            height: height as f32 / density,
        });
        tour(&mut game, |game| {
            let place = format!(
                "{language:?} {width} {text_percent}% {:?} {:?}",
                game.screen(),
                game.session().run.mode()
            );
            let found = crowding(game, Rect::new(0.0, 0.0, width as f32, height as f32));
            faults.extend(found.into_iter().map(|fault| format!("{place}: {fault}")));
        });
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_control_has_a_label_and_tab_reaches_it() {
    tour(&mut Game::holding("3 3 8 8"), |game| {
        let mut unvisited: Vec<Action> = Vec::new();
        for entity in game.entities() {
            let entity = game.app.world().entity(entity);
            let Some(control) = entity.get::<Control>() else { continue };
            let label = entity.get::<AccessibilityNode>().and_then(|node| node.label());
            assert!(label.is_some_and(|label| !label.is_empty()), "{control:?} has no label");
            unvisited.extend((!entity.contains::<PointerOnly>()).then_some(control.0));
        }
        for _ in 0..=unvisited.len() {
            let focused = game.key(Key::Tab).get::<Focus>().on;
            unvisited.retain(|&action| Some(action) != focused);
        }
        assert_eq!(unvisited, [], "on {:?}", game.screen());
    });
}
