//! The flags that set house rules.

use std::ops::RangeInclusive;

use clap::{Args, builder::TypedValueParser};

use super::output::{Failure, OrExplain};
use crate::play::RuleChanges;
use crate::rules::{Operator, Rules, RulesError};
use crate::solver::Level;
use crate::tables::FileRequest;
use crate::text::Language;

// Values stay text until the language is known, so that a refusal can be given in it.
#[derive(Args)]
#[command(next_help_heading = "Rules", next_display_order = 50)]
pub struct RuleFlags {
    /// The number to make [default: 24]
    #[arg(long, value_name = "N")]
    target: Option<String>,
    /// The operators allowed [default: +-*/]
    #[arg(long, value_name = "SIGNS")]
    ops: Option<String>,
    /// No step may give a fraction
    #[arg(long)]
    no_fractions: bool,
    /// No step may give a negative number
    #[arg(long)]
    no_negatives: bool,
}

#[derive(Args)]
pub struct DealingFlags {
    #[command(flatten)]
    steps: RuleFlags,
    /// The cards that are dealt [default: 1-10]
    #[arg(long, value_name = "LOW-HIGH", help_heading = "Rules")]
    range: Option<String>,
    /// How many cards make a hand: 2 to 6, or 3 to 5 in the game [default: 4]
    #[arg(long, value_name = "N", help_heading = "Rules")]
    cards: Option<usize>,
    /// About this share of the hands have no solution, and saying so wins them [default: 0]
    #[arg(long, value_name = "PERCENT", help_heading = "Rules", value_parser = percent)]
    impossible: Option<u8>,
}

impl RuleFlags {
    fn changes(&self) -> Result<RuleChanges, RulesError> {
        let target = self.target.as_deref().map(|target| target.trim().replace('−', "-").parse());
        Ok(RuleChanges {
            target: target.transpose().map_err(|_| RulesError::Target)?,
            operators: self.ops.as_deref().map(str::parse).transpose()?,
            no_fractions: self.no_fractions,
            no_negatives: self.no_negatives,
            ..RuleChanges::default()
        })
    }

    pub fn rules(&self, language: Language) -> Result<Rules, Failure> {
        self.changes().and_then(|changes| changes.try_over(Rules::default())).or_explain(language)
    }

    /// For a file of hands, whose own targets are compared with the one given here.
    pub fn request(&self) -> FileRequest {
        let target = self.changes().ok().and_then(|changes| changes.target);
        FileRequest { target, ..FileRequest::default() }
    }
}

impl DealingFlags {
    pub fn request(&self) -> FileRequest {
        self.steps.request()
    }

    pub fn changes(&self) -> Result<RuleChanges, RulesError> {
        let range = self.range.as_deref().map(|range| read_range(range).ok_or(RulesError::Range));
        Ok(RuleChanges {
            range: range.transpose()?,
            cards: self.cards,
            impossible: self.impossible,
            ..self.steps.changes()?
        })
    }

    pub fn rules_over(&self, base: Rules, language: Language) -> Result<Rules, Failure> {
        self.changes().and_then(|changes| changes.try_over(base)).or_explain(language)
    }
}

/// Reads the value of `--level`.
pub fn level() -> impl TypedValueParser<Value = Level> {
    clap::value_parser!(u8).range(1..=5).try_map(Level::try_from)
}

fn percent(text: &str) -> Result<u8, &'static str> {
    let number = text.trim().trim_end_matches('%').parse().ok();
    number.filter(|&percent| percent <= 100).ok_or("a percentage is a whole number from 0 to 100")
}

/// `1-10` with any dash, `1..10` or `1~10`.
fn read_range(text: &str) -> Option<RangeInclusive<u32>> {
    let is_dash =
        |sign| Operator::from_sign(sign) == Some(Operator::Subtract) || "~～".contains(sign);
    let (low, high) = text.split_once("..").or_else(|| text.split_once(is_dash))?;
    Some(low.trim().parse().ok()?..=high.trim().parse().ok()?)
}
