//! Runs the game without a window, and reads what it shows. `hands.rs` gives it input.

use std::{path::Path, time::Duration};

use bevy::a11y::{AccessibilityNode, AccessibilityRequested};
use bevy::render::{RenderPlugin, settings::WgpuSettings};
use bevy::{input_focus::InputFocus, prelude::*, time::TimeUpdateStrategy, ui_widgets::Button};
use jiff::{Timestamp, civil::Date, civil::date};

use crate::game::frame::{Background, Screen, run_on_one_thread};
use crate::game::platform::input::Queue;
use crate::game::table::{cards::CardAt, puzzle::Play, puzzle::Puzzle};
use crate::game::ui::{Stage, as_written, contents};
use crate::game::{add_game, navigation::Errands, navigation::Go, player::Player};
use crate::play::{Attempt, Command, Launch, Mode, Now};
use crate::store::Store;
use crate::text::Language;

pub const TODAY: Date = date(2026, 12, 25);

pub struct Game {
    pub app: App,
}

pub fn with_hand(hand: &str) -> Launch {
    Launch { hand: Some(hand.parse().unwrap()), seed: Some(1), ..default() }
}

pub fn in_mode(mode: Mode) -> Launch {
    Launch { mode: Some(mode), seed: Some(1), ..default() }
}

impl Game {
    pub fn holding(hand: &str) -> Self {
        Self::new(with_hand(hand))
    }

    pub fn new(launch: Launch) -> Self {
        Self::on(launch, Store::in_memory(), 24)
    }

    /// Past its count-in.
    pub fn sprinting() -> Self {
        let mut game = Self::new(in_mode(Mode::Sprint));
        game.wait(3.0);
        game
    }

    pub fn saving_in(folder: &Path, launch: Launch) -> Self {
        let launch = Launch { data_dir: Some(folder.into()), ..launch };
        Self::on(launch, Store::open(Some(folder)), rand::random())
    }

    fn on(launch: Launch, store: Store, seed: u64) -> Self {
        let mut app = App::new();
        let no_gpu = WgpuSettings { backends: None, ..default() }.into();
        let engine = DefaultPlugins.set(RenderPlugin { render_creation: no_gpu, ..default() });
        app.add_plugins(
            engine.disable::<bevy::winit::WinitPlugin>().disable::<bevy::log::LogPlugin>(),
        );
        let launch = Launch {
            language: launch.language.or(Some(Language::English)),
            room_address: Some([127, 0, 0, 1].into()),
            ..launch
        };
        let clock = || Now { at: Timestamp::UNIX_EPOCH, today: TODAY };
        add_game(&mut app, Player::open(store, launch, seed, clock).unwrap());
        run_on_one_thread(&mut app);
        app.finish();
        app.cleanup();
        let mut game = Self { app };
        game.wait(0.0).wait(0.0);
        game
    }

    pub fn with_screen_reader(mut self) -> Self {
        self.get::<AccessibilityRequested>().set(true);
        self.wait(0.0);
        self
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn component<C: Component>(&self, entity: Entity) -> Option<&C> {
        self.app.world().get(entity)
    }

    pub fn player(&mut self) -> Mut<'_, Player> {
        self.app.world_mut().resource_mut()
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.get()
    }

    pub fn attempt(&self) -> &Attempt {
        self.puzzle().attempt()
    }

    pub fn hand(&self) -> String {
        self.attempt().round.hand().to_string()
    }

    pub fn screen(&self) -> Screen {
        **self.get::<State<Screen>>()
    }

    pub fn focus(&self) -> Entity {
        self.get::<InputFocus>().get().unwrap()
    }

    /// The score and the streak.
    pub fn standing(&self) -> (u64, u32) {
        (self.puzzle().progress().score, self.puzzle().progress().streak)
    }

