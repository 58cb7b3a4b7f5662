//! Saying a result: while a step waits for it, this takes the place of the cards and the buttons.

mod entry;
mod equation;
mod pad;
mod picture;

use bevy::prelude::*;

use super::layout::{AskPanel, FillTable, MakesWayForAsking, ShowTable};
use super::{narrator::TableWords, puzzle::Puzzle, view::TableView};
use crate::game::frame::Screen;
use crate::game::read_aloud::Aloud;
use crate::game::ui::prelude::*;
use crate::play::view::{AskView, Tone};
pub use entry::{Entered, PressKey};
pub use equation::BlankCard;

const LINE_WIDTH: f32 = 900.0;

pub fn plugin(app: &mut App) {
    app.add_plugins((entry::plugin, equation::plugin, pad::plugin))
        .add_systems(OnEnter(Screen::Table), spawn_panel.in_set(FillTable))
        .add_systems(
            Update,
            (swap_regions, show_step.in_set(DrawStep), show_line).in_set(ShowTable),
        );
}

/// After this, there is a blank card if a step waits.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct DrawStep;

#[derive(Component)]
struct EquationRow;

#[derive(Component)]
struct PictureRow;

#[derive(Component)]
struct Line;

/// The step that is on show.
#[derive(Component, Default, PartialEq)]
struct Shown(Option<AskView>);

fn spawn_panel(mut commands: Commands, panel: Single<Entity, With<AskPanel>>, theme: Res<Theme>) {
    let style = theme.heading().at_most(28.0).wrapping().within(LINE_WIDTH * 1.7);
    let line = (Line, Aloud, text("", style), Node::DEFAULT.wide(LINE_WIDTH));
    commands.entity(*panel).insert(Shown::default()).with_children(|panel| {
        panel.spawn((EquationRow, row(0.0)));
        let easel = (PictureRow, Unspoken, row(0.0).wide(picture::SIZE.x).tall(picture::SIZE.y));
        let [back, help] = pad::SIDE_BUTTONS.map(|shortcut| pad::side_button(shortcut, &theme));
        panel.spawn((row(12.0), children![back, easel, help]));
        panel.spawn((column(0.0).tall(74.0), children![line]));
        pad::spawn(panel, &theme);
    });
}

fn swap_regions(
    mut regions: Query<(&mut Node, Has<AskPanel>), Or<(With<AskPanel>, With<MakesWayForAsking>)>>,
    puzzle: Res<Puzzle>,
) {
    for (mut node, is_the_panel) in &mut regions {
        show(&mut node, is_the_panel == puzzle.attempt().asking().is_some());
    }
}

fn show_step(
    mut commands: Commands,
    mut shown: Single<&mut Shown>,
    equation: Single<Entity, With<EquationRow>>,
    picture: Single<Entity, With<PictureRow>>,
    view: TableView,
) {
    if !shown.set_if_neq(Shown(view.hand().ask())) {
        return;
    }
    commands.entity(*equation).despawn_children();
    commands.entity(*picture).despawn_children();
    let Some(ask) = &shown.0 else { return };
    let theme = &view.theme;
    commands
        .entity(*equation)
        .with_children(|row| equation::spawn(row, theme, ask, view.puzzle.deck()));
    if let Some(drawing) = &ask.picture {
        commands.entity(*picture).with_children(|row| picture::spawn(row, theme, drawing));
    }
}

fn show_line(
    line: Single<(&mut Text, &mut TextColor), With<Line>>,
    (words, puzzle, theme): (Res<TableWords>, Res<Puzzle>, Res<Theme>),
) {
    let (mut text, mut colour) = line.into_inner();
    let (advice, tone) = &words.advice;
    let ink =
        if matches!(tone, Tone::Warning) { theme.palette.warning } else { theme.palette.text };
    set_text(&mut text, if puzzle.attempt().asking().is_some() { advice } else { "" });
    colour.set_if_neq(TextColor(ink));
}
