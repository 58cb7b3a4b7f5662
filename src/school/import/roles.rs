//! What a column of a class list, or of a table of answers, can be.

use std::{fmt, str::FromStr};

use crate::text::{Language, say};
use crate::worksheet::MOST_HANDS_EACH;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Role {
    Name,
    FirstName,
    Surname,
    Number,
    Group,
    Class,
    /// It goes before the class, where classes of several years have one name.
    Year,
    /// It tells pupils from teachers, parents and those who have left.
    Status,
    Sheet,
    /// These three are for a table with a row for each answer.
    Question,
    Answer,
    Correct,
    /// Counted from 1, in a table with a row for each sheet.
    AnswerTo(usize),
}

use Role::*;

const KEYS: [(Role, &str); 12] = [
    (Name, "name"),
    (FirstName, "first"),
    (Surname, "surname"),
    (Number, "number"),
    (Group, "group"),
    (Class, "class"),
    (Year, "year"),
    (Status, "status"),
    (Sheet, "sheet"),
    (Question, "question"),
    (Answer, "answer"),
    (Correct, "correct"),
];

impl Role {
    pub(super) const OF_A_LIST: [Self; 8] =
        [Name, FirstName, Surname, Number, Group, Class, Year, Status];
    pub(super) const OF_ANSWERS: [Self; 9] =
        [Name, FirstName, Surname, Number, Class, Sheet, Question, Answer, Correct];

    pub(super) fn is_of_a_name(self) -> bool {
        matches!(self, Name | FirstName | Surname)
    }

    pub(super) fn is_of_an_answer(self) -> bool {
        matches!(self, Answer | Correct | AnswerTo(_))
    }

    /// Two lists may stand side by side.
    pub(super) fn may_repeat(self) -> bool {
        self.is_of_a_name() || matches!(self, Number | Group | Status)
    }

    pub fn title(self, language: Language) -> String {
        match self {
            AnswerTo(number) => say!(language, "role-answer-to", number = number),
            other => say!(language, format!("role-{other}")),
        }
    }
}

/// As `--columns` has it.
impl fmt::Display for Role {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            AnswerTo(number) => write!(out, "q{number}"),
            role => out.write_str(KEYS.iter().find(|key| key.0 == *role).map_or("", |key| key.1)),
        }
    }
}

impl FromStr for Role {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim().to_lowercase().replace(['-', '_', ' '], "");
        let text = match text.as_str() {
            "firstname" | "given" | "givenname" => "first",
            "last" | "lastname" | "family" | "familyname" => "surname",
            "code" => "sheet",
            other => other,
        };
        let number = text.trim_start_matches('q').parse().ok();
        let answer = number.filter(|number| (1..=MOST_HANDS_EACH).contains(number)).map(AnswerTo);
        let known = KEYS.iter().find(|key| key.1 == text).map(|key| key.0);
        known.or(answer).ok_or_else(|| {
            format!("a column is one of {}, or q1, q2 and so on", KEYS.map(|key| key.1).join(", "))
        })
    }
}
