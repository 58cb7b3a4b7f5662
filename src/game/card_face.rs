//! How one card looks: its paper, its number or stacked fraction, and the formula that made it.

use bevy::prelude::*;

use super::theme::{Look, Textures, Type, column, row, width_in_ems};
use crate::play::Card;
use crate::rules::Node as Part;

#[derive(Clone, Copy, PartialEq)]
pub enum Finish {
    Plain,
    Picked,
    /// Pointed out by a hint, or used in the formula being typed.
    Lit,
    Golden,
}

pub struct Face<'a> {
    pub look: &'a Look,
    pub card: &'a Card,
    pub size: Vec2,
    pub finish: Finish,
    /// With a full deck, dealt cards look like playing cards; any number picks a suit.
    pub suit: Option<usize>,
    /// A word on the card's top edge, so that its finish is not told by colour alone.
    pub badge: Option<String>,
}

fn covering() -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: px(0),
        right: px(0),
        top: px(0),
        bottom: px(0),
        ..column(0.0)
    }
}

impl Face<'_> {
    /// A card's outline, `left` units along the row.
    pub fn frame(size: Vec2, left: f32) -> Node {
        Node {
            position_type: PositionType::Absolute,
            left: px(left),
            width: px(size.x),
            height: px(size.y),
            border: px(2).all(),
            border_radius: BorderRadius::all(px(size.x * 0.12)),
            ..default()
        }
    }

    pub fn spawn<'p>(&self, parent: &'p mut ChildSpawnerCommands, left: f32) -> EntityCommands<'p> {
        let palette = self.look.palette;
        let frame = Node { border: UiRect::ZERO, ..Self::frame(self.size, left) };
        let rounded = Node { border_radius: frame.border_radius, ..covering() };
        let (rim, rim_colour) = match self.finish {
            Finish::Plain => (1.5, palette.edge),
            Finish::Picked | Finish::Lit => (6.0, palette.accent),
            Finish::Golden => (0.0, Color::NONE),
        };
        let tint = if self.finish == Finish::Golden { palette.accent } else { Color::WHITE };
        let paper = ImageNode::new(self.look.textures.card.clone())
            .with_color(tint)
            .with_mode(NodeImageMode::Stretch);
        // The paper stops just short of a rim, or its pale edge would show round it.
        let inset = px(if rim > 2.0 { 1.5 } else { 0.0 });

        let mut entity = parent.spawn(frame);
        entity.with_children(|card| {
            card.spawn(self.shadow());
            card.spawn((Node { margin: inset.all(), ..rounded.clone() }, paper));
            card.spawn((Node { border: px(rim).all(), ..rounded }, BorderColor::all(rim_colour)));
            card.spawn(covering()).with_children(|middle| self.write_value(middle));
            match self.card.formula.0 {
                Part::Card(value) => self.write_corners(card, value),
                Part::Join(..) => self.write_formula(card),
            }
            self.pin_badge(card);
        });
        entity
    }

    fn ink(&self, size: f32) -> Type {
        self.look.body().bold().coloured(self.look.palette.ink).at_most(size)
    }

    fn shadow(&self) -> impl Bundle + use<> {
        let palette = self.look.palette;
        let (colour, spread, drop) = match self.finish {
            Finish::Golden => (palette.accent.with_alpha(0.6), 2.4, 0.0),
            Finish::Lit => (palette.accent.with_alpha(0.8), 1.4, 0.0),
            Finish::Picked => (palette.shadow, 1.2, 24.0),
            Finish::Plain => (palette.shadow, 1.0, 12.0),
        };
        let reach = self.size * Textures::BLUR_REACH * spread;
        let node = Node {
            left: px(-reach.x),
            right: px(-reach.x),
            top: px(drop - reach.y),
            bottom: px(-drop - reach.y),
            ..covering()
        };
        (
            node,
            ImageNode::new(self.look.textures.blur.clone())
                .with_color(colour)
                .with_mode(NodeImageMode::Stretch),
        )
    }

    fn write_value(&self, middle: &mut ChildSpawnerCommands) {
        let (look, value, room) = (self.look, self.card.value, self.size.x * 0.86);
        if value.is_whole() {
            let digits = value.pretty();
            middle.spawn(look.text(&digits, self.ink(self.size.x * 0.6).fitting(&digits, room)));
            return;
        }
        let sign = if value.is_negative() { "−" } else { "" };
        let (above, below) =
            (value.numerator().unsigned_abs().to_string(), value.denominator().to_string());
        let longer = if above.len() > below.len() { &above } else { &below };
        let style = self.ink(self.size.x * 0.38).fitting(&format!("{sign}{longer}"), room);
        let bar = Node {
            width: px(style.size * (width_in_ems(longer) + 0.2).max(1.05)),
            height: px((style.size / 12.0).max(1.0)),
            border_radius: BorderRadius::MAX,
            ..default()
        };
        let stack = children![
            look.text(&above, style),
            (bar, BackgroundColor(look.palette.ink)),
            look.text(&below, style)
        ];
        let mut fraction = middle.spawn(Node { bottom: px(self.size.y * 0.04), ..row(2.0) });
        if value.is_negative() {
            fraction.with_child(look.text(sign, style));
        }
        fraction.with_child((column(0.0), stack));
    }

    fn write_formula(&self, card: &mut ChildSpawnerCommands) {
        // The last card's formula is written large, under the table.
        if self.finish == Finish::Golden {
            return;
        }
        let (spaced, room) = (self.card.formula.pretty(), self.size.x - 16.0);
        let style = self
            .look
            .body()
            .coloured(self.look.palette.muted_ink)
            .at_most(self.size.x * 0.11 * self.look.text_scale);
        let formula = if width_in_ems(&spaced) * style.size > room {
            spaced.replace(' ', "")
        } else {
            spaced
        };
        let node = Node { top: Val::Auto, bottom: px(self.size.y * 0.05), ..covering() };
        card.spawn((node, children![self.look.text(&formula, style.fitting(&formula, room))]));
    }

    fn write_corners(&self, card: &mut ChildSpawnerCommands, value: u32) {
        let (Some(suit), 1..=13) = (self.suit, value) else { return };
        let look = self.look;
        let rank =
            ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"][value as usize - 1];
        let style = self
            .ink(self.size.x * 0.16)
            .coloured([look.palette.ink, look.palette.red_ink][suit % 2]);
        let (near, far) = (px(self.size.x * 0.07), Val::Auto);
        for (start, end, turn) in [(near, far, Rot2::IDENTITY), (far, near, Rot2::PI)] {
            let node = Node { left: start, top: start, right: end, bottom: end, ..covering() };
            let pip = look.symbol(['♠', '♥', '♣', '♦'][suit % 4], style.at_most(style.size * 0.8));
            card.spawn((
                node,
                UiTransform::from_rotation(turn),
                children![look.text(rank, style), pip],
            ));
        }
    }

    fn pin_badge(&self, card: &mut ChildSpawnerCommands) {
        let Some(badge) = &self.badge else { return };
        let look = self.look;
        if self.finish == Finish::Golden {
            let node = Node { top: Val::Auto, bottom: px(self.size.y * 0.06), ..covering() };
            card.spawn((node, children![look.text(badge, self.ink(self.size.x * 0.16))]));
        } else {
            let tab = Node {
                padding: UiRect::axes(px(12), px(3)),
                border_radius: BorderRadius::MAX,
                ..row(0.0)
            };
            let text = look.text(badge, look.small().bold().coloured(look.palette.on_accent));
            let node = Node { top: px(-8), bottom: Val::Auto, ..covering() };
            card.spawn((
                node,
                children![(tab, BackgroundColor(look.palette.accent), children![text])],
            ));
        }
    }
}
