//! Measures a zipped workbook before it is opened, since a small file can unpack to any size.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use crate::tables::problem::FileProblem;

/// Of the file, of all that it unpacks to, and of the text in a sheet.
pub const MOST_BYTES: u64 = 64 << 20;
pub const MOST_CELLS: u64 = 5_000_000;

/// Unpacks every part to count its bytes, because the sizes that an archive states may be false.
pub fn measured(bytes: &[u8]) -> Result<ZipArchive<Cursor<&[u8]>>, FileProblem> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(FileProblem::damaged)?;
    let mut room = MOST_BYTES;
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(FileProblem::damaged)?.take(room + 1);
        let size = io::copy(&mut part, &mut io::sink()).map_err(FileProblem::damaged)?;
        room = room.checked_sub(size).ok_or(FileProblem::WorkbookTooLarge)?;
    }
    Ok(archive)
}
