//! What a written answer shows of its writer, be it right or wrong.

use super::follow;
use crate::rules::{Answer, Formula, Hand, Line, Number, Rules, Step, Written};

#[derive(Default)]
pub struct Claims {
    /// Each step on two numbers whose result is given, with that result.
    pub results: Vec<(Step, Number)>,
    /// Every line says what it equals.
    pub has_every_result: bool,
    /// Its steps as one formula, if they make the target.
    pub formula: Option<Formula>,
}

impl Claims {
    pub fn read(hand: Hand, text: &str, rules: &Rules) -> Self {
        let Ok(Written::Readings(readings)) = Written::read(text) else { return Self::default() };
        let followed = follow(&readings, &hand.values(), rules);
        let lines = &followed.working.lines;
        let won = followed.result.ok().filter(|table| table.is_won(rules));
        Self {
            results: lines.iter().flat_map(Line::claims).collect(),
            has_every_result: lines.iter().all(Line::has_result),
            formula: won.and_then(|table| Answer::joined(hand, table.steps()).formula().ok()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_results_that_were_written_are_claimed() {
        for (text, expected) in [
            ("7x4=24", "7 × 4 is 24"),
            ("8-1=7, 7×4=24", "8 − 1 is 7; 7 × 4 is 24"),
            ("24 = 4 × 6", "4 × 6 is 24"),
            ("(8-1)×4×1=24", ""),
            ("(8-1-1)×4 = 6×4 = 24", "6 × 4 is 24"),
            ("8-1=7-1=6×4=24", "6 × 4 is 24"),
            ("no solution", ""),
        ] {
            let claims = Claims::read("1 1 4 8".parse().unwrap(), text, &Rules::default());
            let said = |(step, value): &(Step, Number)| format!("{} is {value}", step.question());
            assert_eq!(Vec::from_iter(claims.results.iter().map(said)).join("; "), expected);
        }
    }
}
