//! The board over the cards of a mode for learning: the target or the plan, and a note from the mode.

use bevy::prelude::*;

use super::demonstration::demonstrate;
use super::guide::GUIDE_WIDTH;
use super::layout::{Board, ShowTable, is_learning};
use super::miniature::{gold_card, small_hand, spawn_sketch};
use super::{narrator::TableWords, puzzle::Puzzle, scoring::RoundState};
use crate::game::read_aloud::Aloud;
use crate::game::ui::{Glide, prelude::*, tinted_art};
use crate::play::view::{Showing, Sketch};
use crate::rules::{Hand, Step};

const WIDTH: f32 = 920.0 - GUIDE_WIDTH;
const PICTURE_WIDTH: f32 = 350.0;
const GOAL_WIDTH: f32 = 70.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_board.in_set(ShowTable));
}

/// What the board shows.
#[derive(Component, Clone, PartialEq)]
struct Chalked {
    hand: Hand,
    target: String,
    sketch: Option<Sketch>,
    note: Option<String>,
    /// It is shown with things that move, in place of the hand.
    step: Option<Step>,
}

fn show_board(
    mut commands: Commands,
    board: Single<(Entity, Option<&Chalked>), With<Board>>,
    (puzzle, theme, state): (Res<Puzzle>, Res<Theme>, Res<State<RoundState>>),
    words: Res<TableWords>,
) {
    let attempt = puzzle.attempt();
    let (board, shown) = *board;
    // The recap of a win needs the room.
    let has_board = is_learning(&puzzle) && state.get().0 != Showing::Won;
    let wanted = has_board.then(|| Chalked {
        hand: attempt.round.hand(),
        target: puzzle.target(),
        sketch: attempt.plan().filter(|_| words.demonstration.is_none()).map(Sketch::of_plan),
        note: words.note.clone(),
        step: words.demonstration,
    });
    if shown == wanted.as_ref() {
        return;
    }
    commands.entity(board).despawn_children().remove::<Chalked>();
    let Some(wanted) = wanted else { return };
    if let Some(words) = wanted.note.clone().filter(|_| attempt.round.moves().is_empty()) {
        commands.trigger(Announce(words));
    }
    let is_new_hand = shown.is_none_or(|shown| shown.hand != wanted.hand);
    let mut board = commands.entity(board);
    board.with_children(|board| chalk(board, &theme, &wanted, is_new_hand)).insert(wanted);
}

fn chalk(board: &mut Parent, theme: &Theme, wanted: &Chalked, is_new_hand: bool) {
    let margin = px(GUIDE_WIDTH).left();
    let node = Node { margin, height: percent(100), ..row(14.0).wide(WIDTH) };
    board.spawn(theme.panel(node)).with_children(|panel| {
        let mut picture = panel.spawn(row(10.0).wide(PICTURE_WIDTH));
        picture.with_children(|picture| match &wanted.sketch {
            Some(sketch) => spawn_sketch(picture, theme, sketch, GOAL_WIDTH),
            None => spawn_goal(picture, theme, wanted, is_new_hand),
        });
        if let Some(words) = &wanted.note {
            let style = theme.body().at_most(theme.by_text_size(21.0, 24.0));
            panel.spawn((Aloud, theme.prose(words, style, WIDTH - PICTURE_WIDTH - 44.0, 3.0)));
        }
    });
}

/// What there is, an arrow, and the gold card that it is to become.
fn spawn_goal(picture: &mut Parent, theme: &Theme, wanted: &Chalked, is_new_hand: bool) {
    let width = (200.0 / wanted.hand.cards().len() as f32).min(52.0).floor();
    picture.spawn((row(0.0), Unspoken)).with_children(|start| match wanted.step {
        Some(step) => {
            demonstrate(start, theme, step, vec2(226.0, theme.by_text_size(116.0, 100.0)))
        }
        None => small_hand(start, theme, wanted.hand, width, true),
    });
    picture.spawn(tinted_art("icons/next", 26.0, theme.palette.muted));
    let goal = gold_card(theme, &wanted.target, GOAL_WIDTH);
    picture.spawn((goal, Unspoken)).insert_if(Glide::pop(0.45), || is_new_hand);
}
