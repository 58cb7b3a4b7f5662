//! Keeping the sheets that were made, and marking them.

use std::collections::BTreeSet;

use jiff::{Timestamp, tz::TimeZone};
use serde_json::json;

use super::Table;
use crate::rules::{Hand, Rules};
use crate::solver::check;
use crate::store::{KeptSheet, Marked, Question, Store, folded, tidy};
use crate::tables::Given;
use crate::text::{Language, drawable, say};
use crate::worksheet::{Order, Sheet};

const RIGHT: [&str; 13] =
    ["✓", "✔", "√", "1", "y", "yes", "true", "right", "correct", "ok", "对", "對", "是"];
const WRONG: [&str; 13] =
    ["✗", "✘", "×", "x", "0", "n", "no", "false", "wrong", "-", "错", "錯", "否"];

pub fn keep_sheets(store: &mut Store, order: &Order, sheets: &[Sheet], at: Timestamp) {
    let profiles = store.profiles();
    let kept = |sheet: &Sheet| KeptSheet {
        code: sheet.code.clone(),
        at,
        title: order.title(),
        name: sheet.pupil.name.clone(),
        profile: profiles
            .iter()
            .find(|it| folded(&it.name) == folded(&sheet.pupil.name))
            .map(|it| it.id),
        rules: order.rules,
        questions: sheet
            .puzzles
            .iter()
            .map(|it| Question { hand: it.hand, technique: it.technique, mark: None })
            .collect(),
    };
    store.keep_sheets(sheets.iter().map(kept));
}

/// The mark for what a pupil wrote, or for a tick or a cross in its place, and why it is wrong if it is.
pub fn judge(
    hand: Hand,
    rules: &Rules,
    written: &str,
    language: Language,
) -> (Marked, Option<String>) {
    let word = written.trim().to_lowercase();
    if RIGHT.contains(&word.as_str()) || WRONG.contains(&word.as_str()) {
        return (Marked { correct: RIGHT.contains(&word.as_str()), answer: String::new() }, None);
    }
    let verdict = check(hand, written, rules);
    let why = (!verdict.is_correct()).then(|| verdict.explain(rules, language));
    (Marked { correct: why.is_none(), answer: written.trim().into() }, why)
}

pub struct Marking {
    pub answers: usize,
    /// Those that got a mark.
    pub sheets: Vec<KeptSheet>,
    /// A line for each row that could not be placed.
    pub complaints: Vec<String>,
}

/// Marks each answer on the sheet of its code, or else on its pupil's latest. An empty cell changes nothing.
pub fn mark_table(store: &mut Store, answers: &[Given], language: Language) -> Marking {
    let (mut sheets, profiles) = (store.sheets(), store.profiles());
    let (mut touched, mut count, mut complaints) = (BTreeSet::new(), 0, Vec::new());
    for given in answers {
        // A tick beside an answer is the teacher's last word on it.
        let Some(written) = [&given.tick, &given.answer].into_iter().find(|it| !it.is_empty())
        else {
            continue;
        };
        let name = tidy(&given.name).map(|it| folded(&it)).ok();
        let profile = profiles.iter().find(|it| Some(folded(&it.name)) == name).map(|it| it.id);
        let is_it = |sheet: &KeptSheet| match given.code.split_whitespace().last() {
            Some(code) => sheet.code.eq_ignore_ascii_case(code),
            None => {
                Some(folded(&sheet.name)) == name || (profile.is_some() && sheet.profile == profile)
            }
        };
        let Some(index) = sheets.iter().position(is_it) else {
            let asked = if given.code.is_empty() { &given.name } else { &given.code };
            complaints.push(
                given.place.clone()
                    + &say!(language, "marking-no-such-sheet", sheet = drawable(asked)),
            );
            continue;
        };
        let KeptSheet { rules, questions, code, .. } = &mut sheets[index];
        let by_cards = given
            .question
            .parse::<Hand>()
            .ok()
            .and_then(|hand| questions.iter().position(|it| it.hand.sorted() == hand.sorted()));
        let by_number =
            || given.question.trim_end_matches('.').parse::<usize>().ok()?.checked_sub(1);
        let Some(question) = by_cards.or_else(by_number).and_then(|place| questions.get_mut(place))
        else {
            complaints.push(
                given.place.clone()
                    + &say!(
                        language,
                        "marking-no-such-question",
                        question = drawable(&given.question),
                        code = code.as_str()
                    ),
            );
            continue;
        };
        let (mark, _) = judge(question.hand, rules, written, language);
        question.mark = Some(if given.tick.is_empty() {
            mark
        } else {
            Marked { answer: given.answer.clone(), ..mark }
        });
        touched.insert(index);
        count += 1;
    }
    complaints.dedup();
    let sheets: Vec<_> = touched.into_iter().map(|index| sheets[index].clone()).collect();
    store.save_marks(sheets.clone());
    Marking { answers: count, sheets, complaints }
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
