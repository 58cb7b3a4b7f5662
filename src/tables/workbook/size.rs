//! Measures a workbook before it is opened, since a small file can unpack to any size.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::{damaged, ods};
use crate::tables::problem::Problem;

/// Of the file, of all that it unpacks to, and of the text in a sheet.
pub const MOST_BYTES: u64 = 64 << 20;
pub const MOST_CELLS: u64 = 5_000_000;

const ODS_CONTENT: &str = "content.xml";

pub enum Packing {
    Xlsx,
    Ods(ods::Merges),
    Xls,
}

pub fn inspect_compound_file(bytes: &[u8]) -> Result<Packing, Problem> {
    const NEW_SHEET: usize = 0x0809;
    const SEVERAL_CELLS: usize = 0x00BD;
    const ONE_CELL: [usize; 7] = [0x0006, 0x00D6, 0x00FD, 0x0203, 0x0204, 0x0205, 0x027E];
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
    // An .xlsx with a password is a compound file too, and its own reader says so.
    if file.exists("EncryptedPackage") {
        return Ok(Packing::Xlsx);
    }
    let name =
        ["Workbook", "Book"].into_iter().find(|name| file.exists(name)).ok_or(Problem::NotText)?;
    let mut records = Vec::new();
    file.open_stream(name)
        .map_err(damaged)?
        .take(MOST_BYTES)
        .read_to_end(&mut records)
        .map_err(damaged)?;
    let word =
        |at: usize| Some(usize::from(u16::from_le_bytes(*records.get(at..)?.first_chunk()?)));
    // The reader makes every cell up to the last that is filled. A record is its kind, its length,
    // and then for a cell its row and column.
    let (mut at, mut cells_before, mut height, mut width) = (0, 0, 0, 0);
    while let (Some(kind), Some(length), Some(row), Some(column)) =
        (word(at), word(at + 2), word(at + 4), word(at + 6))
    {
        if kind == NEW_SHEET {
            (cells_before, height, width) = (cells_before + height * width, 0, 0);
        } else if kind == SEVERAL_CELLS || ONE_CELL.contains(&kind) {
            let count = if kind == SEVERAL_CELLS { length / 6 } else { 1 };
            (height, width) = (height.max(row as u64 + 1), width.max((column + count) as u64));
        }
        at += 4 + length;
    }
    if cells_before + height * width <= MOST_CELLS {
        Ok(Packing::Xls)
    } else {
        Err(Problem::WorkbookTooLarge)
    }
}

pub fn inspect_zip(bytes: &[u8]) -> Result<Packing, Problem> {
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
    ods::survey(&String::from_utf8_lossy(&content)).map(Packing::Ods)
}
