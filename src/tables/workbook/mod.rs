//! Reads the sheets of an .xlsx, .xls or .ods workbook, and gives their rows as cells or as lines.

mod ods;
mod size;

use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::iter;

use calamine::{Data, Dimensions, Ods, Reader as _, SheetType, SheetVisible, Sheets};
use calamine::{Xls, XlsError, XlsOptions, Xlsx};
use jiff::SignedDuration;

use super::cells;
use super::lines::{LONGEST_LINE, NumberedLine};
use super::problem::FileProblem;
use super::request::{FileRequest, WantedData};
use super::row::by_name_or_number;
use crate::text::{Language, say};
use size::{MOST_BYTES, MOST_CELLS};

const ZIP: &[u8] = b"PK\x03\x04";
/// An .xls, or any workbook with a password.
const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0";
const ROWS_IN_A_READ: usize = 1024;

struct Workbook<'a> {
    sheets: Sheets<Cursor<&'a [u8]>>,
    /// Those of an .ods, which its reader does not give.
    merges: ods::Merges,
}

/// A worksheet that has cells.
pub struct FilledSheet {
    pub name: String,
    /// From 1, among all sheets.
    pub number: usize,
    pub is_shown: bool,
    /// The rows that hold anything, numbered from 1. Each has a cell for every column from A.
    pub rows: Vec<(usize, Vec<String>)>,
}

#[derive(Default)]
pub struct OpenSheet {
    name: String,
    /// The other sheets, where none was asked for.
    others: Vec<String>,
    /// The cells that hold anything, by row and then by column.
    rows: BTreeMap<u32, Vec<(u32, String)>>,
    width: usize,
    bytes: u64,
}

pub fn begins(head: &[u8]) -> bool {
    head.starts_with(ZIP) || head.starts_with(COMPOUND_FILE)
}

/// Every worksheet that has cells, with an answer such as `=8*3` as it was typed.
pub fn filled_sheets(bytes: &[u8]) -> Result<Vec<FilledSheet>, FileProblem> {
    let mut workbook = Workbook::open(bytes)?;
    let (mut filled, mut cells, mut text_bytes) = (Vec::new(), 0, 0);
    for (number, facts) in (1..).zip(workbook.sheets.sheets_metadata().to_vec()) {
        if facts.typ != SheetType::WorkSheet {
            continue;
        }
        let mut sheet = OpenSheet::of(&mut workbook, &facts.name, WantedData::Answers)?;
        cells += (sheet.rows.len() * sheet.width) as u64;
        text_bytes += sheet.bytes;
        if cells > MOST_CELLS || text_bytes > MOST_BYTES {
            return Err(FileProblem::WorkbookTooLarge);
        }
        let rows: Vec<_> = iter::from_fn(|| sheet.next_row()).collect();
        if !rows.is_empty() {
            let is_shown = facts.visible == SheetVisible::Visible;
            filled.push(FilledSheet { name: facts.name, number, is_shown, rows });
        }
    }
    Ok(filled)
}

/// The sheet that is asked for, or else the first on show that seems to hold what is wanted.
pub fn open(source: impl Read, request: &FileRequest) -> Result<OpenSheet, FileProblem> {
    let mut bytes = Vec::new();
    source.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    let mut workbook = Workbook::open(&bytes)?;
    if let Some(asked) = &request.sheet {
        let names = workbook.sheets.sheet_names();
        let Some(index) = by_name_or_number(&names, asked) else {
            return Err(FileProblem::NoSuchSheet(asked.clone(), names));
        };
        return OpenSheet::of(&mut workbook, &names[index], request.wanted);
    }
    let mut on_show = workbook.sheets.sheets_metadata().to_vec();
    on_show.retain(|facts| {
        facts.visible == SheetVisible::Visible && facts.typ == SheetType::WorkSheet
    });
    let (mut chosen, mut filled) = (None, Vec::new());
    for name in on_show.into_iter().map(|facts| facts.name) {
        match (OpenSheet::of(&mut workbook, &name, request.wanted), &chosen) {
            (Ok(sheet), _) if sheet.rows.is_empty() => continue,
            (sheet, None) => chosen = Some(sheet?),
            (Ok(sheet), Some(best)) if sheet.fit(request.wanted) > best.fit(request.wanted) => {
                chosen = Some(sheet)
            }
            _ => {}
        }
        filled.push(name);
    }
    let sheet = chosen.ok_or(FileProblem::NoHands(None))?;
    filled.retain(|name| *name != sheet.name);
    Ok(OpenSheet { others: filled, ..sheet })
}

impl<'a> Workbook<'a> {
    fn open(bytes: &'a [u8]) -> Result<Self, FileProblem> {
        if bytes.len() as u64 > MOST_BYTES {
            return Err(FileProblem::WorkbookTooLarge);
        }
        if bytes.starts_with(ZIP) { Self::of_zip(bytes) } else { Self::of_compound_file(bytes) }
    }

    fn of_xlsx(bytes: &'a [u8]) -> Result<Self, FileProblem> {
        let sheets = Xlsx::new(Cursor::new(bytes)).map_err(FileProblem::damaged)?;
        Ok(Self { sheets: Sheets::Xlsx(sheets), merges: ods::Merges::new() })
    }

