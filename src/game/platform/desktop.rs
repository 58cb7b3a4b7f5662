//! The system's file dialogs, which not every Linux desktop has.

use std::path::PathBuf;
use std::{env, fs};

use bevy::{prelude::*, window::RawHandleWrapper};

/// Present on a real machine, where other programs may be opened.
#[derive(Resource)]
pub struct Desktop;

#[derive(Clone, PartialEq)]
pub enum PathWanted {
    /// With the name to suggest.
    NewFile(String),
    File,
    Folder,
}

pub fn ending_of(name: &str) -> &str {
    name.rsplit('.').next().unwrap_or_default()
}

/// On Linux rfd needs a portal that chooses files, or zenity. Without them it answers as if cancelled.
pub fn has_dialogs() -> bool {
    let folders = |variable, usual: &str| {
        Vec::from_iter(env::split_paths(&env::var_os(variable).unwrap_or(usual.into())))
    };
    let has_zenity = || folders("PATH", "").iter().any(|folder| folder.join("zenity").is_file());
    let has_portal = || {
        let shared = folders("XDG_DATA_DIRS", "/usr/local/share:/usr/share");
        let portals = shared
            .iter()
            .flat_map(|folder| fs::read_dir(folder.join("xdg-desktop-portal/portals")));
        let mut abouts =
            portals.flatten().flatten().flat_map(|portal| fs::read_to_string(portal.path()));
        env::var_os("DBUS_SESSION_BUS_ADDRESS").is_some()
            && abouts.any(|about| about.contains("FileChooser"))
    };
    !cfg!(target_os = "linux") || has_zenity() || has_portal()
}

/// A dialog that stays over the game's window, where a click cannot hide it.
pub fn dialog_over(window: &RawHandleWrapper) -> rfd::FileDialog {
    // SAFETY: rfd only copies the handles, and passes them to the system as the dialog's owner.
    rfd::FileDialog::new().set_parent(&unsafe { window.get_handle() })
}

/// Waits for the answer, so it is for another thread. `None` if the dialog was cancelled.
pub fn ask(dialog: rfd::FileDialog, wanted: &PathWanted) -> Option<PathBuf> {
    match wanted {
        PathWanted::NewFile(name) => {
            let ending = ending_of(name);
            dialog.add_filter(ending.to_uppercase(), &[ending]).set_file_name(name).save_file()
        }
        PathWanted::File => dialog.pick_file(),
        PathWanted::Folder => dialog.pick_folder(),
    }
}
