//! Where a PDF may go, and saving it there.

use std::{fs, io, path::Path};

use super::{Files, WorksheetError};
use crate::tables::write_whole;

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
