//! A class list as teachers keep one: names, perhaps with a group, a number and a class.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::Regex;

use super::grid::{Grid, Heading, cell, column_among, regular, separator_of};
use super::problem::{Problem, shortened};
use super::{FileError, cells, names::is_summary};
use crate::rules::pattern;
use crate::text::{Language, say};

pub(super) const NAME: &str = "name names fullname pupilname studentname pupilsname studentsname childsname profile pupil pupils student students child learner \
    姓名 学生姓名 學生姓名 名字 学生 學生";
const GIVEN_NAME: &str = "firstname givenname forename first 名";
const FAMILY_NAME: &str = "lastname surname familyname last 姓";
const GROUP: &str = "group groups set table team 组 組 小组 小組 组别 組別 分组 分組";
pub(super) const NUMBER: &str = "number no studentnumber pupilnumber studentno studentid pupilid seat seatno id 学号 學號 座号 座號 # nr 编号 編號 序号 序號";
pub(super) const CLASS: &str = "class form classname 班 班级 班級";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Listed {
    pub name: String,
    pub group: String,
    pub number: String,
    pub class: String,
}

#[derive(Clone, Debug, Default)]
pub struct Roster {
    pub pupils: Vec<Listed>,
    /// What was passed over, and why.
    pub notes: Vec<String>,
}

impl Roster {
    pub fn of(grid: &Grid, language: Language) -> Result<Self, FileError> {
        let has = |cells: &[String], names| column_among(cells, names).is_some();
        let is_heading = |cells: &[String]| {
            let details =
                [GROUP, NUMBER, CLASS].into_iter().filter(|names| has(cells, names)).count();
            has(cells, NAME)
                || (has(cells, GIVEN_NAME) && has(cells, FAMILY_NAME))
                || details > 1
                || (details > 0 && cells.iter().any(|it| speaks_of_names(it)))
        };
        // Below a plain list of names, a lone `Child` is one more.
        let follows_names = |it: &Heading| {
            it.names.len() == 1
                && grid.lines[..it.index].iter().filter(|(_, line)| alone(line).is_ok()).count() > 1
        };
        let mut roster = Self { notes: grid.notes.clone(), ..Self::default() };
        let rows = match grid.heading(is_heading).filter(|it| !follows_names(it)) {
            Some(heading) => {
                let titles = grid.lines[..heading.index].iter().map(|(line, _)| (*line, Err(())));
                titles.chain(under_heading(grid, &heading)).collect()
            }
            None => without_heading(grid, &mut roster.notes, language),
        };
        for (number, listed) in rows {
            match listed {
                Ok(listed)
                    if listed.name.contains(char::is_alphabetic) && !is_total(&listed.name) =>
                {
                    roster.pupils.push(listed)
                }
                _ => {
                    let line =
                        grid.lines.iter().find(|line| line.0 == number).map_or("", |line| &line.1);
                    let note = say!(language, "class-not-a-name", row = shortened(line));
                    roster.notes.push(grid.unit.at(number, &note, language));
                }
            }
        }
        if roster.pupils.is_empty() { Err(grid.refuse(Problem::NoNames)) } else { Ok(roster) }
    }
}

/// `Total`, `Total: 35`. “Sum” is also a name.
pub(super) fn is_total(name: &str) -> bool {
    let word = name.trim_end_matches(|sign: char| !sign.is_alphabetic());
    is_summary(word) && !word.eq_ignore_ascii_case("sum")
}

type Rows = Vec<(usize, Result<Listed, ()>)>;

fn under_heading(grid: &Grid, heading: &Heading) -> Rows {
    let [name, given, family, group, number, class] =
        [NAME, GIVEN_NAME, FAMILY_NAME, GROUP, NUMBER, CLASS].map(|it| heading.column(it));
    let others = || {
        (0..heading.names.len()).filter(|&it| ![family, group, number, class].contains(&Some(it)))
    };
    let likeliest = others().find(|&it| speaks_of_names(&heading.names[it])).or(others().next());
    let name = name.or(likeliest.filter(|_| given.is_none() && family.is_none()));
    let listed = |row: &[String]| {
        // `Name` beside `Surname` is a given name.
        let (given, family) = (cell(row, given.or(name)), cell(row, family));
        let name = match name.filter(|_| heading.column(GIVEN_NAME).is_some()) {
            Some(whole) => cell(row, Some(whole)),
            None if is_chinese(&family) => family + &given,
            None => format!("{given} {family}").trim().into(),
        };
        Listed { name, group: cell(row, group), number: cell(row, number), class: cell(row, class) }
    };
    grid.rows_under(heading).map(|(line, row)| (line, Ok(listed(&row)))).collect()
}

/// `Child's full name`, `中文姓名`.
fn speaks_of_names(column: &str) -> bool {
    column.to_lowercase().contains("name") || column.contains("姓名")
}

fn is_chinese(text: &str) -> bool {
    text.starts_with(|sign| ('\u{3400}'..='\u{9FFF}').contains(&sign))
}

fn is_number(text: &str) -> bool {
    text.trim_end_matches('.').chars().all(|sign| sign.is_ascii_digit()) && !text.is_empty()
}

