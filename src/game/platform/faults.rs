//! Turns the engine's panics over a missing display or graphics driver into plain messages.

use std::{panic, process, thread};

use crate::text::{Language, say};

pub fn explain_engine_panics(language: Language) {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let file = panic.location().map_or("", |location| location.file());
        let within = |crates: &[&str]| {
            file.split(['/', '\\']).any(|part| crates.iter().any(|name| part.starts_with(name)))
        };
        if within(&["kira-", "cpal-"]) && thread::current().name() != Some("main") {
            // The sound thread stops here, so that its panic cannot abort the game.
            // `sound_device` notices the silence, and tells the player.
            loop {
                thread::park();
            }
        } else if within(&["bevy_winit-", "winit-", "xkbcommon-dl-"]) {
            give_up(&say!(language, "no-display"));
        } else if within(&["bevy_render-", "wgpu-"]) {
            let cause = panic.payload_as_str().unwrap_or_default();
            give_up(&format!("{}\n{cause}", say!(language, "no-graphics")));
        } else {
            usual_hook(panic);
        }
    }));
}

pub fn give_up(message: &str) -> ! {
    eprintln!("twentyfour: {message}");
    process::exit(2)
}

/// ALSA prints a dozen lines of its own when there is no sound card; the game says it in one.
#[cfg(target_os = "linux")]
pub fn quieten_alsa() {
    use std::ffi::{c_char, c_int};

    type Handler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char);
    extern "C" fn ignore(_: *const c_char, _: c_int, _: *const c_char, _: c_int, _: *const c_char) {
    }
    unsafe extern "C" {
        fn snd_lib_error_set_handler(handler: Handler) -> c_int;
    }
    // SAFETY: ALSA only stores the pointer. It calls the handler with further, variadic arguments,
    // which the caller cleans up and which `ignore` never reads.
    unsafe { snd_lib_error_set_handler(ignore) };
}
