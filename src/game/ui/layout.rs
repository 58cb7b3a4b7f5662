//! Nodes in a few words: `column(4.0).tall(300.0).packed()`.

use bevy::prelude::*;

/// Its children stand side by side, in the middle.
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

/// As wide as its parent, with a child at each end.
pub fn halves() -> Node {
    Node { width: percent(100), ..row(0.0).spread() }
}

/// Lies over the whole of its parent, with its content in the middle.
pub fn covering() -> Node {
    let (left, right, top, bottom) = (px(0), px(0), px(0), px(0));
    Node { position_type: PositionType::Absolute, left, right, top, bottom, ..column(0.0) }
}

pub fn rounded(width: f32, height: f32, radius: f32) -> Node {
    Node { border_radius: BorderRadius::all(px(radius)), ..row(0.0).wide(width).tall(height) }
}

pub trait Layout: Into<Node> {
    fn wide(self, width: f32) -> Node {
        Node { width: px(width), ..self.into() }
    }

    fn tall(self, height: f32) -> Node {
        Node { height: px(height), ..self.into() }
    }

    /// It is as tall as its content, up to this.
    fn capped(self, height: f32) -> Node {
        Node { max_height: px(height), ..self.into() }
    }

    fn padded(self, padding: UiRect) -> Node {
        Node { padding, ..self.into() }
    }

    /// Its children begin at its top or its left.
    fn packed(self) -> Node {
        Node { justify_content: JustifyContent::Start, ..self.into() }
    }

    /// Its first and last children are at its ends.
    fn spread(self) -> Node {
        Node { justify_content: JustifyContent::SpaceBetween, ..self.into() }
    }

    /// A row's children hang from its top, and a column's begin at its left.
    fn flush(self) -> Node {
        Node { align_items: AlignItems::Start, ..self.into() }
    }

    /// Its children run on into further lines.
    fn wrapping(self) -> Node {
        Node { flex_wrap: FlexWrap::Wrap, ..self.into() }
    }

    /// The same, with the lines beginning at its top.
    fn tiled(self) -> Node {
        Node { align_content: AlignContent::Start, ..self.wrapping() }
    }

    /// It takes the room that is left.
    fn growing(self) -> Node {
        Node { flex_grow: 1.0, ..self.into() }
    }
}

impl Layout for Node {}
