//! A question over the screen, before something that cannot be undone.

use accesskit::Role;
use bevy::input_focus::AutoFocus;
use bevy::input_focus::tab_navigation::{NavAction, TabGroup};
use bevy::ui_widgets::observe;
use bevy::{input::keyboard::Key, prelude::*};

use super::button::{Caption, Emphasis, triggers};
use super::speech::{Announce, SpokenAs};
use super::widgets::{column, covering, row};
use super::{focus::Focus, keyboard::KeyPress, stage::Stage, theme::Theme, typography::text};
use crate::game::frame::Screen;
use crate::game::platform::ViewChanged;

const WIDTH: f32 = 720.0;

pub fn plugin(app: &mut App) {
    app.add_observer(ask).add_observer(answer);
}

type Deed = Box<dyn FnOnce(&mut World) + Send + Sync>;

#[derive(Event)]
pub struct Ask {
    question: String,
    no: String,
    yes: String,
    deed: Option<Deed>,
}

impl Ask {
    /// `deed` is done if the player chooses `yes`.
    pub fn new(
        question: String,
        [no, yes]: [String; 2],
        deed: impl FnOnce(&mut World) + Send + Sync + 'static,
    ) -> Self {
        Self { question, no, yes, deed: Some(Box::new(deed)) }
    }
}

/// Present while a question is open.
#[derive(Component)]
pub struct Question {
    deed: Option<Deed>,
    had_focus: Option<Entity>,
}

#[derive(Event, Clone)]
struct Answer(bool);

fn ask(
    mut asked: On<Ask>,
    (stage, theme, screen): (Res<Stage>, Res<Theme>, Res<State<Screen>>),
    (focus, open): (Focus, Query<(), With<Question>>),
    mut commands: Commands,
) {
    if !open.is_empty() {
        return;
    }
    let choice = |label: &str, emphasis, yes| {
        (
            theme.button_with(Caption::new(label), emphasis, theme.button_node()),
            triggers(Answer(yes)),
        )
    };
    let words = text(&asked.question, theme.heading().wrapping().within(WIDTH * 3.2));
    let node = Node {
        width: px(WIDTH + 80.0),
        padding: px(36).all(),
        border: px(2).all(),
        ..column(28.0)
    };
    // Keeping comes first and has the focus, so that a second Enter loses nothing.
    let choices = children![
        (choice(&asked.no, Emphasis::Lit, false), AutoFocus),
        choice(&asked.yes, Emphasis::Outlined, true)
    ];
    commands.spawn((
        Question { deed: asked.deed.take(), had_focus: focus.get() },
        (covering(), BackgroundColor(theme.palette.felt_edge.with_alpha(0.85)), ZIndex(1)),
        (Pickable::default(), TabGroup::modal(), observe(read_key)),
        (ChildOf(stage.0), DespawnOnExit(**screen)),
        children![(
            (theme.panel(node), BorderColor::all(theme.palette.faint)),
            SpokenAs(Role::AlertDialog, String::new()),
            children![(words, Node { width: px(WIDTH), ..default() }), (row(14.0), choices)],
        )],
    ));
    commands.trigger(Announce(asked.question.clone()));
    commands.trigger(ViewChanged);
}

fn read_key(mut key: On<KeyPress>, mut focus: Focus, mut commands: Commands) {
    key.propagate(false);
    match key.input.logical_key {
        _ if !key.input.state.is_pressed() || key.input.repeat => {}
        Key::Escape => commands.trigger(Answer(false)),
        Key::Tab | Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown => {
            focus.step(NavAction::Next)
        }
        _ => {}
    }
}

fn answer(
    answer: On<Answer>,
    question: Single<(Entity, &mut Question)>,
    mut focus: Focus,
    mut commands: Commands,
) {
    let (entity, mut question) = question.into_inner();
    question.had_focus.into_iter().for_each(|earlier| focus.set(earlier));
    commands.entity(entity).despawn();
    commands.trigger(ViewChanged);
    if let Some(deed) = question.deed.take().filter(|_| answer.0) {
        commands.queue(deed);
    }
}
