//! Lists that stand side by side, as on a printed register or a seating plan.

use std::collections::HashMap;

use super::Role;
use super::table::{Row, Table};

/// Where lists stand side by side, a row for each of them, with the cells of the others taken out.
pub fn unfolded(table: &Table) -> Vec<Row> {
    let count = |role| table.columns_of(role).len();
    if [Role::Name, Role::FirstName].into_iter().all(|role| count(role) < 2) {
        return table.rows.clone();
    }
    let mut seen = HashMap::<Role, usize>::new();
    let mut block_of = |role: Role| {
        let earlier = seen.entry(role).or_default();
        *earlier += 1;
        *earlier
    };
    let blocks: Vec<_> = table
        .roles
        .iter()
        .map(|role| role.filter(|&role| count(role) > 1).map(&mut block_of))
        .collect();
    let part = |row: &Row, block: usize| {
        let is_its_own = |column: usize| blocks[column] == Some(block);
        let is_shared = |column: usize| blocks[column].is_none() && table.roles[column].is_some();
        let columns = 0..row.cells.len();
        let kept = |column| {
            if is_its_own(column) || is_shared(column) {
                row.cell(column).into()
            } else {
                String::new()
            }
        };
        let has_any =
            columns.clone().any(|column| is_its_own(column) && !row.cell(column).is_empty());
        has_any.then(|| Row {
            number: row.number,
            part: Some(block),
            cells: columns.map(kept).collect(),
        })
    };
    let last = blocks.iter().flatten().copied().max().unwrap_or(1);
    let mut parts: Vec<_> = table
        .body()
        .iter()
        .flat_map(|row| (1..=last).filter_map(|block| part(row, block)))
        .collect();
    if table.column_of(Role::Number).is_some() {
        parts.sort_by_key(|row| row.part);
    }
    [&table.rows[..table.rows.len() - table.body().len()], &parts].concat()
}
