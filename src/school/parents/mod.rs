//! A page for each pupil's parent: what the child can do, how that has changed, and what to try.

mod standing;
mod tips;

use jiff::{Timestamp, tz::TimeZone};

use super::{Period, PupilReport};
use crate::play::lists::Meter;
use crate::store::{Pupil, SharedStore};
use crate::text::{Language, say};
use crate::worksheet::{ParentsPage, Part, WorksheetError};
use standing::Standing;
use tips::Tips;

pub fn pages(
    store: &SharedStore,
    pupils: &[Pupil],
    language: Language,
    meter: &Meter,
    now: Timestamp,
) -> Result<Vec<ParentsPage>, WorksheetError> {
    let mut tips = Tips::new(language);
    let mut pages = Vec::new();
    for pupil in pupils {
        meter.report(0.0..0.9, pages.len(), pupils.len())?;
        let report = PupilReport::read(&mut store.lock(), pupil.clone(), Period::all_time(now));
        let rules = store.lock().settings(&pupil.profile).rules;
        let name = pupil.profile.shown_name(language);
        let mut parts = vec![Part::Paragraph(say!(language, "parent-about"))];
        parts.extend(Standing { report: &report, name: &name, language }.parts());
        parts.push(Part::Heading(say!(language, "parent-at-home")));
        parts.extend(tips.two_for(&report.row, &rules).into_iter().map(Part::Tip));
        let footer = say!(language, "parent-footer");
        pages.push(ParentsPage { name, subtitle: subtitle(pupil, language, now), parts, footer });
    }
    Ok(pages)
}

/// The class and the number tell namesakes apart.
fn subtitle(pupil: &Pupil, language: Language, now: Timestamp) -> String {
    let mut parts = vec![say!(language, "parent-title")];
    if pupil.is_in_a_class() {
        parts.push(pupil.seat.class.clone());
    }
    if !pupil.seat.number.is_empty() {
        let label = say!(language, "worksheet-number");
        parts.push(format!("{label} {}", pupil.seat.number));
    }
    parts.push(TimeZone::system().to_datetime(now).date().to_string());
    parts.join("  ·  ")
}

/// A sum is never broken over two lines.
fn unbroken(text: &str) -> String {
    let glue =
        |text: String, sign| text.replace(&format!(" {sign} "), &format!("\u{A0}{sign}\u{A0}"));
    ['+', '−', '×', '÷', '='].into_iter().fold(text.into(), glue)
}

fn listed(items: impl IntoIterator<Item = String>, language: Language) -> String {
    Vec::from_iter(items).join(&say!(language, "list-comma"))
}
