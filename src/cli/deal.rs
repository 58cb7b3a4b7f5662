//! `deal`: hands, one a line.

use std::io::Write;

use clap::Args;
use jiff::{ZonedDateTime, civil::Date};
use serde::Serialize;

use super::destination::OutputFlag;
use super::output::{ExitStatus, Failure, OrExplain, OutputFormat, unusual_target, write_json};
use super::rule_flags::{DealingFlags, level};
use crate::play::{Dealer, Preset, Wish, daily_hands};
use crate::rules::{Hand, Rules};
use crate::solver::{Level, Technique, assess};
use crate::text::{Language, say};

const EXAMPLES: &str = "\
Examples:
  twentyfour deal -n 10 --level 2
  twentyfour deal -n 5 --technique fraction --range 1-13 --seed 7
  twentyfour deal -n 20 --impossible 25
  twentyfour deal --daily 2026-03-14
  twentyfour deal -n 100 | twentyfour solve --first";

/// Deal solvable hands, with no repeat until all have been dealt
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Deal {
    /// How many hands [default: 1, or the five of --daily]
    #[arg(short = 'n', long, value_name = "N")]
    count: Option<usize>,
    /// Deal the same hands as any other run with this number, on any computer
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Only this level, from 1 (easiest) to 5
    #[arg(long, value_parser = level())]
    level: Option<Level>,
    /// Only hands that call for this technique
    #[arg(long, value_name = "NAME")]
    technique: Option<Technique>,
    /// The daily hands of a date, or of 'today'
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = read_date, conflicts_with_all = ["level", "technique"])]
    daily: Option<Date>,
    /// Text, or one JSON object a line
    #[arg(long, value_enum, default_value_t)]
    format: OutputFormat,
    #[command(flatten)]
    output: OutputFlag,
    #[command(flatten)]
    rules: DealingFlags,
}

#[derive(Serialize)]
struct Dealt {
    cards: Hand,
    /// An impossible hand has none.
    level: Option<Level>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solvable: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<i64>,
}

impl Deal {
    pub fn run(self, language: Language) -> Result<ExitStatus, Failure> {
        let rules = self.rules.rules_over(Rules::default(), language)?;
        let mut out = self.output.open(None, language)?;
        let mut print = |hand: Hand| match self.format {
            OutputFormat::Text => writeln!(out, "{hand}"),
            OutputFormat::Json => {
                let level = assess(hand, &rules).map(|assessment| assessment.level);
                let solvable = rules.has_impossible().then_some(level.is_some());
                write_json(
                    &mut out,
                    &Dealt { cards: hand, level, solvable, target: unusual_target(&rules) },
                )
            }
        };
        if let Some(date) = self.daily {
            let hands = daily_hands(date, Preset::Classic);
            let count = self.count.unwrap_or(hands.len());
            if rules != Rules::default() || count > hands.len() {
                return Err(Failure::Because(say!(language, "cli-daily-is-fixed")));
            }
            hands.into_iter().take(count).try_for_each(print)?;
        } else {
            let wish = Wish { level: self.level, technique: self.technique };
            let mut dealer =
                Dealer::new(rules, self.seed.unwrap_or_else(rand::random)).or_explain(language)?;
            for _ in 0..self.count.unwrap_or(1) {
                let solvable = dealer.deal(wish).or_explain(language)?;
                print(dealer.or_impossible(solvable))?;
            }
        }
        out.finish()?;
        Ok(ExitStatus::Done)
    }
}

pub fn read_date(text: &str) -> Result<Date, jiff::Error> {
    if text == "today" { Ok(ZonedDateTime::now().date()) } else { text.parse() }
}
