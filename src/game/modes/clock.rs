//! The clock of a sprint or of the projector's timer.

use bevy::prelude::*;

use crate::game::table::{layout::ShowTable, puzzle::Puzzle};
use crate::game::ui::{Layout, Theme, clock_text, row, set_text, text};
use crate::play::Run;

const SECONDS_TO_HURRY: f64 = 10.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_clock.in_set(ShowTable));
}

#[derive(Component)]
struct Clock;

/// Of a fixed width, so that nothing beside it moves as it ticks.
pub fn clock(theme: &Theme) -> impl Bundle + use<> {
    let node = row(0.0).wide(theme.title().size * 3.0);
    (node, children![(Clock, text("", theme.title()))])
}

fn show_clock(
    clock: Single<(&mut Text, &mut TextColor), With<Clock>>,
    puzzle: Res<Puzzle>,
    theme: Res<Theme>,
) {
    let (mut text, mut colour) = clock.into_inner();
    let palette = theme.palette;
    let status = puzzle.run().status();
    let seconds = match puzzle.run() {
        Run::Sprint(sprint) if status.call.is_none() => sprint.clock(),
        Run::Projector(projector) => projector.seconds_left,
        _ => status.countdown.unwrap_or(0.0),
    };
    set_text(&mut text, &clock_text(seconds));
    let counts_up = status.stopwatch.is_some() && status.call.is_none();
    let ink =
        if seconds <= SECONDS_TO_HURRY && !counts_up { palette.warning } else { palette.text };
    colour.set_if_neq(TextColor(ink));
}
