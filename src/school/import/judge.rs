//! Which rows of a class list are pupils, which are not, and which the teacher must be asked about.

use std::collections::HashSet;

use super::headings::{is_about_leaving, is_about_someone_else};
use super::list::{Listed, heading_in_a_list};
use super::plan::{Choice, Fate, Question};
use super::strays::{self, RowKind};
use super::table::{Row, Table};
use super::{Replies, Role, RowReply, classes, plain_list};
use crate::rules::words;
use crate::store::{ClassSeat, tidy};
use crate::tables::shortened;
use crate::text::{Explain, say};

/// It knows what the list's rows are usually like, and so which are odd.
pub struct Judge<'a> {
    table: &'a Table,
    replies: &'a Replies,
    is_numbered: bool,
    /// The numbers of the first and the last row that is plainly a pupil's.
    plain_rows: Option<(usize, usize)>,
    /// That of a row which could be headings in an unknown language.
    unsure_first_row: Option<usize>,
    /// That of a title such as `Staff` or `Left:`, below the first pupil.
    others_from: Option<usize>,
    names: HashSet<String>,
}

impl<'a> Judge<'a> {
    pub fn of(table: &'a Table, rows: &[Row], replies: &'a Replies) -> Self {
        let heading = table.heading.map_or(0, |index| table.rows[index].number);
        let body = || rows.iter().filter(|row| row.number > heading);
        let numbered = body().filter(|row| has_digit(table.cell(row, Role::Number))).count();
        let mut judge = Self {
            table,
            replies,
            is_numbered: numbered > 0 && numbered * 2 >= body().count(),
            plain_rows: None,
            unsure_first_row: None,
            others_from: None,
            names: body().map(|row| table.name_in(row)).collect(),
        };
        let full = table.body().iter().filter(|row| row.filled().count() > 1);
        let is_a_table = full.clone().count() * 2 > table.body().len();
        let is_full =
            |number| table.rows.iter().any(|row| row.number == number && row.filled().count() > 1);
        let is_plain = |row: &&Row| {
            let name = judge.listed(0, row).name;
            !strays::is_no_name(&name)
                && !strays::may_be_a_title(&name)
                && !strays::has_a_figure(&name)
                && (!is_a_table || is_full(row.number))
        };
        let (first, last) = (body().find(is_plain), body().rev().find(is_plain));
        let plain_rows = first.zip(last).map(|(first, last)| (first.number, last.number));
        judge.plain_rows = plain_rows;
        let begins_others = |row: &&Row| {
            let is_below = plain_rows.is_some_and(|(first, _)| row.number > first);
            is_below && row.filled().count() == 1 && row.filled().all(is_word_for_others)
        };
        judge.others_from = body().find(begins_others).map(|row| row.number);
        if table.heading.is_none()
            && table.columns_of(Role::Name).len() < 2
            && replies.layout.is_none()
            && replies.has_placed(Role::is_of_a_name)
            && plain_list::has_headings(table).is_none()
        {
            judge.unsure_first_row = full.map(|row| row.number).next();
        }
        judge
    }

    pub fn listed(&self, line: usize, row: &Row) -> Listed {
        let cell = |role| tidy(self.table.cell(row, role)).unwrap_or_default();
        let (mut name, mut number) = (self.table.name_in(row), cell(Role::Number));
        if name.is_empty() && self.replies.counts(&row.key()) == Some(true) {
            name = row
                .filled()
                .find(|cell| cell.contains(char::is_alphabetic))
                .unwrap_or_default()
                .into();
            number.retain(|_| name != cell(Role::Number));
        }
        // As an e-mail program lists them: `Amy Khan <amy@example.org>`.
        if let Some((own, _)) = name.split_once(" <").filter(|(_, rest)| rest.contains('@')) {
            name = own.trim_matches('"').into();
        }
        if number.is_empty() && !strays::is_no_name(&name) && !strays::may_be_a_title(&name) {
            let (digits, rest) = plain_list::split_number(&name);
            (number, name) = (digits.into(), rest.into());
        }
        let number = number.trim_start_matches('#').trim_end_matches('.').into();
        let class = format!("{} {}", cell(Role::Year), cell(Role::Class)).trim().into();
        Listed { line, name, seat: ClassSeat { class, group: cell(Role::Group), number } }
    }

    /// `Waits` for a pupil.
    pub fn fate_of(&self, listed: &Listed, row: &Row) -> Fate {
        let (table, language, keys) = (self.table, self.table.language(), [row.key()]);
        let heading = table.heading.map(|index| table.rows[index].number);
        let shown = shortened(&table.words_in(row));
        let verdict = match self.replies.counts(&keys[0]) {
            Some(false) => return Fate::Skipped,
            Some(true) => RowKind::Pupil,
            None if Some(row.number) == heading
                || (row.part.is_none()
                    && table.has(Role::is_of_a_name)
                    && table.repeats_headings(row)) =>
            {
                return Fate::Headings;
            }
            None if Some(row.number) < heading => RowKind::NoPupil,
            None if !table.has(Role::is_of_a_name) => return Fate::Waits,
            None => self.verdict_on(listed, row),
        };
        let skip = Choice::skipping(&keys, language);
        match (verdict, tidy(&listed.name)) {
            (RowKind::Pupil, Ok(_)) => Fate::Waits,
            (RowKind::Pupil, Err(error)) => {
                Fate::Unclear(Question::new(error.explain(language), vec![skip]))
            }
            (RowKind::NoPupil, _) => Fate::LeftOut(say!(language, "import-no-pupil", row = shown)),
            (RowKind::Doubtful, _) => {
                let keep =
                    Choice::for_rows(say!(language, "import-a-pupil"), &keys, RowReply::Keep);
                Fate::Unclear(Question::new(
                    say!(language, "import-is-it-a-pupil", row = shown),
                    vec![keep, skip],
                ))
            }
        }
    }

