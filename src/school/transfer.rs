//! Profiles as files: one out, and one or a folderful in.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::register::{Register, Unclear};
use crate::store::{Archive, Class, Profile, Seat, Store, tidy};
use crate::tables::{paths_for, write_whole};
use crate::text::{Explain, Language, drawable, say};

pub const EXTENSION: &str = "24profile";
/// About 200,000 hands.
const MOST_BYTES: u64 = 100_000_000;

#[derive(Default)]
pub struct Imported {
    /// Each profile, with the number of hands that are new to it.
    pub profiles: Vec<(Profile, u64)>,
    /// A line for each file that was refused.
    pub complaints: Vec<String>,
}

/// A name may hold anything, and a file's name may not.
pub fn file_name_for(name: &str, extension: &str) -> String {
    let safe: String = name
        .chars()
        .map(|sign| if sign.is_alphanumeric() || " -()".contains(sign) { sign } else { '_' })
        .collect();
    format!("{}.{extension}", safe.trim())
}

/// Without `force`, it replaces only an earlier export of the same profile that has nothing more.
pub fn export_to(
    store: &mut Store,
    profile: &Profile,
    path: &Path,
    force: bool,
) -> io::Result<usize> {
    let archive = store.export(profile).ok_or(io::ErrorKind::NotFound)?;
    let is_superseded = || {
        is_profile_file(path)
            && read(path, Language::English).is_ok_and(|old| archive.supersedes(&old))
    };
    write_whole(archive.to_file().as_bytes(), path, force || is_superseded())
        .map(|()| archive.hands())
}

/// Under the profile's name, or the next that loses nothing: the folder may hold files not yet imported.
pub fn export_into(store: &mut Store, profile: &Profile, folder: &Path) -> io::Result<usize> {
    let name = file_name_for(&profile.name, EXTENSION);
    let mut tries = paths_for(folder, &name).map(|path| export_to(store, profile, &path, false));
    let is_taken = |it: &io::Result<usize>| {
        it.as_ref().is_err_and(|it| it.kind() == io::ErrorKind::AlreadyExists)
    };
    tries.find(|it| !is_taken(it)).unwrap_or(Ok(0))
}

/// Imports files, and each profile in a folder. A profile in no class yet joins `class`.
pub fn import_from(
    store: &mut Store,
    paths: &[PathBuf],
    class: Option<&Class>,
    language: Language,
) -> Imported {
    let (mut imported, mut files) = (Imported::default(), Vec::new());
    let complaint = |path: &Path, cause: String| {
        say!(
            language,
            "file-cannot-read",
            file = drawable(&path.display().to_string()),
            cause = cause
        )
    };
    for path in paths {
        match files_in(path) {
            Ok(none) if none.is_empty() => {
                imported.complaints.push(complaint(path, say!(language, "transfer-empty-folder")))
            }
            Ok(more) => files.extend(more),
            Err(error) => imported.complaints.push(complaint(path, error.to_string())),
        }
    }
    let are_pupils = class.is_some() || files.len() > 1;
    for file in files {
        let taken = read(&file, language).and_then(|mut archive| {
            // Every computer's first profile has one name, so among pupils the file's name says whose it is.
            if are_pupils && archive.profile().is_unnamed() {
                archive.name = file
                    .file_stem()
                    .and_then(|stem| tidy(&stem.to_string_lossy()).ok())
                    .unwrap_or(archive.name);
            }
            let unclear = say!(language, "class-unclear-name", name = drawable(&archive.name));
            take_in(store, archive, class, are_pupils).map_err(|Unclear| unclear)
        });
        match taken {
            Ok(profile) => imported.profiles.push(profile),
            Err(cause) => imported.complaints.push(complaint(&file, cause)),
        }
    }
    imported
}

fn is_profile_file(path: &Path) -> bool {
    let mut head = Vec::new();
    path.is_file()
        && File::open(path).and_then(|it| it.take(100).read_to_end(&mut head)).is_ok()
        && Archive::is_begun_by(&head)
}

fn files_in(path: &Path) -> io::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let is_profile = |file: &PathBuf| {
        let is_hidden =
            file.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        let is_named_so =
            file.is_file() && file.extension().is_some_and(|it| it.eq_ignore_ascii_case(EXTENSION));
        !is_hidden && (is_named_so || is_profile_file(file))
    };
    let mut files: Vec<_> =
        fs::read_dir(path)?.flatten().map(|entry| entry.path()).filter(is_profile).collect();
    files.sort();
    Ok(files)
}

fn read(path: &Path, language: Language) -> Result<Archive, String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| error.to_string())?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(say!(language, "transfer-too-large"));
    }
    Archive::from_file(&bytes).map_err(|error| error.explain(language))
}

/// Merges it into the profile that it came from, or else its namesake in its class, or else a new one.
fn take_in(
    store: &mut Store,
    archive: Archive,
    class: Option<&Class>,
    are_pupils: bool,
) -> Result<(Profile, u64), Unclear> {
    let (register, seat) = (Register::read(store), archive.seat.clone().unwrap_or_default());
    let class =
        store.class_named(&seat.class).or(class.cloned()).map(|it| it.name).unwrap_or_default();
    let known = match register.0.iter().find(|it| it.profile.id == archive.id) {
        Some(same) => Some(&same.profile),
        None if are_pupils && archive.profile().is_unnamed() => None,
        None => register.find(&archive.name, &class, &seat.number)?,
    };
    let stem: String = archive.name.chars().take(50).collect();
    let mut new = || match store.holder_of(&archive.name) {
        Some(_) => Profile {
            id: archive.id,
            name: register.free_name(&stem, &[&class.chars().take(10).collect::<String>()]),
        },
        None => archive.profile(),
    };
    let profile = known.cloned().unwrap_or_else(&mut new);
    let before = known.map_or(0, |it| store.standing(it).played);
    store.import(archive, &profile);
    let is_seated =
        register.0.iter().any(|it| it.profile.id == profile.id && !it.seat.class.is_empty());
    if !is_seated && !class.is_empty() {
        store.seat(&profile, Some(Seat { class, ..seat }));
    }
    let new_hands = store.standing(&profile).played.saturating_sub(before);
    Ok((profile, new_hands))
}
