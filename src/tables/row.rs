//! The cells of a row as the user wrote them, to be given back beside a verdict.

use std::sync::Arc;

use serde::{Serialize, Serializer};
use serde_json::Value;

use super::cells::is_number;
use super::names::plain;

/// As JSON, it is an object of the columns that hold neither the hand nor the answer.
#[derive(Default)]
pub struct RowCells(Vec<NamedCell>);

struct NamedCell {
    /// It holds the hand or the answer.
    is_read: bool,
    column: Arc<str>,
    value: Value,
}

impl RowCells {
    pub(super) fn of(cells: impl IntoIterator<Item = (bool, Arc<str>, Value)>) -> Self {
        let cell = |(is_read, column, value)| NamedCell { is_read, column, value };
        Self(cells.into_iter().map(cell).collect())
    }

    /// Keeps the `Ann` of `Ann: 3 3 8 8, …`.
    pub(super) fn label(&mut self, label: &str) {
        if !self.0.is_empty() {
            let cell = NamedCell { is_read: false, column: "label".into(), value: label.into() };
            self.0.insert(0, cell);
        }
    }

    pub fn columns(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|cell| &*cell.column)
    }

    /// The name of each cell's column, and its text.
    pub fn cells(&self) -> impl Iterator<Item = (&str, String)> {
        self.0.iter().map(|cell| (&*cell.column, text_of(&cell.value)))
    }

    /// Empty where the row has no such column.
    pub fn text(&self, column: &str) -> String {
        let cell = self.0.iter().find(|cell| *cell.column == *column);
        cell.map(|cell| text_of(&cell.value)).unwrap_or_default()
    }
}

impl Serialize for RowCells {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let others = self.0.iter().filter(|cell| !cell.is_read);
        serializer.collect_map(others.map(|cell| (&*cell.column, &cell.value)))
    }
}

/// A value as a cell. A list is a hand if it holds numbers, and else it is lines.
pub fn text_of(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.trim().to_owned(),
        Value::Array(values) if values.iter().all(|item| item.is_number() || item.is_string()) => {
            let cells: Vec<String> = values.iter().map(text_of).collect();
            cells.join(if cells.iter().all(|cell| is_number(cell)) { " " } else { "\n" })
        }
        other => other.to_string(),
    }
}

/// What a column with no name is called, from its place counted from 0.
pub(super) fn unnamed(place: usize) -> String {
    format!("column {}", place + 1)
}

/// The index of the one of `names` that is `asked` for, as it is written or else nearly so.
pub(super) fn by_name(names: &[String], asked: &str) -> Option<usize> {
    let nearly = || names.iter().position(|known| plain(known) == plain(asked));
    names.iter().position(|known| known == asked.trim()).or_else(nearly)
}

pub(super) fn by_number(names: &[String], asked: &str) -> Option<usize> {
    asked.trim().parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < names.len())
}

pub fn by_name_or_number(names: &[String], asked: &str) -> Option<usize> {
    by_name(names, asked).or_else(|| by_number(names, asked))
}
