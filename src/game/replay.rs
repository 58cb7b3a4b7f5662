//! Plays the solution on show, a step at a time, until the player takes over.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::frames::Pace;
use super::puzzle::{Combine, Puzzle, Rewind, TableEvent};
use super::{Phase, action::Action, modes::Session, screens::Screen};
use crate::play::Move;

const SECONDS_A_STEP: f32 = 1.5;
/// An example opens with a sentence to read.
const SECONDS_BEFORE_AN_EXAMPLE: f32 = 3.5;

pub fn plugin(app: &mut App) {
    app.init_resource::<Replay>()
        .add_systems(
            PreUpdate,
            (start_or_stop, play_next_step.run_if(in_state(Screen::Table)))
                .chain()
                .in_set(Phase::Interpret),
        )
        .add_systems(PreUpdate, start_example.in_set(Phase::Listen));
}

#[derive(Resource, Default)]
pub struct Replay {
    moves: VecDeque<Move>,
    seconds_to_next: f32,
}

impl Replay {
    fn of_answer(puzzle: &Puzzle, seconds_to_next: f32) -> Self {
        let moves = puzzle.shown_answer().and_then(|formula| puzzle.round.moves_for(formula));
        Self { moves: moves.unwrap_or_default().into(), seconds_to_next }
    }

    /// The move about to be played.
    pub fn coming(&self) -> Option<Move> {
        self.moves.front().copied()
    }
}

fn start_or_stop(
    mut actions: MessageReader<Action>,
    (puzzle, time): (Res<Puzzle>, Res<Time<Real>>),
    mut replay: ResMut<Replay>,
    mut rewinds: MessageWriter<Rewind>,
) {
    for &action in actions.read() {
        if action == Action::ShowSteps && puzzle.answer.is_some() {
            // This frame's delta passed before the press, and is about to be taken off.
            *replay = Replay::of_answer(&puzzle, SECONDS_A_STEP + time.delta_secs());
            rewinds.write(Rewind);
        } else if action.touches_cards()
            || matches!(action, Action::Hint | Action::Answers | Action::Next)
        {
            *replay = Replay::default();
        }
    }
}

fn play_next_step(
    time: Res<Time<Real>>,
    mut replay: ResMut<Replay>,
    mut pace: ResMut<Pace>,
    mut combines: MessageWriter<Combine>,
) {
    let Some(with) = replay.coming() else { return };
    pace.keep_ticking();
    replay.seconds_to_next -= time.delta_secs();
    if replay.seconds_to_next <= 0.0 {
        replay.moves.pop_front();
        replay.seconds_to_next = SECONDS_A_STEP;
        combines.write(Combine { with, by_player: false });
    }
}

fn start_example(
    mut events: MessageReader<TableEvent>,
    puzzle: Res<Puzzle>,
    session: Res<Session>,
    mut replay: ResMut<Replay>,
) {
    if events.read().filter(|event| matches!(event, TableEvent::Dealt)).count() > 0 {
        let teaching = session.technique_on_show(&puzzle).is_some();
        *replay = if teaching {
            Replay::of_answer(&puzzle, SECONDS_BEFORE_AN_EXAMPLE)
        } else {
            default()
        };
    }
}
