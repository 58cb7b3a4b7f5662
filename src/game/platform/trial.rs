//! An adapter is on trial until it has drawn a picture. If it fails first, the next one is tried.
//!
//! That starts the program afresh: a window keeps traces of the driver that drew in it.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{collections::BTreeMap, env, process::Command};

use bevy::prelude::*;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::faults::{self, Breakdown, FRESH_START};
use super::machine::Machine;

/// By their labels, the adapters whose last trials never ended. A driver's crash leaves no other trace.
const FILE: &str = "graphics.json";

/// The label on trial. The panic hook needs it too.
static ON_TRIAL: Mutex<Option<String>> = Mutex::new(None);

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Unfinished {
    in_a_row: u32,
    last: Timestamp,
}

impl Unfinished {
    /// One may have been a power cut. Two set the adapter aside for a day, and each more doubles
    /// that, up to a month. Never for good: not every system tells when a driver has been replaced.
    fn counts_at(self, now: Timestamp) -> bool {
        let Some(doublings) = self.in_a_row.checked_sub(2) else { return false };
        now.duration_since(self.last).abs() < SignedDuration::from_hours(24 << doublings.min(5))
    }
}

/// A game that closes before its first picture says nothing against the adapter.
#[derive(Resource)]
struct EndAtExit(Machine);

impl Drop for EndAtExit {
    fn drop(&mut self) {
        end(&self.0);
    }
}

pub fn plugin(app: &mut App) {
    app.insert_resource(EndAtExit(app.world().resource::<Machine>().clone()));
    app.add_observer(|_: On<PictureReady>, machine: Res<Machine>| end(&machine));
}

/// The renderer has drawn whole frames, with every shader in place.
#[derive(Event)]
pub struct PictureReady;

fn unfinished(machine: &Machine) -> BTreeMap<String, Unfinished> {
    machine.recall(FILE).unwrap_or_default()
}

/// The labels of the adapters to try last.
pub fn distrusted(machine: &Machine) -> Vec<String> {
    let trials = unfinished(machine).into_iter();
    trials
        .filter(|(_, trials)| trials.counts_at(Timestamp::now()))
        .map(|(label, _)| label)
        .collect()
}

pub fn begin(machine: &Machine, label: String) {
    trace!("trying {label}");
    let mut all = unfinished(machine);
    let in_a_row = all.get(&label).map_or(1, |before| before.in_a_row.saturating_add(1));
    all.insert(label.clone(), Unfinished { in_a_row, last: Timestamp::now() });
    machine.remember(FILE, &all);
    *on_trial() = Some(label);
}

pub fn is_under_way() -> bool {
    on_trial().is_some()
}

/// With nothing held against the adapter.
pub fn end(machine: &Machine) {
    let Some(label) = on_trial().take() else { return };
    let mut all = unfinished(machine);
    all.remove(&label);
    machine.remember(FILE, &all);
}

/// The graphics have failed: starts afresh without this adapter, or else gives up.
pub fn fail(machine: &Machine, cause: &str) -> ! {
    let Some(label) = on_trial().take() else { faults::give_up(machine, Breakdown::Other, cause) };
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

fn on_trial() -> MutexGuard<'static, Option<String>> {
    ON_TRIAL.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_unfinished_trial_does_not_count_and_none_counts_for_good() {
        let counts = |in_a_row, hours| {
            let last = Timestamp::UNIX_EPOCH;
            Unfinished { in_a_row, last }.counts_at(last + SignedDuration::from_hours(hours))
        };
        assert_eq!([counts(1, 0), counts(2, 23), counts(2, 24)], [false, true, false]);
        assert_eq!([counts(3, 47), counts(u32::MAX, 32 * 24)], [true, false]);
    }
}
