//! Exporting profiles to files, and importing them.

use bevy::prelude::*;

use super::files::{ChooseFile, tell_not_saved};
use super::switching::catch_up;
use crate::game::platform::dialogs::Wanted;
use crate::game::ui::{Remark, Theme, Warning, long_job};
use crate::game::{navigation::Go, player::Player};
use crate::school::{EXTENSION, export_into, export_to, file_name_for, import_from};
use crate::store::{Class, Profile};
use crate::text::{drawable, say};

/// One profile to a file, or several to a file each in a folder.
pub fn export(profiles: Vec<Profile>, theme: &Theme) -> ChooseFile {
    let wanted = match &profiles[..] {
        [only] => Wanted::NewFile(file_name_for(&only.name, EXTENSION)),
        _ => Wanted::Folder,
    };
    let (language, label) = (theme.language, theme.say("file-saving"));
    ChooseFile::new(theme.say("transfer-export"), wanted, move |world, path| {
        let store = world.resource::<Player>().shared_store();
        let done = say!(
            language,
            "transfer-export-done",
            count = profiles.len(),
            path = drawable(&path.display().to_string())
        );
        let save = move || {
            let export = |profile| match path.is_dir() {
                true => export_into(&mut store.lock(), profile, &path),
                false => export_to(&mut store.lock(), profile, &path, true),
            };
            profiles
                .iter()
                .try_for_each(|it| export(it).map(drop))
                .map_err(|error| (path.clone(), error))
        };
        long_job(label, None, save, move |world, saved| match saved {
            Ok(()) => world.trigger(Remark(done)),
            Err((file, error)) => tell_not_saved(world, &file, &error),
        })
        .apply(world);
    })
}

/// A file or a folder of them. Those who are in no class join `class`.
pub fn import(wanted: Wanted, class: Option<Class>, theme: &Theme) -> ChooseFile {
    let (language, label) = (theme.language, theme.say("file-reading"));
    ChooseFile::new(theme.say("transfer-import"), wanted, move |world, path| {
        let store = world.resource::<Player>().shared_store();
        let read = move || import_from(&mut store.lock(), &[path], class.as_ref(), language);
        long_job(label, None, read, move |world, imported| {
            world.run_system_cached(catch_up).ok();
            world.trigger(Go::Afresh);
            let hands: u64 = imported.profiles.iter().map(|(_, hands)| hands).sum();
            let done = say!(
                language,
                "transfer-import-done",
                count = imported.profiles.len(),
                hands = hands
            );
            match imported.complaints.first() {
                None => world.trigger(Remark(done)),
                Some(first) => world.trigger(Warning(say!(
                    language,
                    "with-complaints",
                    done = done,
                    count = imported.complaints.len(),
                    first = first
                ))),
            }
        })
        .apply(world);
    })
}
