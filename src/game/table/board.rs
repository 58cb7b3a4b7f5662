//! The board over the cards of a mode for learning: the target or the plan, and a note from the mode.

use bevy::prelude::*;

use super::layout::{Board, ShowTable, is_learning};
use super::{miniature::Sketch, puzzle::Puzzle, scoring::RoundState};
use crate::game::ui::prelude::*;
use crate::play::view::Showing;
use crate::text::say;

const BOARD_WIDTH: f32 = 900.0;
const PICTURE_WIDTH: f32 = 340.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<BoardNote>().add_systems(Update, show_board.in_set(ShowTable));
}

/// The mode's plugin writes it in every frame, in `Phase::Narrate`.
#[derive(Resource, Default)]
pub struct BoardNote(pub Option<String>);

/// What the board shows.
#[derive(Component, Clone, Default, PartialEq)]
struct Chalked {
    goal: String,
    sketch: Option<Sketch>,
    note: Option<String>,
}

fn show_board(
    mut commands: Commands,
    board: Single<(Entity, Option<&Chalked>), With<Board>>,
    (puzzle, theme, state): (Res<Puzzle>, Res<Theme>, Res<State<RoundState>>),
    mut note: ResMut<BoardNote>,
) {
    let attempt = puzzle.attempt();
    let (board, shown) = *board;
    let note = note.0.take();
    // The recap of a win needs the room.
    let wanted = if state.get().0 == Showing::Won || !is_learning(&puzzle) {
        Chalked::default()
    } else {
        let goal = say!(theme.language, "make-target", target = puzzle.target());
        Chalked { goal, sketch: attempt.plan().map(Sketch::of_plan), note }
    };
    if shown == Some(&wanted) {
        return;
    }
    if let Some(note) = wanted.note.clone().filter(|_| attempt.round.moves().is_empty()) {
        commands.trigger(Announce(note));
    }
    let mut board = commands.entity(board);
    board.despawn_children().insert(wanted.clone());
    if !wanted.goal.is_empty() {
        board.with_children(|board| chalk(board, &theme, &wanted));
    }
}

fn chalk(board: &mut Parent, theme: &Theme, wanted: &Chalked) {
    let node = Node { width: px(BOARD_WIDTH), height: percent(100), ..row(20.0) };
    board.spawn(theme.panel(node)).with_children(|panel| {
        let mut picture = panel.spawn(row(0.0).wide(PICTURE_WIDTH));
        let goal = text(&wanted.goal, theme.title().at_most(56.0).within(PICTURE_WIDTH));
        match &wanted.sketch {
            Some(sketch) => picture.with_children(|parts| sketch.spawn(parts, theme, 70.0)),
            None => picture.with_child(goal),
        };
        if let Some(note) = &wanted.note {
            let style = theme.body().at_most(theme.by_text_size(21.0, 24.0));
            panel.spawn(theme.prose(note, style, BOARD_WIDTH - PICTURE_WIDTH - 60.0, 3.0));
        }
    });
}
