//! The Class page: pupils, the register, worksheets, marking, and setting the class up.

mod adding;
mod figures;
mod frame;
mod marking;
mod new_year;
mod preview;
mod printing;
mod pupil;
mod pupils;
mod register;
mod report;
mod setup;
mod standing;
mod worksheet;

use bevy::prelude::*;

use crate::game::dialogs::pin::Guarded;
use crate::game::frame::Screen;

pub fn plugin(app: &mut App) {
    app.add_plugins((frame::plugin, pupils::plugin, adding::plugin, pupil::plugin, setup::plugin))
        .add_plugins((printing::plugin, worksheet::plugin, preview::plugin, marking::plugin))
        .add_plugins((register::plugin, new_year::plugin, report::plugin))
        .add_observer(|_: On<OpenClass>, mut commands: Commands| {
            commands.trigger(Guarded::page(Screen::Pupils))
        });
}

#[derive(Event, Clone)]
pub struct OpenClass;
