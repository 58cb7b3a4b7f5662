//! `challenge`: makes a code for some hands, or shows what a code holds.

use std::io::{self, Write};

use clap::{Args, value_parser};
use jiff::civil::Date;
use serde_json::json;

use super::output::{ExitStatus, Failure, OrExplain, OutputFormat, write_json};
use super::{deal::read_date, game::fits_the_table, rule_flags::DealingFlags};
use crate::play::{Challenge, Paper};
use crate::rules::Rules;
use crate::solver::Levels;
use crate::text::{Language, say};

const EXAMPLES: &str = "\
Examples:
  twentyfour challenge
  twentyfour challenge -n 20 --minutes 20 --level 2-3 --impossible 25
  twentyfour challenge --weekly today
  twentyfour challenge CODE --format json
  twentyfour --challenge CODE";

/// Print a short code for some hands, which a friend can play with no network
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct MakeChallenge {
    /// Show the hands of this code, and make no new one
    #[arg(conflicts_with_all = ["count", "level", "seed", "minutes", "weekly"])]
    code: Option<String>,
    /// How many hands
    #[arg(short = 'n', long, value_name = "HANDS", default_value_t = 5, value_parser = value_parser!(u16).range(1..=Paper::MOST_HANDS as i64))]
    count: u16,
    /// Only this level, from 1 (easiest) to 5, or these, such as 2-3 [default: from easy to hard]
    #[arg(long)]
    level: Option<Levels>,
    /// Make the same code as any other run with this number
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The time for all the hands [default: no limit]
    #[arg(long, value_name = "M", value_parser = value_parser!(u32).range(1..=i64::from(Paper::MOST_MINUTES)))]
    minutes: Option<u32>,
    /// A time to beat, in seconds
    #[arg(long, value_name = "S", value_parser = value_parser!(u32).range(1..=i64::from(Challenge::MOST_SECONDS)))]
    beat: Option<u32>,
    /// The hardest hands of the week of a date, or of 'today'
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = read_date, conflicts_with_all = ["count", "level", "seed", "minutes"])]
    weekly: Option<Date>,
    /// Text, or a JSON object with the code and the hands
    #[arg(long, value_enum, default_value_t)]
    format: OutputFormat,
    #[command(flatten)]
    rules: DealingFlags,
}

impl MakeChallenge {
    fn challenge(&self, language: Language) -> Result<Challenge, Failure> {
        let given = self.code.as_deref().map(str::parse).transpose().or_explain(language)?;
        if let Some(challenge) = given.or(self.weekly.map(Challenge::of_week)) {
            if !self.rules.changes().or_explain(language)?.is_empty() {
                return Err(Failure::Because(say!(language, "challenge-has-own-rules")));
            }
            return Ok(challenge);
        }
        let rules = self.rules.rules_over(Rules::default(), language)?;
        fits_the_table(rules.cards(), language)?;
        let levels = self.level.unwrap_or(Levels::ALL);
        let seed = self.seed.unwrap_or_else(rand::random);
        Ok(Paper { rules, hands: self.count.into(), levels, seed, minutes: self.minutes }.into())
    }

    pub fn run(self, language: Language) -> Result<ExitStatus, Failure> {
        let mut challenge = self.challenge(language)?;
        challenge.seconds_to_beat = self.beat.or(challenge.seconds_to_beat);
        let hands = challenge.hands().or_explain(language)?;
        let out = &mut io::stdout().lock();
        if self.format == OutputFormat::Json {
            let object = json!({
                "code": challenge.to_string(),
                "hands": hands,
                "rules": challenge.rules(),
                "minutes": challenge.paper().and_then(|paper| paper.minutes),
                "seconds_to_beat": challenge.seconds_to_beat,
            });
            write_json(out, &object)?;
        } else if self.code.is_some() && self.beat.is_none() {
            hands.iter().try_for_each(|hand| writeln!(out, "{hand}"))?;
        } else {
            writeln!(out, "{challenge}")?;
        }
        Ok(ExitStatus::Done)
    }
}
