//! Printing one of the school's tables as text, JSON or CSV.

use std::io::Write;

use clap::Args;
use indexmap::IndexMap;
use unicode_width::UnicodeWidthStr;

use crate::cli::destination::OutputFlag;
use crate::cli::output::{ExitStatus, Failure, TableFormat, write_json};
use crate::school::ReportTable;
use crate::text::Language;

#[derive(Args)]
pub struct TableFlags {
    /// Text, one JSON object a line, or a table for a spreadsheet [default: text, or what the name of --output ends in]
    #[arg(long, value_enum)]
    format: Option<TableFormat>,
    #[command(flatten)]
    output: OutputFlag,
}

impl TableFlags {
    pub fn print(&self, table: &ReportTable, language: Language) -> Result<ExitStatus, Failure> {
        let mut out = self.output.open(None, language)?;
        match self.format.or(self.output.format_by_name()).unwrap_or_default() {
            TableFormat::Csv => out.write_all(&table.csv())?,
            TableFormat::Json => {
                for row in &table.rows {
                    let object: IndexMap<_, _> = table.columns.iter().zip(row).collect();
                    write_json(&mut out, &object)?;
                }
            }
            TableFormat::Text => {
                let header = table.columns.iter().map(|&name| name.into()).collect();
                let rows: Vec<Vec<String>> = [header].into_iter().chain(table.words()).collect();
                let width =
                    |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
                let widths: Vec<_> = (0..table.columns.len()).map(width).collect();
                for row in &rows {
                    let cells = row.iter().zip(&widths).map(|(cell, width)| {
                        format!("{cell}{}", " ".repeat(width + 2 - cell.width()))
                    });
                    let line = cells.collect::<String>().replace(char::is_control, " ");
                    writeln!(out, "{}", line.trim_end())?;
                }
            }
        }
        out.finish()?;
        Ok(ExitStatus::Done)
    }
}
