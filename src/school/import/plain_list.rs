//! A class list with no headings that the game knows. Its columns are told by what they hold.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::Regex;

use super::Role;
use super::strays;
use super::table::{Row, Table};
use crate::rules::pattern;
use crate::school::register::is_han;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Blank,
    Numbers,
    Groups,
    /// Addresses, dates, marks and the like.
    Details,
    Words,
}

/// Gives a role to each column that plainly has one. Several columns of words get none.
pub fn guess_columns(table: &mut Table) {
    part_chinese_names(table);
    if is_prose(table) {
        let rows = table.rows.iter().flat_map(one_row_for_each_cell).collect::<Vec<_>>();
        table.set_rows(rows);
    } else if has_surnames_before_commas(table) {
        let joined = |row: &Row| Row { cells: vec![row.cells.join(", ")], ..row.clone() };
        table.set_rows(table.rows.iter().map(joined).collect::<Vec<_>>());
    }
    if has_headings(table) == Some(true) {
        table.heading = table.rows.iter().position(|row| row.filled().count() > 1);
    }
    let kinds = kinds(table);
    let of_kind =
        |kind| (0..kinds.len()).filter(|&column| kinds[column] == kind).collect::<Vec<_>>();
    let mut words = of_kind(Kind::Words);
    if words.is_empty() {
        // Names such as `P01` look like numbers, and a single name like nothing else.
        let has_letters =
            |&column: &usize| table.values(column).any(|cell| !strays::is_no_name(cell));
        words.extend((0..kinds.len()).find(has_letters));
    }
    for (kind, role) in [(Kind::Numbers, Role::Number), (Kind::Groups, Role::Group)] {
        if let Some(column) = of_kind(kind).into_iter().find(|column| !words.contains(column)) {
            table.roles[column] = Some(role);
        }
    }
    if let [only] = words[..] {
        table.roles[only] = Some(Role::Name);
    }
}

/// The rows that make the table: with a title or a total, those would hide what a column holds.
fn full_rows(table: &Table) -> Vec<&Row> {
    let full: Vec<_> = table.body().iter().filter(|row| row.filled().count() > 1).collect();
    if full.len() * 2 >= table.body().len() { full } else { table.body().iter().collect() }
}

pub fn kinds(table: &Table) -> Vec<Kind> {
    let rows = full_rows(table);
    let mut kinds: Vec<_> = (0..table.roles.len()).map(|column| kind_of(&rows, column)).collect();
    // A name stands before its group, however short or common it is.
    if !kinds.contains(&Kind::Words)
        && let Some(first) = kinds.iter_mut().find(|kind| **kind == Kind::Groups)
    {
        *first = Kind::Words;
    }
    kinds
}

fn kind_of(rows: &[&Row], column: usize) -> Kind {
    let cells: Vec<_> =
        rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).collect();
    let mostly = |is_of_kind: fn(&str) -> bool| {
        cells.iter().filter(|cell| is_of_kind(cell)).count() * 3 >= cells.len() * 2
    };
    let different = cells.iter().collect::<HashSet<_>>().len();
    if cells.is_empty() {
        Kind::Blank
    } else if mostly(is_detail) {
        Kind::Details
    } else if mostly(is_number) {
        if different * 4 > cells.len() * 3 { Kind::Numbers } else { Kind::Groups }
    } else if cells.iter().all(|cell| is_group(cell)) || different * 3 <= cells.len() {
        Kind::Groups
    } else {
        Kind::Words
    }
}

/// `7`, `7.`, `#5501`, `S301`.
fn is_number(cell: &str) -> bool {
    static NUMBER: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^(?:#?[0-9]+\.?|[A-Za-z]{1,2}[0-9]{3,})$"));
    NUMBER.is_match(cell)
}

fn is_detail(cell: &str) -> bool {
    static DETAIL: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?i)^\S+@\S+$|^[0-9]+[-./:, ][-0-9./:, %]*[0-9%]$|^{{sexes}}$"));
    DETAIL.is_match(cell) || strays::of_status(cell).is_some()
}

fn is_group(cell: &str) -> bool {
    let is_short =
        cell.is_ascii() && (cell.len() == 1 || (cell.len() == 2 && cell == cell.to_uppercase()));
    is_short || strays::group_in_title(cell).is_some() || strays::is_colour(cell)
}

/// Whether the first full row differs from those below it as headings do, if any column tells.
pub fn has_headings(table: &Table) -> Option<bool> {
    let rows = full_rows(table);
    let (first, rest) = rows.split_first().filter(|(first, _)| first.filled().count() > 1)?;
    let fits = |column: usize| {
        let cell = Some(first.cell(column)).filter(|cell| !cell.is_empty())?;
        match kind_of(rest, column) {
            Kind::Numbers => Some(cell.contains(|sign: char| sign.is_ascii_digit())),
            Kind::Details => Some(is_detail(cell)),
            Kind::Groups => {
                (is_group(cell) || rest.iter().any(|row| row.cell(column) == cell)).then_some(true)
            }
            Kind::Blank | Kind::Words => None,
        }
    };
    let verdicts: Vec<_> = (0..table.roles.len()).filter_map(fits).collect();
    (!verdicts.is_empty()).then(|| !verdicts.contains(&true))
}

