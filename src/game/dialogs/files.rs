//! Choosing a file, in the system's dialog or else by its path; and telling that one is saved.

use std::path::{Path, PathBuf};

use bevy::{prelude::*, window::RawHandleWrapper};
use directories::UserDirs;

use super::prompt::Prompt;
use crate::game::platform::desktop::{self, Desktop, PathWanted};
use crate::game::ui::{Ask, Theme, Warning, long_job};
use crate::game::{navigation::on_arrival, player::Player};
use crate::tables::{free_path, why_not_written, write_whole};
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_observer(choose);
}

type Then = Box<dyn FnOnce(&mut World, PathBuf) + Send + Sync>;

/// If a new file is wanted and the path exists, the user has agreed to replace it.
#[derive(Event)]
pub struct ChooseFile(Option<Choosing>);

#[derive(Resource)]
struct Choosing {
    title: String,
    wanted: PathWanted,
    then: Option<Then>,
}

/// Where the last file was chosen.
#[derive(Resource)]
struct Folder(PathBuf);

impl ChooseFile {
    pub fn new(
        title: String,
        wanted: PathWanted,
        then: impl FnOnce(&mut World, PathBuf) + Send + Sync + 'static,
    ) -> Self {
        Self(Some(Choosing { title, wanted, then: Some(Box::new(then)) }))
    }

    /// Saves these bytes under a name that the user chooses.
    pub fn to_save(title: String, name: String, bytes: Vec<u8>) -> Self {
        Self::new(title, PathWanted::NewFile(name), move |world, path| {
            match write_whole(&bytes, &path, true) {
                Ok(()) => tell_saved(world, path, String::new()),
                Err(error) => tell_not_saved(world, &path, &error),
            }
        })
    }
}

pub fn tell_not_saved(world: &mut World, path: &Path, error: &std::io::Error) {
    let language = world.resource::<Theme>().language;
    let (file, cause) = (path.display().to_string(), why_not_written(error, language));
    world.trigger(Warning(say!(language, "worksheet-cannot-write", file = file, cause = cause)));
}

/// With a button that opens the file, and anything `more` that there is to say.
pub fn tell_saved(world: &mut World, path: PathBuf, more: String) {
    let theme = world.resource::<Theme>();
    let saved = say!(theme.language, "file-saved", path = path.display().to_string());
    let (choices, failure) =
        (["file-done", "file-open"].map(|id| theme.say(id)), theme.say("file-cannot-open"));
    world.trigger(Ask::new(format!("{saved}\n{more}").trim_end().into(), choices, move |world| {
        if world.contains_resource::<Desktop>() && open::that_detached(path).is_err() {
            world.trigger(Warning(failure));
        }
    }));
}

/// The documents folder, unless the launch names a folder for the game's files.
fn first_folder(player: &Player) -> PathBuf {
    let documents =
        || UserDirs::new().map(|user| user.document_dir().unwrap_or(user.home_dir()).to_owned());
    let named = player.launch.data_dir.as_ref().and_then(|path| std::path::absolute(path).ok());
    named.or_else(documents).unwrap_or_default()
}

fn choose(
    mut asked: On<ChooseFile>,
    (folder, window): (Option<Res<Folder>>, Option<Single<&RawHandleWrapper>>),
    (player, theme): (Res<Player>, Res<Theme>),
    mut commands: Commands,
) {
    let Some(mut choosing) = asked.0.take() else { return };
    let folder = folder.map_or_else(|| first_folder(&player), |last| last.0.clone());
    if let PathWanted::NewFile(name) = &mut choosing.wanted {
        *name = free_path(&folder, name).file_name().unwrap_or_default().to_string_lossy().into();
    }
    let (title, wanted) = (choosing.title.clone(), choosing.wanted.clone());
    commands.insert_resource(choosing);
    let Some(window) = window.filter(|_| desktop::has_dialogs()) else {
        return commands.trigger(ask_for_path(title, wanted, folder));
    };
    let dialog = desktop::dialog_over(&window).set_title(title).set_directory(folder);
    let ask = move || desktop::ask(dialog, &wanted);
    commands.queue(long_job(theme.say("file-choosing"), None, ask, |world, chosen| {
        if let Some(path) = chosen {
            hand_over(world, path);
        }
    }));
}

fn ask_for_path(title: String, wanted: PathWanted, folder: PathBuf) -> Prompt {
    let (name, button) = match &wanted {
        PathWanted::NewFile(name) => (name.as_str(), "save"),
        PathWanted::File | PathWanted::Folder => ("", "file-open"),
    };
    let suggested = folder.join(name);
    let take = move |world: &mut World, typed: &str| {
        let path = match typed.trim().strip_prefix("~/").zip(std::env::home_dir()) {
            Some((rest, home)) => home.join(rest),
            None => folder.join(typed.trim()),
        };
        let is_there = match wanted {
            PathWanted::NewFile(_) => !path.is_dir() && path.parent().is_some_and(Path::is_dir),
            PathWanted::File => path.is_file(),
            PathWanted::Folder => path.is_dir(),
        };
        if !is_there {
            let why = if path.is_dir() { "file-is-a-folder" } else { "file-not-there" };
            return Err(world.resource::<Theme>().say(why));
        }
        let replaces = matches!(wanted, PathWanted::NewFile(_)) && path.exists();
        let then = if replaces { ask_to_replace } else { hand_over };
        on_arrival(move |world| then(world, path)).apply(world);
        Ok(())
    };
    Prompt::new(title, &suggested.to_string_lossy(), take).for_a_path(button)
}

fn ask_to_replace(world: &mut World, path: PathBuf) {
    let theme = world.resource::<Theme>();
    let choices = [theme.say("profile-keep"), theme.say("file-replace")];
    let ask = Ask::new(theme.say("file-replace-question"), choices, |world| hand_over(world, path));
    world.trigger(ask);
}

fn hand_over(world: &mut World, path: PathBuf) {
    world.insert_resource(Folder(path.parent().filter(|_| !path.is_dir()).unwrap_or(&path).into()));
    let mut choosing = world.resource_mut::<Choosing>();
    let path = match &choosing.wanted {
        PathWanted::NewFile(suggested) => with_ending(path, desktop::ending_of(suggested)),
        _ => path,
    };
    if let Some(then) = choosing.then.take() {
        then(world, path);
    }
}

/// No program opens a file whose name lacks its ending. The longer name replaces nothing unasked.
fn with_ending(path: PathBuf, ending: &str) -> PathBuf {
    let is_as_meant =
        path.exists() || path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending));
    match path.parent().zip(path.file_name().and_then(|name| name.to_str())) {
        Some((folder, name)) if !is_as_meant => free_path(folder, &format!("{name}.{ending}")),
        _ => path,
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_name_typed_without_its_ending_gets_it_and_replaces_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        assert_eq!(with_ending(path("monday"), "pdf"), path("monday.pdf"));
        assert_eq!(with_ending(path("week 1.2"), "pdf"), path("week 1.2.pdf"));
        assert_eq!(with_ending(path("monday.PDF"), "pdf"), path("monday.PDF"));
        fs::write(path("monday.pdf"), "").unwrap();
        assert!(!with_ending(path("monday"), "pdf").exists());
    }
}
