//! What the reader of workbooks does not tell of an .ods: its merged cells, and its size.

use std::collections::HashMap;

use calamine::Dimensions;
use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use super::size::{MOST_BYTES, MOST_CELLS};
use crate::tables::problem::FileProblem;

/// By the name of the sheet.
pub type Merges = HashMap<String, Vec<Dimensions>>;

/// An .ods can say that a cell or a row comes a million times, and its reader would make them all.
/// So this also counts them, and refuses too many.
pub fn survey(content: &str) -> Result<Merges, FileProblem> {
    let mut survey = Survey::default();
    let mut reader = quick_xml::Reader::from_str(content);
    reader.config_mut().check_end_names = false;
    loop {
        let start = reader.buffer_position();
        match reader.read_event().map_err(FileProblem::damaged)? {
            Event::Start(tag) | Event::Empty(tag) => survey.enter(&tag),
            Event::Eof => return Ok(survey.merges),
            _ => {}
        }
        let length = reader.buffer_position() - start;
        survey.bytes = survey.bytes.saturating_add(length.saturating_mul(survey.copies));
        if survey.cells() > MOST_CELLS || survey.bytes > MOST_BYTES {
            return Err(FileProblem::WorkbookTooLarge);
        }
    }
}

#[derive(Default)]
struct Survey {
    merges: Merges,
    sheet: String,
    /// Where the present row begins, and how many times it comes.
    row: u64,
    rows_like_it: u64,
    /// That of the next cell.
    column: u64,
    /// Up to the sheet's last filled cell.
    height: u64,
    width: u64,
    cells_of_earlier_sheets: u64,
    /// How many times the present cell comes, if it is filled.
    copies: u64,
    bytes: u64,
}

impl Survey {
    fn cells(&self) -> u64 {
        self.cells_of_earlier_sheets.saturating_add(self.height.saturating_mul(self.width))
    }

    fn enter(&mut self, tag: &BytesStart) {
        match tag.name().as_ref() {
            "table:table" => {
                *self = Self {
                    cells_of_earlier_sheets: self.cells(),
                    sheet: attribute(tag, "table:name").unwrap_or_default(),
                    merges: std::mem::take(&mut self.merges),
                    bytes: self.bytes,
                    ..Self::default()
                };
            }
            "table:table-row" => {
                self.row = self.row.saturating_add(self.rows_like_it);
                self.rows_like_it = count(tag, "table:number-rows-repeated");
                self.column = 0;
                self.copies = 0;
            }
            "table:table-cell" | "table:covered-table-cell" => self.enter_cell(tag),
            _ => {}
        }
    }

    fn enter_cell(&mut self, tag: &BytesStart) {
        let column = self.column;
        let repeats = count(tag, "table:number-columns-repeated");
        self.column = column.saturating_add(repeats);
        self.copies = 0;
        let mut names = tag.attributes().flatten().map(|attribute| attribute.key.0);
        if !names.any(|name| name.contains("value") || name.contains("formula")) {
            return;
        }
        self.copies = repeats.saturating_mul(self.rows_like_it);
        self.height = self.row.saturating_add(self.rows_like_it);
        self.width = self.width.max(self.column);
        let rows_spanned = count(tag, "table:number-rows-spanned");
        if rows_spanned > 1 && self.cells() <= MOST_CELLS && self.copies > 0 {
            let top = self.row as u32;
            let bottom =
                u32::try_from(self.row.saturating_add(rows_spanned - 1)).unwrap_or(u32::MAX);
            let merged = (column as u32..self.column as u32)
                .map(|column| Dimensions { start: (top, column), end: (bottom, column) });
            self.merges.entry(self.sheet.clone()).or_default().extend(merged);
        }
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let attribute = tag.try_get_attribute(name).ok()??;
    Some(attribute.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}

fn count(tag: &BytesStart, name: &str) -> u64 {
    attribute(tag, name).and_then(|count| count.trim().parse().ok()).unwrap_or(1)
}
