//! Names for a new file that replace no other.

use std::path::{Path, PathBuf};

/// `name`, or the first of `name-2`, `name-3` and so on that is free.
pub fn free_path(folder: &Path, name: &str) -> PathBuf {
    paths_for(folder, name).find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
}

/// `name`, `name-2`, `name-3` and so on, without end.
pub fn paths_for(folder: &Path, name: &str) -> impl Iterator<Item = PathBuf> {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    let numbered = (2..).map(move |number| folder.join(format!("{stem}-{number}.{extension}")));
    [folder.join(name)].into_iter().chain(numbered)
}
