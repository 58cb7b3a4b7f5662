//! The usual time for a sprint hand, as a bar for each of the latest weeks.

use bevy::prelude::*;

use crate::game::ui::{bar, prelude::*};
use crate::play::Pace;
use crate::text::say;

pub fn spawn_weeks(parent: &mut Parent, theme: &Theme, weeks: &[Pace], size: Vec2) {
    let style = theme.small().at_most(15.0);
    let slowest = weeks.iter().filter_map(|week| week.median_seconds).fold(1.0, f64::max);
    let node = column(2.0).wide(size.x).tall(size.y).padded(px(10).all()).packed();
    parent.spawn(theme.panel(node)).with_children(|panel| {
        panel.spawn(theme.prose(&theme.say("review-weeks"), style.bold(), size.x - 20.0, 2.0));
        for (weeks_ago, week) in weeks.iter().rev().enumerate() {
            let name = match weeks_ago {
                0 => theme.say("progress-this-week"),
                _ => say!(
                    theme.language,
                    "progress-week",
                    month = week.monday.month(),
                    day = week.monday.day()
                ),
            };
            let figure = match (week.median_seconds, week.hands) {
                (Some(seconds), hands) => say!(
                    theme.language,
                    "review-pace",
                    seconds = seconds.round().max(1.0),
                    hands = hands
                ),
                (None, 0) => "–".into(),
                (None, hands) => say!(theme.language, "review-pace-too-few", hands = hands),
            };
            let share = week.median_seconds.map_or(0.0, |seconds| seconds / slowest) as f32;
            let words = children![cell(&name, style, 74.0), cell(&figure, style, size.x - 98.0)];
            let shown = if share > 0.0 { Visibility::Inherited } else { Visibility::Hidden };
            let parts = children![(row(4.0), words), (bar(theme, share, size.x - 20.0), shown)];
            panel.spawn((column(1.0).growing(), Spoken(format!("{name}: {figure}")), parts));
        }
    });
}
