//! A log line for each thing that happens, for bug reports and end-to-end tests.

use bevy::prelude::*;

use super::platform::voice::Speak;
use super::table::{puzzle::Happened, puzzle::Puzzle, selection::Selected};
use super::ui::Warning;
use crate::play::{Event, StopResult};
use crate::rules::Step;

pub fn plugin(app: &mut App) {
    app.add_observer(|_: On<Selected>| debug!(event = "select"))
        .add_observer(|warning: On<Warning>| debug!(event = "warn", reason = warning.0))
        .add_observer(|speak: On<Speak>| debug!(event = "speak", words = speak.words))
        .add_observer(log_event);
}

fn log_event(happened: On<Happened>, puzzle: Res<Puzzle>) {
    let goal = puzzle.attempt().rules().target();
    let step_asked = || {
        let Step { left, operator, right, .. } = puzzle.attempt().asking()?.said.step;
        Some(format!("{left} {} {right}", operator.ascii()))
    };
    match &happened.0 {
        Event::Dealt(hand) => debug!(event = "deal", cards = hand.to_string(), goal),
        Event::Combined(with) => {
            let (left, right) = (with.left + 1, with.right + 1);
            debug!(event = "combine", left, operator = %with.operator.ascii(), right);
        }
        Event::Asked => debug!(event = "ask", step = step_asked()),
        Event::Slipped => debug!(event = "slip", step = step_asked()),
        Event::Undone(_) => debug!(event = "undo"),
        Event::Redone(_) => debug!(event = "redo"),
        Event::Reset => debug!(event = "reset"),
        Event::Answered { index, of } => debug!(event = "answer", index = index + 1, of),
        Event::Hinted => debug!(event = "hint"),
        Event::Won { formula, points } => debug!(event = "win", formula, points),
        Event::Lost { formula } => debug!(event = "lose", formula),
        Event::StopEnded(StopResult { stop, stars, .. }) => {
            debug!(event = "stop", key = stop.stop().key, stars)
        }
        _ => {}
    }
}
