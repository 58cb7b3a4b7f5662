//! The small parts that take no input.

use bevy::{ecs::spawn::SpawnIter, prelude::*};

use super::layout::{Layout, column, rounded, row};
use super::theme::Theme;
use super::typography::{TextStyle, text};

pub type Parent<'a> = ChildSpawnerCommands<'a>;

/// One column of a line in a list.
pub fn cell(content: &str, style: TextStyle, width: f32) -> impl Bundle + use<> {
    (text(content, style.within(width)), Node::DEFAULT.wide(width))
}

/// The one way to hide something: it then takes no room, no focus and no voice.
pub fn show(node: &mut Mut<Node>, shown: bool) {
    let display = if shown { Display::Flex } else { Display::None };
    node.reborrow().map_unchanged(|node| &mut node.display).set_if_neq(display);
}

impl Theme {
    /// A rounded ground for other things.
    pub fn panel(&self, node: Node) -> impl Bundle + use<> {
        let node = Node { border_radius: BorderRadius::all(px(14)), ..node };
        (node, BackgroundColor(self.palette.panel))
    }

    /// A word or two in a thin ring.
    pub fn pill(&self, content: &str) -> impl Bundle + use<> {
        let node = Node {
            padding: UiRect::axes(px(16), px(4)),
            border: px(2).all(),
            border_radius: BorderRadius::MAX,
            flex_shrink: 0.0,
            ..default()
        };
        let style = self.small().bold().at_most(self.by_text_size(15.0, 19.0));
        (text(content, style), node, BorderColor::all(self.palette.faint))
    }

    pub fn key_cap(&self, key: &str) -> impl Bundle + use<> {
        let padding = UiRect::axes(px(7), px(2));
        let node = Node { padding, border_radius: BorderRadius::all(px(6)), ..row(0.0) };
        (text(key, self.small().bold()), node, BackgroundColor(self.palette.well))
    }

    /// Text that runs on from the left, over at most about this many lines.
    pub fn prose(
        &self,
        content: &str,
        style: TextStyle,
        width: f32,
        lines: f32,
    ) -> impl Bundle + use<> {
        // A sum is never broken over two lines.
        let glue =
            |text: String, sign| text.replace(&format!(" {sign} "), &format!("\u{A0}{sign}\u{A0}"));
        let content = &['+', '−', '×', '÷'].into_iter().fold(content.into(), glue);
        let words = text(content, style.wrapping_left().within(width * lines * 0.92));
        let sized = |node| Node { width: px(width), flex_shrink: 0.0, ..node };
        // Straight in a row, Bevy would measure it as if each word had a line of its own.
        (sized(column(0.0)), children![(words, sized(default()))])
    }

    /// A row of `count` discs, the first `filled` of them solid and the rest hollow.
    pub fn pips(&self, filled: usize, count: usize, side: f32) -> impl Bundle + use<> {
        let (colour, side) = (self.palette.accent_ink, side.round());
        let pip = move |index: usize| {
            let (border, fill) = if index < filled { (0, colour) } else { (2, Color::NONE) };
            let node = Node { border: px(border).all(), ..rounded(side, side, side) };
            (node, BorderColor::all(colour), BackgroundColor(fill))
        };
        (row((side / 3.0).round()), Children::spawn(SpawnIter((0..count).map(pip))))
    }
}
