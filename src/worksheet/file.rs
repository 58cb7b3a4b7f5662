//! Where the PDFs may go, and saving them there.

use std::io::{self, Write};
use std::path::Path;

use super::{Files, WorksheetError};
use crate::tables::{WholeFile, why_not_written};
use crate::text::Language;

/// Refuses at once what would otherwise be refused after all the work.
pub fn check(files: Files, language: Language) -> Result<(), WorksheetError> {
    let place = |path| {
        WholeFile::place_for(path, files.overwrite).map_err(|error| failure(path, error, language))
    };
    let sheets = place(files.sheets)?;
    match files.keys {
        Some(keys) if place(keys)? == sheets => Err(WorksheetError::OneFileForBoth),
        _ => Ok(()),
    }
}

/// Both are on the disk before either takes its name, so a full disk leaves no keys to other sheets.
pub fn save(
    files: Files,
    sheets: &[u8],
    keys: Option<&[u8]>,
    language: Language,
) -> Result<(), WorksheetError> {
    let mut drafts = Vec::new();
    // The keys first: they are no use alone, whereas sheets without keys might be handed out.
    for (path, pdf) in files.keys.zip(keys).into_iter().chain([(files.sheets, sheets)]) {
        let draft = draft(pdf, path, files.overwrite);
        drafts.push((path, draft.map_err(|error| failure(path, error, language))?));
    }
    for (path, draft) in drafts {
        draft.finish().map_err(|error| failure(path, error, language))?;
    }
    Ok(())
}

fn draft(pdf: &[u8], path: &Path, overwrite: bool) -> io::Result<WholeFile> {
    let mut file = WholeFile::create(path, overwrite)?;
    file.write_all(pdf)?;
    file.sync()?;
    Ok(file)
}

fn failure(path: &Path, error: io::Error, language: Language) -> WorksheetError {
    match error.kind() {
        io::ErrorKind::AlreadyExists => WorksheetError::Exists(path.into()),
        _ => WorksheetError::CannotWrite {
            file: path.display().to_string(),
            cause: why_not_written(&error, language),
        },
    }
}
