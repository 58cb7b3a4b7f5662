//! A stop at the table: how far it has come.

use bevy::prelude::*;

use crate::game::frame::Screen;
use crate::game::table::prelude::*;
use crate::game::table::top_bar::{FillBar, ScoreSlot};
use crate::game::ui::{Figure, Theme};
use crate::play::{MOST_STARS, Run, Stop};
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Table), fill_bar.after(FillBar).in_set(FillTable))
        .add_systems(Update, show_progress.in_set(ShowTable));
}

#[derive(Component)]
struct Progress;

fn fill_bar(
    mut commands: Commands,
    standing: Single<Entity, With<ScoreSlot>>,
    (theme, puzzle): (Res<Theme>, Res<Puzzle>),
) {
    if let Run::Journey(_) = puzzle.run() {
        let style = theme.body().coloured(theme.palette.accent_ink);
        commands.spawn((Progress, theme.figure(Figure::default(), style), ChildOf(*standing)));
    }
}

fn show_progress(
    figure: Single<&mut Figure, With<Progress>>,
    puzzle: Res<Puzzle>,
    theme: Res<Theme>,
) {
    let Run::Journey(journey) = puzzle.run() else { return };
    let stars =
        (0..MOST_STARS).map(|star| if star < journey.stars() { '★' } else { '☆' }).collect();
    let hand =
        say!(theme.language, "journey-hand-of", number = journey.slot + 1, all = Stop::HANDS);
    figure.into_inner().set_if_neq(Figure::new(stars, hand));
}
