//! The files that the game keeps in its data folder, which no result may replace.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

use crate::rules::pattern;

/// Whether the game keeps a file of this name in its data folder.
pub fn is_games_own(file_name: &str) -> bool {
    static SMALL_FILE: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"^(?:window\.json|graphics\.json|fault\.log|(?:progress|commands|graphics|room-.+)\.lock)$",
        )
    });
    holds_progress(file_name) || SMALL_FILE.is_match(&as_the_disk_sees(file_name))
}

/// The database, its backups, what is left after damage, and the side files and drafts of each.
fn holds_progress(file_name: &str) -> bool {
    static DATABASE: LazyLock<Regex> = LazyLock::new(|| {
        pattern(concat!(
            r"^(?:progress\.db|(?:damaged|replaced)-.+\.db|(?:progress|rescue)-.+\.backup)",
            r"(?:-wal|-shm|-journal|\..+\.part)?$"
        ))
    });
    DATABASE.is_match(&as_the_disk_sees(file_name))
}

/// Windows and macOS ignore case, and Windows also the dots and spaces that end a name.
fn as_the_disk_sees(file_name: &str) -> String {
    file_name.trim_end_matches(['.', ' ']).to_lowercase()
}

/// Whether the absolute `path` is, or would be taken for, one of the game's files in any data folder.
///
/// A name such as `window.json` is anyone's to use in a folder that has no progress in it.
pub fn is_kept_at(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_in_data_folder = || path.parent().is_some_and(is_data_folder);
    holds_progress(&name) || (is_games_own(&name) && is_in_data_folder()) || is_database(path)
}

fn is_data_folder(folder: &Path) -> bool {
    let mut entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.any(|entry| holds_progress(&entry.file_name().to_string_lossy()))
}

/// `progress.db` may be a link to a file of any name.
fn is_database(path: &Path) -> bool {
    let mut head = [0; 16];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut head)).is_ok()
        && head == *b"SQLite format 3\0"
}
