//! Chooses the column that holds the pupil's answers, and never the key.

use super::cells::{is_answer, is_date_or_time, is_number};
use super::columns::Columns;
use super::names::{Meaning, Whose, is_step, is_verdict, is_working, meaning, plain, whose};
use super::problem::{Problem, shortened};

impl Columns<'_> {
    /// One column, or one for each step. The columns that are `taken` hold something else.
    pub fn of_answer(&self, taken: &[usize]) -> Result<Vec<usize>, Problem> {
        let others: Vec<usize> =
            (0..self.names.len()).filter(|column| !taken.contains(column)).collect();
        if others.len() == 1 {
            return self.without_other_questions(others);
        }
        let others = self.without_other_questions(others)?;
        let among = |test: &dyn Fn(usize) -> bool| -> Vec<usize> {
            others.iter().copied().filter(|&it| self.whose(it) != Whose::Key && test(it)).collect()
        };
        let is_named =
            |column| self.meaning(column) == Some(Meaning::Answer) || self.prompt(column).is_some();
        // A pupil's column may hold only blanks and 24s, and must still keep the key from being marked.
        let has_working = !among(&|it| is_named(it) && is_working(&self.names[it])).is_empty();
        let is_count = |it: usize| {
            (has_working || plain(&self.names[it]) == "attempt")
                && self.holds(it, is_number)
                && !self.holds(it, is_answer)
        };
        // A form has columns such as `Submitted at`.
        let is_time = |column| {
            self.holds(column, is_date_or_time)
                && !self.holds(column, |cell| !cell.is_empty() && !is_date_or_time(cell))
        };
        let named = among(&|it| is_named(it) && !is_count(it) && !is_time(it));
        let is_remark =
            |it| self.meaning(it) == Some(Meaning::Other) && self.whose(it) != Whose::Pupil;
        let possible =
            among(&|it| named.contains(&it) || (self.holds(it, is_answer) && !is_remark(it)));
        let pupils = among(&|it| possible.contains(&it) && self.whose(it) == Whose::Pupil);
        let steps = among(&|it| self.has_header && is_step(&self.names[it]));

        let likeliest =
            [pupils, possible, among(&|it| self.holds(it, is_answer)), among(&is_named)];
        match likeliest.into_iter().find(|columns| !columns.is_empty()) {
            Some(columns) if columns.iter().all(|it| steps.contains(it)) => Ok(steps),
            Some(columns) if columns.len() == 1 => Ok(columns),
            _ => Err(Problem::UnclearAnswer(self.names.to_vec())),
        }
    }

    /// Leaves out a form's columns for other hands, and those for the marks of this one.
    fn without_other_questions(&self, columns: Vec<usize>) -> Result<Vec<usize>, Problem> {
        let (questions, mut kept): (Vec<usize>, Vec<usize>) =
            columns.into_iter().partition(|&column| self.prompt(column).is_some());
        let mut own = questions.clone();
        own.retain(|&column| !self.sets_another_hand(column));
        if let ([], [other, ..]) = (&own[..], &questions[..]) {
            return Err(Problem::CardsInHeading(shortened(&self.names[*other])));
        }
        let is_marks = |column: &usize| is_verdict(&self.names[*column]);
        if !own.iter().all(is_marks) {
            own.retain(|column| !is_marks(column));
        }
        kept.extend(own);
        kept.sort_unstable();
        Ok(kept)
    }

    pub fn whose(&self, column: usize) -> Whose {
        match self.prompt(column) {
            // Data sets call their key `target`, but a question means its number by that.
            Some(_) => whose(&self.names[column].to_lowercase().replace("target", "")),
            None if self.has_header => whose(&self.names[column]),
            None => Whose::Unknown,
        }
    }

    fn meaning(&self, column: usize) -> Option<Meaning> {
        meaning(&self.names[column]).filter(|_| self.has_header)
    }
}
