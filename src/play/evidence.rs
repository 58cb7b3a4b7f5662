//! What a record keeps of how its hand was played. It is exported: a name keeps its meaning for good.

use serde::{Deserialize, Serialize};

use super::{Fact, StopId};
use crate::rules::{Number, Operator, Rules, Step, read_number};
use crate::solver::Technique;
use crate::text::{Language, say};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evidence {
    pub dealt_for: Reason,
    /// The technique that the hand calls for: that of its easiest way.
    pub needs: Technique,
    /// The first way that the player found.
    pub way: Option<String>,
    /// `None` while the hand can still be won.
    pub ending: Option<Ending>,
    /// The game showed the way unasked, or the player had met the answer before.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub was_known: bool,
    #[serde(default)]
    pub tries: Tries,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Alone,
    Helped,
    /// Solved by trying everything.
    ByTrying,
    Missed,
    /// Passed over untouched.
    Passed,
}

impl Ending {
    pub const ALL: [Self; 5] =
        [Self::Alone, Self::Helped, Self::ByTrying, Self::Missed, Self::Passed];

    /// In the database, in exports and in message ids.
    pub fn name(self) -> &'static str {
        ["alone", "helped", "by-trying", "missed", "passed"][self as usize]
    }

    pub fn title(self, language: Language) -> String {
        say!(language, format!("ending-{}", self.name()))
    }
}

/// How many hands ended in each way.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Endings([u64; Ending::ALL.len()]);

impl Endings {
    pub fn add(&mut self, ending: Ending, hands: u64) {
        self.0[ending as usize] += hands;
    }

    pub fn of(&self, ending: Ending) -> u64 {
        self.0[ending as usize]
    }

    /// Help comes unasked to a player who tries everything, so those hands are among these.
    pub fn with_help(&self) -> u64 {
        self.of(Ending::Helped) + self.of(Ending::ByTrying)
    }

    /// All but those that were passed over.
    pub fn tried(&self) -> u64 {
        self.of(Ending::Alone) + self.with_help() + self.of(Ending::Missed)
    }
}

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
    /// The player asked for it.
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

/// What the player tried on a hand. Undo takes none of it back.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tries {
    /// How often the last card was not the target, before the first win.
    pub wrong_finishes: u32,
    pub said: Vec<Said>,
}

impl Tries {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Two or three cards can be finished in so few ways that the third try is hardly a choice.
    fn finishes_allowed(rules: &Rules) -> u32 {
        if rules.cards() < 4 { 2 } else { 3 }
    }

    /// Whether the player is trying everything, or answering everything with the target.
    pub fn is_guessing(&self, rules: &Rules) -> bool {
        self.wrong_finishes >= Self::finishes_allowed(rules) || targets_said(&self.said, rules) >= 3
    }

    /// Whether the first help has not been enough.
    pub fn is_still_lost(&self, rules: &Rules) -> bool {
        self.wrong_finishes >= Self::finishes_allowed(rules) + 2
    }

    pub fn was_shown_a_result(&self) -> bool {
        self.said.iter().any(Said::was_shown)
    }
}

/// How many steps were wrongly said to make the target.
pub fn targets_said(said: &[Said], rules: &Rules) -> usize {
    let target = Number::from(rules.target());
    said.iter().filter(|said| said.slips.first() == Some(&target)).count()
}

/// A result that the player gave for a step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "StoredSaid", try_from = "StoredSaid")]
pub struct Said {
    pub step: Step,
    /// The wrong values, in order. With none, it was right at the first try.
    pub slips: Vec<Number>,
    /// Until the first value. What is written has no time.
    pub seconds: Option<f64>,
    /// A hint or a picture showed the result beforehand.
    pub was_prompted: bool,
}

impl Said {
    pub const SLIPS_BEFORE_SHOWING: usize = 2;

    pub fn written((step, value): (Step, Number)) -> Self {
        let slips = Vec::from_iter((value != step.result).then_some(value));
        Self { step, slips, seconds: None, was_prompted: false }
    }

    pub fn is_right(&self) -> bool {
        self.slips.is_empty()
    }

    pub fn was_shown(&self) -> bool {
        self.slips.len() >= Self::SLIPS_BEFORE_SHOWING
    }
}

#[derive(Serialize, Deserialize)]
struct StoredSaid {
    /// Such as `8/3 * 3`.
    step: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    slips: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    seconds: Option<f64>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    prompted: bool,
}

impl From<Said> for StoredSaid {
    fn from(said: Said) -> Self {
        let Step { left, operator, right, .. } = said.step;
        Self {
            step: format!("{left} {} {right}", operator.ascii()),
            slips: said.slips.iter().map(Number::to_string).collect(),
            seconds: said.seconds,
            prompted: said.was_prompted,
        }
    }
}

impl TryFrom<StoredSaid> for Said {
    type Error = &'static str;

    fn try_from(stored: StoredSaid) -> Result<Self, Self::Error> {
        let read = || {
            let mut words = stored.step.split(' ');
            let left = read_number(words.next()?)?;
            let operator = Operator::from_sign(words.next()?.parse().ok()?)?;
            let right = read_number(words.next()?)?;
            Some(Self {
                step: Step::new(left, operator, right)?,
                slips: stored.slips.iter().map(|slip| read_number(slip)).collect::<Option<_>>()?,
                seconds: stored.seconds,
                was_prompted: stored.prompted,
            })
        };
        read().ok_or("not a step")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stored_form_comes_back_as_it_was() {
        let stored = concat!(
            r#"{"dealt_for":{"weak":"4×7"},"needs":"fraction","way":null,"ending":"by-trying","#,
            r#""was_known":true,"tries":{"wrong_finishes":3,"said":[{"step":"7 * 4","slips":["24","#,
            r#""-1/2"],"seconds":3.5},{"step":"-8/3 - 3","prompted":true}]}}"#,
        );
        for reason in
            [r#"{"weak":"4×7"}"#, r#"{"due":"make-one"}"#, r#"{"stop":"add"}"#, r#""play""#]
        {
            let stored = stored.replace(r#"{"weak":"4×7"}"#, reason);
            let evidence: Evidence = serde_json::from_str(&stored).unwrap();
            assert_eq!(evidence.tries.said[1].step.result.to_string(), "-17/3");
            assert_eq!(serde_json::to_string(&evidence).unwrap(), stored);
        }
    }
}
