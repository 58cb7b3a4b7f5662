//! Errors in the reader's own language.

use super::{Language, say};
use crate::rules::{HandError, Refusal, RulesError, SyntaxError};

/// Something that went wrong, and can say so in a kind, whole sentence.
pub trait Explain {
    fn explain(&self, language: Language) -> String;
}

impl Explain for HandError {
    fn explain(&self, language: Language) -> String {
        match self {
            Self::CardCount(count) => say!(language, "check-card-count", count = *count),
            Self::TooLarge(word) => say!(language, "check-card-too-large", word = word),
            Self::NotACard(word) => say!(language, "check-not-a-card", word = word),
            Self::UnclearComma(word) => say!(language, "check-unclear-comma", word = word),
        }
    }
}

impl Explain for RulesError {
    fn explain(&self, language: Language) -> String {
        match *self {
            Self::Target => say!(language, "check-target-limit"),
            Self::UnknownOperator(sign) => {
                say!(language, "check-unknown-operator", sign = shown(sign))
            }
            Self::NoOperators => say!(language, "check-no-operators"),
            Self::Range => say!(language, "check-range"),
            Self::CardCount(count) => HandError::CardCount(count).explain(language),
        }
    }
}

impl Explain for Refusal {
    fn explain(&self, language: Language) -> String {
        match *self {
            Self::DivisionByZero => say!(language, "check-division-by-zero"),
            Self::Operator(operator) => {
                say!(language, "check-rule-operator", sign = shown(operator.symbol()))
            }
            Self::Fraction(value) => say!(language, "check-rule-fraction", value = value.pretty()),
            Self::Negative(value) => say!(language, "check-rule-negative", value = value.pretty()),
            Self::TooLarge => say!(language, "check-result-too-large"),
        }
    }
}

impl Explain for SyntaxError {
    fn explain(&self, language: Language) -> String {
        match *self {
            Self::Empty => say!(language, "check-empty"),
            Self::TooLong => say!(language, "check-too-long"),
            Self::Card(ref error) => error.explain(language),
            Self::UnknownSign('^' | '＾' | '¹' | '²' | '³' | '⁰' | '⁴'..='⁹' | '⁻', at) =>
            {
                say!(language, "check-power", at = at)
            }
            Self::UnknownSign(sign, at) if sign.is_alphabetic() => {
                say!(language, "check-unknown-word", sign = shown(sign), at = at)
            }
            Self::UnknownSign(sign, at) => {
                say!(language, "check-unknown-sign", sign = shown(sign), at = at)
            }
            Self::MissingCard(at) => say!(language, "check-missing-card", at = at),
            Self::MissingOperator(at) => say!(language, "check-missing-operator", at = at),
            Self::Unclosed(at) => say!(language, "check-unclosed", at = at),
            Self::Unopened(at) => say!(language, "check-unopened", at = at),
            Self::Ambiguous(at) => say!(language, "check-ambiguous", at = at),
            Self::NotTheTarget(at) => say!(language, "check-not-the-target", at = at),
            Self::LoneMinus => say!(language, "check-lone-minus"),
        }
    }
}

fn shown(sign: char) -> String {
    if sign.is_control() { sign.escape_default().collect() } else { sign.into() }
}
