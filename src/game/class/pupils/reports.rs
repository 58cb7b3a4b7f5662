//! The Reports button: pages for parents, or the table as CSV.

use std::{path::PathBuf, sync::Arc};

use bevy::{prelude::*, ui_widgets::Activate};

use super::columns::Sorting;
use crate::game::class::{frame::Classroom, printing::Printing, report::ClassReport};
use crate::game::dialogs::files::{ChooseFile, tell_saved};
use crate::game::platform::desktop::PathWanted;
use crate::game::player::Player;
use crate::game::ui::{Ask, Theme, Warning, long_job};
use crate::play::lists::Meter;
use crate::school::{file_name_for, parents};
use crate::text::{Explain, Language, say};
use crate::worksheet::{self, Files, WorksheetError};

pub fn choose(_: On<Activate>, theme: Res<Theme>, mut commands: Commands) {
    let mut menu = Ask::among(theme.say("class-which-report"), theme.say("cancel"));
    let others = Language::all().filter(|&language| language != theme.language);
    for language in [theme.language].into_iter().chain(others) {
        let label = say!(theme.language, "class-for-parents", language = language.name());
        menu = menu.or(label, move |world| _ = world.run_system_cached_with(ask_where, language));
    }
    let table = |world: &mut World| _ = world.run_system_cached(export_table);
    commands.trigger(menu.or(theme.say("class-table-as-csv"), table));
}

fn export_table(
    (room, report, sorting): (Res<Classroom>, Res<ClassReport>, Res<Sorting>),
    (player, theme): (Res<Player>, Res<Theme>),
    mut commands: Commands,
) {
    let Some(mut report) = report.0.clone() else { return };
    sorting.sort(&mut report.0);
    let name = file_name_for(&format!("{} {}", room.name(), player.today()), "csv");
    commands.trigger(ChooseFile::to_save(theme.say("class-export"), name, report.table().csv()));
}

fn ask_where(
    In(language): In<Language>,
    (room, player, theme): (Res<Classroom>, Res<Player>, Res<Theme>),
    mut commands: Commands,
) {
    let what = say!(language, "parent-file-name");
    let name = file_name_for(&format!("{} {what} {}", room.name(), player.today()), "pdf");
    let save = move |world: &mut World, path| save_for_parents(world, path, language);
    commands.trigger(ChooseFile::new(
        theme.say("worksheets-save"),
        PathWanted::NewFile(name),
        save,
    ));
}

fn save_for_parents(world: &mut World, path: PathBuf, language: Language) {
    let (player, theme) = (world.resource::<Player>(), world.resource::<Theme>());
    let (store, now, told_in) = (player.shared_store(), player.now(), theme.language);
    let pupils = world.resource::<Classroom>().pupils.clone();
    let paper = world.resource::<Printing>().choices.paper;
    let meter = Arc::new(Meter::default());
    let steering = meter.clone();
    let work = move || -> Result<PathBuf, WorksheetError> {
        let pages = parents::pages(&store, &pupils, language, &meter, now)?;
        let files = Files { sheets: &path, keys: None, overwrite: true };
        worksheet::print_for_parents(&pages, paper, language, files)?;
        Ok(path)
    };
    let finish = move |world: &mut World, saved: Result<PathBuf, WorksheetError>| match saved {
        Ok(path) => tell_saved(world, path, String::new()),
        Err(error) => world.trigger(Warning(error.explain(told_in))),
    };
    long_job(theme.say("file-saving"), Some(steering), work, finish).apply(world);
}
