//! A table of pupils' answers, by a teacher or from an online form: a row for each sheet, or for each answer.

use std::collections::HashMap;

use super::headings::{self, Heading, MAY_COUNT_ROWS, PLACE_IN_A_FORM, is_among};
use super::plan::{Choice, Fate, ImportPlan, OpenChoice, Question};
use super::table::{Row, Table};
use super::{ColumnChoice, Replies, Role, strays};
use crate::school::marking::{Cell, says_absent};
use crate::school::register::{Clues, spelling};
use crate::tables::{Document, is_answer, listed, shortened};
use crate::text::{Language, say};

pub struct Answers {
    /// The lines of `papers` wait in it for their fate.
    pub plan: ImportPlan,
    pub papers: Vec<Paper>,
    /// The pupils wrote every cell themselves.
    pub is_a_form: bool,
    /// Its column of numbers may only count the rows.
    pub has_unsure_numbers: bool,
    /// No heading says which question a column is for, so they are taken in this order.
    pub unnumbered: Vec<ColumnChoice>,
    /// The rows above the headings, each with its key.
    pub titles: Vec<(String, String)>,
}

/// One pupil's answers to one sheet.
pub struct Paper {
    pub code: String,
    pub clues: Clues,
    /// The class that a title above it names, if any does.
    pub titled_class: String,
    pub given: Vec<Given>,
}

pub struct Given {
    /// Among the plan's lines.
    pub line: usize,
    /// Its number on the sheet, or its cards.
    pub question: String,
    pub answer: String,
    /// Its column is called the answer, so a tick is not to be expected there.
    pub is_own_words: bool,
    pub tick: String,
}

impl Paper {
    pub fn lines(&self) -> Vec<usize> {
        let mut lines: Vec<_> = self.given.iter().map(|given| given.line).collect();
        lines.dedup();
        lines
    }
}

pub fn read(document: &Document, replies: &Replies, language: Language) -> Result<Answers, String> {
    let mut table = Table::read(document, replies, score, language)?;
    if table.roles.len() < 2 {
        return Err(table.refusal(say!(language, "marking-not-answers")));
    }
    let is_a_form =
        (0..table.roles.len()).any(|column| headings::is_of_a_form(table.heading_of(column)));
    table.follow_headings(heading_of_answers);
    let has_counter = table.column_of(Role::Number).and_then(|column| rank_of(&table, column))
        >= Some(MAY_COUNT_ROWS);
    settle_shape(&mut table);
    if is_a_form && has_counter {
        table.take_away(|role| role == Role::Number);
    }
    let mut unnumbered = take_unnumbered(&mut table);
    table.follow_replies(replies)?;
    if replies.has_placed(Role::is_of_an_answer) {
        unnumbered.clear();
    }
    table.plan.questions.extend(question_on_names(&table, replies));
    table.plan.questions.extend(question_on_answers(&table, replies));

    let (lines, papers) = papers_in(&table, replies);
    let numbered = (1..table.roles.len().max(11)).map(Role::AnswerTo);
    let roles = Role::OF_ANSWERS.into_iter().chain(numbered).collect();
    let above = table.rows[..table.heading.unwrap_or(0)].iter();
    let above = above.filter(|row| replies.counts(&row.key()).is_none());
    let titles = above.map(|row| (row.key(), row.cells.join(" "))).collect();
    let has_unsure_numbers = has_counter && !replies.has_placed(|role| role == Role::Number);
    let plan = table.into_plan(roles, lines);
    Ok(Answers { plan, papers, is_a_form, has_unsure_numbers, unnumbered, titles })
}

fn heading_of_answers(cell: &str) -> Option<Heading> {
    let detail =
        || headings::of_a_detail(cell).filter(|heading| Role::OF_ANSWERS.contains(&heading.role));
    match headings::of_an_answer(cell) {
        Some(answer) if answer.rank < PLACE_IN_A_FORM => Some(answer),
        by_place => detail().or(by_place),
    }
}

fn rank_of(table: &Table, column: usize) -> Option<u8> {
    heading_of_answers(table.heading_of(column)).map(|heading| heading.rank)
}

fn score(cells: &[String]) -> usize {
    let roles: Vec<_> =
        cells.iter().filter_map(|cell| Some(heading_of_answers(cell)?.role)).collect();
    let says_whose = roles.iter().any(|&role| role.is_of_a_name() || role == Role::Sheet);
    let has_numbers_only =
        roles.contains(&Role::Number) && roles.iter().any(|role| role.is_of_an_answer());
    if (says_whose || has_numbers_only) && cells.len() > 1 { roles.len() } else { 0 }
}

fn is_numbered(role: Role) -> bool {
    matches!(role, Role::AnswerTo(_))
}

fn numbered_columns(table: &Table) -> Vec<usize> {
    (0..table.roles.len()).filter(|&column| table.roles[column].is_some_and(is_numbered)).collect()
}

