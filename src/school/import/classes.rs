//! Which class each pupil on a list is in.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use regex::Regex;

use super::headings::is_among;
use super::list::{List, Listed};
use super::plan::{Choice, Question};
use super::table::{Row, Table};
use super::{ColumnChoice, DateOrder, Replies, Reply, Role, RowReply, strays};
use crate::rules::{pattern, words};
use crate::school::register::class_key;
use crate::text::say;

/// The year is used only where two years have classes of one name. Beside a class, a section is a group.
pub fn settle_columns(table: &mut Table) {
    let mut year_of_class = HashMap::new();
    let is_shared = table.body().iter().any(|row| {
        let (class, year) = (table.cell(row, Role::Class), table.cell(row, Role::Year));
        !class.is_empty() && !year.is_empty() && *year_of_class.entry(class).or_insert(year) != year
    });
    if !is_shared {
        table.take_away(|role| role == Role::Year);
    }
    let is_section = |&column: &usize| is_among("section-headings", table.heading_of(column));
    let section = table.unused_columns().into_iter().find(is_section);
    if let (Some(section), None) = (section, table.column_of(Role::Group)) {
        table.roles[section] = Some(Role::Group);
    }
}

pub fn is_title(text: &str) -> bool {
    strays::class_in_title(text).or(strays::group_in_title(text)).is_some()
}

/// A title such as `Group A` holds for the rows below it. So does `Class 4B`, if there are several.
pub fn follow_titles(rows: &[Row], pupils: &mut [Listed]) {
    let is_pupil: HashSet<_> = pupils.iter().map(|listed| listed.line).collect();
    let titles = |named: fn(&str) -> Option<&str>| -> Vec<(usize, &str)> {
        let lines = rows.iter().enumerate().filter(|(line, _)| !is_pupil.contains(line));
        lines.filter_map(|(line, row)| Some((line, named(row.filled().next()?)?))).collect()
    };
    let (mut classes, groups) = (titles(strays::class_in_title), titles(strays::group_in_title));
    if classes.iter().all(|title| title.1 == classes[0].1) {
        classes.clear();
    }
    for Listed { line, seat, .. } in pupils {
        for (titles, detail) in [(&classes, &mut seat.class), (&groups, &mut seat.group)] {
            if let Some((_, title)) = titles.iter().rfind(|title| title.0 < *line)
                && detail.is_empty()
            {
                *detail = (*title).into();
            }
        }
    }
}

/// Afterwards a pupil's class is empty only if the list names none and none was `asked` for.
pub fn settle(list: &mut List, asked: Option<&str>, replies: &Replies) {
    match asked {
        Some(asked) => put_all_in(list, asked),
        None => fill_blanks(list, replies),
    }
    restore_dates(list, replies, asked.is_none());
}

fn classes_in(list: &List) -> HashSet<String> {
    let classes = list.pupils.iter().map(|listed| class_key(&listed.seat.class));
    classes.filter(|class| !class.is_empty()).collect()
}

fn keys_of(list: &List, is_wanted: impl Fn(&Listed) -> bool) -> Vec<String> {
    let wanted = list.pupils.iter().filter(|listed| is_wanted(listed));
    wanted.map(|listed| list.plan.lines[listed.line].key.clone()).collect()
}

/// Naming one of a school's classes may mean only its rows.
fn put_all_in(list: &mut List, asked: &str) {
    let (classes, language) = (classes_in(list), list.plan.language);
    if classes.len() > 1 && classes.contains(&class_key(asked)) {
        let others = keys_of(list, |listed| class_key(&listed.seat.class) != class_key(asked));
        let only = say!(language, "import-only-class", class = asked);
        let all = say!(language, "import-all-in-class", class = asked);
        let all = Choice::for_columns(all, vec![ColumnChoice::none(Role::Class)]);
        let has_column = list.plan.columns.iter().any(|column| column.role == Some(Role::Class));
        let choices = [Choice::for_rows(only, &others, RowReply::Skip)].into_iter();
        let choices = choices.chain(has_column.then_some(all)).collect();
        let text = say!(language, "import-several-classes", count = classes.len(), class = asked);
        list.plan.questions.push(Question::new(text, choices));
    }
    list.pupils.iter_mut().for_each(|listed| listed.seat.class = asked.into());
}

