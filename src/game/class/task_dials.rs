//! The two dials that choose a task, for a lesson or as set work: its kind, and which idea or facts.

use crate::game::ui::{DialTurn, Theme};
use crate::play::{FactTable, Focus, Task};
use crate::rules::{Operator, Rules};
use crate::solver::Technique;

/// One task of each kind. `task` stands for its own.
pub fn kinds(task: Task, rules: &Rules) -> Vec<Task> {
    let operator = if rules.operators().contains(Operator::Multiply) {
        Operator::Multiply
    } else {
        Operator::Add
    };
    let idea = ideas(rules).next();
    let facts = Some(Focus::Facts(FactTable { operator, number: 2 }));
    let focused = [idea, facts].into_iter().flatten().map(|focus| Task::Practise(Some(focus)));
    let all =
        [Task::Practise(None), Task::Journey].into_iter().chain(focused).chain([Task::Placement]);
    all.map(|other| if kind(other) == kind(task) { task } else { other }).collect()
}

fn ideas(rules: &Rules) -> impl Iterator<Item = Focus> {
    Technique::ALL.into_iter().filter(|idea| idea.is_allowed_by(rules)).map(Focus::Idea)
}

pub fn turn_focus(turn: DialTurn, task: &mut Task, rules: &Rules) {
    match task {
        Task::Practise(Some(focus @ Focus::Idea(_))) => turn.round(ideas(rules), focus),
        Task::Practise(Some(focus)) => turn.round(FactTable::all().map(Focus::Facts), focus),
        _ => {}
    }
}

fn kind(task: Task) -> &'static str {
    match task {
        Task::Practise(None) => "practise",
        Task::Journey => "journey",
        Task::Practise(Some(Focus::Idea(_))) => "idea",
        Task::Practise(Some(Focus::Facts(_))) => "facts",
        Task::Placement => "placement",
    }
}

pub fn kind_title(task: Task, theme: &Theme) -> String {
    theme.say(&format!("task-kind-{}", kind(task)))
}

pub fn about(task: Task, theme: &Theme) -> String {
    theme.say(&format!("task-about-{}", kind(task)))
}

/// `None` for a task that has no idea or facts to choose.
pub fn focus_title(task: Task, theme: &Theme) -> Option<String> {
    matches!(task, Task::Practise(Some(_))).then(|| task.title(theme.language))
}
