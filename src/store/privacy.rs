//! Keeping the data folder from the computer's other users. On Windows, the user's own folder does that.

use std::path::Path;
use std::{fs, io};

use super::default_folder;
use crate::tables::is_games_own;

/// Makes the folder if need be. One that `--data-dir` shares with other files keeps its
/// permissions, and only the game's files in it are closed.
pub fn make_private_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let (own, others): (Vec<_>, Vec<_>) =
        entries.partition(|entry| entry.file_name().to_str().is_some_and(is_games_own));
    if others.is_empty() || default_folder().as_deref() == Some(folder) {
        close_to_others(folder);
    }
    own.iter().for_each(|entry| close_to_others(&entry.path()));
    Ok(())
}

/// A disk that knows no permissions, or is read-only, is used all the same.
#[cfg(unix)]
pub fn close_to_others(path: &Path) {
    use std::os::unix::fs::PermissionsExt;
    const OTHERS: u32 = 0o077;
    /// As on `/tmp`: the folder is meant for everyone.
    const STICKY: u32 = 0o1000;

    let Ok(mode) = fs::metadata(path).map(|found| found.permissions().mode()) else { return };
    if mode & OTHERS != 0 && mode & STICKY == 0 {
        fs::set_permissions(path, fs::Permissions::from_mode(mode & !OTHERS)).ok();
    }
}

#[cfg(not(unix))]
pub fn close_to_others(_: &Path) {}
