//! A set's files: a table of answers in, its marks out, and a late joiner's sheet.

use std::path::{Path, PathBuf};

use bevy::{prelude::*, ui_widgets::Activate};

use super::sheets::Sheets;
use crate::game::class::{frame::Classroom, printing::Printing};
use crate::game::dialogs::files::{ChooseFile, tell_saved};
use crate::game::dialogs::review::review_file;
use crate::game::platform::desktop::PathWanted;
use crate::game::ui::{Ask, Theme, Warning, long_job};
use crate::game::{navigation::Go, navigation::on_arrival, player::Player};
use crate::school::import::{Import, Scope};
use crate::school::{Register, file_name_for, marks_table, sets, sets::LateSheet};
use crate::store::{KeptSheet, Pupil};
use crate::tables::Document;
use crate::text::{Explain, say};
use crate::worksheet::WorksheetError;

pub fn ask_to_export(
    sheets: &[KeptSheet],
    whose: &str,
    player: &Player,
    theme: &Theme,
) -> ChooseFile {
    let name =
        file_name_for(&format!("{whose} {} {}", theme.say("class-marks"), player.today()), "csv");
    ChooseFile::to_save(theme.say("class-export"), name, marks_table(sheets).csv())
}

pub fn export(
    _: On<Activate>,
    (sheets, player, theme): (Res<Sheets>, Res<Player>, Res<Theme>),
    mut commands: Commands,
) {
    commands.trigger(ask_to_export(&sheets.0, sheets.set(), &player, &theme));
}

pub fn open_table(
    _: On<Activate>,
    (room, sheets, theme): (Res<Classroom>, Res<Sheets>, Res<Theme>),
    mut commands: Commands,
) {
    let class = room.class.as_ref().map(|class| class.name.clone()).unwrap_or_default();
    let (scope, language) = (Scope { class, set: Some(sheets.set().into()) }, theme.language);
    let read = move |path: &Path| {
        let document = Document::open(path).map_err(|error| error.explain(language))?;
        Ok(Import::Answers(document, scope))
    };
    let title = say!(language, "marking-open-for-set", set = sheets.set());
    commands.trigger(review_file(title, PathWanted::File, read));
}

pub fn choose_late_joiner(
    _: On<Activate>,
    (room, sheets, theme): (Res<Classroom>, Res<Sheets>, Res<Theme>),
    mut commands: Commands,
) {
    let has_none =
        |pupil: &&Pupil| sheets.0.iter().all(|sheet| sheet.profile != Some(pupil.profile.id));
    let joiners: Vec<_> = room.pupils.iter().filter(has_none).collect();
    if joiners.is_empty() {
        return commands.trigger(Warning(theme.say("sets-all-have-one")));
    }
    let register = Register::of(room.pupils.clone());
    let mut menu = Ask::among(theme.say("sets-for-whom"), theme.say("cancel"));
    for pupil in joiners.into_iter().cloned() {
        menu = menu.or(register.shown_name(&pupil, theme.language), |world| {
            _ = world.run_system_cached_with(save_late_sheet, pupil)
        });
    }
    commands.trigger(menu);
}

fn save_late_sheet(
    In(pupil): In<Pupil>,
    (sheets, printing): (Res<Sheets>, Res<Printing>),
    (player, theme): (Res<Player>, Res<Theme>),
    mut commands: Commands,
) {
    let (choices, language, label) = (&printing.choices, theme.language, theme.say("file-saving"));
    let printed_in = choices.language.unwrap_or(language);
    let late =
        sets::late_sheet(&mut player.store(), sheets.set(), &pupil, choices.paper, printed_in);
    let Some(late) = late else { return };
    let name = file_name_for(&format!("{} {}", late.sheet.code, pupil.profile.name), "pdf");
    let print = move |world: &mut World, path: PathBuf| {
        let work = move || late.print(&path, true).map(|()| (late, path));
        long_job(label, None, work, keep_late_sheet).apply(world);
    };
    let title = theme.say("worksheets-save");
    commands.trigger(ChooseFile::new(title, PathWanted::NewFile(name), print));
}

fn keep_late_sheet(world: &mut World, printed: Result<(LateSheet, PathBuf), WorksheetError>) {
    let language = world.resource::<Theme>().language;
    let (late, path) = match printed {
        Ok(printed) => printed,
        Err(error) => return world.trigger(Warning(error.explain(language))),
    };
    late.keep(&mut world.resource::<Player>().store());
    world.trigger(Go::Refresh);
    on_arrival(|world| tell_saved(world, path, String::new())).apply(world);
}
