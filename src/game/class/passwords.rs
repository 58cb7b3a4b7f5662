//! Printing a class's picture passwords, and doing without them again.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::{frame::Classroom, printing::Printing};
use crate::game::dialogs::files::{ChooseFile, tell_saved};
use crate::game::navigation::{Go, on_arrival};
use crate::game::platform::desktop::PathWanted;
use crate::game::player::{Confirm, Player};
use crate::game::ui::prelude::*;
use crate::school::{file_name_for, passwords};
use crate::text::{Explain, say};
use crate::worksheet::Files;

/// `with_one` of the class's pupils have one.
pub fn spawn_buttons(line: &mut Parent, theme: &Theme, with_one: usize) {
    let button = |message_id| theme.fixed_button(message_id, Emphasis::Normal, 214.0);
    line.spawn((button("passwords-print"), observe(ask_where)));
    if with_one > 0 {
        line.spawn((button("passwords-remove"), observe(ask_to_remove)));
    }
}

pub fn about(theme: &Theme, with_one: usize, pupils: usize) -> String {
    match with_one {
        0 => theme.say("passwords-about"),
        _ if with_one == pupils => theme.say("passwords-all"),
        _ => say!(theme.language, "passwords-some", count = pupils - with_one),
    }
}

fn ask_where(_: On<Activate>, class: Res<Classroom>, theme: Res<Theme>, mut commands: Commands) {
    let name = file_name_for(&format!("{} {}", class.name(), theme.say("passwords")), "pdf");
    commands.trigger(ChooseFile::new(
        theme.say("worksheets-save"),
        PathWanted::NewFile(name),
        print,
    ));
}

fn print(world: &mut World, path: PathBuf) {
    let language = world.resource::<Theme>().language;
    let look = (world.resource::<Printing>().choices.paper, language);
    let files = Files { sheets: &path, keys: None, overwrite: true };
    let class = world.resource::<Classroom>().name();
    let printed = passwords::print(&mut world.resource::<Player>().store(), class, look, files);
    match printed {
        Ok(_) => {
            world.trigger(Go::Refresh);
            on_arrival(|world| tell_saved(world, path, String::new())).apply(world);
        }
        Err(error) => world.trigger(Warning(error.explain(language))),
    }
}

fn ask_to_remove(
    _: On<Activate>,
    class: Res<Classroom>,
    theme: Res<Theme>,
    mut commands: Commands,
) {
    let (class, done) = (class.name().to_owned(), theme.say("passwords-removed"));
    let choices = ["profile-keep", "room-remove"].map(|id| theme.say(id));
    commands.trigger(Ask::new(theme.say("passwords-remove-question"), choices, move |world| {
        passwords::remove_all(&mut world.resource::<Player>().store(), &class);
        world.trigger(Go::Restart);
        world.trigger(Confirm(done));
    }));
}