    fn verdict_on(&self, listed: &Listed, row: &Row) -> RowKind {
        let (name, number) = (listed.name.as_str(), listed.seat.number.as_str());
        let first_cell = row.filled().next().unwrap_or_default();
        let status = self.verdict_of_status(row);
        if status == RowKind::NoPupil
            || strays::is_stand_in(name)
            || strays::is_total(first_cell)
            || strays::is_total(name)
            || strays::is_noted_as_no_pupil(name)
            || self.others_from == Some(row.number)
        {
            return RowKind::NoPupil;
        }
        if name.is_empty() {
            let is_a_name_astray = self.table.heading.is_none()
                && !strays::is_no_name(first_cell)
                && self.plain_rows.is_some_and(|(first, _)| row.number > first);
            return if is_a_name_astray { RowKind::Doubtful } else { RowKind::NoPupil };
        }
        if !name.contains(char::is_alphabetic)
            || heading_in_a_list(name)
                .is_some_and(|heading| heading.role == Role::Name && heading.rank == 0)
        {
            return RowKind::NoPupil;
        }
        let has_more_cells = self.table.separator.is_some()
            && self.table.heading.is_some_and(|index| {
                row.cells.len() > self.table.rows[index].cells.len() && self.has_unquoted_comma(row)
            });
        if status == RowKind::Doubtful
            || has_more_cells
            || self.has_a_telling_remark(row)
            || self.others_from.is_some_and(|title| {
                row.number > title && !strays::is_no_name(name) && !strays::is_an_adult(name)
            })
            || self.unsure_first_row == Some(row.number)
        {
            return RowKind::Doubtful;
        }
        let is_a_label = number.contains(char::is_alphabetic) && strays::is_no_name(number);
        if has_digit(number) && !is_a_label {
            let is_odd = strays::is_an_adult(name) || strays::is_no_name(name);
            return if is_odd { RowKind::Doubtful } else { RowKind::Pupil };
        }
        let is_labelled = self.is_numbered && !number.is_empty();
        if strays::is_no_name(name)
            || strays::is_an_adult(name)
            || (row.filled().count() == 1 && classes::is_title(name))
            || (is_labelled && (is_a_label || strays::is_an_adult(number)))
        {
            return RowKind::NoPupil;
        }
        if is_labelled && number.contains(char::is_alphabetic) {
            return RowKind::Doubtful;
        }
        if row.filled().count() > 1 { RowKind::Pupil } else { self.verdict_by_place(name, row) }
    }

    /// Of a row with one cell. An odd one above the pupils is a title, and one below may be a footer.
    fn verdict_by_place(&self, name: &str, row: &Row) -> RowKind {
        let Some((first, last)) = self.plain_rows else { return RowKind::Pupil };
        let without_figure = name.trim_end_matches(|sign: char| !sign.is_alphabetic());
        let has_figure = strays::has_a_figure(name) && !self.names.contains(without_figure);
        let is_set_apart = self.is_numbered && row.number > last + 1;
        let (is_above, is_below) = (row.number < first, row.number > last);
        match strays::may_be_a_title(name) {
            true if is_above => RowKind::NoPupil,
            true => RowKind::Doubtful,
            false if is_above && (has_figure || self.table.heading.is_none()) => RowKind::Doubtful,
            false if is_below && (has_figure || is_set_apart) => RowKind::Doubtful,
            false => RowKind::Pupil,
        }
    }

    /// A word that the game does not know counts for nothing, unless other rows say `student`.
    fn verdict_of_status(&self, row: &Row) -> RowKind {
        let mut verdict = RowKind::Pupil;
        for column in self.table.columns_of(Role::Status) {
            let others_are_plain = || {
                self.table
                    .values(column)
                    .take(50)
                    .any(|cell| strays::of_status(cell) == Some(RowKind::Pupil))
            };
            match strays::of_status(row.cell(column)) {
                Some(RowKind::NoPupil) => return RowKind::NoPupil,
                None if !row.cell(column).is_empty() && others_are_plain() => {
                    verdict = RowKind::Doubtful
                }
                _ => {}
            }
        }
        verdict
    }

    /// `class teacher`, `转出` or a leaving date, in a column that is not used, where few rows have such.
    fn has_a_telling_remark(&self, row: &Row) -> bool {
        self.table.unused_columns().into_iter().any(|column| {
            let heading = self.table.heading_of(column);
            let tells = |cell: &str| {
                is_word_for_others(cell)
                    || words("adult-remark-ends")
                        .iter()
                        .any(|end| cell.to_lowercase().ends_with(end))
                    || (is_about_leaving(heading) && has_digit(cell))
            };
            let is_rare = || {
                self.table.values(column).filter(|cell| tells(cell)).count() * 2
                    <= self.table.body().len()
            };
            tells(row.cell(column)) && !is_about_someone_else(heading) && is_rare()
        })
    }

    /// `1,Smith, John,A` has a cell too many, where most rows have none.
    fn has_unquoted_comma(&self, row: &Row) -> bool {
        let as_wide = self.table.values(row.cells.len() - 1).count();
        as_wide * 2 <= self.table.body().len()
    }
}

fn is_word_for_others(cell: &str) -> bool {
    strays::of_status(cell) == Some(RowKind::NoPupil)
}

fn has_digit(text: &str) -> bool {
    text.contains(|sign: char| sign.is_ascii_digit())
}
