//! The ways in which people solve hands.

use serde::{Deserialize, Serialize};

use super::difficulty::{Join, Way, way_of};
use crate::rules::{Formula, Number, Operator, Rules};
use crate::text::{Language, say};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    clap::ValueEnum,
)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Technique {
    /// Two numbers that multiply to the target, such as 3 × 8
    FactorPair,
    /// Adding and subtracting do the work
    AddUp,
    /// A product near the target, then a correction
    MultiplyAdjust,
    /// Spare cards turned into a 1
    MakeOne,
    /// Spare cards turned into a 0
    MakeZero,
    /// Far past the target, then back
    BigThenBack,
    /// A step that is a fraction
    Fraction,
    /// Seeing that there is no way. Only records have it: it is not taught.
    #[value(skip)]
    NoSolution,
}

impl Technique {
    /// Those that make the target.
    pub const ALL: [Self; 7] = [
        Self::FactorPair,
        Self::AddUp,
        Self::MultiplyAdjust,
        Self::MakeOne,
        Self::MakeZero,
        Self::BigThenBack,
        Self::Fraction,
    ];

    /// The name on the command line, in the database and in message ids.
    pub fn name(self) -> &'static str {
        [
            "factor-pair",
            "add-up",
            "multiply-adjust",
            "make-one",
            "make-zero",
            "big-then-back",
            "fraction",
            "no-solution",
        ][self as usize]
    }

    pub fn title(self, language: Language) -> String {
        say!(language, format!("technique-{}", self.name()))
    }

    /// One sentence that teaches the technique.
    pub fn idea(self, rules: &Rules, language: Language) -> String {
        let target = Number::from(rules.target()).pretty();
        match (self, factor_pairs(rules.target())) {
            (Self::FactorPair, pairs) if !pairs.is_empty() => {
                let pairs = pairs.join(&say!(language, "list-comma"));
                say!(language, "technique-factor-pair-examples", target = target, pairs = pairs)
            }
            _ => say!(language, format!("technique-{}-idea", self.name()), target = target),
        }
    }

    /// Whether the rules have the signs that it takes.
    pub fn is_allowed_by(self, rules: &Rules) -> bool {
        let has = |operator| rules.operators().contains(operator);
        match self {
            Self::AddUp => has(Operator::Add),
            Self::MakeZero => has(Operator::Subtract),
            Self::Fraction => has(Operator::Divide) && rules.allows_fractions(),
            Self::NoSolution => rules.has_impossible(),
            Self::FactorPair | Self::MultiplyAdjust | Self::MakeOne | Self::BigThenBack => {
                has(Operator::Multiply)
            }
        }
    }

    /// The technique of a solution as it is written. One that breaks `rules` counts as adding up.
    pub fn of(formula: &Formula, rules: &Rules) -> Self {
        way_of(formula, rules).map_or(Self::AddUp, |way| Self::of_way(&way))
    }

    /// Whether `way` does just what the technique's sentence says.
    pub fn is_spelled_out_by(self, way: &Way) -> bool {
        let (parts, target) = (way.parts(), way.value);
        let operators: Vec<_> =
            parts.iter().filter_map(|part| Some(part.join()?.operator)).collect();
        let makes = |value| parts.iter().any(|part| !part.is_card() && part.is(value));
        let Some(last) = way.core().join().map(|join| join.operator) else { return false };
        match self {
            Self::FactorPair => last == Operator::Multiply,
            Self::AddUp => operators.iter().all(|operator| operator.is_additive()),
            Self::MultiplyAdjust => last.is_additive() && operators.contains(&Operator::Multiply),
            Self::NoSolution => false,
            Self::MakeOne => makes(1),
            Self::MakeZero => makes(0),
            Self::BigThenBack => {
                !last.commutes() && parts.iter().any(|part| is_far_past(part.value, target))
            }
            Self::Fraction => {
                !last.is_additive() && parts.iter().any(|part| !part.value.is_whole())
            }
        }
    }

    pub fn of_way(way: &Way) -> Self {
        let parts = way.parts();
        let any = |test: fn(&Way) -> bool| parts.iter().any(|part| test(part));
        if any(|part| !part.value.is_whole()) {
            return Self::Fraction;
        }
        if any(|part| (part.is(0) && !part.is_card()) || has_spares(part, Operator::Add)) {
            return Self::MakeZero;
        }
        if any(|part| has_spares(part, Operator::Multiply)) {
            return Self::MakeOne;
        }
        let core = way.core();
        match core.join().map(|join| join.operator) {
            Some(Operator::Multiply) => Self::FactorPair,
            Some(Operator::Divide) => Self::BigThenBack,
            _ => match way.largest_product() {
                Some(product) if is_far_past(product, way.value) => Self::BigThenBack,
                Some(_) => Self::MultiplyAdjust,
                None if any(|part| part.is(1) && is_quotient(part)) => Self::MakeOne,
                None => Self::AddUp,
            },
        }
    }
}

