//! The plugins, in a headless `App`.

mod coaching;
mod harness;
mod keys;
mod layout;
mod memory;
mod modes;
mod monkey;
mod pages;
mod resuming;
mod table;
