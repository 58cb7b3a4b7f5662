//! Choosing a file, in the system's dialog or else on a page of our own; and telling that one is saved.

use std::fs;
use std::path::{Path, PathBuf};

use bevy::ui_widgets::{Activate, observe};
use bevy::{prelude::*, text::EditableText};
use directories::UserDirs;

use crate::game::platform::dialogs::{self, Desktop, NoDialog, Wanted};
use crate::game::ui::{
    Ask, Caption, Emphasis, InputMethod, PAGE_WIDTH, Page, Submit, Theme, Warning, column,
    contents, long_job, row, scroll_list, triggers,
};
use crate::game::{frame::Screen, navigation::Go, player::Player};
use crate::tables::{free_path, is_games_own, why_not_written, write_whole};
use crate::text::{drawable, say};

const MOST_LISTED: usize = 100;

pub fn plugin(app: &mut App) {
    app.add_observer(choose)
        .add_observer(accept)
        .add_systems(OnEnter(Screen::ChooseFile), spawn_page);
}

type Then = Box<dyn FnOnce(&mut World, PathBuf) + Send + Sync>;

/// If a new file is wanted and the path exists, the user has agreed to replace it.
#[derive(Event)]
pub struct ChooseFile(Option<Choosing>);

#[derive(Resource)]
struct Choosing {
    title: String,
    wanted: Wanted,
    then: Option<Then>,
}

/// Where the last file was chosen.
#[derive(Resource)]
struct Folder(PathBuf);

#[derive(Event, Clone)]
struct Accept(Option<PathBuf>);

impl ChooseFile {
    pub fn new(
        title: String,
        wanted: Wanted,
        then: impl FnOnce(&mut World, PathBuf) + Send + Sync + 'static,
    ) -> Self {
        Self(Some(Choosing { title, wanted, then: Some(Box::new(then)) }))
    }

    /// Saves these bytes under a name that the user chooses.
    pub fn to_save(title: String, name: String, bytes: Vec<u8>) -> Self {
        Self::new(title, Wanted::NewFile(name), move |world, path| {
            match write_whole(&bytes, &path, true) {
                Ok(()) => tell_saved(world, path, String::new()),
                Err(error) => tell_not_saved(world, &path, &error),
            }
        })
    }
}

pub fn tell_not_saved(world: &mut World, path: &Path, error: &std::io::Error) {
    let (language, file) =
        (world.resource::<Theme>().language, drawable(&path.display().to_string()));
    world.trigger(Warning(say!(
        language,
        "worksheet-cannot-write",
        file = file,
        cause = why_not_written(error, language)
    )));
}

/// With a button that opens the file, and anything `more` that there is to say.
pub fn tell_saved(world: &mut World, path: PathBuf, more: String) {
    let theme = world.resource::<Theme>();
    let saved = say!(theme.language, "file-saved", path = drawable(&path.display().to_string()));
    let (choices, failure) =
        (["file-done", "file-open"].map(|it| theme.say(it)), theme.say("file-cannot-open"));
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
    player
        .launch
        .data_dir
        .as_ref()
        .and_then(|it| std::path::absolute(it).ok())
        .or_else(documents)
        .unwrap_or_default()
}

fn choose(
    mut asked: On<ChooseFile>,
    (folder, desktop): (Option<Res<Folder>>, Option<Res<Desktop>>),
    (player, theme): (Res<Player>, Res<Theme>),
    mut commands: Commands,
) {
    let Some(mut choosing) = asked.0.take() else { return };
    let folder = folder.map_or_else(|| first_folder(&player), |it| it.0.clone());
    if let Wanted::NewFile(name) = &mut choosing.wanted {
        *name = free_path(&folder, name).file_name().unwrap_or_default().to_string_lossy().into();
    }
    let (title, wanted) = (choosing.title.clone(), choosing.wanted.clone());
    commands.insert_resource(Folder(folder.clone()));
    commands.insert_resource(choosing);
    if desktop.is_none() {
        return commands.trigger(Go::To(Screen::ChooseFile));
    }
    let ask = move || dialogs::ask(&wanted, &title, &folder);
    commands.queue(long_job(theme.say("file-choosing"), None, ask, |world, answer| match answer {
        Ok(Some(path)) => hand_over(world, path),
        Ok(None) => {}
        Err(NoDialog) => world.trigger(Go::To(Screen::ChooseFile)),
    }));
}

