//! Chooses the column that holds the pupil's answers, and never the key.

use super::cells::{is_answer, is_date_or_time, is_number};
use super::columns::Columns;
use super::names::{ColumnMeaning, Whose, is_step, is_verdict, is_working, plain};
use super::problem::{FileProblem, shortened};

/// One column, or one for each step. The columns that are `taken` hold something else.
pub fn find(top: &Columns, taken: &[usize]) -> Result<Vec<usize>, FileProblem> {
    let others: Vec<usize> =
        (0..top.names.len()).filter(|column| !taken.contains(column)).collect();
    if others.len() == 1 {
        return without_other_questions(top, others);
    }
    let mut others = without_other_questions(top, others)?;
    others.retain(|&column| top.whose(column) != Whose::Key);
    let among = |test: &dyn Fn(usize) -> bool| -> Vec<usize> {
        others.iter().copied().filter(|&column| test(column)).collect()
    };
    let is_named =
        |column| top.meaning(column) == Some(ColumnMeaning::Answer) || top.prompt(column).is_some();
    let has_answers = |column| top.holds(column, is_answer);
    let is_pupils = |column| top.whose(column) == Whose::Pupil;
    // A pupil's column may hold only blanks and 24s, and must still keep the key from being marked.
    let has_working =
        others.iter().any(|&column| is_named(column) && is_working(&top.names[column]));
    let is_count = |column: usize| {
        let may_count = has_working || plain(&top.names[column]) == "attempt";
        may_count && top.holds(column, is_number) && !has_answers(column)
    };
    // A form has columns such as `Submitted at`.
    let is_time = |column| {
        top.holds(column, is_date_or_time)
            && !top.holds(column, |cell| !cell.is_empty() && !is_date_or_time(cell))
    };
    let is_remark =
        |column| top.meaning(column) == Some(ColumnMeaning::Other) && !is_pupils(column);
    let is_possible = |column| {
        (is_named(column) && !is_count(column) && !is_time(column))
            || (has_answers(column) && !is_remark(column))
    };
    let pupils = among(&|column| is_possible(column) && is_pupils(column));
    let steps = among(&|column| top.has_header && is_step(&top.names[column]));

    let likeliest = [pupils, among(&is_possible), among(&has_answers), among(&is_named)];
    match likeliest.into_iter().find(|columns| !columns.is_empty()) {
        Some(columns) if columns.iter().all(|column| steps.contains(column)) => Ok(steps),
        Some(columns) if columns.len() == 1 => Ok(columns),
        _ => Err(FileProblem::UnclearAnswer(top.names.to_vec())),
    }
}

/// Leaves out a form's columns for other hands, and those for the marks of this one.
fn without_other_questions(top: &Columns, columns: Vec<usize>) -> Result<Vec<usize>, FileProblem> {
    let (questions, mut kept): (Vec<usize>, Vec<usize>) =
        columns.into_iter().partition(|&column| top.prompt(column).is_some());
    let mut own = questions.clone();
    own.retain(|&column| !top.sets_another_hand(column));
    if let ([], [other, ..]) = (&own[..], &questions[..]) {
        return Err(FileProblem::CardsInHeading(shortened(&top.names[*other])));
    }
    let is_marks = |column: &usize| is_verdict(&top.names[*column]);
    if !own.iter().all(is_marks) {
        own.retain(|column| !is_marks(column));
    }
    kept.extend(own);
    kept.sort_unstable();
    Ok(kept)
}