    /// Runs a frame `seconds` after the last, and then more until input and other threads are done.
    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        let mut pause = Duration::from_secs_f64(seconds);
        loop {
            self.app
                .insert_resource(TimeUpdateStrategy::ManualDuration(std::mem::take(&mut pause)));
            self.app.update();
            let is_idle = self.get::<Queue>().is_empty() && self.get::<Errands>().is_empty();
            if is_idle && self.get::<Background>().under_way == 0 {
                return self;
            }
            if is_idle {
                // Frames run without a pause would take a core from the work that is waited for.
                std::thread::sleep(Duration::from_millis(10));
            }
        }
    }

    /// Sets a scene up, where how the player gets there is not what is being tested.
    pub fn send(&mut self, command: Command) -> &mut Self {
        self.app.world_mut().trigger(Play(command));
        self.wait(0.0)
    }

    /// The same, for a screen.
    pub fn open(&mut self, screen: Screen) -> &mut Self {
        self.app.world_mut().trigger(Go::To(screen));
        self.wait(0.0)
    }

    /// Everything on show, in reading order.
    pub fn entities(&self) -> Vec<Entity> {
        let (mut shown, mut to_visit) = (Vec::new(), vec![self.get::<Stage>().0]);
        while let Some(entity) = to_visit.pop() {
            if self.component::<Node>(entity).is_some_and(|node| node.display != Display::None) {
                shown.push(entity);
                to_visit.extend(self.component::<Children>(entity).into_iter().flatten().rev());
            }
        }
        shown
    }

    pub fn buttons(&self) -> Vec<Entity> {
        self.entities()
            .into_iter()
            .filter(|&entity| self.component::<Button>(entity).is_some())
            .collect()
    }

    /// What a screen reader would call each button.
    pub fn button_names(&mut self) -> Vec<(Entity, String)> {
        // The tree is described only for a listener, and one who stayed would steer the focus.
        let world = self.app.world_mut();
        world.run_system_cached(crate::game::ui::describe_screen).unwrap();
        let name = |entity| self.component::<AccessibilityNode>(entity)?.label().map(String::from);
        self.buttons()
            .into_iter()
            .map(|button| (button, name(button).unwrap_or_default()))
            .collect()
    }

    /// The last button of this name, or else of this name and a note after it.
    pub fn button(&mut self, name: &str) -> Option<Entity> {
        let buttons = self.button_names();
        let find = |is_it: &dyn Fn(&str) -> bool| {
            buttons.iter().rfind(|button| is_it(&button.1)).map(|button| button.0)
        };
        let is_turn = |label: &str| {
            label.ends_with(": next") || label.ends_with(": previous") || label.ends_with("10")
        };
        find(&|label| label == name)
            .or_else(|| find(&|label| label.starts_with(&format!("{name}: ")) && !is_turn(label)))
    }

    pub fn card(&self, place: usize) -> Option<Entity> {
        let is_it = |&entity: &Entity| {
            self.component::<CardAt>(entity).is_some_and(|card| card.place == place)
        };
        self.entities().into_iter().find(is_it)
    }

    /// In physical pixels.
    pub fn area(&self, entity: Entity) -> Rect {
        let centre = self.component::<UiGlobalTransform>(entity).unwrap().translation;
        Rect::from_center_size(centre, self.component::<ComputedNode>(entity).unwrap().size)
    }

    pub fn text_of(&self, entity: Entity) -> Option<String> {
        let text = self.component::<Text>(entity).map(|text| as_written(text));
        text.or_else(|| self.component(entity).map(contents)).filter(|text| !text.is_empty())
    }

    pub fn text(&self) -> String {
        self.entities()
            .into_iter()
            .filter_map(|entity| self.text_of(entity))
            .collect::<Vec<_>>()
            .join(" | ")
    }

    #[track_caller]
    pub fn shows(&mut self, wanted: &str) -> &mut Self {
        let text = self.text();
        assert!(text.contains(wanted), "“{wanted}” is not in: {text}");
        self
    }

    #[track_caller]
    pub fn hides(&mut self, unwanted: &str) -> &mut Self {
        let text = self.text();
        assert!(!text.contains(unwanted), "“{unwanted}” is in: {text}");
        self
    }

    /// Checks the table, written with `_` for an empty place.
    #[track_caller]
    pub fn has_cards(&mut self, wanted: &str) -> &mut Self {
        let table = self.attempt().round.table().iter();
        let values =
            table.map(|card| card.as_ref().map_or("_".into(), |card| card.value.to_string()));
        assert_eq!(values.collect::<Vec<_>>().join(" "), wanted);
        self
    }
}