/// `Amy, Ben, Chen` and `王小明、李华`: names in a row, as in a sentence.
fn is_prose(table: &Table) -> bool {
    let Some((separator, is_spaced)) = table.separator else { return false };
    let is_sentence = match separator {
        '、' => true,
        '，' | ' ' => table.roles.len() > 2,
        _ => is_spaced && table.roles.len() > 2,
    };
    let full = table.rows.iter().filter(|row| row.filled().count() > 1).count();
    let is_one_row = full == 1 && separator != '\t';
    let is_labelled = |row: &Row| row.cell(0).contains([':', '：']) && row.filled().count() > 1;
    (is_sentence || is_one_row || (is_spaced && table.rows.iter().all(is_labelled)))
        && kinds(table).iter().all(|kind| matches!(kind, Kind::Words | Kind::Blank))
}

/// In `Red: Amy, Ben`, the label is a title. After `Teachers:` the whole row stays one.
fn one_row_for_each_cell(row: &Row) -> Vec<Row> {
    let mut cells: Vec<_> = row.filled().map(String::from).collect();
    if cells.len() == 1 {
        return vec![Row { cells, ..row.clone() }];
    }
    if let Some((label, name)) = cells[0].clone().split_once([':', '：']) {
        if strays::of_status(label) == Some(strays::RowKind::NoPupil) {
            return vec![Row { cells: vec![cells.join(", ")], ..row.clone() }];
        }
        cells.splice(..1, [format!("{label}:"), name.trim().into()]);
    }
    let part = |(part, cell)| Row { number: row.number, part: Some(part), cells: vec![cell] };
    (1..).zip(cells).map(part).collect()
}

/// `Smith, John` on each line. `Amy Lee, Ben Wu` could as well be two children.
fn has_surnames_before_commas(table: &Table) -> bool {
    let has_two_whole_names =
        |row: &&Row| row.cells.len() == 2 && row.cells.iter().all(|cell| cell.contains(' '));
    let rows = full_rows(table);
    table.separator == Some((',', true))
        && kinds(table) == [Kind::Words; 2]
        && rows.iter().all(|row| row.cells.len() == 2)
        && rows.iter().filter(|row| has_two_whole_names(row)).count() * 2 < rows.len()
}

/// Spaces part Chinese names, but also pad one of two characters, and follow a Japanese surname.
fn part_chinese_names(table: &mut Table) {
    if table.roles.len() != 1 || table.separator.is_none() {
        return;
    }
    let lines: Vec<_> = table.rows.iter().map(|row| chinese_words(row.cell(0))).collect();
    let names_in = |words: &[String]| words.iter().filter(|word| word.starts_with(is_han)).count();
    let begins_with_whole_name = |words: &[String]| {
        let first = words.iter().find(|word| word.starts_with(is_han));
        names_in(words) > 1 && first.is_some_and(|word| word.chars().count() == 3)
    };
    let parted = || lines.iter().flatten();
    if parted().any(|words| names_in(words) > 2)
        || parted().filter(|words| begins_with_whole_name(words)).count() * 2 >= lines.len()
    {
        let cut = |(row, words): (&Row, &Option<Vec<String>>)| Row {
            cells: words.clone().unwrap_or(row.cells.clone()),
            ..row.clone()
        };
        table.set_rows(table.rows.iter().zip(&lines).map(cut).collect::<Vec<_>>());
        table.separator = Some((' ', true));
    }
}

/// Of a line that has only Chinese words and numbers. Two lone characters are one name.
fn chinese_words(line: &str) -> Option<Vec<String>> {
    let is_lone =
        |word: &str| word.chars().count() == 1 && word.starts_with(is_han) && !is_detail(word);
    let mut words: Vec<String> = Vec::new();
    for word in line.split_whitespace() {
        match words.last_mut() {
            _ if !word.chars().all(is_han) && !is_number(word) => return None,
            Some(last) if is_lone(last) && is_lone(word) => last.push_str(word),
            _ => words.push(word.into()),
        }
    }
    Some(words)
}

/// The number before a name, as in `7. Amy`, and the name without it or a bullet.
pub fn split_number(text: &str) -> (&str, &str) {
    static MARK: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^(?:#?([0-9]+)(?:[.)．、] *|\s+)|[-*•·] +)"));
    match MARK.captures(text) {
        Some(mark) => (mark.get(1).map_or("", |number| number.as_str()), &text[mark[0].len()..]),
        None => ("", text),
    }
}
