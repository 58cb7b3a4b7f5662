//! Which class and which set a table of answers is for, and whether the table says otherwise.

use std::collections::HashMap;

use super::answers::{Answers, Paper};
use super::papers::Pile;
use super::plan::{Choice, OpenChoice, Question};
use crate::school::register::{Clues, Match, Register, class_key, is_same_number};
use crate::store::{KeptSheet, Pupil};
use crate::text::{Language, say};

/// So many rows that agree are no chance.
const FEWEST_TO_TELL: usize = 3;

/// What a row means where it gives only a name.
#[derive(Clone, Default)]
pub struct Scope {
    /// It tells namesakes apart where the table does not, and may be empty.
    pub class: String,
    /// The code of the set that is being marked. With none, each pupil's latest sheet is meant.
    pub set: Option<String>,
}

/// Takes in what the table's titles say, and asks where the table is plainly for another class or set.
pub fn settle(asked: &Scope, answers: &mut Answers, register: &Register, pile: &mut Pile) -> Scope {
    if answers.has_unsure_numbers && !are_pupils_numbers(&answers.papers, register) {
        answers.papers.iter_mut().for_each(|paper| paper.clues.number.clear());
    }
    for Paper { clues, titled_class, .. } in &mut answers.papers {
        let is_theirs = |pupil: &Pupil| class_key(&pupil.seat.class) == class_key(titled_class);
        if clues.class.is_empty()
            && !titled_class.is_empty()
            && register.all().iter().any(is_theirs)
        {
            clues.class.clone_from(titled_class);
        }
    }
    let (language, mut scope) = (answers.plan.language, asked.clone());
    for (key, title) in &answers.titles {
        let mut words = title.split(|sign: char| !sign.is_ascii_alphanumeric());
        let Some(set) =
            words.find(|word| pile.in_set(word).first().is_some_and(|sheet| sheet.set() == *word))
        else {
            continue;
        };
        let marked = scope.set.get_or_insert(set.into());
        if marked != set {
            let text = say!(language, "marking-other-set", titled = set, set = marked.as_str());
            let ignore = Choice {
                label: say!(language, "marking-ignore-title"),
                ..Choice::skipping(std::slice::from_ref(key), language)
            };
            answers.plan.questions.push(Question::new(text, vec![ignore]).or(OpenChoice::Set));
        }
    }
    answers.plan.questions.extend(question_on_class(&scope, &answers.papers, register, language));
    scope
}

fn by_name_alone<'a>(paper: &Paper, register: &'a Register) -> Match<'a> {
    register.find(&Clues { name: paper.clues.name.clone(), ..Clues::default() })
}

/// A column called `ID` is believed if it is right about every pupil who has no namesake.
fn are_pupils_numbers(papers: &[Paper], register: &Register) -> bool {
    let agrees = |paper: &Paper| match by_name_alone(paper, register) {
        Match::One(pupil) => Some(is_same_number(&pupil.seat.number, &paper.clues.number)),
        _ => None,
    };
    let verdicts: Vec<_> = papers.iter().filter_map(agrees).collect();
    !verdicts.is_empty() && !verdicts.contains(&false)
}

/// In another class's table, the one name that fits this class is a namesake's.
fn question_on_class(
    scope: &Scope,
    papers: &[Paper],
    register: &Register,
    language: Language,
) -> Option<Question> {
    let mut counts = HashMap::<_, usize>::new();
    for paper in papers.iter().filter(|paper| paper.code.is_empty() && paper.clues.class.is_empty())
    {
        if let Match::One(pupil) = by_name_alone(paper, register) {
            *counts.entry(pupil.seat.class.as_str()).or_default() += 1;
        }
    }
    let (usual, count) = counts.iter().max_by_key(|&(class, count)| (count, class))?;
    let is_elsewhere =
        !scope.class.is_empty() && !usual.is_empty() && !counts.contains_key(scope.class.as_str());
    let text = say!(language, "marking-other-class", usual = *usual, class = scope.class.as_str());
    (is_elsewhere && *count > 1).then(|| Question::new(text, Vec::new()).or(OpenChoice::Class))
}

/// Ticks do not say which sheet they are for. These are the very ticks that an earlier set has.
pub fn question_on_repeat(
    marked: &[&KeptSheet],
    pile: &mut Pile,
    language: Language,
) -> Option<Question> {
    let ticks = |sheet: &KeptSheet| {
        Vec::from_iter(sheet.questions.iter().map(|question| Some(question.mark.as_ref()?.correct)))
    };
    let mut earlier = Vec::new();
    for sheet in marked.iter().filter(|sheet| sheet.profile.is_some()) {
        let same = pile.of(sheet.profile).iter().find(|other| ticks(other) == ticks(sheet))?;
        earlier.push(Some(same).filter(|same| same.code != sheet.code)?.set().to_owned());
    }
    let is_varied = marked.iter().any(|sheet| ticks(sheet) != ticks(marked[0]));
    let text = say!(language, "marking-repeat", set = earlier.first()?.as_str());
    (is_varied && earlier.len() >= FEWEST_TO_TELL)
        .then(|| Question::new(text, Vec::new()).or(OpenChoice::Set))
}
