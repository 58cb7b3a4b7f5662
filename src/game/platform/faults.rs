//! When the game cannot go on, it says why in plain words, and keeps the cause in a log file.

use std::io::{self, IsTerminal, Write};
use std::{env::consts, path::PathBuf, process};

use super::machine::Machine;
use crate::text::say;

const LOG: &str = "fault.log";
/// Set when the program has started itself afresh, to the adapters that failed and why.
pub(super) const FRESH_START: &str = "TWENTYFOUR_FAILED_ADAPTERS";

#[derive(Clone, Copy)]
pub enum Breakdown {
    NoDisplay,
    NoGraphics,
    Other,
}

/// Keeps the latest cause for a bug report, and says where.
pub(super) fn record(machine: &Machine, cause: &str) -> Option<PathBuf> {
    let (version, now) = (env!("CARGO_PKG_VERSION"), jiff::Timestamp::now());
    let entry =
        format!("twentyfour {version}, {} {}, {now:.0}\n{cause}\n", consts::OS, consts::ARCH);
    machine.write(LOG, entry.as_bytes())
}

pub(super) fn give_up(machine: &Machine, fault: Breakdown, cause: &str) -> ! {
    let message_id = match fault {
        Breakdown::NoDisplay => "no-display",
        Breakdown::NoGraphics => "no-graphics",
        Breakdown::Other => "game-stopped",
    };
    let advice = say!(machine.language, message_id, system = consts::OS);
    let mut lines = vec![advice, cause.trim().into()];
    if let Some(log) = record(machine, lines.join("\n").trim()) {
        lines.push(say!(machine.language, "fault-log", path = log.display().to_string()));
    }
    lines.retain(|line| !line.is_empty());
    tell(&lines.join("\n"));
    process::exit(2)
}

pub fn tell(message: &str) {
    let message = format!("twentyfour: {message}");
    writeln!(io::stderr(), "{message}").ok();
    alert(&message);
}

/// Shows a message box, if nobody is likely to read standard error.
pub fn alert(message: &str) {
    let has_terminal = io::stderr().is_terminal() || io::stdin().is_terminal();
    if !has_terminal && !is_read_by_a_script() {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title("twentyfour").set_description(message).show();
    }
}

/// A script must not be left waiting for a click. Desktops on Unix give a file or a socket.
fn is_read_by_a_script() -> bool {
    cfg_select! {
        unix => {
            use std::os::{fd::AsFd, unix::fs::FileTypeExt};
            let stream = io::stderr().as_fd().try_clone_to_owned().map(std::fs::File::from);
            stream.and_then(|file| file.metadata()).is_ok_and(|facts| facts.file_type().is_fifo())
        }
        _ => {
            // After a fresh start, whoever was waiting for the first has gone.
            !std::os::windows::io::AsRawHandle::as_raw_handle(&io::stderr()).is_null()
                && std::env::var_os(FRESH_START).is_none()
        }
    }
}
