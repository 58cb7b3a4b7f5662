//! Last step first: whoever buzzes names the step that will make the target, and then has to end in it.

use serde::{Deserialize, Serialize};

use super::{EntryKey, Round};
use crate::rules::{Number, Operator, Rules, Step, read_number};
use crate::text::{Language, say};

const LONGEST_TYPED: usize = 24;
const MOST_READY_MADE: usize = 6;

/// In seconds. It is stored: a field keeps its name and meaning for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CallTimes {
    pub to_name: u32,
    pub to_play: u32,
}

impl Default for CallTimes {
    fn default() -> Self {
        Self { to_name: 3, to_play: 15 }
    }
}

impl CallTimes {
    /// The tournament's own, and then longer ones.
    pub fn choices() -> impl Iterator<Item = Self> {
        let pairs = [(3, 15), (5, 20), (8, 30), (12, 45), (20, 60), (30, 120)];
        pairs.into_iter().map(|(to_name, to_play)| Self { to_name, to_play })
    }

    pub fn title(self, language: Language) -> String {
        say!(language, "last-step-times", name = self.to_name, play = self.to_play)
    }

    pub fn about(self, language: Language) -> String {
        say!(language, "last-step-about", name = self.to_name, play = self.to_play)
    }
}

/// One player's go, from their buzz.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    times: CallTimes,
    /// To name the step, and then to play.
    pub seconds_left: f64,
    /// What there is of the step so far.
    pub typed: String,
    step: Option<Step>,
}

/// Why a go at a hand has ended with no point.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Miss {
    WrongValue(String),
    OutOfTime,
    /// They said that there is none.
    HasSolution,
    /// They made the target, and not by this step, which they had named.
    OtherEnding(String),
}

impl Miss {
    /// To the player.
    pub fn words(&self, language: Language) -> String {
        match self {
            Self::WrongValue(value) => say!(language, "miss-wrong-value", value = value),
            Self::OutOfTime => say!(language, "miss-out-of-time"),
            Self::HasSolution => say!(language, "miss-has-solution"),
            Self::OtherEnding(step) => say!(language, "miss-other-ending", step = step),
        }
    }
}

impl Call {
    pub fn new(times: CallTimes) -> Self {
        Self { times, seconds_left: times.to_name.into(), typed: String::new(), step: None }
    }

    pub fn is_named(&self) -> bool {
        self.step.is_some()
    }

    /// What its clock started from.
    pub fn whole_seconds(&self) -> f64 {
        if self.is_named() { self.times.to_play.into() } else { self.times.to_name.into() }
    }

    /// Takes all that has been typed. There is no time for Enter, so a step that makes the target
    /// is named at once. Tells whether it was.
    pub fn name(&mut self, typed: &str, rules: &Rules) -> bool {
        if self.is_named() {
            return false;
        }
        self.typed =
            typed.chars().filter(|sign| !sign.is_whitespace()).take(LONGEST_TYPED).collect();
        self.step = read_step(&self.typed, rules);
        if self.is_named() {
            self.seconds_left = self.whole_seconds();
        }
        self.is_named()
    }

    /// Tells whether the time has run out.
    pub fn pass_time(&mut self, seconds: f64) -> bool {
        self.seconds_left = (self.seconds_left - seconds).max(0.0);
        self.seconds_left == 0.0
    }

    /// For a round that has come down to one card. 8 × 3 is as good as 3 × 8.
    pub fn miss_in(&self, round: &Round) -> Option<Miss> {
        let value = round.last_card()?.value;
        if value != round.rules().target().into() {
            return Some(Miss::WrongValue(value.pretty()));
        }
        let (named, last) = (self.step?, round.steps().last()?);
        let turned = Step { left: last.right, right: last.left, ..last };
        let is_kept = last == named || (last.operator.commutes() && turned == named);
        (!is_kept).then(|| Miss::OtherEnding(named.question()))
    }

    /// What to do now.
    pub fn words(&self, language: Language) -> String {
        if let Some(step) = self.step {
            return say!(language, "last-step-play", step = step.question());
        }
        let pretty = |sign| Operator::from_sign(sign).map_or(sign, Operator::symbol);
        let typed: String = self.typed.chars().map(pretty).collect();
        say!(language, "last-step-name", typed = typed + "…")
    }

    /// The steps that take one tap: the target's products. They are the same for every hand.
    pub fn ready_made(rules: &Rules) -> Vec<String> {
        let target = rules.target();
        let factors = (1..=target.max(0).isqrt()).rev().filter(|factor| target % factor == 0);
        let products =
            factors.take(MOST_READY_MADE).map(|factor| format!("{factor} × {}", target / factor));
        products.filter(|product| read_step(&product.replace(' ', ""), rules).is_some()).collect()
    }

    /// The keys for any other step.
    pub fn keys(rules: &Rules) -> Vec<char> {
        let brackets = if rules.allows_fractions() || rules.allows_negatives() { "()" } else { "" };
        let signs = rules.operators().iter().map(Operator::symbol);
        "1234567890".chars().chain(signs).chain(brackets.chars()).collect()
    }
}

/// Two numbers and a sign, if they make the target. A fraction or a negative number is in brackets.
fn read_step(text: &str, rules: &Rules) -> Option<Step> {
    let plain = |sign: char| match (Operator::from_sign(sign), EntryKey::of(sign)) {
        (Some(operator), _) => operator.ascii(),
        (_, Some(EntryKey::Sign(digit))) => digit,
        _ => sign,
    };
    let text: String = text.replace('（', "(").replace('）', ")").chars().map(plain).collect();
    let operand = |side: &str| match side.strip_prefix('(') {
        Some(inner) => read_number(inner.strip_suffix(')')?),
        None => read_number(side).filter(|_| !side.contains(['/', '-'])),
    };
    let step_at = |(at, sign): (usize, char)| {
        let operator = Operator::from_sign(sign)?;
        let (left, right) = (operand(&text[..at])?, operand(&text[at + 1..])?);
        let result = rules.apply(left, operator, right).ok()?;
        (result == Number::from(rules.target())).then_some(Step { left, operator, right, result })
    };
    text.char_indices().find_map(step_at)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_is_named_as_soon_as_it_makes_the_target() {
        let rules = Rules::default();
        for text in ["3x8", "2 × 12", "25-1", "４８÷２", "8/(1/3)", "(-3)*(−8)", "(24/5)*5"]
        {
            assert!(Call::new(CallTimes::default()).name(text, &rules), "{text}");
        }
        for text in ["", "24", "2x1", "3x7", "1+2*8", "8/(1/3", "24/0", "名x8", "x"] {
            assert!(!Call::new(CallTimes::default()).name(text, &rules), "{text}");
        }
        assert_eq!(Call::ready_made(&rules), ["4 × 6", "3 × 8", "2 × 12", "1 × 24"]);
        assert!(Call::ready_made(&crate::play::Preset::Sums.rules()).is_empty());
    }
}
