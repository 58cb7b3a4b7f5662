//! The real binary in a real window: Xvfb for the screen, xdotool for the hands, and a private
//! PulseAudio for the ears. `scripts/test` installs them.

#![cfg(target_os = "linux")]

mod desk;
mod faults;
mod play;
mod saving;
mod sound;
