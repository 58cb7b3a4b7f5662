//! A question over the screen: before something that cannot be undone, or to make an offer.

use accesskit::Role;
use bevy::input_focus::tab_navigation::{NavAction, TabGroup};
use bevy::ui_widgets::observe;
use bevy::{input::keyboard::Key, prelude::*};

use super::button::{Caption, Emphasis, triggers};
use super::focus::{Focus, keep_somewhere};
use super::speech::{Announce, SpokenAs};
use super::widgets::{column, covering, row};
use super::{keyboard::KeyPress, stage::Stage, theme::Theme, typography::text};
use crate::game::frame::{Phase, Screen};
use crate::game::platform::ViewChanged;

const WIDTH: f32 = 720.0;

pub fn plugin(app: &mut App) {
    app.add_observer(ask)
        .add_observer(answer)
        .add_systems(Update, hold_focus.in_set(Phase::Style).before(keep_somewhere));
}

type Deed = Box<dyn FnOnce(&mut World) + Send + Sync>;

#[derive(Event)]
pub struct Ask {
    question: String,
    no: String,
    yes: String,
    deed: Option<Deed>,
    advises_yes: bool,
}

impl Ask {
    /// `deed` is done if the player chooses `yes`.
    pub fn new(
        question: String,
        [no, yes]: [String; 2],
        deed: impl FnOnce(&mut World) + Send + Sync + 'static,
    ) -> Self {
        Self { question, no, yes, deed: Some(Box::new(deed)), advises_yes: false }
    }

    /// Yes is only for a deed that loses nothing: a second Enter takes the advice.
    pub fn advising(self, yes: bool) -> Self {
        Self { advises_yes: yes, ..self }
    }
}

/// Present while a question is open.
#[derive(Component)]
pub struct Question {
    deed: Option<Deed>,
    had_focus: Option<Entity>,
}

/// Whether this answer is the advised one.
#[derive(Component)]
struct Choice(bool);

#[derive(Event, Clone)]
struct Answer(bool);

fn ask(
    mut asked: On<Ask>,
    (stage, theme, screen): (Res<Stage>, Res<Theme>, Res<State<Screen>>),
    open: Query<(), With<Question>>,
    mut commands: Commands,
) {
    if !open.is_empty() {
        return;
    }
    let choice = |label: &str, yes| {
        let is_advised = yes == asked.advises_yes;
        let emphasis = if is_advised { Emphasis::Lit } else { Emphasis::Outlined };
        (
            Choice(is_advised),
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
    let choices = children![choice(&asked.no, false), choice(&asked.yes, true)];
    commands.spawn((
        Question { deed: asked.deed.take(), had_focus: None },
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

/// A screen that is still settling, as at launch, would take the focus for itself.
fn hold_focus(
    mut question: Single<&mut Question>,
    choices: Query<(Entity, &Choice)>,
    mut focus: Focus,
) {
    if !focus.get().is_some_and(|it| choices.contains(it)) {
        question.had_focus = focus.get();
        choices.iter().filter(|(_, choice)| choice.0).for_each(|(advised, _)| focus.set(advised));
    }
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
