//! How light the game is: start, idle CPU, memory, latency and frame rate, under Xvfb with software
//! Vulkan, beside Simon Tatham's Keen (Debian's sgt-puzzles). Linux only.
//!
//! Name parts to run only those: start, idle, motion, drag, keys, history, hands.
//! `GAME` names another binary.

#[cfg(target_os = "linux")]
#[allow(dead_code)]
#[path = "../tests/window/desk.rs"]
mod desk;
#[cfg(target_os = "linux")]
#[path = "support/filler.rs"]
mod filler;
#[cfg(target_os = "linux")]
#[path = "support/lightness.rs"]
mod lightness;

fn main() {
    #[cfg(target_os = "linux")]
    lightness::measure();
}
