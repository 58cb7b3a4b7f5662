//! The real binary in a real window: Xvfb for the screen, xdotool for the hands, a private
//! PulseAudio for the ears, and a private AT-SPI bus for a screen reader. `scripts/test` installs them.

#![cfg(target_os = "linux")]

#[allow(dead_code)]
#[path = "../room/client.rs"]
mod client;
mod desk;
mod faults;
mod input_method;
mod journey;
mod placement;
mod play;
mod room;
mod saving;
mod sound;
mod speech;
mod voice;
