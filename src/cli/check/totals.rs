//! `check --totals`: how many answers are correct, for each value of one column.

use std::collections::HashMap;
use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};

use indexmap::IndexMap;
use serde_json::json;

use crate::cli::answer::{Answerer, Reply};
use crate::cli::output::{Outcome, TableFormat, tell, write_json};
use crate::rules::Rules;
use crate::solver::check;
use crate::tables::{BYTE_ORDER_MARK, Question, as_text, csv_line};
use crate::text::{Language, say};

const COUNTS: [&str; 2] = ["correct", "answers"];

pub struct Totals<'a> {
    column: &'a str,
    rules: Rules,
    tallies: Mutex<HashMap<String, Tally>>,
}

struct Tally {
    /// Rows are marked on all cores, and the totals are put back in the file's order by this.
    first_line: Option<usize>,
    correct: usize,
    answers: usize,
}

impl<'a> Totals<'a> {
    pub fn new(column: &'a str, rules: Rules) -> Self {
        Self { column, rules, tallies: Mutex::default() }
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
        let name = if COUNTS.contains(&self.column) { "value" } else { self.column };
        let names = [name, COUNTS[0], COUNTS[1]];
        if format == TableFormat::Json {
            return tallies.into_iter().try_for_each(|(value, Tally { correct, answers, .. })| {
                let values = [json!(value), json!(correct), json!(answers)];
                write_json(out, &names.into_iter().zip(values).collect::<IndexMap<_, _>>())
            });
        }
        let rows = tallies
            .into_iter()
            .map(|(value, it)| [value, it.correct.to_string(), it.answers.to_string()]);
        let mut rows = [names.map(String::from)].into_iter().chain(rows);
        if format == TableFormat::Csv {
            out.write_all(BYTE_ORDER_MARK.as_bytes())?;
            return rows
                .try_for_each(|row| out.write_all(&csv_line(row.map(|cell| as_text(&cell)))));
        }
        rows.try_for_each(|row| {
            writeln!(out, "{}", row.map(|cell| cell.replace(char::is_control, " ")).join("\t"))
        })
    }
}

impl Answerer for Totals<'_> {
    fn answer(&self, question: &Question, reply: &mut Reply) -> io::Result<Outcome> {
        let is_correct =
            check(question.hand, &question.answer, &question.rules(&self.rules)).is_correct();
        let mut tallies = self.tallies.lock().unwrap_or_else(PoisonError::into_inner);
        let new = Tally { first_line: reply.line, correct: 0, answers: 0 };
        let tally = tallies.entry(question.row.text(self.column)).or_insert(new);
        tally.first_line = tally.first_line.min(reply.line);
        tally.correct += usize::from(is_correct);
        tally.answers += 1;
        Ok(Outcome::Done)
    }
}
