//! A log line for each thing that happens, for bug reports and end-to-end tests.

use bevy::prelude::*;

use super::puzzle::{Puzzle, TableEvent};
use super::{Phase, remarks::Warning, scoring::Outcome, selection::Selected};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, log_events.in_set(Phase::Listen));
}

fn log_events(
    puzzle: Res<Puzzle>,
    mut selections: MessageReader<Selected>,
    mut events: MessageReader<TableEvent>,
    mut warnings: MessageReader<Warning>,
    mut outcomes: MessageReader<Outcome>,
) {
    for _ in selections.read() {
        debug!(event = "select");
    }
    for event in events.read() {
        match *event {
            TableEvent::Dealt => debug!(event = "deal", cards = puzzle.round.hand().to_string()),
            TableEvent::Combined(combine) => {
                let (left, right) = (combine.with.left + 1, combine.with.right + 1);
                debug!(event = "combine", left, operator = %combine.with.operator.ascii(), right);
            }
            TableEvent::Undone(_) => debug!(event = "undo"),
            TableEvent::Redone(_) => debug!(event = "redo"),
            TableEvent::Reset => debug!(event = "reset"),
            TableEvent::Answered { index, of } => debug!(event = "answer", index = index + 1, of),
            TableEvent::Hinted => debug!(event = "hint"),
            TableEvent::Rewound => {}
        }
    }
    for Warning(reason) in warnings.read() {
        debug!(event = "warn", reason);
    }
    for outcome in outcomes.read() {
        let formula = puzzle.round.last_card().map(|card| card.formula.to_string());
        match outcome {
            Outcome::Won(win) => debug!(event = "win", formula, points = win.points),
            Outcome::Lost => debug!(event = "lose", formula),
        }
    }
}
