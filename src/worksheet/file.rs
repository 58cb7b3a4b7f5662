//! Writing a file so that a failure leaves no half of it, and leaves an older one as it was.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::{Files, WorksheetError};

/// Refuses at once what would otherwise be refused after all the work.
pub fn check(files: Files) -> Result<(), WorksheetError> {
    let real = |path: &Path| fs::canonicalize(path).or_else(|_| std::path::absolute(path)).ok();
    if files.keys.is_some_and(|keys| real(keys) == real(files.sheets)) {
        return Err(WorksheetError::OneFileForBoth);
    }
    match files
        .keys
        .into_iter()
        .chain([files.sheets])
        .find(|path| !files.overwrite && path.is_file())
    {
        Some(path) => Err(WorksheetError::Exists(path.into())),
        None => Ok(()),
    }
}

pub fn save(pdf: &[u8], path: &Path, overwrite: bool) -> Result<(), WorksheetError> {
    write_whole(pdf, path, overwrite).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists if !overwrite => WorksheetError::Exists(path.into()),
        _ => WorksheetError::CannotWrite {
            file: path.display().to_string(),
            cause: error.to_string(),
        },
    })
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