    fn of_zip(bytes: &'a [u8]) -> Result<Self, FileProblem> {
        let mut archive = size::measured(bytes)?;
        if archive.index_for_name("xl/workbook.xml").is_some() {
            return Self::of_xlsx(bytes);
        }
        let mut content = Vec::new();
        archive
            .by_name("content.xml")
            .map_err(|_| FileProblem::NotText)?
            .read_to_end(&mut content)?;
        let merges = ods::survey(&String::from_utf8_lossy(&content))?;
        let sheets = Ods::new(Cursor::new(bytes)).map_err(FileProblem::damaged)?;
        Ok(Self { sheets: Sheets::Ods(sheets), merges })
    }

    fn of_compound_file(bytes: &'a [u8]) -> Result<Self, FileProblem> {
        let file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(FileProblem::damaged)?;
        // An .xlsx with a password is a compound file too, and its own reader says so.
        if file.exists("EncryptedPackage") {
            return Self::of_xlsx(bytes);
        }
        if !file.exists("Workbook") && !file.exists("Book") {
            return Err(FileProblem::NotText);
        }
        let mut options = XlsOptions::default();
        options.max_cells = MOST_CELLS as usize;
        match Xls::new_with_options(Cursor::new(bytes), options) {
            Ok(sheets) => Ok(Self { sheets: Sheets::Xls(sheets), merges: ods::Merges::new() }),
            Err(XlsError::CellLimitExceeded { .. }) => Err(FileProblem::WorkbookTooLarge),
            Err(error) => Err(FileProblem::damaged(error)),
        }
    }

    fn merges_in(&mut self, name: &str) -> Result<Vec<Dimensions>, FileProblem> {
        match &mut self.sheets {
            Sheets::Xlsx(sheets) => {
                sheets.merge_cells_by_sheet_name(name).map_err(FileProblem::damaged)
            }
            Sheets::Xls(sheets) => {
                sheets.merge_cells_by_sheet_name(name).map_err(FileProblem::damaged)
            }
            _ => Ok(self.merges.get(name).cloned().unwrap_or_default()),
        }
    }
}

impl OpenSheet {
    /// A cell that is merged over several rows, such as a pupil's name, stands in each of them.
    fn of(workbook: &mut Workbook, name: &str, wanted: WantedData) -> Result<Self, FileProblem> {
        let mut sheet = Self::of_cells(workbook, name, wanted)?;
        for Dimensions { start: (top, column), end: (bottom, _) } in workbook.merges_in(name)? {
            let mut in_top_row = sheet.rows.get(&top).into_iter().flatten();
            let Some((_, text)) = in_top_row.find(|cell| cell.0 == column).cloned() else {
                continue;
            };
            let below: Vec<u32> =
                sheet.rows.range(top..=bottom.max(top)).skip(1).map(|row| *row.0).collect();
            for row in below {
                sheet.add((row, column), text.clone())?;
            }
        }
        Ok(sheet)
    }

    fn of_cells(
        workbook: &mut Workbook,
        name: &str,
        wanted: WantedData,
    ) -> Result<Self, FileProblem> {
        let mut sheet = Self { name: name.to_owned(), ..Self::default() };
        // Cell by cell where that can be done, since one stray cell makes a sheet's range vast.
        if let Sheets::Xlsx(workbook) = &mut workbook.sheets {
            let mut cells = workbook.worksheet_cells_reader(name).map_err(FileProblem::damaged)?;
            while let Some(cell) = cells.next_cell_with_formula().map_err(FileProblem::damaged)? {
                let text = text_of(&cell.value.into(), cell.formula.as_deref(), wanted);
                sheet.add(cell.pos, text)?;
            }
            return Ok(sheet);
        }
        let values = workbook.sheets.worksheet_range(name).map_err(FileProblem::damaged)?;
        let formulas = workbook.sheets.worksheet_formula(name).map_err(FileProblem::damaged)?;
        let (top, left) = values.start().unwrap_or_default();
        for (row, column, value) in values.used_cells() {
            let place = (top + row as u32, left + column as u32);
            let formula = formulas.get_value(place).map(String::as_str);
            sheet.add(place, text_of(value, formula, wanted))?;
        }
        Ok(sheet)
    }

    fn add(&mut self, (row, column): (u32, u32), text: String) -> Result<(), FileProblem> {
        if !text.trim().is_empty() {
            self.bytes += text.len() as u64;
            self.width = self.width.max(column as usize + 1);
            self.rows.entry(row).or_default().push((column, text));
        }
        let is_too_large =
            self.bytes > MOST_BYTES || (self.rows.len() * self.width) as u64 > MOST_CELLS;
        if is_too_large { Err(FileProblem::WorkbookTooLarge) } else { Ok(()) }
    }

    /// For marking, a sheet of answers comes before one that only sets the hands.
    fn fit(&self, wanted: WantedData) -> (bool, bool) {
        let mut filled = self.rows.values().take(ROWS_IN_A_READ).flatten();
        let has_answers =
            wanted != WantedData::Hands && filled.any(|(_, cell)| cells::is_answer(cell));
        (has_answers, self.has_hands())
    }

