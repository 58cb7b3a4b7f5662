//! A stop at the table: the board with the plan and how to spot the idea, and how far the stop has come.

use bevy::prelude::*;

use crate::game::frame::{Phase, Screen};
use crate::game::table::layout::{Board, FillTable, ShowTable};
use crate::game::table::top_bar::{FillBar, ScoreSlot};
use crate::game::table::{
    miniature::Sketch, narrator::ModeWords, puzzle::Puzzle, scoring::RoundState,
};
use crate::game::ui::{Announce, Figure, Layout, Theme, row, text};
use crate::play::{Help, MOST_STARS, Outcome, Run, Stop, view::Showing};
use crate::text::say;

const BOARD_WIDTH: f32 = 900.0;
const PICTURE_WIDTH: f32 = 340.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Table), fill_bar.after(FillBar).in_set(FillTable))
        .add_systems(Update, narrate.in_set(Phase::Narrate))
        .add_systems(Update, (show_progress, show_board).in_set(ShowTable));
}

#[derive(Component)]
struct Progress;

/// What the board shows.
#[derive(Component, Clone, Default, PartialEq)]
struct Chalked {
    goal: String,
    sketch: Option<Sketch>,
    reminder: Option<String>,
}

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

fn narrate(puzzle: Res<Puzzle>, theme: Res<Theme>, mut words: ResMut<ModeWords>) {
    let Run::Journey(journey) = puzzle.run() else { return };
    let attempt = puzzle.attempt();
    words.heading = Some(journey.stop.stop().title(theme.language));
    words.advice = match attempt.outcome {
        Outcome::Won(_) | Outcome::Shown if attempt.scorecard.is_forfeited() => {
            Some("journey-seen-answer")
        }
        Outcome::Won(_) if journey.is_over() => Some("journey-won-last"),
        Outcome::Won(_) => Some("journey-won"),
        _ => None,
    }
    .map(|message_id| theme.say(message_id));
}

fn show_board(
    mut commands: Commands,
    board: Single<(Entity, Option<&Chalked>), With<Board>>,
    (puzzle, theme, state): (Res<Puzzle>, Res<Theme>, Res<State<RoundState>>),
) {
    let Run::Journey(journey) = puzzle.run() else { return };
    let attempt = puzzle.attempt();
    let (board, shown) = *board;
    // The recap of a win needs the room.
    let wanted = if state.get().0 == Showing::Won {
        Chalked::default()
    } else {
        Chalked {
            goal: say!(theme.language, "make-target", target = puzzle.target()),
            sketch: attempt.plan().map(Sketch::of_plan),
            reminder: (attempt.help() <= Help::Reminder)
                .then(|| journey.idea().how_to_spot(theme.language)),
        }
    };
    if shown == Some(&wanted) {
        return;
    }
    if let Some(reminder) = wanted.reminder.clone().filter(|_| attempt.round.moves().is_empty()) {
        commands.trigger(Announce(reminder));
    }
    let mut board = commands.entity(board);
    board.despawn_children().insert(wanted.clone());
    if wanted.goal.is_empty() {
        return;
    }
    board.with_children(|board| {
        let node = Node { width: px(BOARD_WIDTH), height: percent(100), ..row(20.0) };
        board.spawn(theme.panel(node)).with_children(|panel| {
            let mut picture = panel.spawn(row(0.0).wide(PICTURE_WIDTH));
            let goal = text(&wanted.goal, theme.title().at_most(56.0).within(PICTURE_WIDTH));
            match &wanted.sketch {
                Some(sketch) => picture.with_children(|parts| sketch.spawn(parts, &theme, 70.0)),
                None => picture.with_child(goal),
            };
            if let Some(reminder) = &wanted.reminder {
                let style = theme.body().at_most(theme.by_text_size(21.0, 24.0));
                panel.spawn(theme.prose(reminder, style, BOARD_WIDTH - PICTURE_WIDTH - 60.0, 3.0));
            }
        });
    });
}
