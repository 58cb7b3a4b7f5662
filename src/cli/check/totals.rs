//! `check --totals`: how many answers are correct, for each value of one column.

use std::collections::HashMap;
use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};

use indexmap::IndexMap;
use serde_json::json;
use unicode_normalization::UnicodeNormalization;

use crate::cli::answer::{Answerer, Printout};
use crate::cli::output::{ExitStatus, TableFormat, tell, write_json};
use crate::rules::Rules;
use crate::solver::check;
use crate::tables::{BYTE_ORDER_MARK, Exercise, RowCells, as_text, csv_line};
use crate::text::{Language, say};

pub struct ColumnTotals<'a> {
    column: &'a str,
    rules: Rules,
    tallies: Mutex<HashMap<String, AnswerCount>>,
}

struct AnswerCount {
    /// Rows are marked on all cores, and the totals are put back in the file's order by this.
    first_line: Option<usize>,
    correct: usize,
    answers: usize,
    /// Those of the answers that are in rows which could not be read.
    unread: usize,
}

impl<'a> ColumnTotals<'a> {
    pub fn new(column: &'a str, rules: Rules) -> Self {
        Self { column, rules, tallies: Mutex::default() }
    }

    fn count(&self, line: Option<usize>, row: &RowCells, add: impl FnOnce(&mut AnswerCount)) {
        let value = as_it_looks(&row.text(self.column));
        let mut tallies = self.tallies.lock().unwrap_or_else(PoisonError::into_inner);
        let new = AnswerCount { first_line: line, correct: 0, answers: 0, unread: 0 };
        let tally = tallies.entry(value).or_insert(new);
        tally.first_line = tally.first_line.min(line);
        tally.answers += 1;
        add(tally);
    }

    pub fn write(
        self,
        format: TableFormat,
        out: &mut impl Write,
        language: Language,
    ) -> io::Result<()> {
        let mut tallies =
            Vec::from_iter(self.tallies.into_inner().unwrap_or_else(PoisonError::into_inner));
        tallies.sort_by_key(|(_, tally)| tally.first_line);
        if let Some((_, blank)) = tallies.iter().find(|(value, _)| value.is_empty()) {
            tell(&say!(language, "cli-blank-totals", name = self.column, count = blank.answers));
        }
        let unread: usize = tallies.iter().map(|(_, tally)| tally.unread).sum();
        if unread > 0 {
            tell(&say!(language, "cli-unread-totals", count = unread));
        }
        let is_taken = ["correct", "answers", "unread"].contains(&self.column);
        let names = [if is_taken { "value" } else { self.column }, "correct", "answers"];
        if format == TableFormat::Json {
            for (value, tally) in tallies {
                let values = [json!(value), json!(tally.correct), json!(tally.answers)];
                let mut object: IndexMap<_, _> = names.into_iter().zip(values).collect();
                if tally.unread > 0 {
                    object.insert("unread", json!(tally.unread));
                }
                write_json(out, &object)?;
            }
            return Ok(());
        }
        if format == TableFormat::Csv {
            out.write_all(BYTE_ORDER_MARK.as_bytes())?;
        }
        let mut write_row = |cells: [&str; 3]| match format {
            TableFormat::Csv => out.write_all(&csv_line(cells.map(as_text))),
            _ => writeln!(
                out,
                "{}",
                cells.map(|cell| cell.replace(char::is_control, " ")).join("\t")
            ),
        };
        write_row(names)?;
        for (value, tally) in tallies {
            write_row([&value, &tally.correct.to_string(), &tally.answers.to_string()])?;
        }
        Ok(())
    }
}

impl Answerer for ColumnTotals<'_> {
    fn answer(&self, exercise: &Exercise, printout: &mut Printout) -> io::Result<ExitStatus> {
        let is_correct =
            check(exercise.hand, &exercise.answer, &exercise.rules(&self.rules)).is_correct();
        self.count(printout.line, &exercise.row, |tally| tally.correct += usize::from(is_correct));
        Ok(ExitStatus::Done)
    }

    fn count_unread(&self, line: usize, row: &RowCells) {
        self.count(Some(line), row, |tally| tally.unread += 1);
    }
}

/// Two spellings of a name that look the same are one pupil.
fn as_it_looks(value: &str) -> String {
    let words = value.split(|sign: char| sign.is_whitespace() || sign.is_control());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    words.join(" ").nfc().collect()
}
