//! Marks from a table of answers, and marks into a table.

use bevy::{prelude::*, ui_widgets::Activate};

use super::sheets::{Open, Sheets};
use crate::game::menus::{class::frame::Classroom, files::ChooseFile};
use crate::game::platform::dialogs::Wanted;
use crate::game::ui::{Remark, Theme, Warning, long_job};
use crate::game::{navigation::Go, player::Player};
use crate::school::{Scope, file_name_for, mark_table, marks_table};
use crate::tables::{FileError, Grid, read_answers};
use crate::text::{Explain, drawable, say};

pub fn export(
    _: On<Activate>,
    (sheets, room, player, theme): (Res<Sheets>, Res<Classroom>, Res<Player>, Res<Theme>),
    mut commands: Commands,
) {
    let name = file_name_for(
        &format!("{} {} {}", room.name(), theme.say("class-marks"), player.today()),
        "csv",
    );
    commands.trigger(ChooseFile::to_save(
        theme.say("class-export"),
        name,
        marks_table(&sheets.0).csv(),
    ));
}

pub fn open_table(
    _: On<Activate>,
    (room, sheets, open, theme): (Res<Classroom>, Res<Sheets>, Res<Open>, Res<Theme>),
    mut commands: Commands,
) {
    let Some(sheet) = sheets.0.get(open.0) else { return };
    let (language, label) = (theme.language, theme.say("file-reading"));
    let class = room.class.as_ref().map(|it| it.name.clone()).unwrap_or_default();
    let scope = Scope { class, saved_at: Some(sheet.at) };
    commands.trigger(ChooseFile::new(
        say!(language, "marking-open-for-set", set = sheet.set()),
        Wanted::File,
        move |world, path| {
            let store = world.resource::<Player>().shared_store();
            let work = move || -> Result<_, FileError> {
                let answers = read_answers(&Grid::open(&path, None, language)?, language)?;
                Ok(mark_table(&mut store.lock(), &answers, &scope, language))
            };
            long_job(label, None, work, move |world, marking| {
                let marking = match marking {
                    Ok(marking) => marking,
                    Err(error) => {
                        return world.trigger(Warning(drawable(&error.explain(language))));
                    }
                };
                let done = marking.summary(language);
                world.trigger(Go::Afresh);
                match marking.complaints.first() {
                    None => world.trigger(Remark(done)),
                    Some(first) => world.trigger(Warning(say!(
                        language,
                        "with-complaints",
                        done = done,
                        count = marking.complaints.len(),
                        first = first
                    ))),
                }
            })
            .apply(world);
        },
    ));
}
