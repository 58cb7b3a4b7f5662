//! Printable worksheets, a different one for each pupil, with their keys; a deck and passwords to cut out; pages for parents; and certificates.

mod aiming;
mod canvas;
mod card;
mod certificate;
mod code;
mod dealing;
mod deck;
mod drawing;
mod file;
mod key;
mod order;
mod paper;
mod parents_page;
mod password_cards;
mod press;
mod shaping;
mod sheet;
#[cfg(test)]
mod tests;

use std::path::Path;

use krilla::{Document, metadata::Metadata};

pub use aiming::aim;
pub use certificate::Certificate;
pub use code::{number_sheets, set_codes};
pub use dealing::{eased, most_shared_by_neighbours, sheets};
pub use file::check as check_files;
pub use order::{MOST_HANDS_EACH, MOST_PUPILS, Order, Recipient, Sheet, WorksheetError};
pub use paper::PaperSize;
pub use parents_page::{Example, ParentsPage, Part, Tip};
pub use password_cards::PasswordCard;
use press::Press;

use crate::play::lists::{Meter, RatedHand};
use crate::text::{Language, say};

/// Where the PDFs go.
#[derive(Clone, Copy)]
pub struct Files<'a> {
    pub sheets: &'a Path,
    /// With none, the keys follow the sheets.
    pub keys: Option<&'a Path>,
    pub overwrite: bool,
}

/// The keys name the seed, if one would deal these sheets again.
pub fn print(
    order: &Order,
    sheets: &[Sheet],
    seed: Option<u64>,
    files: Files,
    meter: &Meter,
) -> Result<(), WorksheetError> {
    let pdf = render(order, |document, press| {
        for (done, sheet) in sheets.iter().enumerate() {
            meter.report(0.4..0.8, done, sheets.len())?;
            sheet::print(document, press, order, sheet);
        }
        if files.keys.is_none() {
            key::print(document, press, order, sheets, seed, meter)
        } else {
            Ok(())
        }
    })?;
    let keys = files.keys.map(|_| {
        render(order, |document, press| key::print(document, press, order, sheets, seed, meter))
    });
    let keys = keys.transpose()?;
    meter.report(0.95..1.0, 0, 1)?;
    file::save(files, &pdf, keys.as_deref(), order.language)
}

/// Writes a card for each hand of the order's one sheet, and a score sheet.
pub fn save_deck(
    order: &Order,
    path: &Path,
    overwrite: bool,
    meter: &Meter,
) -> Result<Vec<RatedHand>, WorksheetError> {
    let files = Files { sheets: path, keys: None, overwrite };
    file::check(files, order.language)?;
    let one = Order { pupils: vec![Recipient::default()], ..order.clone() };
    let puzzles = sheets(&one, meter)?.swap_remove(0).puzzles;
    let pdf =
        render(order, |document, press| deck::print(document, press, order, &puzzles, meter))?;
    file::save(files, &pdf, None, order.language)?;
    Ok(puzzles)
}

/// One page each.
pub fn print_for_parents(
    pages: &[ParentsPage],
    paper: PaperSize,
    language: Language,
    files: Files,
) -> Result<(), WorksheetError> {
    let pdf = render_as(say!(language, "parent-title"), paper, language, |document, press| {
        for page in pages {
            parents_page::print(document, press, page);
        }
        Ok(())
    })?;
    file::save(files, &pdf, None, language)
}

pub fn print_certificates(
    certificates: &[Certificate],
    (paper, language): (PaperSize, Language),
    files: Files,
) -> Result<(), WorksheetError> {
    let pdf = render_as(say!(language, "certificates"), paper, language, |document, press| {
        for one in certificates {
            press.add_page(document, |canvas| certificate::draw(canvas, one, language));
        }
        Ok(())
    })?;
    file::save(files, &pdf, None, language)
}

pub fn print_passwords(
    class: &str,
    cards: &[PasswordCard],
    (paper, language): (PaperSize, Language),
    files: Files,
) -> Result<(), WorksheetError> {
    let pdf = render_as(say!(language, "passwords"), paper, language, |document, press| {
        password_cards::print(document, press, class, cards, language);
        Ok(())
    })?;
    file::save(files, &pdf, None, language)
}

fn render(
    order: &Order,
    draw: impl FnOnce(&mut Document, &Press) -> Result<(), WorksheetError>,
) -> Result<Vec<u8>, WorksheetError> {
    render_as(order.title(), order.paper, order.language, draw)
}

fn render_as(
    title: String,
    paper: PaperSize,
    language: Language,
    draw: impl FnOnce(&mut Document, &Press) -> Result<(), WorksheetError>,
) -> Result<Vec<u8>, WorksheetError> {
    let failed = |cause: String| WorksheetError::CannotWrite { file: "PDF".into(), cause };
    let press = Press::new(paper, language).ok_or_else(|| failed("a font is damaged".into()))?;
    let mut document = Document::new();
    let metadata = Metadata::new().title(title).language(language.tag().into());
    document.set_metadata(metadata.creator(env!("CARGO_PKG_NAME").into()));
    draw(&mut document, &press)?;
    document.finish().map_err(|error| failed(format!("{error:?}")))
}
