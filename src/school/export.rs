//! Profiles as files: writing one, and reading one back.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::store::{Archive, Profile, Store};
use crate::tables::{paths_for, write_whole};
use crate::text::{Explain, Language, say};

pub const EXTENSION: &str = "24profile";
/// About 200,000 hands.
const MOST_BYTES: u64 = 100_000_000;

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
    let is_taken = |result: &io::Result<usize>| {
        result.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::AlreadyExists)
    };
    tries.find(|result| !is_taken(result)).unwrap_or(Ok(0))
}

pub(super) fn is_profile_file(path: &Path) -> bool {
    let mut head = Vec::new();
    path.is_file()
        && File::open(path).and_then(|file| file.take(100).read_to_end(&mut head)).is_ok()
        && Archive::is_begun_by(&head)
}

pub(super) fn read(path: &Path, language: Language) -> Result<Archive, String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| error.to_string())?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(say!(language, "transfer-too-large"));
    }
    Archive::from_file(&bytes).map_err(|error| error.explain(language))
}