    /// A cover sheet has words, and perhaps a date.
    fn has_hands(&self) -> bool {
        let is_a_hand = |cell: &str| cells::cards_apart(cell) >= 3 || cells::is_answer(cell);
        let holds_hand = |row: &Vec<(u32, String)>| {
            let cards = row.iter().filter(|(_, cell)| cells::is_one_card(cell)).count();
            cards >= 3 || row.iter().any(|(_, cell)| is_a_hand(cell))
        };
        self.rows.values().take(ROWS_IN_A_READ).any(holds_hand)
    }

    pub fn rows_left(&self) -> usize {
        self.rows.len()
    }

    /// Its number from 1, and its cells.
    fn next_row(&mut self) -> Option<(usize, Vec<String>)> {
        let (row, filled) = self.rows.pop_first()?;
        let mut cells = vec![String::new(); self.width];
        for (column, text) in filled {
            cells[column as usize] = text;
        }
        Some((row as usize + 1, cells))
    }

    /// The next rows, and how many they are.
    pub fn read(&mut self) -> (Vec<NumberedLine>, usize) {
        let rows = iter::from_fn(|| self.next_row()).take(ROWS_IN_A_READ);
        let line = |(number, row)| {
            let text = Some(cells::joined(row)).filter(|text| text.len() <= LONGEST_LINE);
            NumberedLine { number, text: text.ok_or(FileProblem::TooLong) }
        };
        let lines: Vec<NumberedLine> = rows.map(line).collect();
        let count = lines.len();
        (lines, count)
    }

    pub fn note_of_others(&self, language: Language) -> Option<String> {
        let others =
            self.others.iter().map(|name| format!("“{name}”")).collect::<Vec<_>>().join(", ");
        (!others.is_empty()).then(|| {
            say!(language, "file-other-sheets", sheet = self.name.as_str(), others = others)
        })
    }
}

/// An answer that was typed with an `=` in front has been worked out, and is wanted as it was typed.
/// A date is `2026-03-02` and a time `08:03:00` in every format, and never a count of days.
fn text_of(value: &Data, formula: Option<&str>, wanted: WantedData) -> String {
    let formula = formula.map(|text| text.trim_start_matches("of:").trim_start_matches('='));
    let is_arithmetic =
        |text: &&str| !text.contains(char::is_alphabetic) && cells::may_be_answer(text);
    match (value, formula.filter(|_| wanted != WantedData::Hands).filter(is_arithmetic)) {
        (_, Some(formula)) => formula.to_owned(),
        (Data::DateTime(time), _) if time.is_datetime() => {
            let (year, month, day, hour, minute, second, _) = time.to_ymd_hms_milli();
            let date = format!("{year}-{month:02}-{day:02}");
            let time_of_day = format!("{hour:02}:{minute:02}:{second:02}");
            match time.as_f64() {
                ..1.0 => time_of_day,
                days if days.fract() == 0.0 => date,
                _ => format!("{date} {time_of_day}"),
            }
        }
        (Data::DateTimeIso(time), _) => time.trim_end_matches("T00:00:00").replace('T', " "),
        (Data::DateTime(length), _) => clock((length.as_f64() * 86_400.0).round() as i64),
        (Data::DurationIso(length), _) => match length.parse::<SignedDuration>() {
            Ok(length) => clock(length.as_secs()),
            Err(_) => length.clone(),
        },
        (other, _) => other.to_string(),
    }
}

fn clock(seconds: i64) -> String {
    format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

#[cfg(test)]
mod tests {
    use calamine::{ExcelDateTime, ExcelDateTimeType};

    use super::*;

    #[test]
    fn every_format_gives_the_same_sheets() {
        for workbook in [
            &include_bytes!("../../../tests/fixtures/class.xlsx")[..],
            include_bytes!("../../../tests/fixtures/class.xls"),
            include_bytes!("../../../tests/fixtures/class.ods"),
        ] {
            let sheets = filled_sheets(workbook).unwrap();
            let second = &sheets[1];
            assert_eq!(
                (second.name.as_str(), second.number, second.is_shown),
                ("Warm-ups", 2, true)
            );
            let (number, mei) = sheets[0].rows.iter().find(|(_, row)| row[0] == "林美").unwrap();
            assert_eq!((*number, mei[1].as_str()), (4, "2026-03-14"));
        }
    }

    #[test]
    fn a_date_or_a_time_never_becomes_a_number() {
        let excel = |days, kind| Data::DateTime(ExcelDateTime::new(days, kind, false));
        for (cell, text) in [
            (excel(46083.0, ExcelDateTimeType::DateTime), "2026-03-02"),
            (excel(2.0, ExcelDateTimeType::TimeDelta), "48:00:00"),
            (Data::DateTimeIso("2026-03-02T00:00:00".into()), "2026-03-02"),
            (Data::DurationIso("PT08H03M00S".into()), "08:03:00"),
        ] {
            assert_eq!(text_of(&cell, None, WantedData::Answers), text);
        }
    }
}