/// A table has a row for each sheet, or a row for each answer, and never both.
fn settle_shape(table: &mut Table) {
    let (by_place, by_name): (Vec<_>, Vec<_>) = numbered_columns(table)
        .into_iter()
        .partition(|&column| rank_of(table, column) == Some(PLACE_IN_A_FORM));
    let is_a_detail = |column: usize| table.roles[column].is_some_and(|role| !is_numbered(role));
    // A form that numbers “Your name” has its first hand at 2.
    let counts_details = (0..table.roles.len()).any(|column| {
        is_a_detail(column) && headings::has_a_place_in_a_form(table.heading_of(column))
    });
    // A form also asks such things as “Did you enjoy it?”.
    let has_formulas = by_place.iter().any(|&column| holds_formulas(table, column));
    let is_chat = |&column: &usize| {
        let mut cells = table.values(column).peekable();
        has_formulas
            && cells.peek().is_some()
            && !cells.any(|cell| is_answer(cell) || Cell::of(cell) == Cell::Nothing)
    };
    let (chat, by_place): (Vec<_>, Vec<_>) = by_place.into_iter().partition(is_chat);
    for column in chat {
        table.roles[column] = None;
    }
    for (number, column) in (1..).zip(by_place) {
        if !by_name.is_empty() {
            table.roles[column] = None;
        } else if counts_details {
            table.roles[column] = Some(Role::AnswerTo(number));
        }
    }
    let counts_questions =
        |&column: &usize| is_among("question-counters", table.heading_of(column));
    if !table.has(is_numbered)
        && table.has(Role::is_of_an_answer)
        && table.column_of(Role::Question).is_none()
        && let Some(column) = table.column_of(Role::Number).filter(counts_questions)
    {
        table.roles[column] = Some(Role::Question);
    }
    if table.has(is_numbered) || table.column_of(Role::Question).is_none() {
        table.take_away(|role| matches!(role, Role::Question | Role::Answer | Role::Correct));
    }
}

fn holds_formulas(table: &Table, column: usize) -> bool {
    table.values(column).filter(|cell| is_answer(cell)).count() * 3 > table.values(column).count()
}

fn unused_formulas(table: &Table) -> Vec<usize> {
    let has_answers = |&column: &usize| {
        holds_formulas(table, column) && !headings::is_beside_the_answers(table.heading_of(column))
    };
    table.unused_columns().into_iter().filter(has_answers).collect()
}

/// Columns of formulas are the answers if no others are, or if each has a column of points beside it.
fn take_unnumbered(table: &mut Table) -> Vec<ColumnChoice> {
    let (formulas, numbered) = (unused_formulas(table), numbered_columns(table));
    let are_points = numbered.len() == formulas.len()
        && !numbered.iter().any(|&column| holds_formulas(table, column));
    if table.has(Role::is_of_an_answer) && !(table.has(is_numbered) && are_points) {
        return Vec::new();
    }
    table.take_away(is_numbered);
    let mut choices = Vec::new();
    for (number, column) in (1..).zip(formulas) {
        table.roles[column] = Some(Role::AnswerTo(number));
        choices.push(ColumnChoice::at(Role::AnswerTo(number), column));
    }
    choices
}

/// A form may have the name of an account, and the name that a pupil typed.
fn question_on_names(table: &Table, replies: &Replies) -> Option<Question> {
    let columns = table.columns_of(Role::Name);
    let differs = |row: &Row| {
        let names = columns.iter().map(|&column| row.cell(column)).filter(|name| !name.is_empty());
        names.map(spelling).any(|name| name != spelling(table.cell(row, Role::Name)))
    };
    let has_words = |column: usize| {
        table.values(column).all(|cell| !cell.contains(|sign: char| sign.is_ascii_digit()))
    };
    // With an unused column of words, the names are likelier there than missing.
    let has_numbers_only = table.has(|role| role == Role::Number)
        && (replies.has_placed(|role| role == Role::Number)
            || !table.unused_columns().into_iter().any(has_words));
    let says_whose =
        has_numbers_only || table.has(|role| role.is_of_a_name() || role == Role::Sheet);
    if says_whose
        && (columns.len() < 2
            || replies.has_placed(Role::is_of_a_name)
            || !table.body().iter().any(differs))
    {
        return None;
    }
    let choice = |column: usize| {
        let label = shortened(table.heading_of(column));
        Choice::for_columns(label, vec![ColumnChoice::at(Role::Name, column)])
    };
    let text = say!(table.language(), "import-which-names", columns = listed(&table.titles()));
    Some(Question::new(text, columns.into_iter().map(choice).collect()).or(OpenChoice::Columns))
}

