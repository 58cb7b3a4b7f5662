//! The results that the player said, and their wrong finishes.

use serde::{Deserialize, Serialize};

use crate::rules::{Number, Operator, Rules, Step, read_number};

/// What the player tried on a hand. Undo takes none of it back.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tries {
    /// How often the last card was not the target, before the first win.
    pub wrong_finishes: u32,
    /// One of those was a whole formula, typed where each step's result was asked for.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub typed_blindly: bool,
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
        let is_a_blind_shot = self.typed_blindly && rules.cards() < 4;
        is_a_blind_shot
            || self.wrong_finishes >= Self::finishes_allowed(rules)
            || targets_said(&self.said, rules) >= 3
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
    /// The player asked for the picture before giving any value.
    pub asked_for_picture: bool,
    /// The right value has yet to be given.
    pub is_open: bool,
}

impl Said {
    pub const SLIPS_BEFORE_SHOWING: usize = 2;

    pub fn written((step, value): (Step, Number)) -> Self {
        let slips = Vec::from_iter((value != step.result).then_some(value));
        Self { slips, is_open: false, ..Self::asked(step) }
    }

    pub fn asked(step: Step) -> Self {
        Self {
            step,
            slips: Vec::new(),
            seconds: None,
            was_prompted: false,
            asked_for_picture: false,
            is_open: true,
        }
    }

    /// Whether it is for this step, with its numbers in either order.
    pub fn is_for(&self, step: Step) -> bool {
        let turned = Step { left: step.right, right: step.left, ..step };
        self.step == step || self.step == turned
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
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    picture: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    open: bool,
}

impl From<Said> for StoredSaid {
    fn from(said: Said) -> Self {
        let Step { left, operator, right, .. } = said.step;
        Self {
            step: format!("{left} {} {right}", operator.ascii()),
            slips: said.slips.iter().map(Number::to_string).collect(),
            seconds: said.seconds,
            prompted: said.was_prompted,
            picture: said.asked_for_picture,
            open: said.is_open,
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
                asked_for_picture: stored.picture,
                is_open: stored.open,
            })
        };
        read().ok_or("not a step")
    }
}
