//! Every way to close the game asks first if that would end a duel.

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
    mut commands: Commands,
) {
    let exit = |world: &mut World| _ = world.write_message(AppExit::Success);
    // Asking twice is an answer, so the window never refuses to close.
    if questions.is_empty() {
        before_closing(&puzzle, &theme, &mut commands, exit);
    } else {
        commands.queue(exit);
    }
}
