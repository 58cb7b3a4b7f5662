//! Which house rules stand between a hand and its target.

use super::can_reach;
use crate::{
    rules::{Hand, Operator, Rules},
    text::{Language, say},
};

/// Something that house rules can leave out.
#[derive(Clone, Copy)]
enum Need {
    Fractions,
    Negatives,
    Operator(Operator),
}

impl Need {
    fn left_out_by(rules: &Rules) -> Vec<Self> {
        let operators =
            Operator::ALL.into_iter().filter(|&operator| !rules.operators().contains(operator));
        let fractions = (!rules.allows_fractions()).then_some(Self::Fractions);
        let negatives = (!rules.allows_negatives()).then_some(Self::Negatives);
        fractions.into_iter().chain(negatives).chain(operators.map(Self::Operator)).collect()
    }

    fn grant(rules: Rules, need: &Self) -> Rules {
        match *need {
            Self::Fractions => rules.with_fractions(true),
            Self::Negatives => rules.with_negatives(true),
            Self::Operator(operator) => rules
                .operators()
                .toggled(operator)
                .map_or(rules, |operators| rules.with_operators(operators)),
        }
    }

    fn name(self, language: Language) -> String {
        match self {
            Self::Fractions => say!(language, "check-need-fractions"),
            Self::Negatives => say!(language, "check-need-negatives"),
            Self::Operator(operator) => {
                say!(language, "check-need-operator", sign = operator.symbol().to_string())
            }
        }
    }
}

/// Says what the hand needs, when only house rules keep it from being solved.
pub fn explain_unsolvable(hand: Hand, rules: &Rules, language: Language) -> Option<String> {
    let (left_out, values) = (Need::left_out_by(rules), hand.values());
    let suffices = |needs: &[Need]| can_reach(&values, &needs.iter().fold(*rules, Need::grant));
    if left_out.is_empty() || !suffices(&left_out) {
        return None;
    }
    let chosen = |bits: u32| (0..).zip(&left_out).filter(move |(place, _)| bits >> place & 1 != 0);
    let mut choices: Vec<Vec<Need>> = (0..1 << left_out.len())
        .map(|bits| chosen(bits).map(|(_, &need)| need).collect())
        .collect();
    choices.sort_by_key(Vec::len);
    let fewest = choices.into_iter().find(|needs| suffices(needs))?;
    let names = fewest.into_iter().map(|need| need.name(language));
    let needs = names.reduce(|first, second| {
        say!(language, "check-need-both", first = first, second = second)
    })?;
    Some(say!(language, "check-needs", needs = needs))
}
