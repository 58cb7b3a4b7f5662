//! Drives the game without a window, and reads what it shows.

use std::{path::Path, time::Duration};

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::render::{RenderPlugin, settings::WgpuSettings};
use bevy::{prelude::*, state::app::StatesPlugin, time::TimeUpdateStrategy, window::WindowEvent};

use crate::game::input::{Control, Request};
use crate::game::screens::{Screen, Stage};
use crate::game::{action::Action, add_game, modes::Session, player::Player, puzzle::Puzzle};
use crate::play::{Launch, Mode};
use crate::rules::Operator;
use crate::store::Store;
use crate::text::Language;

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
        Self::on(Self::bare_engine(), launch, Store::in_memory())
    }

    pub fn saving_in(folder: &Path, launch: Launch) -> Self {
        let launch = Launch { data_dir: Some(folder.into()), ..launch };
        Self::on(Self::bare_engine(), launch, Store::open(Some(folder)))
    }

    /// With real text and layout, which is slower.
    pub fn laid_out(launch: Launch) -> Self {
        let mut app = App::new();
        let no_gpu = RenderPlugin {
            render_creation: WgpuSettings { backends: None, ..default() }.into(),
            ..default()
        };
        let engine = DefaultPlugins
            .set(no_gpu)
            .disable::<bevy::winit::WinitPlugin>()
            .disable::<bevy::log::LogPlugin>();
        app.add_plugins(engine.disable::<bevy::clipboard::ClipboardPlugin>());
        Self::on(app, launch, Store::in_memory())
    }

    fn bare_engine() -> App {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, StatesPlugin)).world_mut().spawn(Window::default());
        app
    }

    fn on(mut app: App, launch: Launch, store: Store) -> Self {
        let launch = Launch { language: launch.language.or(Some(Language::English)), ..launch };
        add_game(&mut app, &launch, Player::open(store, &launch).unwrap());
        crate::game::run_on_one_thread(&mut app);
        app.finish();
        app.cleanup();
        let mut game = Self { app };
        game.wait(0.0).wait(0.0);
        game
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn player(&mut self) -> Mut<'_, Player> {
        self.app.world_mut().resource_mut()
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.get()
    }

    pub fn session(&self) -> &Session {
        self.get()
    }

    pub fn screen(&self) -> Screen {
        **self.get::<State<Screen>>()
    }

    /// The score and the streak.
    pub fn standing(&self) -> (u64, u32) {
        let progress = &self.get::<Player>().progress;
        (progress.score, progress.streak)
    }

    pub fn hands_on_record(&self) -> u64 {
        let player = self.get::<Player>();
        player.store().progress(&player.profile, self.puzzle().rules()).played
    }

    /// Runs one frame, `seconds` after the last.
    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f64(seconds)));
        self.app.update();
        self
    }

    pub fn act(&mut self, action: Action) -> &mut Self {
        self.app.world_mut().write_message(Request(action));
        self.wait(0.0)
    }

    /// Like `act`, but only through a control that is on the screen.
    #[track_caller]
    pub fn press(&mut self, action: Action) -> &mut Self {
        assert!(
            self.controls().contains(&action),
            "no control for {action:?} on {:?}",
            self.screen()
        );
        self.act(action)
    }

    pub fn combine(&mut self, left: usize, sign: char, right: usize) -> &mut Self {
        let operator = Operator::from_sign(sign).unwrap();
        self.press(Action::PickCard(left))
            .press(Action::PickOperator(operator))
            .press(Action::PickCard(right))
    }

    /// Wins the hand with its solution number `index`, from 0.
    pub fn solve(&mut self, index: usize) -> &mut Self {
        let formula = self.puzzle().solutions[index].to_string();
        self.keys(&format!("{formula}\n"))
    }

    pub fn send_key(&mut self, logical_key: Key, key_code: KeyCode, state: ButtonState) {
        let key = KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window: Entity::PLACEHOLDER,
        };
        self.app.world_mut().write_message(WindowEvent::KeyboardInput(key));
    }

    pub fn key(&mut self, key: Key) -> &mut Self {
        self.send_key(key, KeyCode::Fn, ButtonState::Pressed);
        self.wait(0.0)
    }

    /// Presses all the keys within one frame, then runs frames enough for them to be dealt with.
    pub fn keys(&mut self, text: &str) -> &mut Self {
        for sign in text.chars() {
            let key = match sign {
                '\n' => Key::Enter,
                '\t' => Key::Tab,
                ' ' => Key::Space,
                '⌫' => Key::Backspace,
                '⎋' => Key::Escape,
                '←' => Key::ArrowLeft,
                '→' => Key::ArrowRight,
                sign => Key::Character(sign.to_string().into()),
            };
            self.send_key(key, KeyCode::Fn, ButtonState::Pressed);
        }
        text.chars().fold(self, |game, _| game.wait(0.0))
    }

    /// Everything drawn, in reading order.
    pub fn entities(&mut self) -> Vec<Entity> {
        let world = self.app.world_mut();
        let stage = world.query_filtered::<Entity, With<Stage>>().single(world).unwrap();
        let mut children = world.query::<&Children>();
        children.query(world).iter_descendants_depth_first(stage).collect()
    }

    pub fn controls(&mut self) -> Vec<Action> {
        self.entities()
            .into_iter()
            .filter_map(|entity| Some(self.app.world().get::<Control>(entity)?.0))
            .collect()
    }

    pub fn text(&mut self) -> String {
        let texts = self
            .entities()
            .into_iter()
            .filter_map(|entity| Some(self.app.world().get::<Text>(entity)?.as_str()));
        texts.collect::<Vec<_>>().join(" | ")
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
        let value = |card: &Option<crate::play::Card>| {
            card.as_ref().map_or("_".into(), |card| card.value.to_string())
        };
        assert_eq!(
            self.puzzle().round.table().iter().map(value).collect::<Vec<_>>().join(" "),
            wanted
        );
        self
    }
}
