//! A teacher's work, for both front ends: class lists, the report, marking, and profiles as files.

mod enrol;
mod marking;
mod own_hands;
mod register;
mod report;
#[cfg(test)]
mod tests;
mod transfer;

pub use enrol::{class_for, enrol, tidied};
pub use marking::{Scope, judge, keep_sheets, mark_table, marks_table};
pub use own_hands::{OwnHands, no_solution};
pub use report::{Report, Row, Table, shared_weakness};
pub use transfer::{EXTENSION, export_into, export_to, file_name_for, import_from};
