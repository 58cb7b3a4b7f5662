//! A teacher's work, for both front ends: class lists, the report, marking, and profiles as files.

mod enrol;
mod marking;
mod own_hands;
mod report;
#[cfg(test)]
mod tests;
mod transfer;

pub use enrol::{current_or_first_class, enrol, tidied};
pub use marking::{judge, keep_sheets, mark_table, marks_table};
pub use own_hands::{OwnHands, no_solution};
pub use report::{Report, Row, Table, shared_weakness};
pub use transfer::{EXTENSION, export_to, file_name_for, import_from, is_profile_file};
