//! What a cell says of an answer, the mark that it earns, and the table of all marks.

use jiff::tz::TimeZone;
use serde_json::json;

use super::Table;
use super::register::compact;
use crate::rules::{Hand, Rules};
use crate::solver::check;
use crate::store::{KeptSheet, Marked, Question};
use crate::text::Language;

const TICK_SIGNS: &str = "✓|✔|√|✅|☑|🗸|○|◯|⭕|对|對|正确|正確";
const TICK_WORDS: &str = "1|y|yes|true|right|correct|是";
const VAGUE_TICKS: &str = "ok|okay|good|done|v|好";
const CROSSES: &str = "✗|✘|×|✕|✖|❌|❎|☒|x|0|n|no|false|wrong|incorrect|错|錯|错误|錯誤|否";
const ABSENCES: &str = "-|--|/|absent|abs|away|ill|sick|excused|exempt|missing|n/a|na|not answered|\
    no answer|not handed in|blank|缺|缺考|缺席|缺交|缺勤|请假|請假|病假|事假|未交|未答|未作答|(空)|(跳过)";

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
            (ABSENCES, Self::Nothing),
            (TICK_SIGNS, Self::TickSign),
            (TICK_WORDS, Self::TickWord),
            (VAGUE_TICKS, Self::VagueTick),
            (CROSSES, Self::Cross),
        ];
        match kinds.into_iter().find(|(words, _)| words.split('|').any(|known| known == word)) {
            Some((_, kind)) => kind,
            None if word.is_empty() || says_absent(word) => Self::Nothing,
            None => Self::Other,
        }
    }
}

pub(super) fn says_absent(text: &str) -> bool {
    ["absent", "缺考", "缺席", "请假", "請假"]
        .iter()
        .any(|word| text.to_lowercase().starts_with(word))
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
pub fn marks_table(sheets: &[KeptSheet]) -> Table {
    let rows = sheets.iter().flat_map(|sheet| {
        let (date, (right, marked)) =
            (TimeZone::system().to_datetime(sheet.at).date(), sheet.score());
        (1..).zip(&sheet.questions).map(move |(number, Question { hand, mark, .. }): (u32, _)| {
            vec![
                json!(sheet.code),
                json!(sheet.name),
                json!(sheet.title),
                json!(date),
                json!(number),
                json!(hand.to_string()),
                json!(mark.as_ref().map(|it| &it.answer)),
                json!(mark.as_ref().map(|it| it.correct)),
                json!(right),
                json!(marked),
            ]
        })
    });
    Table {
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
        ],
        rows: rows.collect(),
    }
}