/// Columns are told by what they hold: digits are the number, and short or repeated words the group.
fn without_heading(grid: &Grid, notes: &mut Vec<String>, language: Language) -> Rows {
    let cut = |(number, line): &(usize, String)| {
        let mut row = cells::split(line, separator_of(line).unwrap_or('\t'));
        while row.len() > 1 && row.pop_if(|cell| cell.is_empty()).is_some() {}
        (*number, row)
    };
    let rows: Vec<(usize, Vec<String>)> = grid.lines.iter().map(cut).collect();
    let width = rows.iter().map(|(_, row)| row.len()).max().unwrap_or(0);
    let column = |index: usize| {
        rows.iter()
            .filter_map(move |(_, row)| row.get(index).filter(|it| row.len() > 1 && !it.is_empty()))
    };
    let is_group = |index: usize| {
        let is_label = |it: &String| {
            (it.len() <= 2 && it.is_ascii())
                || it.ends_with(['组', '組'])
                || it.to_lowercase().starts_with("group")
        };
        column(index).all(is_label)
            || (column(index).collect::<HashSet<_>>().len() * 3 <= column(index).count() * 2)
    };
    let filled = (0..width).filter(|&index| column(index).next().is_some());
    let (numbers, words): (Vec<usize>, Vec<usize>) =
        filled.partition(|&index| column(index).all(|it| is_number(it)));
    let group = words.iter().skip(1).copied().find(|&index| is_group(index));
    let names: Vec<usize> = words.iter().copied().filter(|&index| Some(index) != group).collect();
    // `Amy, Ben, Chen` is three pupils, and `Smith, John` on each of several lines is one.
    if numbers.is_empty()
        && group.is_none()
        && (width > 2 || rows.len() == 1 || grid.lines.iter().any(|it| it.1.contains('、')))
    {
        return rows
            .into_iter()
            .flat_map(|(number, row)| {
                row.into_iter().filter(|it| !it.is_empty()).map(move |it| (number, alone(&it)))
            })
            .collect();
    }
    let is_table = rows.iter().filter(|(_, row)| row.len() > 1).count() * 2 > rows.len();
    let first_row = rows
        .iter()
        .position(|(_, row)| row.len() > 1)
        .filter(|_| is_table && names.first() != Some(&0));
    let listed = |(index, (line, row)): (usize, &(usize, Vec<String>))| {
        let name: Vec<_> = names
            .iter()
            .take(2)
            .map(|&it| cell(row, Some(it)))
            .filter(|it| !it.is_empty())
            .collect();
        let number = cell(row, numbers.first().copied()).trim_end_matches('.').into();
        (
            *line,
            match &row[..] {
                _ if first_row.is_some_and(|first| index < first) => Err(()),
                [only] => alone(only),
                _ => Ok(Listed {
                    name: name.join(" "),
                    group: cell(row, group),
                    number,
                    class: String::new(),
                }),
            },
        )
    };
    let all: Rows = rows.iter().enumerate().map(listed).collect();
    let joined = all.iter().zip(&rows).find_map(|((_, listed), (_, row))| {
        listed.as_ref().ok().filter(|_| names.len() > 1 && row.len() > 1)
    });
    notes.extend(
        joined.map(|it| say!(language, "class-columns-joined", name = shortened(&it.name))),
    );
    all
}

/// A name by itself, perhaps after a bullet or its number.
fn alone(text: &str) -> Result<Listed, ()> {
    static MARK: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^(?:([0-9]+)(?:[.)．、] *| +)|[-*•·] +)"));
    static TITLE: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"(?i)^#|[:：]$|^(?:class|year|grade|form) *[0-9]|\b(?:list|register|roster)\b|名单|名單|班$",
        )
    });
    if TITLE.is_match(text) {
        return Err(());
    }
    let mark = MARK.captures(text);
    let number = mark.as_ref().and_then(|it| it.get(1)).map_or("", |it| it.as_str()).into();
    Ok(Listed {
        name: regular(&text[mark.map_or(0, |it| it[0].len())..]),
        number,
        ..Listed::default()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> String {
        let roster = Roster::of(
            &Grid::of_text("list".into(), text, Language::English).unwrap(),
            Language::English,
        )
        .unwrap();
        let line = |it: &Listed| format!("{}/{}/{}", it.name, it.group, it.number);
        roster.pupils.iter().map(line).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn lists_are_read_as_teachers_keep_them() {
        for (text, pupils) in [
            ("Amy Lee\n\n王小明\n", "Amy Lee// 王小明//"),
            ("Class 4B:\n1. Amy\n2) Ben\n- Chen\nTotal: 3", "Amy//1 Ben//2 Chen//"),
            ("Chloe\u{301}", "Chlo\u{e9}//"),
            ("Amy\nBen\nChild\nDan", "Amy// Ben// Child// Dan//"),
            ("Amy, Ben, Chen", "Amy// Ben// Chen//"),
            ("王小明、李华", "王小明// 李华//"),
            ("Smith, John\nLee, Amy", "Smith John// Lee Amy//"),
            ("Amy,A\nBen,B\nChen", "Amy/A/ Ben/B/ Chen//"),
            (
                "Autumn term\n7\tAmy\tRed\n8\tBen\tRed\n9\tChen\tBlue",
                "Amy/Red/7 Ben/Red/8 Chen/Blue/9",
            ),
            ("4B;;\nNo.;Group;Name\n01;A;\"Lee; Amy\"\n;;\n02;;Ben", "Lee; Amy/A/01 Ben//02"),
            ("No.,Born,Child's full name\n7.0,2019,Amy", "Amy//7"),
            ("No.,Kid,Group\n7,Amy,A", "Amy/A/7"),
            ("Name\nSmith, John", "Smith, John//"),
            ("Surname,First name\nLee,Amy\n王,小明", "Amy Lee// 王小明//"),
            ("学号，姓名，小组\n3，李华，第一组", "李华/第一组/3"),
        ] {
            assert_eq!(read(text), pupils, "{text}");
        }
    }
}
