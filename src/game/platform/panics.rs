//! The engine panics over much that is only the machine's doing. This tells the cases apart.

use std::{panic, thread};

use super::faults::{Breakdown, give_up, record};
use super::{machine::Machine, trial};

pub fn explain(machine: Machine) {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let file = panic.location().map_or("", |location| location.file());
        let within = |crates: &[&str]| {
            file.split(['/', '\\']).any(|part| crates.iter().any(|name| part.starts_with(name)))
        };
        let cause = panic.payload_as_str().unwrap_or_default();
        let is_main = thread::current().name() == Some("main");
        if within(&["kira-", "cpal-"]) && !is_main {
            // The stream's thread stops here, so that its panic cannot abort the game.
            // The speaker notices the silence, and opens the device again.
            loop {
                thread::park();
            }
        } else if within(&["xkbcommon-dl-"]) || cause.starts_with("Failed to build event loop") {
            trial::end(&machine);
            give_up(&machine, Breakdown::NoDisplay, cause);
        } else if within(&["bevy_render-", "wgpu-", "naga-", "ash-", "glow-", "khronos-egl-"]) {
            trial::fail(&machine, cause);
        } else if is_main || cfg!(panic = "abort") {
            usual_hook(panic);
            trial::end(&machine);
            give_up(&machine, Breakdown::Other, &panic.to_string());
        } else {
            usual_hook(panic);
            record(&machine, &panic.to_string());
        }
    }));
}
