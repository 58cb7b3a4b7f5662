//! A class list as teachers and school systems keep one: what each column is, and who is on it.

use std::collections::HashSet;

use super::headings::{self, Heading};
use super::judge::Judge;
use super::plain_list::{self, Kind};
use super::plan::{Choice, Fate, ImportPlan, OpenChoice, Question};
use super::strays;
use super::table::{Row, SURE, Table};
use super::{ColumnChoice, Replies, Role};
use super::{blocks, classes};
use crate::rules::words;
use crate::store::{ClassSeat, tidy};
use crate::tables::{Document, listed};
use crate::text::{Language, say};
use crate::worksheet::MOST_PUPILS;

/// With teachers, parents and leavers among them.
const MOST_ROWS: usize = 10 * MOST_PUPILS;

pub struct List {
    /// The lines of `pupils` wait in it for their fate.
    pub plan: ImportPlan,
    pub pupils: Vec<Listed>,
}

#[derive(Clone, Debug)]
pub struct Listed {
    /// Among the plan's lines.
    pub line: usize,
    pub name: String,
    pub seat: ClassSeat,
}

pub fn read(document: &Document, replies: &Replies, language: Language) -> Result<List, String> {
    let mut table = Table::read(document, replies, score, language)?;
    if table.rows.len() > MOST_ROWS {
        return Err(too_many(table.body().len(), language));
    }
    if !has_true_headings(&table) {
        table.heading = None;
    }
    match table.heading {
        Some(_) => follow_headings(&mut table),
        None => plain_list::guess_columns(&mut table),
    }
    find_statuses(&mut table);
    table.follow_replies(replies)?;
    table.plan.questions.extend(question_on_other_headings(&table, replies));
    table.plan.questions.extend(question_on_columns(&table, replies));

    let rows = blocks::unfolded(&table);
    let judge = Judge::of(&table, &rows, replies);
    let (mut lines, mut pupils) = (Vec::new(), Vec::new());
    for (index, row) in rows.iter().enumerate() {
        let listed = judge.listed(index, row);
        let fate = judge.fate_of(&listed, row);
        if matches!(fate, Fate::Waits) && table.has(Role::is_of_a_name) {
            pupils.push(Listed { name: tidy(&listed.name).unwrap_or_default(), ..listed });
        }
        lines.push(table.line(row, fate));
    }
    classes::follow_titles(&rows, &mut pupils);
    let no_names = table.refusal(say!(language, "class-no-names"));
    let plan = table.into_plan(Role::OF_A_LIST.into(), lines);
    let has_skips = plan.count(|fate| matches!(fate, Fate::Skipped)) > 0;
    let has_said_columns =
        replies.layout.is_some() || replies.sheet.is_some() && plan.source.sheets.len() > 1;
    if pupils.is_empty() && plan.is_settled() && !has_skips && !has_said_columns {
        return Err(no_names);
    }
    if pupils.len() > MOST_PUPILS {
        return Err(too_many(pupils.len(), language));
    }
    Ok(List { plan, pupils })
}

fn too_many(count: usize, language: Language) -> String {
    say!(language, "class-too-many-names", count = count, most = MOST_PUPILS)
}

pub fn heading_in_a_list(cell: &str) -> Option<Heading> {
    headings::of_a_detail(cell.strip_prefix("# ").unwrap_or(cell))
        .filter(|heading| Role::OF_A_LIST.contains(&heading.role))
}

fn score(cells: &[String]) -> usize {
    let labels = cells.iter().filter(|cell| !cell.ends_with([':', '：']) || cells.len() == 1);
    let roles: HashSet<_> = labels.filter_map(|cell| Some(heading_in_a_list(cell)?.role)).collect();
    let has_name = roles.iter().any(|role| role.is_of_a_name());
    let has_number = roles.contains(&Role::Number) && cells.len() > 1;
    if has_name {
        roles.len() + 1
    } else if has_number || roles.len() > 1 {
        roles.len().min(SURE - 1)
    } else {
        0
    }
}

/// One known word may be no heading: `student` beside each name, or a `Child` below other names.
fn has_true_headings(table: &Table) -> bool {
    let Some(index) = table.heading else { return false };
    let (above, row) = (&table.rows[..index], &table.rows[index]);
    let known: Vec<_> = (0..row.cells.len())
        .filter(|&column| heading_in_a_list(row.cell(column)).is_some())
        .collect();
    let [only] = known[..] else { return true };
    let is_a_name =
        |row: &&Row| !strays::is_no_name(row.cell(only)) && !strays::may_be_a_title(row.cell(only));
    let is_repeated =
        table.values(only).filter(|&cell| cell == row.cell(only)).count() * 3 > table.body().len();
    let is_a_role = strays::is_pupil_role(row.cell(only));
    !(is_a_role && (is_repeated || above.iter().filter(is_a_name).count() > 1))
}

fn follow_headings(table: &mut Table) {
    join_second_row_of_headings(table);
    table.follow_headings(heading_in_a_list);
    classes::settle_columns(table);
    if has_unlike_name_columns(table) {
        let mut columns = table.columns_of(Role::Name);
        table.take_away(|role| role == Role::Name);
        columns.retain(|&column| headings::is_about_the_pupil(table.heading_of(column)));
        if let [only] = columns[..] {
            table.roles[only] = Some(Role::Name);
        }
        return;
    }
    if !table.has(Role::is_of_a_name) {
        let columns = columns_of_words(table);
        let speaks_of_names = |&column: &usize| {
            words("about-names").occur_in(&table.heading_of(column).to_lowercase())
        };
        let named: Vec<_> = columns.iter().copied().filter(speaks_of_names).collect();
        if let (&[only], _) | (&[], &[only]) = (&named[..], &columns[..]) {
            table.roles[only] = Some(Role::Name);
        }
    }
}

