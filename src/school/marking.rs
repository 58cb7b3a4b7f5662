//! Keeping the sheets that were made, and marking them.

use std::collections::BTreeSet;

use jiff::{Timestamp, tz::TimeZone};
use serde_json::json;

use super::{Table, register::Register, register::Unclear};
use crate::rules::{Hand, Rules};
use crate::solver::check;
use crate::store::{KeptSheet, Marked, Question, Store, folded, tidy};
use crate::tables::Given;
use crate::text::{Language, drawable, say};
use crate::worksheet::{Order, Recipient, Sheet};

const RIGHT: [&str; 13] =
    ["✓", "✔", "√", "1", "y", "yes", "true", "right", "correct", "ok", "对", "對", "是"];
const WRONG: [&str; 13] =
    ["✗", "✘", "×", "x", "0", "n", "no", "false", "wrong", "-", "错", "錯", "否"];

pub fn keep_sheets(store: &mut Store, order: &Order, sheets: &[Sheet], at: Timestamp) {
    let register = Register::read(store);
    let owner = |it: &Recipient| {
        register.find(&it.name, &it.class, &it.number).ok().flatten().map(|it| it.id)
    };
    let kept = |sheet: &Sheet| KeptSheet {
        code: sheet.code.clone(),
        at,
        title: order.title(),
        name: sheet.pupil.name.clone(),
        profile: owner(&sheet.pupil),
        rules: order.rules,
        questions: sheet
            .puzzles
            .iter()
            .map(|it| Question { hand: it.hand, technique: it.technique, mark: None })
            .collect(),
    };
    store.keep_sheets(sheets.iter().map(kept));
}

fn tick_in(cell: &str) -> Option<bool> {
    let word = cell.trim().trim_end_matches('\u{FE0F}').to_lowercase();
    [(RIGHT, true), (WRONG, false)]
        .into_iter()
        .find(|(words, _)| words.contains(&word.as_str()))
        .map(|(_, correct)| correct)
}

