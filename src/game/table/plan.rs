//! Shows a hint's plan: a dashed frame round the cards that go together, and the last step as a picture.

use bevy::prelude::*;

use super::card_layout::CardLayout;
use super::cards::DealCards;
use super::layout::{CardRow, OperatorRow, ShowTable, is_on_journey, is_projecting};
use super::miniature::Sketch;
use super::{answers::AnswerList, puzzle::Puzzle};
use crate::game::ui::{Parent, Theme, Unspoken, dashes, rounded, row, text};
use crate::play::{Plan, Round, Side};
use crate::text::say;

/// From a card's edge to its frame. Two frames fit in the gap between cards.
const CLEARANCE: f32 = 11.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_plan.after(DealCards).in_set(ShowTable));
}

/// A part of the picture of this plan.
#[derive(Component, Clone, PartialEq)]
struct Drawn(Plan, CardLayout);

/// The first and last place of each stretch of the side's cards that has no other card in it.
fn stretches(side: &Side, round: &Round) -> Vec<(usize, usize)> {
    let are_neighbours =
        |&one: &usize, &next: &usize| (one + 1..next).all(|it| round.card(it).is_none());
    side.places.chunk_by(are_neighbours).map(|run| (run[0], run[run.len() - 1])).collect()
}

fn show_plan(
    mut commands: Commands,
    (cards, operators): (
        Single<(Entity, &CardLayout), With<CardRow>>,
        Single<Entity, With<OperatorRow>>,
    ),
    parts: Query<(Entity, &Drawn)>,
    (puzzle, theme, list): (Res<Puzzle>, Res<Theme>, Res<AnswerList>),
) {
    let plan = puzzle.attempt().plan().filter(|_| puzzle.is_open() && !list.is_open);
    let wanted = plan.map(|plan| Drawn(plan.clone(), *cards.1));
    if parts.iter().next().map(|(_, drawn)| drawn) == wanted.as_ref() {
        return;
    }
    parts.iter().for_each(|(part, _)| commands.entity(part).despawn());
    let Some(drawn) = wanted else { return };
    let anchor = Node { position_type: PositionType::Absolute, ..row(0.0) };
    commands
        .spawn((drawn.clone(), anchor.clone(), Unspoken, ZIndex(2), ChildOf(cards.0)))
        .with_children(|anchor| {
            let colours = [theme.palette.accent, theme.palette.confetti[2]];
            for (side, colour) in drawn.0.sides.iter().filter(|side| !side.is_kept()).zip(colours) {
                let stretches = stretches(side, &puzzle.attempt().round);
                let value = side.value.pretty();
                // Cards that go together but lie apart each name the whole group.
                let words = if stretches.len() == 1 {
                    say!(theme.language, "plan-make", value = value)
                } else {
                    let cards =
                        side.places.iter().filter_map(|&place| puzzle.attempt().round.card(place));
                    format!(
                        "{} → {value}",
                        cards.map(|it| it.value.pretty()).collect::<Vec<_>>().join(", ")
                    )
                };
                for stretch in stretches {
                    spawn_frame(
                        anchor,
                        &theme,
                        &puzzle,
                        &drawn.1,
                        (words.clone(), colour),
                        stretch,
                    );
                }
            }
        });
    // The Journey has it on its board, and larger.
    if !is_on_journey(&puzzle) {
        let beside = Node { left: percent(50), margin: px(228).left(), ..anchor };
        let mut place = commands.spawn((drawn.clone(), beside, ChildOf(*operators)));
        place.with_children(|place| Sketch::of_plan(&drawn.0).spawn(place, &theme, 46.0));
    }
}

fn spawn_frame(
    anchor: &mut Parent,
    theme: &Theme,
    puzzle: &Puzzle,
    layout: &CardLayout,
    (words, colour): (String, Color),
    (first, last): (usize, usize),
) {
    let (from, to, palette) = (layout.centre_of(first), layout.centre_of(last), theme.palette);
    let size = to - from + layout.size + 2.0 * CLEARANCE;
    let corner = from.midpoint(to) - size / 2.0;
    let frame = Node {
        position_type: PositionType::Absolute,
        left: px(corner.x),
        top: px(corner.y),
        ..rounded(size.x, size.y, 0.0)
    };
    anchor.spawn(frame).with_children(|frame| {
        dashes(frame, size, (layout.size.x * 0.12 + CLEARANCE).round(), colour);
        // At the bottom, since a picked card rises and wears its own badge on top.
        let bottom = px(if is_projecting(puzzle) { 0 } else { -13 });
        let (padding, border_radius) = (UiRect::axes(px(12), px(3)), BorderRadius::MAX);
        let tag = Node {
            position_type: PositionType::Absolute,
            bottom,
            padding,
            border_radius,
            ..default()
        };

        let style =
            theme.body().bold().at_most(19.0).coloured(palette.on_accent).within(size.x - 24.0);
        frame.spawn((text(&words, style), tag, BackgroundColor(colour)));
    });
}
