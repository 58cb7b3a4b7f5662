//! Buttons. Bevy's `Button` does the pressing; a game system patches `Caption` and `Emphasis`.

use bevy::picking::hover::{HoverMap, Hovered};
use bevy::prelude::*;
use bevy::ui::{InteractionDisabled, Pressed};
use bevy::ui_widgets::{Activate, Button, observe};
use bevy::window::{CursorIcon, SystemCursorIcon};

use super::layout::{rounded, row};
use super::typography::{TextStyle, choose_fonts, set_text, text};
use super::widgets::show;
use super::{art::art, focus::Focusable, theme::Theme};
use crate::game::frame::Phase;

const BORDER: f32 = 2.0;

pub fn plugin(app: &mut App) {
    let systems = (show_captions.before(choose_fonts), paint_buttons, shape_cursor);
    app.add_systems(Update, systems.in_set(Phase::Style));
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Button, Hovered, Pickable)]
pub enum Emphasis {
    Normal,
    /// Chosen, or the thing to do next.
    Lit,
    /// Within reach, but not inviting.
    Outlined,
    /// No fill until the pointer is over it.
    Quiet,
    /// Like `Quiet`, inside another button.
    Inset,
}

impl Emphasis {
    pub fn lit_if(lit: bool) -> Self {
        if lit { Self::Lit } else { Self::Normal }
    }
}

/// A button's words. Each goes to the descendant that has its [`CaptionPart`].
#[derive(Component, Clone, Default, PartialEq)]
pub struct Caption {
    pub label: String,
    pub key: String,
    /// A value, a cost or a line of explanation.
    pub note: String,
}

impl Caption {
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), ..default() }
    }

    pub fn with_key(self, key: impl Into<String>) -> Self {
        Self { key: key.into(), ..self }
    }

    pub fn with_note(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }
}

pub fn set_tick(mut caption: Mut<Caption>, mut emphasis: Mut<Emphasis>, is_ticked: bool) {
    caption.set_if_neq(Caption::new(if is_ticked { "✓" } else { "" }));
    emphasis.set_if_neq(if is_ticked { Emphasis::Normal } else { Emphasis::Outlined });
}

pub fn set_note(caption: Mut<Caption>, note: String) {
    caption.map_unchanged(|caption| &mut caption.note).set_if_neq(note);
}

#[derive(Component, Clone, Copy)]
pub enum CaptionPart {
    Label,
    Key,
    Note,
}

/// Text or an icon whose colour follows the emphasis of the button that it is on.
#[derive(Component, Clone, Copy)]
pub enum OnButton {
    Strong,
    Muted,
}

/// A button that the focus passes over, because the keyboard has a shorter way to the same thing.
pub fn pointer_control(emphasis: Emphasis, node: Node) -> impl Bundle {
    (emphasis, Node { border: px(BORDER).all(), ..node })
}

/// A button with no content yet.
pub fn control(emphasis: Emphasis, node: Node) -> impl Bundle {
    (pointer_control(emphasis, node), Focusable)
}

/// The observer of a button that does nothing but trigger `event`.
pub fn triggers<E: Clone + for<'a> Event<Trigger<'a>: Default>>(event: E) -> impl Bundle {
    observe(move |_: On<Activate>, mut commands: Commands| commands.trigger(event.clone()))
}

/// One of `assets/art/icons`, in the colour of its button's words.
pub fn icon(name: &str, side: f32) -> impl Bundle + use<> {
    (art(&format!("icons/{name}"), side), OnButton::Strong)
}

impl CaptionPart {
    pub fn text(self, style: TextStyle) -> impl Bundle {
        let ink = if matches!(self, Self::Label) { OnButton::Strong } else { OnButton::Muted };
        (self, ink, text("", style))
    }
}

impl Theme {
    pub fn button_node(&self) -> Node {
        Node {
            min_height: px(self.by_text_size(50.0, 54.0)),
            min_width: px(50),
            padding: UiRect::axes(px(16), px(4)),
            border_radius: BorderRadius::all(px(14)),
            ..row(10.0)
        }
    }

    pub fn button(&self, message_id: &str, emphasis: Emphasis) -> impl Bundle + use<> {
        self.labelled_button(&self.say(message_id), emphasis)
    }

    pub fn labelled_button(&self, label: &str, emphasis: Emphasis) -> impl Bundle + use<> {
        self.button_with(Caption::new(label), emphasis, self.button_node())
    }

    /// Its icon says what it does to a child who cannot read its words.
    pub fn icon_button(
        &self,
        (name, side): (&str, f32),
        label: &str,
        emphasis: Emphasis,
        node: Node,
    ) -> impl Bundle + use<> {
        let room =
            if let Val::Px(width) = node.width { width - side - 34.0 } else { f32::INFINITY };
        let words = CaptionPart::Label.text(self.body().bold().within(room));
        (control(emphasis, node), Caption::new(label), children![icon(name, side), words])
    }

