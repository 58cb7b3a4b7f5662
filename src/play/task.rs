//! What a teacher can ask pupils to do. It is stored: a name keeps its meaning for good.

use serde::{Deserialize, Serialize};

use super::{Ending, Fact, Mode, Reason, Skill, Start};
use crate::rules::Operator;
use crate::solver::Technique;
use crate::text::{Language, say};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Task {
    Placement,
    /// Each from their own next stop.
    Journey,
    /// With no focus, each on what they need.
    Practise(Option<Focus>),
}

/// What every hand of a practice is for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Focus {
    Idea(Technique),
    Facts(FactTable),
}

/// One row of an operator's table, such as the sevens.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct FactTable {
    pub operator: Operator,
    pub number: u32,
}

impl Default for Task {
    fn default() -> Self {
        Self::Practise(None)
    }
}

impl Task {
    pub fn of_skill(skill: Skill) -> Self {
        Self::Practise(Some(match skill {
            Skill::Idea(idea) => Focus::Idea(idea),
            Skill::Fact(fact) => Focus::Facts(FactTable::holding(fact)),
        }))
    }

    pub fn start(self) -> Start {
        match self {
            Self::Placement => Start::Placement,
            Self::Journey => Start::Journey(None),
            Self::Practise(focus) => Start::Practise(focus),
        }
    }

    pub fn is_done_in(self, run: Start) -> bool {
        run == self.start() || matches!((self, run), (Self::Journey, Start::Journey(_)))
    }

    /// Whether a hand goes toward it. A guess does not, and in a placement a miss does.
    pub fn counts(self, mode: Mode, dealt_for: Reason, ending: Ending) -> bool {
        let is_solved = matches!(ending, Ending::Alone | Ending::Helped);
        match (self, dealt_for) {
            (Self::Placement, reason) => reason == Reason::Placement,
            _ if !is_solved => false,
            (Self::Journey, reason) => matches!(reason, Reason::Stop(_)),
            (Self::Practise(None), _) => mode == Mode::Practise,
            (Self::Practise(Some(focus)), reason) => {
                reason.skill().is_some_and(|skill| focus.covers(skill))
            }
        }
    }

    pub fn title(self, language: Language) -> String {
        match self {
            Self::Placement => say!(language, "task-placement"),
            Self::Journey => say!(language, "mode-journey"),
            Self::Practise(None) => Mode::Practise.title(language),
            Self::Practise(Some(Focus::Idea(idea))) => idea.title(language),
            Self::Practise(Some(Focus::Facts(table))) => table.title(language),
        }
    }
}

impl Focus {
    pub fn idea(self) -> Option<Technique> {
        let Self::Idea(idea) = self else { return None };
        Some(idea)
    }

    fn covers(self, skill: Skill) -> bool {
        match (self, skill) {
            (Self::Facts(table), Skill::Fact(fact)) => table.facts().any(|own| own == fact),
            (Self::Idea(idea), skill) => skill == Skill::Idea(idea),
            _ => false,
        }
    }
}

impl FactTable {
    pub const NUMBERS: std::ops::RangeInclusive<u32> = 2..=10;

    pub fn all() -> impl Iterator<Item = Self> {
        let rows = |operator| Self::NUMBERS.map(move |number| Self { operator, number });
        Operator::ALL.into_iter().flat_map(rows)
    }

    /// Or the nearest, for a fact that is in no table.
    fn holding(fact: Fact) -> Self {
        let [_, right] = fact.operands();
        let number = right.clamp(*Self::NUMBERS.start(), *Self::NUMBERS.end());
        Self { operator: fact.operator(), number }
    }

    pub fn facts(self) -> impl Iterator<Item = Fact> {
        let row = Self::NUMBERS
            .filter_map(move |column| Fact::in_table(self.operator, self.number, column));
        // No hand can tell 2 × 2 from 2 + 2.
        row.filter(|fact| fact.operands() != [2, 2])
    }

    pub fn title(self, language: Language) -> String {
        let sign = self.operator.symbol().to_string();
        say!(language, "task-facts-of", sign = sign, number = self.number)
    }
}
