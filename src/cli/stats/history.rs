//! Each hand that a profile played, as text, JSON or a table for a spreadsheet.

use std::io::{self, Write};

use jiff::{Timestamp, tz::TimeZone};
use serde_json::{Map, Value, json};

use super::hundredths;
use crate::cli::output::{tell, write_json};
use crate::play::{Ending, Evidence, Reason, Record, Said};
use crate::store::Profile;
use crate::tables::{BYTE_ORDER_MARK, csv_line, defused};
use crate::text::{Language, say};

type Field = (&'static str, fn(&Profile, &Record) -> Value);

/// The fields of the JSON, and the columns of the table.
const FIELDS: &[Field] = &[
    ("profile", |profile, _| json!(profile.name)),
    ("at", |_, record| json!(to_the_second(record.at))),
    ("mode", |_, record| json!(record.mode)),
    ("cards", |_, record| json!(record.hand)),
    ("won", |_, record| json!(record.won)),
    ("seconds", |_, record| json!(hundredths(record.seconds))),
    ("hints", |_, record| json!(record.hints)),
    ("saw_answers", |_, record| json!(record.saw_answers)),
    ("points", |_, record| json!(record.points)),
    ("streak", |_, record| json!(record.streak)),
    ("rating", |_, record| json!(record.rating.map(|rating| rating.value.round() as i64))),
    ("level", |_, record| json!(record.level)),
    ("difficulty", |_, record| json!(hundredths(record.difficulty))),
    ("technique", |_, record| json!(record.technique)),
    ("daily", |_, record| json!(record.daily.map(|(date, _)| date))),
    ("daily_hand", |_, record| json!(record.daily.map(|(_, slot)| slot + 1))),
    ("target", |_, record| json!(record.rules.target())),
    ("ops", |_, record| json!(record.rules.operators())),
    ("fractions", |_, record| json!(record.rules.allows_fractions())),
    ("negatives", |_, record| json!(record.rules.allows_negatives())),
    ("lowest_card", |_, record| json!(record.rules.range().start())),
    ("highest_card", |_, record| json!(record.rules.range().end())),
    ("dealt_for", |_, record| of_evidence(record, |evidence| purpose(evidence.dealt_for).0)),
    ("subject", |_, record| of_evidence(record, |evidence| purpose(evidence.dealt_for).1)),
    ("way", |_, record| of_evidence(record, |evidence| json!(evidence.way))),
    ("ending", |_, record| of_evidence(record, |evidence| json!(evidence.ending))),
    ("wrong_finishes", |_, record| {
        of_evidence(record, |evidence| json!(evidence.tries.wrong_finishes))
    }),
];

/// `null` for a record from before evidence was kept.
fn of_evidence(record: &Record, value: fn(&Evidence) -> Value) -> Value {
    record.evidence.as_ref().map_or(Value::Null, value)
}

/// The reason's stored name, and the fact, idea or stop that it is about.
fn purpose(reason: Reason) -> (Value, Value) {
    let stored = json!(reason);
    match stored.as_object().and_then(|object| object.iter().next()) {
        Some((name, subject)) => (json!(name), subject.clone()),
        None => (stored, Value::Null),
    }
}

fn results_said(evidence: &Evidence) -> Value {
    let result = |said: &Said| {
        let step = said.step;
        json!({
            "step": format!("{} {} {}", step.left, step.operator.ascii(), step.right),
            "result": step.result.to_string(),
            "slips": Vec::from_iter(said.slips.iter().map(ToString::to_string)),
            "seconds": said.seconds.map(hundredths),
            "prompted": said.was_prompted,
        })
    };
    evidence.tries.said.iter().map(result).collect()
}

pub fn write_text(
    out: &mut impl Write,
    profile: &Profile,
    records: &[Record],
    language: Language,
) -> io::Result<()> {
    if records.is_empty() {
        tell(&say!(language, "store-history-empty", name = profile.name.as_str()));
    }
    let zone = TimeZone::system();
    for record in records {
        let outcome = if record.won && record.saw_answers {
            "answers"
        } else {
            record.ending().map_or("unsolved", Ending::name)
        };
        let line = say!(
            language,
            "store-history-line",
            when = zone.to_datetime(record.at).strftime("%Y-%m-%d %H:%M").to_string(),
            hand = format!("{:11}", record.hand.to_string()),
            mode = record.mode.title(language),
            level = record.level.number(),
            outcome = outcome,
            seconds = format!("{:.1}", record.seconds),
            hints = record.hints,
            points = record.points,
        );
        writeln!(out, "{line}")?;
    }
    Ok(())
}

pub fn write_json_lines(
    out: &mut impl Write,
    profile: &Profile,
    records: &[Record],
) -> io::Result<()> {
    for record in records {
        let fields = FIELDS.iter().map(|&(name, value)| (name.into(), value(profile, record)));
        let mut object = Map::from_iter(fields);
        object.insert("said".into(), of_evidence(record, results_said));
        write_json(out, &object)?;
    }
    Ok(())
}

pub fn write_csv(out: &mut impl Write, profile: &Profile, records: &[Record]) -> io::Result<()> {
    out.write_all(BYTE_ORDER_MARK.as_bytes())?;
    out.write_all(&csv_line(FIELDS.iter().map(|(name, _)| name)))?;
    for record in records {
        let cells = FIELDS.iter().map(|&(name, value)| match value(profile, record) {
            Value::String(text) if matches!(name, "profile" | "ops") => as_text(&text),
            Value::String(text) => text,
            Value::Array(_) => record.hand.to_string(),
            Value::Null => String::new(),
            plain => plain.to_string(),
        });
        out.write_all(&csv_line(cells))?;
    }
    Ok(())
}

/// A name is never a number or a date, however much it looks like one.
fn as_text(text: &str) -> String {
    let text = defused(text);
    let is_numeric = text.starts_with(|sign: char| sign.is_ascii_digit() || sign == '.')
        && (text.parse::<f64>().is_ok() || !text.contains(char::is_alphabetic));
    if is_numeric { format!("'{text}") } else { text }
}

fn to_the_second(at: Timestamp) -> Timestamp {
    Timestamp::from_second(at.as_second()).unwrap_or(at)
}