/// `Pupil's name` may stand over `First` and `Last`.
fn join_second_row_of_headings(table: &mut Table) {
    let (Some(index), Some(lower)) = (table.heading, table.body().first()) else { return };
    let roles: Vec<_> =
        lower.filled().filter_map(|cell| Some(heading_in_a_list(cell)?.role)).collect();
    if roles.contains(&Role::FirstName) && roles.contains(&Role::Surname) {
        let heading = |column| match lower.cell(column) {
            "" => table.heading_of(column).into(),
            own => own.into(),
        };
        table.rows[index + 1].cells = (0..table.roles.len()).map(heading).collect();
        table.heading = Some(index + 1);
    }
}

/// Lists that stand side by side have the same headings. Other columns of names are other people's.
fn has_unlike_name_columns(table: &Table) -> bool {
    let columns = table.columns_of(Role::Name).into_iter();
    let headings: HashSet<_> =
        columns.map(|column| headings::plain(table.heading_of(column))).collect();
    headings.len() > 1
}

/// The unused columns that could hold the pupils' names.
fn columns_of_words(table: &Table) -> Vec<usize> {
    let kinds = plain_list::kinds(table);
    let could_be_names = |&column: &usize| {
        kinds[column] == Kind::Words && !headings::is_about_someone_else(table.heading_of(column))
    };
    table.unused_columns().into_iter().filter(could_be_names).collect()
}

/// A column that says `student` and `teacher` needs no heading.
fn find_statuses(table: &mut Table) {
    for column in table.unused_columns() {
        let known = table.values(column).filter(|cell| strays::of_status(cell).is_some()).count();
        if table.values(column).any(strays::is_pupil_role)
            && known * 2 > table.values(column).count()
        {
            table.roles[column] = Some(Role::Status);
        }
    }
}

/// There is no column of names, or only half a name with words beside it that may be the other half.
fn question_on_columns(table: &Table, replies: &Replies) -> Option<Question> {
    let language = table.language();
    let choice = |message_id: &str, roles: &[(Role, usize)]| {
        let choices = roles.iter().map(|&(role, column)| ColumnChoice::at(role, column)).collect();
        Choice::for_columns(say!(language, message_id), choices)
    };
    let words = columns_of_words(table);
    let choices = match (table.column_of(Role::FirstName), table.column_of(Role::Surname)) {
        _ if let Some(name) = table.column_of(Role::Name) => {
            // A heading that was merged over two columns stands above the first only.
            let has_no_heading = table.heading.is_some() && table.heading_of(name + 1).is_empty();
            let is_full = table.values(name + 1).count() * 2 > table.values(name).count();
            if !(has_no_heading && is_full && words.contains(&(name + 1)))
                || replies.has_placed(Role::is_of_a_name)
            {
                return None;
            }
            vec![
                choice("import-both-halves", &[(Role::FirstName, name), (Role::Surname, name + 1)]),
                choice("import-only-half", &[(Role::Name, name)]),
            ]
        }
        (Some(_), Some(_)) => return None,
        (None, None) if words.is_empty() && replies.layout.is_none() => return None,
        (None, None) => {
            let each: Vec<_> = words.iter().map(|&column| (Role::Name, column)).collect();
            let mut choices = Vec::new();
            if let [one, other] = words[..] {
                let first_surname = [(Role::FirstName, one), (Role::Surname, other)];
                let surname_first = [(Role::Surname, one), (Role::FirstName, other)];
                choices.push(choice("import-first-surname", &first_surname));
                choices.push(choice("import-surname-first", &surname_first));
            }
            for &column in &words {
                let heading = table.heading_of(column);
                if heading_in_a_list(heading).is_some() {
                    let name = ColumnChoice::at(Role::Name, column);
                    choices.push(Choice::for_columns(heading.into(), vec![name]));
                }
            }
            choices.extend((each.len() > 1).then(|| choice("import-each-a-name", &each)));
            choices
        }
        _ if replies.has_placed(Role::is_of_a_name) => return None,
        (Some(half), None) | (None, Some(half)) => {
            let beside = words.iter().copied().find(|column| column.abs_diff(half) == 1)?;
            let (role, missing) = match table.roles[half] {
                Some(Role::FirstName) => (Role::FirstName, Role::Surname),
                _ => (Role::Surname, Role::FirstName),
            };
            vec![
                choice("import-both-halves", &[(role, half), (missing, beside)]),
                choice("import-only-half", &[(Role::Name, half)]),
            ]
        }
    };
    let text = say!(language, "import-which-names", columns = listed(&table.titles()));
    Some(Question::new(text, choices).or(OpenChoice::Columns))
}

/// A second table below the first, with its columns in another order.
fn question_on_other_headings(table: &Table, replies: &Replies) -> Option<Question> {
    let is_other = |row: &Row| {
        score(&row.cells) >= SURE
            && !table.repeats_headings(row)
            && !row.filled().any(strays::is_pupil_role)
    };
    let below = &table.body()[table.heading.and(table.body().iter().position(is_other))?..];
    let keys: Vec<_> =
        below.iter().map(Row::key).filter(|key| replies.counts(key).is_none()).collect();
    let text = say!(table.language(), "import-other-headings", number = below[0].number);
    (!keys.is_empty()).then(|| Question::new(text, vec![Choice::skipping(&keys, table.language())]))
}
