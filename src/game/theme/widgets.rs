//! Buttons and the other small parts that screens are made of.

use accesskit::Role;
use bevy::{a11y::AccessibilityNode, ecs::spawn::SpawnIter, prelude::*};

use super::{Look, Paint, Type};
use crate::game::{action::Action, input::Control};

const BORDER: Val = Val::Px(2.0);

#[derive(Clone, Copy, PartialEq)]
pub enum Emphasis {
    Normal,
    /// Chosen, or the thing to do next.
    Lit,
    /// No fill until the pointer is over it.
    Quiet,
    /// Like `Quiet`, inside another control.
    Inset,
    /// Pressing it would do nothing just now.
    Idle,
}

impl Emphasis {
    pub fn lit_if(lit: bool) -> Self {
        if lit { Self::Lit } else { Self::Normal }
    }
}

pub fn row(gap: f32) -> Node {
    Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        column_gap: px(gap),
        row_gap: px(gap),
        flex_shrink: 0.0,
        ..default()
    }
}

pub fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, ..row(gap) }
}

/// What a screen reader calls an entity.
pub fn accessible(role: Role, label: &str) -> AccessibilityNode {
    let mut node = accesskit::Node::new(role);
    node.set_label(label);
    if role == Role::Button {
        node.add_action(accesskit::Action::Click);
        node.add_action(accesskit::Action::Focus);
    }
    node.into()
}

impl Look {
    /// A control with no content yet. `label` is for screen readers.
    pub fn control(
        &self,
        action: Action,
        label: &str,
        emphasis: Emphasis,
        node: Node,
    ) -> impl Bundle + use<> {
        let palette = self.palette;
        let (rest, hover, edge) = match emphasis {
            Emphasis::Normal => (palette.button, palette.button_hover, palette.edge),
            Emphasis::Lit => (palette.accent, palette.accent_hover, Color::NONE),
            Emphasis::Quiet => (Color::NONE, palette.button, Color::NONE),
            Emphasis::Inset => (Color::NONE, palette.well, Color::NONE),
            Emphasis::Idle => (Color::NONE, Color::NONE, palette.faint),
        };
        // A fill stops at the border, so an unseen border turns into padding: the size stays the same.
        let node = if edge == Color::NONE {
            let UiRect { left, right, top, bottom } = node.padding;
            let [left, right, top, bottom] =
                [left, right, top, bottom].map(|side| side.try_add(BORDER).unwrap_or(side));
            Node { padding: UiRect { left, right, top, bottom }, ..node }
        } else {
            Node { border: BORDER.all(), ..node }
        };
        (
            Control(action),
            accessible(Role::Button, label),
            Paint { rest, hover },
            BorderColor::all(edge),
            node,
        )
    }

    /// `style`, in the colour that reads on a control of this emphasis.
    pub fn on(&self, emphasis: Emphasis, style: Type) -> Type {
        match emphasis {
            Emphasis::Normal => style,
            Emphasis::Lit => style.coloured(self.palette.on_accent),
            Emphasis::Quiet | Emphasis::Inset | Emphasis::Idle => {
                style.coloured(self.palette.muted)
            }
        }
    }

    pub fn button_node(&self) -> Node {
        Node {
            min_height: px(self.by_text_size(50.0, 54.0)),
            min_width: px(50),
            padding: UiRect::axes(px(16), px(4)),
            border_radius: BorderRadius::all(px(14)),
            ..row(10.0)
        }
    }

    pub fn button(&self, label: &str, action: Action, emphasis: Emphasis) -> impl Bundle + use<> {
        self.key_button(label, "", action, emphasis, self.button_node())
    }

    /// A button that shows its shortcut, unless `key` is empty.
    pub fn key_button(
        &self,
        label: &str,
        key: &str,
        action: Action,
        emphasis: Emphasis,
        node: Node,
    ) -> impl Bundle + use<> {
        let style = if emphasis == Emphasis::Quiet { self.body() } else { self.body().bold() };
        let cap = (!key.is_empty()).then(|| self.key_cap(key));
        let content =
            (Spawn(self.text(label, self.on(emphasis, style))), SpawnIter(cap.into_iter()));
        (self.control(action, label, emphasis, node), Children::spawn(content))
    }

    pub fn key_cap(&self, key: &str) -> impl Bundle + use<> {
        let node = Node {
            min_width: px(self.by_text_size(26.0, 34.0)),
            padding: UiRect::axes(px(6), px(2)),
            border_radius: BorderRadius::all(px(6)),
            ..row(0.0)
        };
        (node, BackgroundColor(self.palette.well), children![self.text(key, self.small().bold())])
    }

    /// A row of `count` discs, the first `filled` of them solid and the rest hollow.
    pub fn pips(&self, filled: usize, count: usize, side: f32) -> impl Bundle + use<> {
        let (colour, gap, side) = (self.palette.accent_ink, side / 3.0, px(side.round()));
        let pip = move |index: usize| {
            let node = Node {
                width: side,
                height: side,
                border: if index < filled { UiRect::ZERO } else { BORDER.all() },
                border_radius: BorderRadius::MAX,
                ..default()
            };
            (
                node,
                BorderColor::all(colour),
                BackgroundColor(if index < filled { colour } else { Color::NONE }),
            )
        };
        (row(gap.round()), Children::spawn(SpawnIter((0..count).map(pip))))
    }

    /// A rounded ground for other things.
    pub fn panel(&self, node: Node) -> impl Bundle + use<> {
        (
            Node { border_radius: BorderRadius::all(px(14)), ..node },
            BackgroundColor(self.palette.panel),
        )
    }

    /// A large number over what it counts.
    pub fn figure(&self, value: &str, caption: &str, style: Type) -> impl Bundle + use<> {
        let label = accessible(Role::Label, &format!("{caption} {value}"));
        (column(0.0), label, children![self.text(value, style), self.text(caption, self.small())])
    }
}
