//! The form in which the school's figures are exported.

use serde_json::Value;

use crate::tables::{BYTE_ORDER_MARK, as_text, csv_line};

/// Named columns, for a spreadsheet or for JSON.
pub struct ReportTable {
    pub columns: &'static [&'static str],
    pub rows: Vec<Vec<Value>>,
}

impl ReportTable {
    /// The rows as plain words, with nothing for a missing value.
    pub fn words(&self) -> impl Iterator<Item = Vec<String>> {
        self.rows.iter().map(|row| row.iter().map(in_words).collect())
    }

    pub fn csv(&self) -> Vec<u8> {
        let rows = self.words().map(|row| csv_line(row.iter().map(|cell| as_text(cell))));
        [BYTE_ORDER_MARK.into(), csv_line(self.columns)].into_iter().chain(rows).flatten().collect()
    }
}

fn in_words(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) => Vec::from_iter(items.iter().map(in_words)).join(", "),
        other => other.to_string(),
    }
}
