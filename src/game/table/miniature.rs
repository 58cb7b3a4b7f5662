//! Small pictures of cards: a hand in a row, and the last step of a plan with a slot for what is missing.

use bevy::prelude::*;

use crate::game::ui::{Art, Parent, Spoken, Theme, dashes, rounded, row, text};
use crate::play::Achievement;
use crate::play::view::{Side, Sketch};
use crate::rules::Hand;

/// `width` is one card's. Cards that are not `bright` are only outlined.
pub fn small_hand(parent: &mut Parent, theme: &Theme, hand: Hand, width: f32, bright: bool) {
    let palette = theme.palette;
    let (paper, ink) =
        if bright { (palette.card_bottom, palette.ink) } else { (palette.well, palette.muted) };
    parent.spawn((row(width / 8.0), Spoken(hand.to_string()))).with_children(|cards| {
        for card in hand.cards() {
            let style = theme.heading().at_most(width * 0.68).coloured(ink).within(width - 2.0);
            let node = rounded(width, (width * 1.34).round(), width * 0.15);
            cards.spawn((node, BackgroundColor(paper), children![text(&card.to_string(), style)]));
        }
    });
}

pub fn badge(achievement: Achievement) -> Art {
    Art::new(format!("badges/{}", achievement.name()))
}

/// The target, as it will lie on the table after a win.
pub fn gold_card(theme: &Theme, target: &str, width: f32) -> impl Bundle + use<> {
    let palette = theme.palette;
    let style =
        theme.heading().at_most(width * 0.68).coloured(palette.on_accent).within(width - 6.0);
    let node = rounded(width, (width * 1.34).round(), width * 0.14);
    (node, BackgroundColor(palette.accent), children![text(target, style)])
}

/// `width` is one card's; the whole is at most five times that.
pub fn spawn_sketch(parent: &mut Parent, theme: &Theme, sketch: &Sketch, width: f32) {
    let palette = theme.palette;
    let size = Vec2::new(width, width * 1.34).round();
    let style = theme.heading().at_most(width * 0.62);
    let Sketch { left, sign, right, target } = sketch;
    let card = |parent: &mut Parent, side: &Side| {
        let node = rounded(size.x, size.y, width * 0.14);
        let number = |colour| text(&side.value, style.coloured(colour).within(width - 10.0));
        if side.is_missing {
            let mut slot = parent.spawn((node, children![number(palette.accent_ink)]));
            slot.with_children(|slot| dashes(slot, size, (width * 0.14).round(), palette.muted));
        } else {
            let paper = (BackgroundColor(palette.card_top), BorderColor::all(palette.aside));
            let node = Node { border: px(3).all(), ..node };
            parent.spawn((node, paper, children![number(palette.ink)]));
        }
    };
    let spoken = Spoken(format!("{} {sign} {} = {target}", left.value, right.value));
    parent.spawn((row(width * 0.12), spoken)).with_children(|step| {
        card(step, left);
        step.spawn(text(&sign.to_string(), style));
        card(step, right);
        step.spawn(text("=", style));
        step.spawn(gold_card(theme, target, width));
    });
}
