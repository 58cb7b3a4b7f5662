//! A bar and a line chart, built from plain nodes.

use bevy::prelude::*;

use super::drawing::{line, placed};
use super::layout::row;
use super::theme::Theme;
use super::typography::text;
use super::widgets::Parent;

const GRID_STEP: f32 = 100.0;
const STROKE: f32 = 4.0;

/// A track `width` long, filled to `share`.
pub fn bar(theme: &Theme, share: f32, width: f32) -> impl Bundle + use<> {
    coloured_bar(theme, share, Vec2::new(width, 14.0), theme.palette.accent_ink)
}

pub fn coloured_bar(theme: &Theme, share: f32, size: Vec2, colour: Color) -> impl Bundle + use<> {
    let pill = |width: f32| Node {
        width: px(width),
        height: px(size.y),
        border_radius: BorderRadius::MAX,
        flex_shrink: 0.0,
        ..default()
    };
    let filled = if share > 0.0 { (size.x * share.min(1.0)).max(size.y) } else { 0.0 };
    let fill = (pill(filled), BackgroundColor(colour));
    (pill(size.x), BackgroundColor(theme.palette.faint), children![fill])
}

/// Two or more values at even steps, with a label under each end.
pub fn line_chart(theme: &Theme, parent: &mut Parent, values: &[f32], size: Vec2, ends: [&str; 2]) {
    let lowest = (values.iter().copied().fold(f32::MAX, f32::min) / GRID_STEP).floor() * GRID_STEP;
    let highest =
        ((values.iter().copied().fold(f32::MIN, f32::max) / GRID_STEP).floor() + 1.0) * GRID_STEP;
    let height_of = |value: f32| size.y * (highest - value) / (highest - lowest);
    let point = |index: usize| {
        Vec2::new(size.x * index as f32 / (values.len() - 1) as f32, height_of(values[index]))
    };

    let margin = UiRect::left(px(60));
    parent
        .spawn(Node {
            width: px(size.x),
            height: px(size.y),
            margin,
            flex_shrink: 0.0,
            ..default()
        })
        .with_children(|chart| {
            for value in [lowest, lowest.midpoint(highest), highest] {
                let height = height_of(value);
                chart.spawn((
                    placed(Vec2::new(size.x / 2.0, height), Vec2::new(size.x, 1.5)),
                    BackgroundColor(theme.palette.faint),
                ));
                let label = text(&format!("{value:.0}"), theme.small());
                chart.spawn((
                    placed(Vec2::new(-42.0, height), Vec2::new(70.0, 30.0)),
                    children![label],
                ));
            }
            for index in 1..values.len() {
                chart.spawn(line(point(index - 1), point(index), STROKE, theme.palette.accent_ink));
            }
        });
    let axis = Node {
        width: px(size.x),
        margin,
        justify_content: JustifyContent::SpaceBetween,
        ..row(0.0)
    };
    parent.spawn((axis, children![text(ends[0], theme.small()), text(ends[1], theme.small())]));
}
