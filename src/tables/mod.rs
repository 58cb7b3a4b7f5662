//! Users' files of hands and answers, as people save them, for both front ends.
//!
//! A `source` gives numbered lines, whether of text, of a JSON array or of a workbook, and lines
//! become `entries`. The first row of data settles whether they form a `table`, are JSON `objects`,
//! or are `loose`. Memory stays flat, except that a workbook is read whole.

mod answer_column;
mod cells;
mod choice;
mod columns;
mod complaints;
pub mod encoding;
mod entries;
mod entry;
mod first_row;
mod free_path;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod grid;
mod header;
mod items;
mod labels;
mod layout;
mod lines;
mod loose;
mod mangled;
mod names;
mod objects;
mod own_files;
mod problem;
mod prompt;
mod reader;
mod request;
mod row;
mod row_numbers;
mod source;
mod spreadsheet;
mod table;
mod targets;
#[cfg(test)]
mod tests;
mod text;
mod titles;
mod whole_file;
mod workbook;

pub use cells::{is_answer, is_one_card, split};
pub use entry::{EntryContent, Exercise, FileEntry};
pub use free_path::{free_path, paths_for};
pub use grid::{Contents, Document, MOST_ROWS, WholeText, separator_of};
pub use mangled::is_date;
pub use names::is_summary;
pub use own_files::is_games_own;
pub use problem::{FileError, listed, shortened};
pub use reader::HandReader;
pub use request::{FileRequest, USUAL_CARDS, WantedData};
pub use row::{RowCells, by_name_or_number};
pub use source::Unit;
pub use spreadsheet::{BYTE_ORDER_MARK, as_text, csv_line, defused};
pub use whole_file::{WholeFile, why_not_written, write_whole};
pub use workbook::FilledSheet;
