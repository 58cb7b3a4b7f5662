//! The system's file dialogs, which not every Linux desktop has.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use bevy::prelude::*;

/// rfd gives the same answer for “cancelled” as for “there is no dialog”, but nobody cancels this fast.
const TOO_QUICK_FOR_A_PERSON: Duration = Duration::from_millis(500);

/// Present on a real machine, where dialogs and other programs may be opened.
#[derive(Resource)]
pub struct Desktop;

#[derive(Clone, PartialEq)]
pub enum Wanted {
    /// With the name to suggest.
    NewFile(String),
    File,
    Folder,
}

pub fn ending_of(name: &str) -> &str {
    name.rsplit('.').next().unwrap_or_default()
}

pub struct NoDialog;

/// Waits for the answer, so it is for another thread. `None` if the dialog was cancelled.
pub fn ask(wanted: &Wanted, title: &str, folder: &Path) -> Result<Option<PathBuf>, NoDialog> {
    let (dialog, asked) =
        (rfd::FileDialog::new().set_title(title).set_directory(folder), Instant::now());
    let path = match wanted {
        Wanted::NewFile(name) => {
            let ending = ending_of(name);
            dialog.add_filter(ending.to_uppercase(), &[ending]).set_file_name(name).save_file()
        }
        Wanted::File => dialog.pick_file(),
        Wanted::Folder => dialog.pick_folder(),
    };
    if path.is_none() && asked.elapsed() < TOO_QUICK_FOR_A_PERSON {
        Err(NoDialog)
    } else {
        Ok(path)
    }
}
