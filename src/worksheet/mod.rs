//! Printable worksheets, a different one for each pupil, with their keys; and a deck to cut out.

mod canvas;
mod card;
mod code;
mod deck;
mod file;
mod key;
mod order;
mod pick;
mod pool;
mod press;
mod sheet;
mod spread;
#[cfg(test)]
mod tests;

use std::path::Path;

use krilla::{Document, metadata::Metadata};

pub use code::{number_sheets, set_codes};
pub use order::{
    MOST_HANDS_EACH, MOST_PUPILS, Order, Paper, Progress, Puzzle, Recipient, Sheet, WorksheetError,
};
pub use pick::{eased, sheets};
pub use pool::puzzle;
use press::Press;
pub use spread::most_shared_by_neighbours;

/// Where the PDFs go.
#[derive(Clone, Copy)]
pub struct Files<'a> {
    pub sheets: &'a Path,
    /// With none, the keys follow the sheets.
    pub keys: Option<&'a Path>,
    pub overwrite: bool,
}

/// Deals the sheets, lets `give_code` change their code, and writes them with their keys.
pub fn save(
    order: &Order,
    files: Files,
    progress: &Progress,
    give_code: impl FnOnce(&mut [Sheet]),
) -> Result<Vec<Sheet>, WorksheetError> {
    file::check(files, order.language)?;
    let mut sheets = pick::sheets(order, progress)?;
    give_code(&mut sheets);
    print(order, &sheets, Some(order.seed), files, progress).map(|()| sheets)
}

/// The keys name the seed, if one would deal these sheets again.
pub fn print(
    order: &Order,
    sheets: &[Sheet],
    seed: Option<u64>,
    files: Files,
    progress: &Progress,
) -> Result<(), WorksheetError> {
    let pdf = render(order, |document, press| {
        for (done, sheet) in sheets.iter().enumerate() {
            progress.report(0.4..0.8, done, sheets.len())?;
            sheet::print(document, press, order, sheet);
        }
        if files.keys.is_none() {
            key::print(document, press, order, sheets, seed, progress)
        } else {
            Ok(())
        }
    })?;
    let keys = files.keys.map(|_| {
        render(order, |document, press| key::print(document, press, order, sheets, seed, progress))
    });
    let keys = keys.transpose()?;
    progress.report(0.95..1.0, 0, 1)?;
    file::save(files, &pdf, keys.as_deref(), order.language)
}

/// Writes a card for each hand of the order's one sheet, and a score sheet.
pub fn save_deck(
    order: &Order,
    path: &Path,
    overwrite: bool,
    progress: &Progress,
) -> Result<Vec<Puzzle>, WorksheetError> {
    let files = Files { sheets: path, keys: None, overwrite };
    file::check(files, order.language)?;
    let one = Order { pupils: vec![Recipient::default()], ..order.clone() };
    let puzzles = pick::sheets(&one, progress)?.swap_remove(0).puzzles;
    let pdf =
        render(order, |document, press| deck::print(document, press, order, &puzzles, progress))?;
    file::save(files, &pdf, None, order.language)?;
    Ok(puzzles)
}

fn render(
    order: &Order,
    draw: impl FnOnce(&mut Document, &Press) -> Result<(), WorksheetError>,
) -> Result<Vec<u8>, WorksheetError> {
    let failed = |cause: String| WorksheetError::CannotWrite { file: "PDF".into(), cause };
    let press = Press::new(order.paper, order.language)
        .ok_or_else(|| failed("a font is damaged".into()))?;
    let mut document = Document::new();
    let metadata = Metadata::new().title(order.title()).language(order.language.tag().into());
    document.set_metadata(metadata.creator(env!("CARGO_PKG_NAME").into()));
    draw(&mut document, &press)?;
    document.finish().map_err(|error| failed(format!("{error:?}")))
}
