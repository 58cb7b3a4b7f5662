//! A file as rows and columns: which sheet is meant, where its headings are, and what each column is.

use std::cmp::Reverse;

use super::headings::{self, Heading};
use super::plan::{Choice, Column, Fate, ImportPlan, PlannedRow, Question, Source};
use super::{ColumnChoice, Replies, Reply, Role};
use crate::school::register::{compact, is_han};
use crate::tables::{
    Contents, Document, FilledSheet, WholeText, by_name_or_number, listed, separator_of, split,
};
use crate::text::{Explain, Language, say};

/// Headings are looked for this far down.
const MOST_TITLES: usize = 30;

/// A row that scores this much is the headings, though one below it may have more columns.
pub const SURE: usize = 3;

/// How well a row would do as the headings; 0 if it would not.
pub type Score = fn(&[String]) -> usize;

pub struct Table {
    pub rows: Vec<Row>,
    /// Among the rows.
    pub heading: Option<usize>,
    pub roles: Vec<Option<Role>>,
    /// Of a text file, and whether a space follows it as in a sentence.
    pub separator: Option<(char, bool)>,
    /// It has no columns and no lines yet.
    pub plan: ImportPlan,
}

#[derive(Clone)]
pub struct Row {
    pub number: usize,
    /// From 1, where one row of the file holds several.
    pub part: Option<usize>,
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub fn key(&self) -> String {
        match self.part {
            Some(part) => format!("{}.{part}", self.number),
            None => self.number.to_string(),
        }
    }
}

impl Table {
    pub fn read(
        document: &Document,
        replies: &Replies,
        score: Score,
        language: Language,
    ) -> Result<Self, String> {
        // A heading that the teacher names is one, whatever its language.
        let named: Vec<_> = replies.columns.iter().filter_map(named_heading).collect();
        let score = |cells: &[String]| {
            let named = cells.iter().filter(|cell| named.contains(&compact(cell))).count();
            score(cells).min(SURE) + named * SURE
        };
        let source = Source { name: document.name.clone(), ..Source::default() };
        let plan = ImportPlan { source, language, ..ImportPlan::default() };
        let mut table =
            Self { rows: Vec::new(), heading: None, roles: Vec::new(), separator: None, plan };
        let rows = match document.contents(replies.encoding).map_err(|e| e.explain(language))? {
            Contents::Text(_) if replies.sheet.is_some() => {
                return Err(table.refusal(say!(language, "file-not-a-workbook")));
            }
            Contents::Text(text) => table.cut(&text, &score)?,
            Contents::Workbook(sheets) => table.choose_sheet(sheets, replies, &score)?,
        };
        let rows = document.tidy_rows(rows).map_err(|error| error.explain(language))?;
        table.heading = best_heading(rows.iter().map(|(_, cells)| score(cells)));
        table.set_rows(rows.into_iter().map(|(number, cells)| Row { number, part: None, cells }));
        Ok(table)
    }

