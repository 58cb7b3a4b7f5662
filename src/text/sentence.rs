//! The rules, told in a sentence.

use super::{Language, say};
use crate::rules::{Number, Rules};

/// `Make 24 with + − × ÷, using every card exactly once.`, and then what a step may not give.
pub fn rules_sentence(rules: &Rules, language: Language) -> String {
    rules_sentence_for(&Number::from(rules.target()).pretty(), rules, language)
}

/// The same, with other words for the target.
pub fn rules_sentence_for(target: &str, rules: &Rules, language: Language) -> String {
    let forbidden = match (rules.allows_fractions(), rules.allows_negatives()) {
        (true, true) => "nothing",
        (false, true) => "fractions",
        (true, false) => "negatives",
        (false, false) => "both",
    };
    let operators = rules.operators().pretty();
    let first = say!(
        language,
        "worksheet-rules",
        target = target,
        operators = operators,
        forbidden = forbidden
    );
    if !rules.has_impossible() {
        return first;
    }
    say!(language, "two-sentences", first = first, second = say!(language, "no-solution-rule"))
}
