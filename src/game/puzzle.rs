//! The `Puzzle` resource: the one truth about the table, and the only place where moves are made.

use bevy::prelude::*;

use super::remarks::Warning;
use super::{Phase, action::Action, player::Player, screens::Screen};
use crate::play::{Attempt, Move, MoveError};
use crate::text::Explain;

pub fn plugin(app: &mut App) {
    app.add_message::<Combine>()
        .add_message::<Rewind>()
        .add_message::<TableEvent>()
        .add_systems(PreUpdate, count_seconds.run_if(in_state(Screen::Table)).in_set(Phase::Tick))
        .add_systems(PreUpdate, (obey_buttons, combine_cards).chain().in_set(Phase::Play));
}

#[derive(Resource, Deref, DerefMut)]
pub struct Puzzle(pub Attempt);

/// Asks for two cards to be made into one.
#[derive(Message, Clone, Copy, Debug)]
pub struct Combine {
    pub with: Move,
    /// False when the game is showing a solution.
    pub by_player: bool,
}

/// Asks for the hand as dealt, ahead of this frame's `Combine`s.
#[derive(Message)]
pub struct Rewind;

/// Something that has happened to the puzzle.
#[derive(Message, Clone, Copy, Debug)]
pub enum TableEvent {
    Dealt,
    Combined(Combine),
    Undone(Move),
    Redone(Move),
    Reset,
    Rewound,
    Answered { index: usize, of: usize },
    Hinted,
}

impl TableEvent {
    pub fn moves_cards(self) -> bool {
        !matches!(self, Self::Answered { .. } | Self::Hinted)
    }
}

/// Time spent in another window is not time spent on the hand.
fn count_seconds(
    time: Res<Time<Real>>,
    window: Single<&Window>,
    mut was_away: Local<bool>,
    mut puzzle: ResMut<Puzzle>,
) {
    let ledger = &mut puzzle.bypass_change_detection().ledger;
    if !std::mem::replace(&mut *was_away, !window.focused) && !ledger.won {
        ledger.seconds += time.delta_secs_f64();
    }
}

fn obey_buttons(
    mut actions: MessageReader<Action>,
    mut puzzle: ResMut<Puzzle>,
    mut events: MessageWriter<TableEvent>,
) {
    for action in actions.read() {
        let event = match action {
            Action::Undo => puzzle.round.undo().map(TableEvent::Undone),
            Action::Redo => puzzle.round.redo().map(TableEvent::Redone),
            Action::Hint => puzzle.take_hint().then_some(TableEvent::Hinted),
            Action::Answers => Some(TableEvent::Answered {
                index: puzzle.next_answer(),
                of: puzzle.solutions.len(),
            }),
            Action::Reset => {
                puzzle.round.reset();
                puzzle.answer = None;
                Some(TableEvent::Reset)
            }
            _ => None,
        };
        if let Some(event) = event {
            announce(event, &mut puzzle, &mut events);
        }
    }
}

fn combine_cards(
    mut rewinds: MessageReader<Rewind>,
    mut combines: MessageReader<Combine>,
    mut puzzle: ResMut<Puzzle>,
    player: Res<Player>,
    mut events: MessageWriter<TableEvent>,
    mut warnings: MessageWriter<Warning>,
) {
    for _ in rewinds.read() {
        puzzle.round.reset();
        announce(TableEvent::Rewound, &mut puzzle, &mut events);
    }
    for &combine in combines.read() {
        match puzzle.round.play(combine.with) {
            Ok(()) => announce(TableEvent::Combined(combine), &mut puzzle, &mut events),
            Err(MoveError::Refused(refusal)) => {
                warnings.write(Warning(refusal.explain(player.language())));
            }
            Err(MoveError::NoSuchCards) => {}
        }
    }
}

fn announce(event: TableEvent, puzzle: &mut Puzzle, events: &mut MessageWriter<TableEvent>) {
    if event.moves_cards() {
        puzzle.hint = None;
    }
    events.write(event);
}
