//! Each number fact that a profile has said or written, as text, JSON or a table for a spreadsheet.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;

use super::hundredths;
use crate::cli::output::{TableFormat, tell, write_json};
use crate::play::median;
use crate::play::{Fact, Said};
use crate::store::Profile;
use crate::tables::{BYTE_ORDER_MARK, csv_line};
use crate::text::{Language, say};

#[derive(Serialize)]
struct FactRow {
    fact: Fact,
    asked: usize,
    /// At the first try.
    right: usize,
    /// The median time to the first value. What is only written has none.
    seconds: Option<f64>,
}

pub fn write(
    out: &mut impl Write,
    profile: &Profile,
    said: &[Said],
    format: TableFormat,
    language: Language,
) -> io::Result<()> {
    let rows = rows(said);
    match format {
        TableFormat::Text => write_text(out, profile, &rows, language),
        TableFormat::Json => rows.iter().try_for_each(|row| write_json(out, row)),
        TableFormat::Csv => write_csv(out, &rows),
    }
}

fn rows(said: &[Said]) -> Vec<FactRow> {
    let mut by_fact = BTreeMap::<Fact, Vec<&Said>>::new();
    for result in said {
        let was_copied = result.was_prompted && result.is_right();
        if let Some(fact) = Fact::of(result.step).filter(|_| !was_copied) {
            by_fact.entry(fact).or_default().push(result);
        }
    }
    let row = |(fact, tries): (Fact, Vec<&Said>)| FactRow {
        fact,
        asked: tries.len(),
        right: tries.iter().filter(|result| result.is_right()).count(),
        seconds: median(tries.iter().filter_map(|result| result.seconds).collect()).map(hundredths),
    };
    by_fact.into_iter().map(row).collect()
}

fn write_text(
    out: &mut impl Write,
    profile: &Profile,
    rows: &[FactRow],
    language: Language,
) -> io::Result<()> {
    if rows.is_empty() {
        tell(&say!(language, "cli-no-facts", name = profile.name.as_str()));
    }
    for row in rows {
        let fact = format!("{:7}", row.fact.to_string());
        let tally = say!(language, "cli-fact", fact = fact, asked = row.asked, right = row.right);
        writeln!(out, "{}", super::with_median(tally, row.seconds, language))?;
    }
    Ok(())
}

fn write_csv(out: &mut impl Write, rows: &[FactRow]) -> io::Result<()> {
    out.write_all(BYTE_ORDER_MARK.as_bytes())?;
    out.write_all(&csv_line(["fact", "asked", "right", "seconds"]))?;
    for FactRow { fact, asked, right, seconds } in rows {
        let seconds = seconds.map(|seconds| seconds.to_string()).unwrap_or_default();
        let cells = [fact.to_string(), asked.to_string(), right.to_string(), seconds];
        out.write_all(&csv_line(cells))?;
    }
    Ok(())
}
