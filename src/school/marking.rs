//! What a cell says of an answer, the mark that it earns, and the table of all marks.

use jiff::tz::TimeZone;
use serde_json::json;

use super::ReportTable;
use super::register::compact;
use crate::rules::{Hand, Rules, words};
use crate::solver::check;
use crate::store::{KeptSheet, Marked, SheetQuestion};
use crate::text::Language;

/// What stands where an answer might.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Cell {
    /// It is empty, or says that the pupil was away.
    Nothing,
    TickSign,
    /// Such as `yes` or `1`, which a pupil might write too.
    TickWord,
    /// Such as `ok`.
    VagueTick,
    Cross,
    Other,
}

impl Cell {
    pub fn of(text: &str) -> Self {
        let text = compact(text).replace('\u{FE0F}', "");
        let word = match text.replace(',', ".").parse::<f64>() {
            Ok(1.0) => "1",
            Ok(0.0) => "0",
            _ => text.trim_end_matches(['.', '。', '!']),
        };
        let kinds = [
            (words("absences"), Self::Nothing),
            (words("tick-signs"), Self::TickSign),
            (words("tick-words"), Self::TickWord),
            (words("vague-ticks"), Self::VagueTick),
            (words("crosses"), Self::Cross),
        ];
        match kinds.into_iter().find(|(list, _)| list.has(word)) {
            Some((_, kind)) => kind,
            None if word.is_empty() || says_absent(word) => Self::Nothing,
            None => Self::Other,
        }
    }
}

pub(super) fn says_absent(text: &str) -> bool {
    let text = text.to_lowercase();
    words("absence-starts").iter().any(|word| text.starts_with(word))
}

/// The mark for what a teacher typed, be it the pupil's answer or a tick, and why it is wrong if it is.
pub fn judge(
    hand: Hand,
    rules: &Rules,
    typed: &str,
    language: Language,
) -> (Option<Marked>, Option<String>) {
    let ticked = |correct| (Some(Marked { correct, answer: String::new() }), None);
    match Cell::of(typed) {
        Cell::Nothing => (None, None),
        Cell::TickSign | Cell::TickWord => ticked(true),
        Cell::Cross => ticked(false),
        Cell::VagueTick | Cell::Other => {
            let verdict = check(hand, typed, rules);
            let why = (!verdict.is_correct()).then(|| verdict.explain(rules, language));
            (Some(Marked { correct: why.is_none(), answer: typed.trim().into() }), why)
        }
    }
}

/// A row for each question, with its sheet's totals. It can be filled in and opened as a table of answers.
pub fn marks_table(sheets: &[KeptSheet]) -> ReportTable {
    let rows = sheets.iter().flat_map(|sheet| {
        let date = TimeZone::system().to_datetime(sheet.at).date();
        let (right, marked) = sheet.score();
        (1..).zip(&sheet.questions).map(move |(number, question): (u32, &SheetQuestion)| {
            let SheetQuestion { hand, mark, .. } = question;
            vec![
                json!(sheet.code),
                json!(sheet.name),
                json!(sheet.title),
                json!(date),
                json!(number),
                json!(hand.to_string()),
                json!(mark.as_ref().map(|mark| &mark.answer)),
                json!(mark.as_ref().map(|mark| mark.correct)),
                json!(right),
                json!(marked),
                json!(question.rules(&sheet.rules).target()),
            ]
        })
    });
    ReportTable {
        columns: &[
            "sheet",
            "name",
            "title",
            "date",
            "question",
            "hand",
            "answer",
            "correct",
            "sheet_marks",
            "sheet_marked",
            "target",
        ],
        rows: rows.collect(),
    }
}
