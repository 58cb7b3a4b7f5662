//! Shows a hint's plan: a dashed frame round the cards that go together, and the last step as a picture.

use bevy::prelude::*;

use super::card_layout::CardLayout;
use super::cards::DealCards;
use super::layout::{CardRow, OperatorRow, ShowTable, floating, has_large_cards, is_learning, tag};
use super::miniature::spawn_sketch;
use super::{answers::AnswerList, view::TableView};
use crate::game::ui::{Parent, Unspoken, dashes, row, text};
use crate::play::view::Sketch;
use crate::play::{Plan, view::PlanFrame};

/// From a card's edge to its frame. Two frames fit in the gap between cards.
const CLEARANCE: f32 = 11.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_plan.after(DealCards).in_set(ShowTable));
}

/// A part of the picture of this plan.
#[derive(Component, Clone, PartialEq)]
struct Drawn(Plan, CardLayout);

fn show_plan(
    mut commands: Commands,
    cards: Single<(Entity, &CardLayout), With<CardRow>>,
    operators: Single<Entity, With<OperatorRow>>,
    parts: Query<(Entity, &Drawn)>,
    (view, list): (TableView, Res<AnswerList>),
) {
    let hand = view.hand();
    let plan = hand.plan().filter(|_| !list.is_open);
    let wanted = plan.map(|plan| Drawn(plan.clone(), *cards.1));
    if parts.iter().next().map(|(_, drawn)| drawn) == wanted.as_ref() {
        return;
    }
    for (part, _) in &parts {
        commands.entity(part).despawn();
    }
    let Some(drawn) = wanted else { return };
    let anchor = Node { position_type: PositionType::Absolute, ..row(0.0) };
    commands
        .spawn((drawn.clone(), anchor.clone(), Unspoken, ZIndex(2), ChildOf(cards.0)))
        .with_children(|anchor| {
            for frame in hand.frames() {
                spawn_frame(anchor, &frame, &drawn.1, &view);
            }
        });
    // A mode for learning has it on its board, and larger.
    if !is_learning(&view.puzzle) {
        let beside = Node { left: percent(50), margin: px(228).left(), ..anchor };
        let mut place = commands.spawn((drawn.clone(), beside, ChildOf(*operators)));
        place.with_children(|place| {
            spawn_sketch(place, &view.theme, &Sketch::of_plan(&drawn.0), 46.0)
        });
    }
}

fn spawn_frame(anchor: &mut Parent, frame: &PlanFrame, layout: &CardLayout, view: &TableView) {
    let TableView { puzzle, theme, .. } = view;
    let palette = theme.palette;
    let colour = [palette.accent, palette.confetti[2]][frame.group];
    let from = layout.centre_of(*frame.places.start());
    let to = layout.centre_of(*frame.places.end());
    let size = to - from + layout.size + 2.0 * CLEARANCE;
    let corner = from.midpoint(to) - size / 2.0;
    let node = Node { left: px(corner.x), top: px(corner.y), ..floating(size, 0.0) };
    anchor.spawn(node).with_children(|parts| {
        dashes(parts, size, (layout.size.x * 0.12 + CLEARANCE).round(), colour);
        // At the bottom, since a picked card rises and wears its own badge on top.
        let bottom = px(if has_large_cards(puzzle) { 0 } else { -13 });
        let tag = Node { bottom, ..tag(12.0, 3.0) };
        let style =
            theme.body().bold().at_most(19.0).coloured(palette.on_accent).within(size.x - 24.0);
        parts.spawn((text(&frame.label, style), tag, BackgroundColor(colour)));
    });
}
