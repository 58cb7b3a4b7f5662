//! The Class page: pupils, lessons, set work, the register, worksheets, marking, and setting the class up.

mod adding;
mod figures;
mod frame;
mod lesson;
mod marking;
mod new_year;
mod passwords;
mod preview;
mod printing;
mod projector;
mod pupil;
mod pupils;
mod register;
mod report;
mod set_work;
mod setup;
mod standing;
mod task_dials;
mod worksheet;

use bevy::prelude::*;

use crate::game::dialogs::pin::Guarded;
use crate::game::{frame::Screen, room::Hosting};

pub fn plugin(app: &mut App) {
    app.add_plugins((frame::plugin, pupils::plugin, adding::plugin, pupil::plugin, setup::plugin))
        .add_plugins((printing::plugin, worksheet::plugin, preview::plugin, marking::plugin))
        .add_plugins((register::plugin, new_year::plugin, report::plugin))
        .add_plugins((lesson::plugin, set_work::plugin, projector::plugin))
        .add_observer(open);
}

fn open(_: On<OpenClass>, hosting: Option<Res<Hosting>>, mut commands: Commands) {
    commands.trigger(Guarded::page(if hosting.is_some() {
        Screen::Lesson
    } else {
        Screen::Pupils
    }));
}

#[derive(Event, Clone)]
pub struct OpenClass;