/// Merged cells that were saved as CSV leave the class in the first of their rows only.
fn fill_blanks(list: &mut List, replies: &Replies) {
    let language = list.plan.language;
    let mut blanks = keys_of(list, |listed| listed.seat.class.is_empty());
    blanks.retain(|key| replies.counts(key).is_none());
    if classes_in(list).len() > 1 && !blanks.is_empty() {
        let as_above = Choice::for_rows(say!(language, "import-as-above"), &blanks, RowReply::Keep);
        let text =
            say!(language, "import-no-class", count = blanks.len(), first = blanks[0].as_str());
        let choices = vec![as_above, Choice::skipping(&blanks, language)];
        list.plan.questions.push(Question::new(text, choices));
    }
    let mut named = list.pupils.iter().map(|listed| listed.seat.class.clone());
    let mut above = named.find(|class| !class.is_empty()).unwrap_or_default();
    for Listed { seat, .. } in &mut list.pupils {
        if seat.class.is_empty() {
            seat.class.clone_from(&above);
        }
        above.clone_from(&seat.class);
    }
}

/// A spreadsheet makes a date of a class or a group that is typed as 3-2.
fn restore_dates(list: &mut List, replies: &Replies, with_classes: bool) {
    let mut unclear = None;
    for Listed { seat, .. } in &mut list.pupils {
        for detail in with_classes.then_some(&mut seat.class).into_iter().chain([&mut seat.group]) {
            let Some((month, day)) = month_and_day(detail) else { continue };
            *detail = match replies.dates {
                Some(DateOrder::DayMonth) => format!("{day}-{month}"),
                Some(DateOrder::MonthDay) => format!("{month}-{day}"),
                None => {
                    unclear.get_or_insert((detail.clone(), month, day));
                    continue;
                }
            };
        }
    }
    if let Some((date, month, day)) = unclear {
        let choices = vec![
            Choice { label: format!("{month}-{day}"), reply: Reply::Dates(DateOrder::MonthDay) },
            Choice { label: format!("{day}-{month}"), reply: Reply::Dates(DateOrder::DayMonth) },
        ];
        let text = say!(list.plan.language, "import-was-a-date", date = date);
        list.plan.questions.push(Question::new(text, choices));
    }
}

/// Of `2026-03-02`, `3月2日`, `2-Mar` or `Mar-02`. In `3/2/2026`, the first number is taken for the month.
fn month_and_day(text: &str) -> Option<(usize, usize)> {
    static FORMS: LazyLock<[Regex; 5]> = LazyLock::new(|| {
        [
            r"^[0-9]{4}[-/.](?<month>[0-9]{1,2})[-/.](?<day>[0-9]{1,2})(?:[ T][0:]+)?$",
            r"^(?<month>[0-9]{1,2})[-/.](?<day>[0-9]{1,2})[-/.][0-9]{4}$",
            r"^(?:[0-9]{4}{{year-suffix}})?(?<month>[0-9]{1,2}){{month-suffix}}(?<day>[0-9]{1,2}){{day-suffix}}$",
            r"^(?<day>[0-9]{1,2})[-. ]+(?<month>(?i:{{months}}))(?:-[0-9]{2,4})?$",
            r"^(?<month>(?i:{{months}}))-(?<day>[0-9]{1,2})$",
        ]
        .map(pattern)
    });
    let found = FORMS.iter().find_map(|form| form.captures(text))?;
    let by_name = words("months").number_of(&found["month"].to_lowercase());
    let month = by_name.or(found["month"].parse().ok())?;
    Some((month, found["day"].parse().ok()?))
}
