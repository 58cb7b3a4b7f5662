//! Profiles as files: one out, and one or a folderful in.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::store::{Archive, Class, Profile, Seat, Store, tidy};
use crate::text::{Explain, Language, drawable, say};
use crate::worksheet::write_whole;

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

pub fn export_to(
    store: &mut Store,
    profile: &Profile,
    path: &Path,
    overwrite: bool,
) -> io::Result<usize> {
    let archive = store.export(profile).ok_or(io::ErrorKind::NotFound)?;
    write_whole(archive.to_file().as_bytes(), path, overwrite).map(|()| archive.hands())
}

/// Imports a file, or each profile in a folder. A profile in no class yet joins `class`.
pub fn import_from(
    store: &mut Store,
    path: &Path,
    class: Option<&Class>,
    language: Language,
) -> Imported {
    let mut imported = Imported::default();
    let complaint = |path: &Path, cause: String| {
        say!(
            language,
            "file-cannot-read",
            file = drawable(&path.display().to_string()),
            cause = cause
        )
    };
    let files = match files_in(path) {
        Ok(files) if files.is_empty() => Err(say!(language, "transfer-empty-folder")),
        listed => listed.map_err(|error| error.to_string()),
    };
    for file in
        files.map_err(|cause| imported.complaints.push(complaint(path, cause))).unwrap_or_default()
    {
        match read(&file, language) {
            Ok(archive) => imported.profiles.push(take_in(store, archive, &file, class)),
            Err(cause) => imported.complaints.push(complaint(&file, cause)),
        }
    }
    imported
}

pub fn is_profile_file(path: &Path) -> bool {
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

fn take_in(
    store: &mut Store,
    mut archive: Archive,
    file: &Path,
    class: Option<&Class>,
) -> (Profile, u64) {
    // Every computer's first profile has one name, so for a class the file's name says whose it is.
    let stem = file.file_stem().and_then(|stem| tidy(&stem.to_string_lossy()).ok());
    if class.is_some() && (Profile { id: archive.id, name: archive.name.clone() }).is_unnamed() {
        archive.name = stem.unwrap_or(archive.name);
    }
    let known = store
        .profiles()
        .into_iter()
        .find(|it| it.id == archive.id)
        .or_else(|| store.holder_of(&archive.name));
    let before = known.map_or(0, |it| store.standing(&it).played);
    let seat = archive.seat.clone().unwrap_or_default();
    let class = class.cloned().or_else(|| store.class_named(&seat.class));
    let profile = store.import(archive);
    if let Some(class) =
        class.filter(|_| store.pupils(None).iter().all(|it| it.profile.id != profile.id))
    {
        store.seat(&profile, Some(Seat { class: class.name, ..seat }));
    }
    let new_hands = store.standing(&profile).played.saturating_sub(before);
    (profile, new_hands)
}
