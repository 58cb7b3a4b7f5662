//! Sprint at the table: time for a solve, time off for a skip, and the review at the end.

use bevy::{prelude::*, window::WindowFocused};

use super::{Bell, Session};
use crate::game::screens::{Navigator, Screen};
use crate::game::typing::Typing;
use crate::game::{Phase, action::Action, player::Player, puzzle::Puzzle, scoring::Outcome};
use crate::play::Run;

pub fn plugin(app: &mut App) {
    app.add_message::<WindowFocused>()
        .add_systems(PreUpdate, (keep_count, finish, pause_when_left).chain().in_set(Phase::Mode));
}

fn keep_count(
    mut outcomes: MessageReader<Outcome>,
    mut actions: MessageReader<Action>,
    puzzle: Res<Puzzle>,
    mut session: ResMut<Session>,
    mut player: ResMut<Player>,
) {
    let solved =
        outcomes.read().filter(|outcome| matches!(outcome, Outcome::Won(win) if win.first)).count()
            > 0;
    let skipped =
        actions.read().filter(|&&action| action == Action::Next).count() > 0 && !puzzle.ledger.won;
    if (solved || skipped)
        && let Run::Sprint(sprint) = &mut session.run
        && !sprint.is_out_of_time()
    {
        if solved {
            sprint.solve();
            // At once, so that a best outlives a sprint that is never finished.
            player.store().record_sprint(&player.profile, puzzle.rules(), sprint.solved);
            player.progress.best_sprint = player.progress.best_sprint.max(sprint.solved);
        } else {
            sprint.skip(puzzle.round.hand());
        }
    }
}

fn finish(
    puzzle: Res<Puzzle>,
    mut session: ResMut<Session>,
    player: Res<Player>,
    mut typing: ResMut<Typing>,
    mut navigator: Navigator,
    mut bells: MessageWriter<Bell>,
) {
    let Run::Sprint(sprint) = &mut session.bypass_change_detection().run else { return };
    if sprint.finished || !sprint.is_out_of_time() {
        return;
    }
    sprint.finished = true;
    let hand = puzzle.round.hand();
    if !puzzle.ledger.won && sprint.missed.last() != Some(&hand) {
        sprint.missed.push(hand);
    }
    typing.formula = default();
    player.save_game(&session.run, &puzzle, None);
    bells.write(Bell);
    navigator.open(Screen::SprintReview(0));
}

fn pause_when_left(
    mut changes: MessageReader<WindowFocused>,
    mut had_focus: Local<bool>,
    session: Res<Session>,
    mut navigator: Navigator,
) {
    for change in changes.read() {
        let left = std::mem::replace(&mut *had_focus, change.focused) && !change.focused;
        let running = matches!(session.run, Run::Sprint(_)) && !session.run.is_over();
        if left && running && navigator.screen() == Screen::Table {
            navigator.open(Screen::Menu);
        }
    }
}
