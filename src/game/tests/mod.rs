//! The plugins, in a headless `App` with real layout, picking and focus.

mod class;
mod coaching;
mod contests;
mod double_presses;
mod dragging;
mod guide;
mod hands;
mod harness;
mod journey;
mod keys;
mod layout;
mod lesson;
mod memory;
mod modes;
mod monkey;
mod pages;
mod progress;
mod read_aloud;
mod register;
mod resuming;
mod room;
mod saying;
mod speech;
mod table;
mod tour;
mod typing;
