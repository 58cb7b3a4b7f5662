//! A table of pupils' answers to their sheets: a row for each answer, or a row for each sheet.

use super::grid::{Grid, cell, column_among, regular};
use super::names::plain;
use super::{
    FileError,
    problem::Problem,
    roster::{self, CLASS, NAME, is_total},
};
use crate::text::Language;

const CODE: &str = "sheet code sheetcode 卷号 卷號 试卷 試卷";
const QUESTION: &str = "question questionnumber q 题号 題號";
const HAND: &str = "hand cards puzzle 牌 题目 題目";
const NUMBER: &str = "number no # 序号 序號";
const ANSWER: &str = "answer formula working steps response 答案 算式 作答";
const TICK: &str = "correct mark right 对错 對錯";

/// One answer, as it is written in the table.
#[derive(Debug)]
pub struct Given {
    /// Where it is, to put before a message about it.
    pub place: String,
    pub code: String,
    pub name: String,
    /// These two tell namesakes apart.
    pub class: String,
    pub number: String,
    /// Its number on the sheet, or its cards.
    pub question: String,
    pub answer: String,
    pub tick: String,
}

/// The number of the question that a column such as `3`, `Q3` or `第3题` is for.
fn question_of(column: &str) -> Option<usize> {
    let name = plain(&regular(column));
    let stem = name.replace(|sign: char| sign.is_ascii_digit(), "");
    let is_question = ["", "q", "question", "hand", "answer", "第题", "第題", "题", "題"]
        .contains(&stem.as_str());
    name.replace(|sign: char| !sign.is_ascii_digit(), "").parse().ok().filter(|_| is_question)
}

pub fn read_answers(grid: &Grid, language: Language) -> Result<Vec<Given>, FileError> {
    let has = |cells: &[String], lists: &[&str]| {
        lists.iter().any(|names| column_among(cells, names).is_some())
    };
    let is_wide = |cells: &[String]| cells.iter().any(|it| question_of(it).is_some());
    let is_long = |cells: &[String]| {
        !is_wide(cells) && has(cells, &[QUESTION, HAND, NUMBER]) && has(cells, &[ANSWER, TICK])
    };
    let is_heading =
        |cells: &[String]| has(cells, &[CODE, NAME]) && (is_wide(cells) || is_long(cells));
    let heading = grid.heading(is_heading).ok_or_else(|| grid.refuse(Problem::NotAnswers))?;
    let [code, name, answer, tick] = [CODE, NAME, ANSWER, TICK].map(|names| heading.column(names));
    let question = [QUESTION, HAND, NUMBER].into_iter().find_map(|names| heading.column(names));
    let (class, is_long) = (heading.column(CLASS), is_long(&heading.names));
    let number = heading.column(roster::NUMBER).filter(|&it| !is_long || Some(it) != question);
    let mut all = Vec::new();
    for (line, row) in grid.rows_under(&heading).filter(|(_, row)| !is_total(&row[0])) {
        let given = |question, answer, tick| Given {
            place: grid.unit.at(line, "", language),
            code: cell(&row, code),
            name: cell(&row, name),
            class: cell(&row, class),
            number: cell(&row, number),
            question,
            answer,
            tick,
        };
        if is_long {
            all.push(given(cell(&row, question), cell(&row, answer), cell(&row, tick)));
            continue;
        }
        let numbered = heading
            .names
            .iter()
            .enumerate()
            .filter_map(|(column, it)| Some((column, question_of(it)?)));
        all.extend(numbered.map(|(column, number)| {
            given(number.to_string(), cell(&row, Some(column)), String::new())
        }));
    }
    Ok(all)
}
