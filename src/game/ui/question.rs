//! A question over the screen: before something that cannot be undone, to make an offer, or to choose.

use accesskit::Role;
use bevy::input_focus::tab_navigation::{NavAction, TabGroup};
use bevy::ui_widgets::observe;
use bevy::{input::keyboard::Key, prelude::*};

use super::button::{Caption, Emphasis, triggers};
use super::focus::{Focus, keep_somewhere};
use super::layout::{Layout, column, covering, row};
use super::scroll::scroll_list;
use super::speech::{Announce, SpokenAs};
use super::widgets::Parent;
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
    /// The first is the way out, which Esc takes.
    choices: Vec<(String, Option<Deed>)>,
    advised: usize,
    is_a_menu: bool,
}

impl Ask {
    /// `deed` is done if the player chooses `yes`.
    pub fn new(
        question: String,
        [no, yes]: [String; 2],
        deed: impl FnOnce(&mut World) + Send + Sync + 'static,
    ) -> Self {
        Self { is_a_menu: false, ..Self::among(question, no).or(yes, deed) }
    }

    /// A question whose choices are added with [`Self::or`].
    pub fn among(question: String, way_out: String) -> Self {
        Self { question, choices: vec![(way_out, None)], advised: 0, is_a_menu: true }
    }

    pub fn or(
        mut self,
        label: String,
        deed: impl FnOnce(&mut World) + Send + Sync + 'static,
    ) -> Self {
        self.choices.push((label, Some(Box::new(deed))));
        self
    }

    /// Yes is only for a deed that loses nothing: a second Enter takes the advice.
    pub fn advising(self, yes: bool) -> Self {
        Self { advised: yes.into(), ..self }
    }
}

/// Present while a question is open.
#[derive(Component)]
pub struct OpenQuestion {
    deeds: Vec<Option<Deed>>,
    had_focus: Option<Entity>,
}

/// Whether this answer is the advised one.
#[derive(Component)]
struct Choice(bool);

/// By its place among the choices.
#[derive(Event, Clone)]
struct Answer(usize);

fn ask(
    mut asked: On<Ask>,
    (stage, theme, screen): (Res<Stage>, Res<Theme>, Res<State<Screen>>),
    open: Query<(), With<OpenQuestion>>,
    mut commands: Commands,
) {
    if !open.is_empty() {
        return;
    }
    let (labels, deeds): (Vec<_>, Vec<_>) = asked.choices.drain(..).unzip();
    let words = text(&asked.question, theme.heading().wrapping().within(WIDTH * 3.2));
    let node = column(28.0).wide(WIDTH + 80.0).padded(px(36).all());
    let node = Node { border: px(2).all(), ..node };
    let mut cover = commands.spawn((
        OpenQuestion { deeds, had_focus: None },
        (covering(), BackgroundColor(theme.palette.felt_edge.with_alpha(0.85)), ZIndex(1)),
        (Pickable::default(), TabGroup::modal(), observe(read_key)),
        (ChildOf(stage.0), DespawnOnExit(**screen)),
    ));
    cover.with_children(|cover| {
        let mut panel = cover.spawn((
            (theme.panel(node), BorderColor::all(theme.palette.faint)),
            SpokenAs(Role::AlertDialog, String::new()),
        ));
        panel.with_children(|panel| {
            panel.spawn((words, Node::DEFAULT.wide(WIDTH)));
            spawn_choices(panel, &theme, &labels, &asked);
        });
    });
    commands.trigger(Announce(asked.question.clone()));
    commands.trigger(ViewChanged);
}

/// Yes and no stand side by side. A menu is a list, with the way out below it.
fn spawn_choices(panel: &mut Parent, theme: &Theme, labels: &[String], asked: &Ask) {
    let advised = asked.advised;
    let choice = |index: usize, emphasis, node| {
        let button = theme.button_with(Caption::new(&labels[index]), emphasis, node);
        (Choice(index == advised), button, triggers(Answer(index)))
    };
    if !asked.is_a_menu {
        let emphasis = |index| if index == advised { Emphasis::Lit } else { Emphasis::Outlined };
        let [no, yes] = [0, 1].map(|index| choice(index, emphasis(index), theme.button_node()));
        panel.spawn((row(14.0), children![no, yes]));
        return;
    }
    let items = row(8.0).wide(WIDTH).capped(300.0).tiled();
    let width = if labels.len() > 5 { 228.0 } else { 480.0 };
    scroll_list(panel, theme, items).with_children(|list| {
        for index in 1..labels.len() {
            let node = theme.button_node().wide(width).padded(UiRect::ZERO);
            list.spawn(choice(index, Emphasis::Normal, node));
        }
    });
    panel.spawn(choice(0, Emphasis::Outlined, theme.button_node()));
}

/// A screen that is still settling, as at launch, would take the focus for itself.
fn hold_focus(
    mut question: Single<&mut OpenQuestion>,
    choices: Query<(Entity, &Choice)>,
    mut focus: Focus,
) {
    if !focus.get().is_some_and(|focused| choices.contains(focused)) {
        question.had_focus = focus.get();
        choices.iter().filter(|(_, choice)| choice.0).for_each(|(advised, _)| focus.set(advised));
    }
}

fn read_key(mut key: On<KeyPress>, mut focus: Focus, mut commands: Commands) {
    key.propagate(false);
    match key.input.logical_key {
        _ if !key.input.state.is_pressed() || key.input.repeat => {}
        Key::Escape => commands.trigger(Answer(0)),
        Key::Tab | Key::ArrowRight | Key::ArrowDown => focus.step(NavAction::Next),
        Key::ArrowLeft | Key::ArrowUp => focus.step(NavAction::Previous),
        _ => {}
    }
}

fn answer(
    answer: On<Answer>,
    question: Single<(Entity, &mut OpenQuestion)>,
    mut focus: Focus,
    mut commands: Commands,
) {
    let (entity, mut question) = question.into_inner();
    question.had_focus.into_iter().for_each(|earlier| focus.set(earlier));
    commands.entity(entity).despawn();
    commands.trigger(ViewChanged);
    if let Some(deed) = question.deeds[answer.0].take() {
        commands.queue(deed);
    }
}
