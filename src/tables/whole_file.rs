//! Writing a file so that a failure leaves no half of it, and leaves an older one as it was.

use std::fs::{self, File};
use std::io::{self, Write};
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

pub fn write_whole(bytes: &[u8], path: &Path, overwrite: bool) -> io::Result<()> {
    match fs::canonicalize(path) {
        Ok(older) if overwrite && older.is_file() => {
            let draft = older.with_added_extension(format!("{}.part", std::process::id()));
            write_new(bytes, &draft)?;
            fs::rename(&draft, older).inspect_err(|_| drop(fs::remove_file(&draft)))
        }
        // A device or a pipe takes the bytes and loses nothing; a folder refuses them.
        Ok(other) if !other.is_file() => fs::write(other, bytes),
        _ => write_new(bytes, path),
    }
}

fn write_new(bytes: &[u8], path: &Path) -> io::Result<()> {
    let written = File::create_new(path)?.write_all(bytes);
    written.inspect_err(|_| drop(fs::remove_file(path)))
}
