//! Quitting asks first if that would end a duel. Only a Mac's own menu quits without coming here.

use bevy::{prelude::*, window::WindowCloseRequested};

use super::puzzle::{Puzzle, before_closing};
use crate::game::navigation::Quit;
use crate::game::ui::{OpenQuestion, Theme};

pub fn plugin(app: &mut App) {
    let ask = |mut commands: Commands| commands.trigger(Quit);
    app.add_observer(quit).add_systems(PreUpdate, ask.run_if(on_message::<WindowCloseRequested>));
}

fn quit(
    _: On<Quit>,
    (puzzle, theme): (Res<Puzzle>, Res<Theme>),
    questions: Query<(), With<OpenQuestion>>,
    mut window: Single<&mut Window>,
    mut commands: Commands,
) {
    let exit = |world: &mut World| _ = world.write_message(AppExit::Success);
    // With a question open already it does not ask, so the window never refuses to close.
    if questions.is_empty() {
        if puzzle.run().is_under_way() {
            window.set_minimized(false);
        }
        before_closing(&puzzle, &theme, &mut commands, exit);
    } else {
        commands.queue(exit);
    }
}