    /// No column has a role afterwards.
    pub fn set_rows(&mut self, rows: impl IntoIterator<Item = Row>) {
        self.rows = rows.into_iter().collect();
        self.roles = vec![None; self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)];
    }

    pub fn language(&self) -> Language {
        self.plan.language
    }

    pub fn refusal(&self, cause: String) -> String {
        let file = self.plan.source.name.as_str();
        say!(self.language(), "file-cannot-read", file = file, cause = cause)
    }

    /// At the separator of its headings, or else at the commonest.
    fn cut(
        &mut self,
        text: &WholeText,
        score: &dyn Fn(&[String]) -> usize,
    ) -> Result<Rows, String> {
        let first = text.lines.first().map_or("", |(_, line)| line.trim_start());
        if first == "[" || ["{", "[{", "[\""].iter().any(|start| first.starts_with(start)) {
            return Err(self.refusal(say!(self.language(), "import-json")));
        }
        let scores = text.lines.iter().map(|(_, line)| score(&split(line, separator_of(line))));
        let heading = best_heading(scores).map(|index| text.lines[index].1.as_str());
        let separator = match heading {
            Some(line) => separator_of(line),
            None => text.commonest_separator(),
        };
        let is_spaced = text.lines.iter().any(|(_, line)| line.contains(&format!("{separator} ")));
        self.separator = Some((separator, is_spaced));
        self.plan.source.encoding = text.encoding;
        Ok(text.cut_at(separator))
    }

    /// A sheet with headings comes before a cover. Between equals, the teacher is asked.
    fn choose_sheet(
        &mut self,
        mut sheets: Vec<FilledSheet>,
        replies: &Replies,
        score: &dyn Fn(&[String]) -> usize,
    ) -> Result<Rows, String> {
        let language = self.language();
        let names: Vec<_> = sheets.iter().map(|sheet| sheet.name.clone()).collect();
        if let Some(asked) = &replies.sheet {
            let by_name = names.iter().find(|name| compact(name) == compact(asked));
            sheets.retain(|sheet| match by_name {
                Some(name) => sheet.name == *name,
                None => asked.parse() == Ok(sheet.number),
            });
            if sheets.is_empty() {
                let sheets = names.join(", ");
                let cause = say!(language, "file-no-such-sheet", name = asked, sheets = sheets);
                return Err(self.refusal(cause));
            }
        } else {
            let has_headings = |sheet: &FilledSheet| {
                let heading = best_heading(sheet.rows.iter().map(|(_, cells)| score(cells)));
                heading.is_some_and(|index| index + 1 < sheet.rows.len())
            };
            sheets.retain(|sheet| sheet.is_shown);
            if sheets.iter().any(has_headings) {
                sheets.retain(has_headings);
            }
        }
        if sheets.len() > 1 {
            let choice = |sheet: &FilledSheet| Choice {
                label: sheet.name.clone(),
                reply: Reply::Sheet(sheet.name.clone()),
            };
            let choices = sheets.iter().map(choice).collect();
            self.plan.questions.push(Question::new(say!(language, "import-which-sheet"), choices));
        }
        let first = sheets.into_iter().next();
        self.plan.source.sheets = names;
        self.plan.source.sheet = first.as_ref().map(|sheet| sheet.name.clone());
        Ok(first.map(|sheet| sheet.rows).unwrap_or_default())
    }

    pub fn heading_of(&self, column: usize) -> &str {
        self.heading.map_or("", |index| self.rows[index].cell(column))
    }

    /// The rows below the headings.
    pub fn body(&self) -> &[Row] {
        &self.rows[self.heading.map_or(0, |index| index + 1)..]
    }

    /// The cells below the heading that hold anything.
    pub fn values(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.body().iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    pub fn columns_of(&self, role: Role) -> Vec<usize> {
        (0..self.roles.len()).filter(|&column| self.roles[column] == Some(role)).collect()
    }

    pub fn column_of(&self, role: Role) -> Option<usize> {
        self.roles.iter().position(|&known| known == Some(role))
    }

    pub fn has(&self, is_such: impl Fn(Role) -> bool) -> bool {
        self.roles.iter().flatten().any(|&role| is_such(role))
    }

    pub fn unused_columns(&self) -> Vec<usize> {
        (0..self.roles.len()).filter(|&column| self.roles[column].is_none()).collect()
    }

    pub fn take_away(&mut self, is_such: impl Fn(Role) -> bool) {
        self.roles.iter_mut().for_each(|role| _ = role.take_if(|role| is_such(*role)));
    }

    /// Each role goes to the filled columns that have the best heading for it.
    pub fn follow_headings(&mut self, read: impl Fn(&str) -> Option<Heading>) {
        let merit = |column| {
            let Heading { role, rank } = read(self.heading_of(column))?;
            Some((role, (self.values(column).next().is_none(), rank)))
        };
        let merits: Vec<_> = (0..self.roles.len()).map(merit).collect();
        let is_best = |(role, merit): &(Role, _)| {
            merits.iter().flatten().all(|(other, theirs)| other != role || theirs >= merit)
        };
        self.roles =
            merits.iter().map(|merit| merit.filter(is_best).map(|(role, _)| role)).collect();
        self.settle_names();
    }

    /// Beside a first name, `Name` is the surname, unless it holds the first name too. And so in reverse.
    fn settle_names(&mut self) {
        let Some(whole) = self.column_of(Role::Name) else { return };
        let (first, surname) = (self.column_of(Role::FirstName), self.column_of(Role::Surname));
        let Some(part) = first.or(surname) else { return };
        let holds_part = |row: &&Row| {
            let (whole, part) = (compact(row.cell(whole)), compact(row.cell(part)));
            !part.is_empty() && whole.contains(&part)
        };
        let is_whole =
            self.body().iter().filter(holds_part).count() * 2 >= self.values(part).count();
        let is_blank = self.values(whole).next().is_none();
        if is_whole && !is_blank {
            self.take_away(|role| matches!(role, Role::FirstName | Role::Surname));
        } else if is_blank || (first.is_some() && surname.is_some()) {
            self.take_away(|role| role == Role::Name);
        } else {
            let missing = if first.is_some() { Role::Surname } else { Role::FirstName };
            for column in self.columns_of(Role::Name) {
                self.roles[column] = Some(missing);
            }
        }
    }

    /// Lays what the teacher has said over the roles that were read.
    pub fn follow_replies(&mut self, replies: &Replies) -> Result<(), String> {
        if let Some(layout) = &replies.layout {
            let width = self.roles.len();
            self.roles.clone_from(layout);
            self.roles.resize(width, None);
        }
        let mut placed = Vec::new();
        for choice in &replies.columns {
            let columns = self.columns_meant_by(choice)?;
            let is_whole_name = |role| role == Role::Name;
            let is_name = choice.role.is_of_a_name() && !columns.is_empty();
            self.take_away(|role| {
                let is_other_way_to_name = is_name
                    && role.is_of_a_name()
                    && is_whole_name(role) != is_whole_name(choice.role);
                role == choice.role || is_other_way_to_name
            });
            placed.extend(columns.into_iter().map(|column| (column, choice.role)));
        }
        for (column, role) in placed {
            self.roles[column] = Some(role);
        }
        Ok(())
    }

    fn columns_meant_by(&self, choice: &ColumnChoice) -> Result<Vec<usize>, String> {
        let (asked, titles) = (choice.column.trim(), self.titles());
        let found = match numbers_in(asked) {
            Some((first, last)) if 1 <= first && first <= last && last <= titles.len() => {
                Some((first - 1..last).collect())
            }
            Some(_) => None,
            None if asked.eq_ignore_ascii_case("none") => Some(Vec::new()),
            None => by_name_or_number(&titles, asked).map(|column| vec![column]),
        };
        found.ok_or_else(|| {
            let (language, columns) = (self.language(), listed(&titles));
            self.refusal(say!(language, "import-no-such-column", name = asked, columns = columns))
        })
    }

    /// Each column's heading, or else its first cell.
    pub fn titles(&self) -> Vec<String> {
        let title = |column| {
            let heading = Some(self.heading_of(column)).filter(|heading| !heading.is_empty());
            heading.or_else(|| self.values(column).next()).unwrap_or_default().into()
        };
        (0..self.roles.len()).map(title).collect()
    }

    /// The row's cell for a role. Of several such columns, the first that is filled.
    pub fn cell<'a>(&self, row: &'a Row, role: Role) -> &'a str {
        let cells = self.roles.iter().zip(&row.cells);
        let mut filled = cells.filter(|(known, cell)| **known == Some(role) && !cell.is_empty());
        filled.next().map_or("", |(_, cell)| cell)
    }

    /// A Chinese, Japanese or Korean name begins with the surname.
    pub fn name_in(&self, row: &Row) -> String {
        let [whole, first] = [Role::Name, Role::FirstName].map(|role| self.cell(row, role));
        // A surname may have several columns, and `van der` comes first wherever its column is.
        let mut parts = Vec::from_iter(
            self.columns_of(Role::Surname).into_iter().map(|column| row.cell(column)),
        );
        parts.retain(|part| !part.is_empty());
        parts.sort_by_key(|part| !part.starts_with(char::is_lowercase));
        let surname = parts.join(" ");
        if !whole.is_empty() {
            whole.into()
        } else if surname.starts_with(is_han) {
            format!("{surname}{first}")
        } else {
            format!("{first} {surname}").trim().into()
        }
    }

    /// Enough to know the row by. A column that is not used may hold a password.
    pub fn words_in(&self, row: &Row) -> String {
        let cells = self.roles.iter().zip(&row.cells);
        let used = cells.filter(|(role, cell)| role.is_some() && !cell.is_empty());
        let words: Vec<_> = used.map(|(_, cell)| cell.as_str()).collect();
        if words.is_empty() {
            row.filled().next().unwrap_or_default().into()
        } else {
            words.join(" ")
        }
    }

    /// A long table may repeat its headings on each page.
    pub fn repeats_headings(&self, row: &Row) -> bool {
        let mut used = (0..self.roles.len()).filter(|&column| self.roles[column].is_some());
        let is_heading =
            |column| headings::plain(row.cell(column)) == headings::plain(self.heading_of(column));
        self.heading.is_some() && used.all(is_heading)
    }

    pub fn line(&self, row: &Row, fate: Fate) -> PlannedRow {
        let id = if self.separator.is_some() { "file-at-line" } else { "file-at-row" };
        let place = say!(self.language(), id, number = row.key(), message = "");
        PlannedRow { key: row.key(), place, cells: row.cells.clone(), fate }
    }

    pub fn into_plan(self, roles: Vec<Role>, lines: Vec<PlannedRow>) -> ImportPlan {
        let columns = self.titles().into_iter().zip(self.roles);
        let columns = columns.map(|(title, role)| Column { title, role }).collect();
        ImportPlan { columns, roles, lines, ..self.plan }
    }
}

type Rows = Vec<(usize, Vec<String>)>;

/// The first of the best.
fn best_heading(scores: impl Iterator<Item = usize>) -> Option<usize> {
    let scored = scores.take(MOST_TITLES).enumerate().filter(|&(_, score)| score > 0);
    scored.min_by_key(|&(_, score)| Reverse(score)).map(|(index, _)| index)
}

/// `3`, or `3-5`.
fn numbers_in(text: &str) -> Option<(usize, usize)> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    Some((first.parse().ok()?, last.parse().ok()?))
}

fn named_heading(choice: &ColumnChoice) -> Option<String> {
    let column = compact(&choice.column);
    (numbers_in(&column).is_none() && column != "none").then_some(column)
}
