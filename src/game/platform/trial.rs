//! An adapter is on trial until it has drawn a picture. If it fails first, the next one is tried.
//!
//! That starts the program afresh: a window keeps traces of the driver that drew in it.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{env, process::Command};

use bevy::prelude::*;

use super::faults::{self, Breakdown, FRESH_START};
use super::machine::Machine;

/// Lists the adapters that have failed on this computer.
const FILE: &str = "graphics.json";
/// Names the adapter while it is on trial, so that a driver's crash leaves a trace.
const MARK: &str = "graphics.lock";

/// The panic hook needs it too.
static TRIAL: Mutex<Trial> = Mutex::new(Trial { label: None, mark: None });

#[derive(Default)]
struct Trial {
    label: Option<String>,
    /// Locked, or a second copy would take this trial for a crash.
    mark: Option<File>,
}

/// A game that closes before its first picture says nothing about the adapter.
#[derive(Resource)]
struct CallOffAtExit;

impl Drop for CallOffAtExit {
    fn drop(&mut self) {
        call_off();
    }
}

pub fn plugin(app: &mut App) {
    app.insert_resource(CallOffAtExit).add_observer(end);
}

/// The renderer has drawn whole frames, with every shader in place.
#[derive(Event)]
pub struct FirstPicture;

/// Gives the labels of the adapters that failed in an earlier launch.
pub fn prepare(machine: &Machine) -> Vec<String> {
    let mut distrusted = distrusted(machine);
    let mark = machine.lock(MARK);
    let crashed = mark.as_ref().and_then(|mark| io::read_to_string(mark).ok());
    if let Some(label) = crashed.filter(|label| !label.is_empty() && !distrusted.contains(label)) {
        faults::record(machine, &format!("{label}: the game ended before its first picture"));
        distrusted.push(label);
        machine.remember(FILE, &distrusted);
    }
    trial().mark = mark;
    distrusted
}

fn distrusted(machine: &Machine) -> Vec<String> {
    machine.recall(FILE).unwrap_or_default()
}

pub fn begin(label: String) {
    trace!("trying {label}");
    let mut trial = trial();
    if let Some(mark) = &mut trial.mark {
        mark.set_len(0).and(mark.rewind()).and(mark.write_all(label.as_bytes())).ok();
    }
    trial.label = Some(label);
}

pub fn is_under_way() -> bool {
    trial().label.is_some()
}

/// Ends it with no verdict, and gives the label that was on trial.
pub fn call_off() -> Option<String> {
    let Trial { label, mark } = std::mem::take(&mut *trial());
    mark.map(|mark| mark.set_len(0));
    label
}

/// Failures are remembered only now that it is clear that they were the adapters' own.
fn end(_: On<FirstPicture>, machine: Res<Machine>) {
    let proven = call_off();
    let before = distrusted(&machine);
    let mut distrusted = before.clone();
    let failed = just_failed().into_iter().map(|(label, _)| label);
    distrusted.extend(failed.filter(|label| !before.contains(label)));
    distrusted.retain(|label| Some(label) != proven.as_ref());
    if distrusted != before {
        machine.remember(FILE, &distrusted);
    }
}

/// The graphics have failed: starts afresh without this adapter, or else gives up.
pub fn fail(machine: &Machine, cause: &str) -> ! {
    let Some(label) = call_off() else { faults::give_up(machine, Breakdown::Other, cause) };
    faults::record(machine, &format!("{label}: {cause}"));
    let mut failed = just_failed();
    // Windows allows a variable little room.
    failed.push((label, cause.chars().take(300).collect()));
    if let (Ok(program), Ok(failed)) = (env::current_exe(), serde_json::to_string(&failed)) {
        become_command(Command::new(program).args(env::args_os().skip(1)).env(FRESH_START, failed));
    }
    faults::give_up(machine, Breakdown::NoGraphics, cause)
}

/// Returns only if the command could not be started.
fn become_command(command: &mut Command) {
    cfg_select! {
        unix => { _ = std::os::unix::process::CommandExt::exec(command); }
        _ => {
            if command.spawn().is_ok() {
                std::process::exit(0)
            }
        }
    }
}

/// The label of each adapter that has failed in this launch, and why.
pub fn just_failed() -> Vec<(String, String)> {
    env::var(FRESH_START).ok().and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default()
}

fn trial() -> MutexGuard<'static, Trial> {
    TRIAL.lock().unwrap_or_else(PoisonError::into_inner)
}