/// There is no column of answers, or two for one question, or formulas that would go unmarked.
fn question_on_answers(table: &Table, replies: &Replies) -> Option<Question> {
    let is_long = table.has(|role| role == Role::Question)
        && table.has(|role| matches!(role, Role::Answer | Role::Correct));
    let is_doubled = |&role: &Role| role.is_of_an_answer() && table.columns_of(role).len() > 1;
    let leaves_formulas = table.has(is_numbered)
        && !replies.has_placed(Role::is_of_an_answer)
        && !unused_formulas(table).is_empty();
    let is_clear =
        (is_long || table.has(is_numbered)) && !table.roles.iter().flatten().any(is_doubled);
    if is_clear && !leaves_formulas {
        return None;
    }
    let as_they_are = numbered_columns(table)
        .into_iter()
        .filter_map(|column| Some(ColumnChoice::at(table.roles[column]?, column)));
    let label = say!(table.language(), "import-only-numbered");
    let choice = Choice::for_columns(label, as_they_are.collect());
    let text = say!(table.language(), "import-which-answers", columns = listed(&table.titles()));
    Some(Question::new(text, Vec::from_iter(is_clear.then_some(choice))).or(OpenChoice::Columns))
}

/// With a row for each answer, a pupil's rows are one paper, until a question comes a second time.
fn papers_in(table: &Table, replies: &Replies) -> (Vec<super::PlannedRow>, Vec<Paper>) {
    let (mut lines, mut papers, mut open) = (Vec::new(), Vec::<Paper>::new(), HashMap::new());
    let is_own_words: Vec<_> =
        (0..table.roles.len()).map(|column| rank_of(table, column) == Some(0)).collect();
    let mut titled_class = String::new();
    for (line, row) in table.rows.iter().enumerate() {
        let given = given_in(table, row, line, &is_own_words);
        if row.filled().count() == 1
            && let Some(class) = row.filled().find_map(strays::class_in_title)
        {
            titled_class = class.into();
        }
        let fate = fate_of(table, row, line, &given, replies);
        if matches!(fate, Fate::Waits) && !given.is_empty() {
            let cell = |role| table.cell(row, role).to_owned();
            let clues = Clues {
                name: table.name_in(row),
                class: cell(Role::Class),
                number: cell(Role::Number),
            };
            let whose =
                (cell(Role::Sheet), clues.clone(), titled_class.clone(), replies.whose(&row.key()));
            let goes_on = |&index: &usize| {
                let is_other = |earlier: &Given| earlier.question != given[0].question;
                !table.has(is_numbered) && papers[index].given.iter().all(is_other)
            };
            match open.get(&whose).copied().filter(goes_on) {
                Some(index) => papers[index].given.extend(given),
                None => {
                    open.insert(whose, papers.len());
                    let (code, titled_class) = (cell(Role::Sheet), titled_class.clone());
                    papers.push(Paper { code, clues, titled_class, given });
                }
            }
        }
        lines.push(table.line(row, fate));
    }
    (lines, papers)
}

/// The row's cells that say anything.
fn given_in(table: &Table, row: &Row, line: usize, is_own_words: &[bool]) -> Vec<Given> {
    let numbered = table.roles.iter().enumerate().filter_map(|(column, role)| match role {
        Some(Role::AnswerTo(number)) => Some(Given {
            line,
            question: number.to_string(),
            answer: row.cell(column).into(),
            is_own_words: is_own_words[column],
            tick: String::new(),
        }),
        _ => None,
    });
    let mut all: Vec<_> = numbered.collect();
    if all.is_empty() {
        let [question, answer, tick] =
            [Role::Question, Role::Answer, Role::Correct].map(|role| table.cell(row, role).into());
        all.push(Given { line, question, answer, is_own_words: true, tick });
    }
    // A gradebook fills an absentee's row with zeros.
    if table.unused_columns().into_iter().any(|column| says_absent(row.cell(column))) {
        all.retain(|given| Cell::of(&given.answer) != Cell::Cross);
    }
    all.retain(|given| {
        Cell::of(&given.answer) != Cell::Nothing || Cell::of(&given.tick) != Cell::Nothing
    });
    all
}

/// `Waits` for a row of answers.
fn fate_of(table: &Table, row: &Row, line: usize, given: &[Given], replies: &Replies) -> Fate {
    let (language, first) = (table.language(), row.filled().next().unwrap_or_default());
    let has_roles = table.has(Role::is_of_an_answer);
    let is_no_pupil = Some(line) < table.heading
        || strays::is_total(first)
        || strays::is_stand_in(&table.name_in(row));
    match replies.counts(&row.key()) {
        Some(false) => Fate::Skipped,
        None if Some(line) == table.heading || (has_roles && table.repeats_headings(row)) => {
            Fate::Headings
        }
        None if is_no_pupil => {
            Fate::LeftOut(say!(language, "import-no-pupil", row = shortened(first)))
        }
        _ if given.is_empty() && has_roles => Fate::LeftOut(say!(language, "import-no-answers")),
        _ => Fate::Waits,
    }
}
