//! The flags that say what pupils are to do, in a lesson or as set work.

use clap::{Args, ValueEnum};

use super::output::Failure;
use crate::play::{FactTable, Focus, Task};
use crate::rules::{Operator, Rules};
use crate::solver::Technique;
use crate::text::{Language, say};

#[derive(Args)]
#[group(multiple = false)]
pub struct TaskFlags {
    /// What each pupil does [default: practise]
    #[arg(long, value_enum)]
    task: Option<Kind>,
    /// Practise only this idea
    #[arg(long, value_name = "NAME")]
    technique: Option<Technique>,
    /// Practise only these facts: a sign and a number, such as x7 or +8
    #[arg(long, value_name = "TABLE", value_parser = read_table, allow_hyphen_values = true)]
    facts: Option<FactTable>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    Practise,
    Journey,
    Placement,
}

fn read_table(text: &str) -> Result<FactTable, &'static str> {
    let mut signs = text.trim().chars();
    let operator = signs.next().and_then(Operator::from_sign);
    let number = signs.as_str().trim().parse().ok();
    let is_meant =
        |table: &FactTable| (Some(table.operator), Some(table.number)) == (operator, number);
    FactTable::all().find(is_meant).ok_or("give a sign and a number from 2 to 10, such as x7")
}

impl TaskFlags {
    /// `None` if none of them is given.
    pub fn task(&self, rules: &Rules, language: Language) -> Result<Option<Task>, Failure> {
        if let Some(idea) = self.technique.filter(|idea| !idea.is_allowed_by(rules)) {
            let idea = idea.title(language);
            return Err(Failure::Because(say!(language, "lesson-idea-not-allowed", idea = idea)));
        }
        let focus = self.technique.map(Focus::Idea).or(self.facts.map(Focus::Facts));
        Ok(match self.task {
            Some(Kind::Journey) => Some(Task::Journey),
            Some(Kind::Placement) => Some(Task::Placement),
            Some(Kind::Practise) => Some(Task::Practise(None)),
            None => focus.map(|focus| Task::Practise(Some(focus))),
        })
    }
}
