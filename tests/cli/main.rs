//! The command line, tested on the real executable.

mod arguments;
mod check;
mod class;
mod contests;
mod deal;
mod encodings;
mod files;
mod forms;
mod imports;
mod json;
mod marking;
mod output;
mod program;
mod solve;
mod stats;
mod streams;
mod tables;
mod targets;
mod translation;
mod workbooks;
mod worksheet;
