//! `check`: marks an answer, and says why it is wrong.

mod totals;

use std::ffi::OsString;
use std::io::{self, Write};
use std::sync::OnceLock;

use clap::Args;
use indexmap::IndexSet;
use serde::Serialize;

use super::answer::{Answerer, Printout, answer_one, joined};
use super::destination::{Destination, OutputFlag};
use super::input::FileFlags;
use super::output::{ExitStatus, Failure, OrExplain, TableFormat, unusual_target, write_json};
use super::rule_flags::RuleFlags;
use super::stream::{self, Labels};
use crate::rules::{Hand, Rules};
use crate::solver::{Fault, check};
use crate::tables::{
    BYTE_ORDER_MARK, Exercise, FileRequest, RowCells, WantedData, as_text, by_name_or_number,
    csv_line, listed,
};
use crate::text::{Language, say};
use totals::ColumnTotals;

const EXAMPLES: &str = "\
Examples:
  twentyfour check --hand '3 3 8 8' '8/(3-8/3)'
  twentyfour check --hand 4878 '-4x8 + 7x8 = 24'
  twentyfour check --hand 8634 '8-6=2; 2x3=6; 6x4=24'
  twentyfour check --file answers.csv                  A hand and an answer on each line
  twentyfour check --file class.xlsx --format csv --output marked.csv
  twentyfour check --file class.xlsx --totals Pupil
  twentyfour check --hand 1234 --file formulas.txt     Many answers to one hand";

/// Mark an answer, and say why it is wrong
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Check {
    /// The cards, such as '3 3 8 8'
    #[arg(long, required_unless_present = "file")]
    hand: Option<String>,
    /// A formula, steps or "no solution", as a person would write it, in quotes to keep it from the shell
    #[arg(required_unless_present = "file", conflicts_with = "file")]
    formula: Vec<OsString>,
    #[command(flatten)]
    file: FileFlags,
    /// The column or field that holds the answers to mark, by name or number; several are steps
    #[arg(long, value_name = "NAME", requires = "file")]
    formula_column: Option<String>,
    /// One row for each value of this column, with how many of its answers are correct
    #[arg(long, value_name = "COLUMN", requires = "file")]
    totals: Option<String>,
    /// Text, one JSON object a line, or the file's own table with the verdicts added
    /// [default: text, or what the name of --output ends in]
    #[arg(long, value_enum)]
    format: Option<TableFormat>,
    #[command(flatten)]
    output: OutputFlag,
    #[command(flatten)]
    rules: RuleFlags,
}

struct Checker {
    rules: Rules,
    format: TableFormat,
    /// The user's own, for CSV.
    columns: IndexSet<String>,
    /// Set once it has been said that a later row has another column.
    left_out: OnceLock<()>,
    language: Language,
}

#[derive(Serialize)]
struct Checked<'a> {
    cards: &'a [u32],
    formula: &'a str,
    correct: bool,
    value: Option<String>,
    reason: Option<&'static str>,
    message: String,
    method: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    row: Option<&'a RowCells>,
}

impl Check {
    pub fn run(self, language: Language) -> Result<ExitStatus, Failure> {
        let rules = self.rules.rules(language)?;
        let hand: Option<Hand> =
            self.hand.as_deref().map(str::parse).transpose().or_explain(language)?;
        let mut out = self.output.open(self.file.path(), language)?;
        let format = self.format.or(self.output.format_by_name()).unwrap_or_default();
        let checker = |columns: Vec<String>| Checker {
            rules,
            format,
            columns: columns.into_iter().collect(),
            left_out: OnceLock::new(),
            language,
        };
        if let (None, Some(hand)) = (self.file.path(), hand) {
            let checker = checker(vec!["hand".into(), "answer".into()]);
            checker.write_header(&mut out)?;
            let exercise = Exercise::answered(hand, joined(&self.formula));
            let status = answer_one(&exercise, &checker, &mut out)?;
            return out.finish_after(status);
        }
        let request = FileRequest {
            wanted: hand.map_or(WantedData::Answers, WantedData::AnswersTo),
            answer_column: self.formula_column.clone(),
            keeps_unread: self.totals.is_some(),
            ..self.rules.request()
        };
        let mut reader = self.file.open(request, language)?;
        let needs_columns = self.totals.is_some() || format == TableFormat::Csv;
        let columns =
            if needs_columns { reader.columns().or_explain(language)? } else { Vec::new() };
        let Some(asked) = self.totals.as_deref().filter(|_| !columns.is_empty()) else {
            let checker = checker(columns);
            checker.write_header(&mut out)?;
            let status = stream::answer_all(reader, &checker, Labels::Always, &mut out, language)?;
            return out.finish_after(status);
        };
        let Some(column) = by_name_or_number(&columns, asked) else {
            let all = listed(&columns);
            let cause = say!(language, "cli-no-totals-column", name = asked, columns = all);
            return Err(Failure::Because(cause));
        };
        let totals = ColumnTotals::new(&columns[column], rules);
        let status = stream::answer_all(reader, &totals, Labels::Always, &mut out, language)?;
        totals.write(format, &mut out, language)?;
        out.finish_after(status)
    }
}

impl Checker {
    fn write_header(&self, out: &mut Destination) -> io::Result<()> {
        if self.format == TableFormat::Csv && !self.columns.is_empty() {
            let names = self.columns.iter().map(|name| as_text(name));
            out.write_all(BYTE_ORDER_MARK.as_bytes())?;
            let added = ["correct", "reason", "message"].map(String::from);
            out.write_all(&csv_line(names.chain(added)))?;
        }
        Ok(())
    }
}

impl Answerer for Checker {
    fn answer(&self, exercise: &Exercise, printout: &mut Printout) -> io::Result<ExitStatus> {
        let Exercise { hand, answer, row, .. } = exercise;
        let rules = exercise.rules(&self.rules);
        let verdict = check(*hand, answer, &rules);
        let correct = verdict.is_correct();
        let message = verdict.explain(&rules, self.language);
        let reason = verdict.fault.as_ref().map(Fault::reason);
        match self.format {
            TableFormat::Text => {
                let mark = if correct { "YES" } else { "NO" };
                printout
                    .line(format_args!("{mark}: {}", message.replace(char::is_control, " ")))?;
            }
            TableFormat::Json => {
                let checked = Checked {
                    cards: hand.cards(),
                    formula: answer,
                    correct,
                    value: verdict.value.map(|value| value.to_string()),
                    reason,
                    message,
                    method: verdict.method,
                    target: exercise.target.or(unusual_target(&rules)),
                    row: printout.line.map(|_| row),
                };
                write_json(printout.out, &checked)?;
            }
            TableFormat::Csv => {
                let mut cells = vec![String::new(); self.columns.len()];
                for (name, text) in row.cells() {
                    match self.columns.get_index_of(name) {
                        Some(column) => cells[column] = text,
                        None if self.left_out.set(()).is_ok() => {
                            printout.note =
                                Some(say!(self.language, "cli-column-left-out", name = name));
                        }
                        None => {}
                    }
                }
                cells.extend([correct.to_string(), reason.unwrap_or_default().into(), message]);
                printout.out.extend(csv_line(cells.iter().map(|cell| as_text(cell))));
            }
        }
        Ok(if correct { ExitStatus::Done } else { ExitStatus::No })
    }
}
