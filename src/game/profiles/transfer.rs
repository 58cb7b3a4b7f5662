//! Exporting profiles to files, and importing them.

use std::path::Path;

use bevy::prelude::*;

use crate::game::dialogs::files::{ChooseFile, tell_not_saved};
use crate::game::dialogs::review::review_file;
use crate::game::platform::desktop::PathWanted;
use crate::game::player::Player;
use crate::game::ui::{Remark, Theme, long_job};
use crate::school::{EXTENSION, export_into, export_to, file_name_for, import::Import};
use crate::store::{Class, Profile};
use crate::text::say;

/// One profile to a file, or several to a file each in a folder.
pub fn export(profiles: Vec<Profile>, theme: &Theme) -> ChooseFile {
    let wanted = match &profiles[..] {
        [only] => PathWanted::NewFile(file_name_for(&only.name, EXTENSION)),
        _ => PathWanted::Folder,
    };
    let (language, label) = (theme.language, theme.say("file-saving"));
    ChooseFile::new(theme.say("transfer-export"), wanted, move |world, path| {
        let store = world.resource::<Player>().shared_store();
        let shown = path.display().to_string();
        let done = say!(language, "transfer-export-done", count = profiles.len(), path = shown);
        let save = move || {
            let export = |profile| match path.is_dir() {
                true => export_into(&mut store.lock(), profile, &path),
                false => export_to(&mut store.lock(), profile, &path, true),
            };
            let saved = profiles.iter().try_for_each(|profile| export(profile).map(drop));
            saved.map_err(|error| (path.clone(), error))
        };
        long_job(label, None, save, move |world, saved| match saved {
            Ok(()) => world.trigger(Remark(done)),
            Err((file, error)) => tell_not_saved(world, &file, &error),
        })
        .apply(world);
    })
}

/// A file or a folder of them. Those who are in no class join `class`.
pub fn import(wanted: PathWanted, class: Option<Class>, theme: &Theme) -> ChooseFile {
    let language = theme.language;
    let read = move |path: &Path| Ok(Import::of_profiles(&[path.into()], class, language));
    review_file(theme.say("transfer-import"), wanted, read)
}