impl Way {
    /// What is left once the closing steps that change nothing, such as × 1, are taken away.
    pub fn core(&self) -> &Self {
        self.unchanged_operand().map_or(self, Self::core)
    }

    /// The product that lies furthest from zero, not counting × 1.
    pub fn largest_product(&self) -> Option<Number> {
        let multiplies = |part: &&Self| {
            part.unchanged_operand().is_none()
                && part.join().is_some_and(|join| join.operator == Operator::Multiply)
        };
        let products = self.parts().into_iter().filter(multiplies).map(|part| part.value);
        products.max_by_key(|product| product.numerator().abs())
    }
}

fn is_quotient(way: &Way) -> bool {
    way.unchanged_operand().is_none()
        && way.join().is_some_and(|join| join.operator == Operator::Divide)
}

/// More than half as much again: 36 is still near 24.
fn is_far_past(product: Number, target: Number) -> bool {
    product.numerator().abs() > target.numerator().abs() * 3 / 2
}

/// Whether some operands of the sum or product at the top of `way` come to 0 or 1 by themselves.
///
/// Looking at the whole chain finds the spare cards of `3 × 8 + 5 − 5` as well as `3 × 8 + (5 − 5)`.
fn has_spares(way: &Way, chain: Operator) -> bool {
    let mut operands = Vec::new();
    collect_operands(way, chain, false, &mut operands);
    let (neutral, inverse) = match chain {
        Operator::Add => (0_u32.into(), Operator::Subtract),
        _ => (1_u32.into(), Operator::Divide),
    };
    let everything = (1_usize << operands.len()) - 1;
    (1..everything).any(|choice| {
        let chosen = || operands.iter().enumerate().filter(move |(i, _)| choice >> i & 1 == 1);
        let total = chosen().try_fold(neutral, |total: Number, (_, (operand, inverted))| {
            total.combine(if *inverted { inverse } else { chain }, operand.value)
        });
        // A 1 or a 0 that was dealt is not one that the player made.
        let made = |way: &Way| !way.core().is_card() || way.value != neutral;
        total == Some(neutral) && chosen().any(|(_, (operand, _))| made(operand))
    })
}

/// Flattens a sum or a product into its operands, noting those that are subtracted or divided by.
fn collect_operands<'a>(
    way: &'a Way,
    chain: Operator,
    inverted: bool,
    into: &mut Vec<(&'a Way, bool)>,
) {
    match way.join() {
        Some(Join { left, operator, right }) if operator.is_additive() == chain.is_additive() => {
            collect_operands(left, chain, inverted, into);
            collect_operands(right, chain, inverted == operator.commutes(), into);
        }
        _ => into.push((way, inverted)),
    }
}

/// Up to three of the target's factor pairs, the squarest last: 2 × 12, 3 × 8, 4 × 6.
fn factor_pairs(target: i64) -> Vec<String> {
    let factors: Vec<_> =
        (2..=target.max(0).isqrt()).filter(|factor| target % factor == 0).collect();
    let squarest = &factors[factors.len().saturating_sub(3)..];
    squarest.iter().map(|factor| format!("{factor} × {}", target / factor)).collect()
}

#[cfg(test)]
mod tests {
    use super::{Technique::*, *};

    #[test]
    fn solutions_are_tagged_by_what_does_the_work() {
        for (text, technique) in [
            ("(1+2)*(3+5)", FactorPair),
            ("4*6*1*1", FactorPair),
            ("(3+11-10)*6", FactorPair),
            ("6+6+6+6", AddUp),
            ("1*5+8+11", AddUp),
            ("11+11+4/2", AddUp),
            ("(5*5-1)*1", MultiplyAdjust),
            ("6*6-6-6", MultiplyAdjust),
            ("3*8*(7-6)", MakeOne),
            ("3*5*8/5", MakeOne),
            ("10+13+12/12", MakeOne),
            ("3*8+5-5", MakeZero),
            ("(3+5-5)*8", MakeZero),
            ("4*6+9-2-7", MakeZero),
            ("(10*10-4)/4", BigThenBack),
            ("7*9-3*13", BigThenBack),
            ("8/(3-8/3)", Fraction),
        ] {
            assert_eq!(
                Technique::of(&text.parse().unwrap(), &Rules::default()),
                technique,
                "{text}"
            );
        }
    }

    #[test]
    fn every_technique_is_taught_in_every_language_for_any_target() {
        for target in [24, 23, 0, -8, 1_000_000_000] {
            let rules = Rules::default().with_target(target).unwrap();
            for (technique, language) in
                Technique::ALL.iter().flat_map(|t| Language::all().map(move |l| (t, l)))
            {
                assert!(technique.idea(&rules, language).len() > technique.title(language).len());
            }
        }
        assert!(
            FactorPair.idea(&Rules::default(), Language::English).contains("2 × 12, 3 × 8, 4 × 6")
        );
    }
}
