//! 200 simulated players through 20 hands on loopback, a tenth of them reconnecting at each hand:
//! in a match and in a lesson, each with no window and then in the game's window under Xvfb. Linux only.

#![allow(dead_code, reason = "the tests use more of their helpers than this does")]

#[path = "../tests/room/client.rs"]
mod client;
#[cfg(target_os = "linux")]
#[path = "support/crowd.rs"]
mod crowd;
#[cfg(target_os = "linux")]
#[path = "../tests/window/desk.rs"]
mod desk;
#[path = "../tests/room/hosting.rs"]
mod hosting;
#[cfg(target_os = "linux")]
#[path = "support/lesson.rs"]
mod lesson;

fn main() -> std::process::ExitCode {
    let all_met = cfg_select! {
        target_os = "linux" => crowd::measure(),
        _ => true,
    };
    u8::from(!all_met).into()
}
