//! What a hand was dealt for.

use serde::{Deserialize, Serialize};

use crate::play::{Fact, StopId};
use crate::rules::Rules;
use crate::solver::Technique;
use crate::text::{Language, say};

/// Something that a player can know. Screens call a technique an idea.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Skill {
    Idea(Technique),
    Fact(Fact),
}

impl Skill {
    pub fn title(self, language: Language) -> String {
        match self {
            Self::Idea(technique) => technique.title(language),
            Self::Fact(fact) => fact.pretty(),
        }
    }
}

/// What a hand was dealt for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// For no more than its mode says.
    #[default]
    Play,
    /// The player picked the cards.
    OwnHand,
    Stop(StopId),
    Placement,
    Weak(Skill),
    /// There is some doubt about it.
    Check(Skill),
    /// It was known some days ago.
    Due(Skill),
    /// There is too little to tell.
    New(Skill),
    /// The player or their teacher asked for it.
    Wanted(Skill),
    SecondTry,
    /// It is as hard as suits the player.
    Level,
}

impl Reason {
    pub fn skill(self) -> Option<Skill> {
        match self {
            Self::Weak(skill)
            | Self::Check(skill)
            | Self::Due(skill)
            | Self::New(skill)
            | Self::Wanted(skill) => Some(skill),
            _ => None,
        }
    }

    pub fn idea(self) -> Option<Technique> {
        let Some(Skill::Idea(idea)) = self.skill() else { return None };
        Some(idea)
    }

    /// Whether the hand was picked to have no easy way round its idea. Twins that make a 0 also make a 1.
    pub fn tests_an_idea(self) -> bool {
        let is_testable = self.idea().is_some_and(|idea| idea != Technique::MakeZero);
        is_testable && !matches!(self, Self::Wanted(_))
    }

    pub fn is_for_a_fact(self) -> bool {
        matches!(self.skill(), Some(Skill::Fact(_)))
    }

    /// For the player, in Practise.
    pub fn why(self, rules: &Rules, language: Language) -> Option<String> {
        let kind = match self {
            Self::Weak(_) => "weak",
            Self::Check(_) => "check",
            Self::Due(_) => "due",
            Self::New(_) => "new",
            Self::Wanted(_) => "wanted",
            Self::SecondTry => return Some(say!(language, "why-second-try")),
            Self::Level => return Some(say!(language, "why-level")),
            Self::Play | Self::OwnHand | Self::Stop(_) | Self::Placement => return None,
        };
        let skill = self.skill()?;
        let first = say!(language, format!("why-{kind}"), skill = skill.title(language));
        let second = match skill {
            Skill::Fact(_) => say!(language, "why-needs-it"),
            // A hand that is to tell whether the idea is known must not teach it.
            Skill::Idea(idea) if matches!(self, Self::Weak(_) | Self::Wanted(_)) => {
                idea.idea(rules, language)
            }
            Skill::Idea(_) => return Some(first),
        };
        Some(say!(language, "two-sentences", first = first, second = second))
    }

    pub fn is_play(&self) -> bool {
        *self == Self::Play
    }
}