fn hand_over(world: &mut World, path: PathBuf) {
    world.insert_resource(Folder(path.parent().filter(|_| !path.is_dir()).unwrap_or(&path).into()));
    let mut choosing = world.resource_mut::<Choosing>();
    let path = match &choosing.wanted {
        Wanted::NewFile(suggested) => with_ending(path, dialogs::ending_of(suggested)),
        _ => path,
    };
    if let Some(then) = choosing.then.take() {
        then(world, path);
    }
}

/// No program opens a file whose name lacks its ending. The longer name replaces nothing unasked.
fn with_ending(path: PathBuf, ending: &str) -> PathBuf {
    let is_as_meant =
        path.exists() || path.extension().is_some_and(|it| it.eq_ignore_ascii_case(ending));
    match path.parent().zip(path.file_name().and_then(|name| name.to_str())) {
        Some((folder, name)) if !is_as_meant => free_path(folder, &format!("{name}.{ending}")),
        _ => path,
    }
}

fn spawn_page(mut page: Page, choosing: Res<Choosing>, folder: Res<Folder>) {
    let folder = &folder.0;
    let is_listed = |path: &PathBuf| {
        let is_hidden =
            path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        let is_of_no_use = path.extension().is_some_and(|ending| ending == "pdf")
            || path.file_name().is_some_and(|name| is_games_own(&name.to_string_lossy()));
        !is_hidden && (path.is_dir() || (choosing.wanted == Wanted::File && !is_of_no_use))
    };
    let mut entries: Vec<_> = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|it| it.path())
        .filter(is_listed)
        .collect();
    entries.sort_by_cached_key(|path| (path.is_dir(), path.clone()));
    let name = if let Wanted::NewFile(name) = &choosing.wanted { name } else { "" };
    page.spawn(&choosing.title, |body, theme| {
        let submit = |_: On<Submit>, mut commands: Commands| commands.trigger(Accept(None));
        body.spawn((
            theme.small_field(
                &theme.say("file-path"),
                &folder.join(name).to_string_lossy(),
                PAGE_WIDTH,
            ),
            InputMethod,
            observe(submit),
        ));
        let accept = (
            theme.button(if name.is_empty() { "file-open" } else { "save" }, Emphasis::Lit),
            triggers(Accept(None)),
        );
        body.spawn((
            row(12.0),
            children![accept, (theme.button("cancel", Emphasis::Normal), triggers(Go::Back))],
        ));
        let items = Node { height: px(390), justify_content: JustifyContent::Start, ..column(4.0) };
        scroll_list(body, theme, items).with_children(|list| {
            let up = folder.parent().map(|parent| (theme.say("file-up"), parent.to_owned()));
            let named = entries.into_iter().take(MOST_LISTED).map(|path| {
                let name = drawable(&path.file_name().unwrap_or_default().to_string_lossy());
                (if path.is_dir() { format!("{name} ›") } else { name }, path)
            });
            for (label, path) in up.into_iter().chain(named) {
                let node = Node {
                    width: px(700),
                    min_height: px(42),
                    justify_content: JustifyContent::Start,
                    ..theme.button_node()
                };
                let pick = move |_: On<Activate>, mut commands: Commands| {
                    if !path.is_dir() {
                        return commands.trigger(Accept(Some(path.clone())));
                    }
                    commands.insert_resource(Folder(path.clone()));
                    commands.trigger(Go::Anew);
                };
                list.spawn((
                    theme.button_with(Caption::new(label), Emphasis::Quiet, node),
                    observe(pick),
                ));
            }
        });
    });
}

fn accept(
    picked: On<Accept>,
    field: Single<&EditableText>,
    (choosing, folder, theme): (Res<Choosing>, Res<Folder>, Res<Theme>),
    mut commands: Commands,
) {
    let path = picked.0.clone().unwrap_or_else(|| folder.0.join(contents(&field).trim()));
    let is_new = matches!(choosing.wanted, Wanted::NewFile(_));
    if path.is_dir() && choosing.wanted != Wanted::Folder {
        commands.insert_resource(Folder(path));
        return commands.trigger(Go::Anew);
    }
    if !(if is_new { path.parent().is_some_and(Path::is_dir) } else { path.exists() }) {
        return commands.trigger(Warning(theme.say("file-not-there")));
    }
    let replaces = is_new && path.exists();
    let finish = move |world: &mut World| {
        world.trigger(Go::Back);
        world.flush();
        // What is done with the file belongs on the page that asked for it.
        world.run_schedule(StateTransition);
        hand_over(world, path);
    };
    match replaces {
        true => commands.trigger(Ask::new(
            theme.say("file-replace-question"),
            ["profile-keep", "file-replace"].map(|it| theme.say(it)),
            finish,
        )),
        false => commands.queue(finish),
    }
}

#[cfg(test)]
mod tests {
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