/// The mark for what a pupil wrote, or for a tick or a cross in its place, and why it is wrong if it is.
pub fn judge(
    hand: Hand,
    rules: &Rules,
    written: &str,
    language: Language,
) -> (Marked, Option<String>) {
    if let Some(correct) = tick_in(written) {
        return (Marked { correct, answer: String::new() }, None);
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

/// What a row means where it gives only a name.
#[derive(Default)]
pub struct Scope {
    /// It tells namesakes apart where the table does not, and may be empty.
    pub class: String,
    /// When the set that is being marked was saved. With none, each pupil's latest sheet is meant.
    pub saved_at: Option<Timestamp>,
}

impl Marking {
    pub fn summary(&self, language: Language) -> String {
        let sets = Vec::from_iter(BTreeSet::from_iter(self.sheets.iter().map(KeptSheet::set)));
        let (answers, sheets) = (self.answers, self.sheets.len());
        let sets = if sets.is_empty() { "–".into() } else { sets.join(", ") };
        say!(language, "marking-table-done", answers = answers, sheets = sheets, sets = sets)
    }
}

/// Marks each answer on the sheet of its code or its pupil. An empty cell changes nothing.
pub fn mark_table(
    store: &mut Store,
    answers: &[Given],
    scope: &Scope,
    language: Language,
) -> Marking {
    let (mut sheets, register) = (store.sheets(), Register::read(store));
    let place = |given: &Given| {
        let sheet = sheet_for(given, &sheets, &register, scope, language)?;
        Ok((sheet, question_for(given, &sheets[sheet], language)?))
    };
    let filled = answers.iter().filter(|it| !it.tick.is_empty() || !it.answer.is_empty());
    let placed: Vec<(_, Result<_, String>)> = filled.map(|it| (it, place(it))).collect();
    // Two rows for one question are most likely two pupils of one name, and either may be the other's.
    let mut seen = BTreeSet::new();
    let repeats = placed.iter().flat_map(|it| &it.1).filter(|&&place| !seen.insert(place));
    let doubled = BTreeSet::from_iter(repeats.map(|&(sheet, _)| sheet));

    let (mut touched, mut complaints) = (BTreeSet::new(), Vec::new());
    for (given, place) in placed {
        let marked = place.and_then(|(sheet, number)| {
            let KeptSheet { code, name, rules, questions, .. } = &mut sheets[sheet];
            if doubled.contains(&sheet) {
                let sheet = format!("{code} {}", drawable(name));
                return Err(say!(language, "marking-given-twice", sheet = sheet.trim_end()));
            }
            questions[number].mark = Some(mark_for(given, &questions[number], rules, language)?);
            Ok((sheet, number))
        });
        match marked {
            Ok(place) => _ = touched.insert(place),
            Err(why) => complaints.push(given.place.clone() + &why),
        }
    }
    complaints.dedup();
    store.save_marks(touched.iter().map(|&(sheet, number)| (&sheets[sheet], number)));
    let marked = BTreeSet::from_iter(touched.iter().map(|&(sheet, _)| sheet));
    Marking {
        answers: touched.len(),
        sheets: marked.into_iter().map(|it| sheets[it].clone()).collect(),
        complaints,
    }
}

fn sheet_for(
    given: &Given,
    sheets: &[KeptSheet],
    register: &Register,
    scope: &Scope,
    language: Language,
) -> Result<usize, String> {
    let missing = |asked: &str| say!(language, "marking-no-such-sheet", sheet = drawable(asked));
    if let Some(code) = given.code.split_whitespace().last() {
        return sheets
            .iter()
            .position(|it| it.code.eq_ignore_ascii_case(code))
            .ok_or_else(|| missing(&given.code));
    }
    let class = if given.class.is_empty() { &scope.class } else { &given.class };
    let unclear = |Unclear| say!(language, "class-unclear-name", name = drawable(&given.name));
    let profile = register.find(&given.name, class, &given.number).map_err(unclear)?;
    let name = tidy(&given.name).ok().map(|it| folded(&it));
    let is_theirs = |&index: &usize| match sheets[index].profile {
        Some(owner) => profile.is_some_and(|it| it.id == owner),
        None => Some(folded(&sheets[index].name)) == name,
    };
    // The nearest in time, since one lesson's sheets may have been saved a group at a time.
    let gap = |&index: &usize| scope.saved_at.map(|at| at.duration_since(sheets[index].at).abs());
    (0..sheets.len()).filter(is_theirs).min_by_key(gap).ok_or_else(|| missing(&given.name))
}

fn question_for(given: &Given, sheet: &KeptSheet, language: Language) -> Result<usize, String> {
    let by_cards =
        given.question.parse::<Hand>().ok().and_then(|hand| {
            sheet.questions.iter().position(|it| it.hand.sorted() == hand.sorted())
        });
    let by_number = || given.question.trim_end_matches('.').parse::<usize>().ok()?.checked_sub(1);
    by_cards.or_else(by_number).filter(|&it| it < sheet.questions.len()).ok_or_else(|| {
        say!(
            language,
            "marking-no-such-question",
            question = drawable(&given.question),
            code = sheet.code.as_str()
        )
    })
}

/// A tick is the teacher's last word, unless it is the old one left beside a corrected answer.
fn mark_for(
    given: &Given,
    question: &Question,
    rules: &Rules,
    language: Language,
) -> Result<Marked, String> {
    let not_a_tick = || say!(language, "marking-not-a-tick", cell = drawable(&given.tick));
    let tick = (!given.tick.is_empty())
        .then(|| tick_in(&given.tick).ok_or_else(not_a_tick))
        .transpose()?;
    let (old, (mut mark, _)) =
        (question.mark.as_ref(), judge(question.hand, rules, &given.answer, language));
    let is_left_over = |tick: &bool| {
        old.is_some_and(|old| {
            old.correct == *tick
                && !old.answer.is_empty()
                && !mark.answer.is_empty()
                && old.answer != mark.answer
        })
    };
    mark.correct = tick.filter(|it| !is_left_over(it)).unwrap_or(mark.correct);
    if mark.answer.is_empty() {
        mark.answer = old.map(|it| it.answer.clone()).unwrap_or_default();
    }
    Ok(mark)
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
