//! A teacher's work, for both front ends: one function for each thing that a teacher does.

pub mod classes;
mod export;
pub mod import;
mod marking;
mod new_year;
mod own_hands;
pub mod parents;
pub mod passwords;
pub mod preferences;
pub mod profiles;
mod register;
mod report;
mod reteach;
pub mod seating;
pub mod set_work;
pub mod sets;
mod table;
#[cfg(test)]
mod tests;

pub use export::{EXTENSION, export_into, export_to, file_name_for};
pub use marking::{judge, marks_table};
pub use new_year::{Promotion, name_next_year, start_new_year};
pub use own_hands::{OwnHands, no_solution};
pub use register::{Register, WhoError, profile_called};
pub use report::{Period, PupilReport, Report, ReportRow, pupils_to_report};
pub use reteach::Reteach;
pub use table::ReportTable;
