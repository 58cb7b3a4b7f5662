//! The four operators, and the set of them that house rules allow.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::RulesError;

/// One of + − × ÷.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Operator {
    /// +
    Add,
    /// −
    Subtract,
    /// ×
    Multiply,
    /// ÷
    Divide,
}

impl Operator {
    pub(crate) const ALL: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];

    /// The sign that a calculator takes.
    pub(crate) fn ascii(self) -> char {
        ['+', '-', '*', '/'][self as usize]
    }

    /// The sign that a schoolbook prints.
    pub(crate) fn symbol(self) -> char {
        ['+', '−', '×', '÷'][self as usize]
    }

    /// Reads any of the signs that people type for an operator.
    pub(crate) fn from_sign(sign: char) -> Option<Self> {
        match sign {
            '+' | '＋' | '﹢' | '➕' => Some(Self::Add),
            '-' | '−' | '－' | '‐' | '‑' | '‒' | '–' | '—' | '―' | '﹣' | '﹘' | '⁃' | '➖' => {
                Some(Self::Subtract)
            }
            '*' | '＊' | '×' | 'x' | 'X' | 'ｘ' | 'Ｘ' | '·' | '⋅' | '∙' | '•' | '・' | '∗'
            | '✕' | '✖' | '⨯' => Some(Self::Multiply),
            '/' | '／' | '÷' | ':' | '：' | '∶' | '∕' | '⁄' | '➗' => Some(Self::Divide),
            _ => None,
        }
    }

    pub(crate) fn is_additive(self) -> bool {
        matches!(self, Self::Add | Self::Subtract)
    }

    pub(crate) fn commutes(self) -> bool {
        matches!(self, Self::Add | Self::Multiply)
    }

    /// + and −, or × and ÷.
    pub(crate) fn family(self) -> (Self, Self) {
        if self.is_additive() {
            (Self::Add, Self::Subtract)
        } else {
            (Self::Multiply, Self::Divide)
        }
    }

    /// Whether a left operand whose last step is `inner` needs brackets.
    pub(crate) fn brackets_left(self, inner: Self) -> bool {
        inner.is_additive() && !self.is_additive()
    }

    /// Whether a right operand whose last step is `inner` needs brackets.
    pub(crate) fn brackets_right(self, inner: Self) -> bool {
        self.brackets_left(inner) || inner.is_additive() == self.is_additive() && !self.commutes()
    }
}

/// A set of operators that is never empty. It reads from and prints as text such as `+-*`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Operators(u8);

impl Operators {
    /// All four.
    pub const ALL: Self = Self(0b1111);

    /// Whether the set holds `operator`.
    pub fn contains(self, operator: Operator) -> bool {
        self.0 & (1 << operator as u8) != 0
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Operator> {
        Operator::ALL.into_iter().filter(move |&operator| self.contains(operator))
    }

    /// The set with `operator` added or taken out, unless that would empty it.
    pub(crate) fn toggled(self, operator: Operator) -> Option<Self> {
        Some(Self(self.0 ^ (1 << operator as u8))).filter(|set| set.0 != 0)
    }

    /// `+ − × ÷`, for the screen and for print.
    pub(crate) fn pretty(self) -> String {
        let symbols: Vec<String> = self.iter().map(|operator| operator.symbol().into()).collect();
        symbols.join(" ")
    }
}

impl FromStr for Operators {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let mut bits = 0;
        for sign in text.chars().filter(|&sign| !sign.is_whitespace() && sign != ',') {
            let operator = Operator::from_sign(sign).ok_or(RulesError::UnknownOperator(sign))?;
            bits |= 1 << operator as u8;
        }
        if bits == 0 { Err(RulesError::NoOperators) } else { Ok(Self(bits)) }
    }
}

impl fmt::Display for Operators {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|operator| operator.ascii().fmt(f))
    }
}

impl From<Operators> for String {
    fn from(operators: Operators) -> Self {
        operators.to_string()
    }
}

impl TryFrom<String> for Operators {
    type Error = RulesError;

    fn try_from(text: String) -> Result<Self, RulesError> {
        text.parse()
    }
}
