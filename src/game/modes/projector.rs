//! The projector's timer.

use bevy::prelude::*;

use super::{Bell, Session};
use crate::game::{Phase, action::Action};
use crate::play::Run;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, run_timer.in_set(Phase::Mode));
}

fn run_timer(
    mut actions: MessageReader<Action>,
    mut session: ResMut<Session>,
    mut was_running: Local<bool>,
    mut bells: MessageWriter<Bell>,
) {
    for _ in actions.read().filter(|&&action| action == Action::Timer) {
        if let Run::Projector(timer) = &mut session.run {
            timer.next_length();
        }
    }
    let timer = if let Run::Projector(timer) = session.run { timer } else { default() };
    let running = timer.seconds_left > 0.0;
    if std::mem::replace(&mut *was_running, running) && !running && timer.length > 0 {
        bells.write(Bell);
    }
}