    /// A small box, for [`set_tick`].
    pub fn tick_box(&self) -> impl Bundle + use<> {
        let tick = CaptionPart::Label.text(self.body().bold().at_most(18.0));
        (control(Emphasis::Outlined, rounded(32.0, 32.0, 8.0)), Caption::default(), children![tick])
    }

    pub fn button_with(
        &self,
        caption: Caption,
        emphasis: Emphasis,
        node: Node,
    ) -> impl Bundle + use<> {
        let style = if emphasis == Emphasis::Quiet { self.body() } else { self.body().bold() };
        let room = if let Val::Px(width) = node.width { width - 16.0 } else { f32::INFINITY };
        let label = CaptionPart::Label.text(style.within(room));
        (control(emphasis, node), caption, children![label, (CaptionPart::Key, self.key_cap(""))])
    }
}

fn show_captions(
    buttons: Query<(Entity, &Caption), Changed<Caption>>,
    children: Query<&Children>,
    mut parts: Query<(&CaptionPart, &mut Text, &mut Node)>,
) {
    for (button, caption) in &buttons {
        let mut found = parts.iter_many_mut(children.iter_descendants(button));
        while let Some((part, mut text, mut node)) = found.fetch_next() {
            let words = match part {
                CaptionPart::Label => &caption.label,
                CaptionPart::Key => &caption.key,
                CaptionPart::Note => &caption.note,
            };
            set_text(&mut text, words);
            show(&mut node, !words.is_empty());
        }
    }
}

type ButtonState = (&'static Emphasis, &'static Hovered, Has<Pressed>, Has<InteractionDisabled>);

fn paint_buttons(
    theme: Res<Theme>,
    states: Query<ButtonState>,
    mut buttons: Query<(
        ButtonState,
        &mut Node,
        &mut BackgroundColor,
        &mut BorderColor,
        &mut UiTransform,
    )>,
    mut texts: Query<(Entity, &OnButton, AnyOf<(&mut TextColor, &mut ImageNode)>)>,
    parents: Query<&ChildOf>,
) {
    let palette = theme.palette;
    for ((emphasis, hovered, pressed, disabled), node, mut fill, mut border, mut place) in
        &mut buttons
    {
        let (rest, hover, edge) = match emphasis {
            _ if disabled => (Color::NONE, Color::NONE, palette.faint.with_alpha(0.5)),
            Emphasis::Normal => (palette.button, palette.button_hover, palette.edge),
            Emphasis::Lit => (palette.accent, palette.accent_hover, Color::NONE),
            Emphasis::Outlined => (Color::NONE, palette.well, palette.faint),
            Emphasis::Quiet => (Color::NONE, palette.button, Color::NONE),
            Emphasis::Inset => (Color::NONE, palette.well, Color::NONE),
        };
        fill.set_if_neq(BackgroundColor(if hovered.get() || pressed { hover } else { rest }));
        border.set_if_neq(BorderColor::all(edge));
        set_border(node, edge != Color::NONE);
        let sunk = if pressed { 2.0 } else { 0.0 };
        place.set_if_neq(UiTransform::from_translation(Val2::px(0.0, sunk)));
    }
    for (entity, ink, (words, icon)) in &mut texts {
        let button = parents.iter_ancestors(entity).find_map(|parent| states.get(parent).ok());
        let Some((emphasis, _, _, disabled)) = button else { continue };
        let colour = match (emphasis, ink) {
            _ if disabled => palette.muted.with_alpha(0.55),
            (Emphasis::Lit, _) => palette.on_accent,
            (Emphasis::Normal, OnButton::Strong) => palette.text,
            _ => palette.muted,
        };
        if let Some(mut words) = words {
            words.set_if_neq(TextColor(colour));
        }
        if let Some(icon) = icon {
            icon.map_unchanged(|icon| &mut icon.color).set_if_neq(colour);
        }
    }
}

/// A fill stops at the border, so an unseen border turns into padding: the size stays the same.
fn set_border(mut node: Mut<Node>, bordered: bool) {
    if (node.border != UiRect::ZERO) != bordered {
        let (border, more) = if bordered { (BORDER, -BORDER) } else { (0.0, BORDER) };
        let UiRect { left, right, top, bottom } = node.padding;
        let [left, right, top, bottom] =
            [left, right, top, bottom].map(|side| side.try_add(px(more)).unwrap_or(side));
        (node.border, node.padding) = (px(border).all(), UiRect { left, right, top, bottom });
    }
}

fn shape_cursor(
    mut commands: Commands,
    hovered: Res<HoverMap>,
    buttons: Query<(), (With<Button>, Without<InteractionDisabled>)>,
    window: Single<(Entity, Option<&CursorIcon>), With<Window>>,
) {
    let on_button =
        hovered.values().flat_map(|hits| hits.keys()).any(|&entity| buttons.contains(entity));
    let icon = if on_button { SystemCursorIcon::Pointer } else { SystemCursorIcon::Default };
    if window.1 != Some(&icon.into()) {
        commands.entity(window.0).try_insert(CursorIcon::System(icon));
    }
}
