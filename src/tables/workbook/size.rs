//! Measures a zipped workbook before it is opened, since a small file can unpack to any size.

use std::io::{self, Cursor, Read};
use std::sync::LazyLock;

use regex::bytes::Regex;
use zip::ZipArchive;

use super::damaged;
use crate::tables::problem::Problem;

/// Of the file, of all that it unpacks to, and of the text in a sheet.
pub const MOST_BYTES: u64 = 64 << 20;
pub const MOST_CELLS: u64 = 5_000_000;

const ODS_CONTENT: &str = "content.xml";

pub enum Packing {
    Xlsx,
    Ods,
}

pub fn inspect(bytes: &[u8]) -> Result<Packing, Problem> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.decompressed_size().is_some_and(|size| size > MOST_BYTES.into()) {
        return Err(Problem::WorkbookTooLarge);
    }
    // The sizes that an archive states may be false.
    let mut room = MOST_BYTES;
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(damaged)?.take(room + 1);
        let size = io::copy(&mut part, &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or(Problem::WorkbookTooLarge)?;
    }
    if archive.index_for_name("xl/workbook.xml").is_some() {
        return Ok(Packing::Xlsx);
    }
    let mut content = Vec::new();
    archive.by_name(ODS_CONTENT).map_err(|_| Problem::NotText)?.read_to_end(&mut content)?;
    if repeats_fit(&content) { Ok(Packing::Ods) } else { Err(Problem::WorkbookTooLarge) }
}

/// An .ods can say that a cell or a row comes a million times, and its reader would make them all.
fn repeats_fit(content: &[u8]) -> bool {
    static TAG: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?-u)<table:(table|table-row|(?:covered-)?table-cell)(?:\s[^>]*)?/?>")
            .expect("the tests compile every pattern")
    });
    static REPEATS: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"(?-u)-repeated\s*=\s*["']\s*\+?([0-9]+)"#)
            .expect("the tests compile every pattern")
    });
    // In floating point, which no count can overflow.
    let (mut cells_before, mut bytes) = (0.0, 0.0);
    let (mut row, mut rows_like_it, mut column, mut height, mut width) =
        (0.0, 1.0, 0.0, 0.0, 0.0_f64);
    let mut tags = TAG.captures_iter(content).peekable();
    while let Some(tag) = tags.next() {
        let end = tags.peek().map_or(content.len(), |next| next.get_match().start());
        let repeats =
            REPEATS.captures(&tag[0]).and_then(|it| str::from_utf8(&it[1]).ok()?.parse().ok());
        let repeats: f64 = repeats.unwrap_or(1.0);
        match &tag[1] {
            b"table" => {
                (cells_before, row, height, width) = (cells_before + height * width, 0.0, 0.0, 0.0)
            }
            b"table-row" => (row, rows_like_it, column) = (row + repeats, repeats, 0.0),
            _ => {
                column += repeats;
                let has = |name: &[u8]| tag[0].windows(name.len()).any(|it| it == name);
                if has(b"value") || has(b"formula") {
                    (height, width) = (row, width.max(column));
                    bytes += (end - tag.get_match().start()) as f64 * repeats * rows_like_it;
                }
            }
        }
    }
    cells_before + height * width <= MOST_CELLS as f64 && bytes <= MOST_BYTES as f64
}
