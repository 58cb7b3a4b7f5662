//! `rate`: how hard people find a hand, and the techniques that solve it.

use std::io;

use clap::Args;
use serde::Serialize;

use super::answer::{Answerer, Printout};
use super::hands::HandFlags;
use super::output::{ExitStatus, Failure, OutputFormat, unusual_target, write_json};
use super::rule_flags::RuleFlags;
use crate::rules::Rules;
use crate::solver::{Level, Technique, assess, explain_unsolvable, techniques};
use crate::tables::Exercise;
use crate::text::{Language, say};

const EXAMPLES: &str = "\
Examples:
  twentyfour rate 3 3 8 8
  twentyfour rate --file hands.txt --format json";

/// Say how hard people find a hand, and which techniques solve it
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Rate {
    #[command(flatten)]
    hands: HandFlags,
    /// Text, or one JSON object a line
    #[arg(long, value_enum, default_value_t)]
    format: OutputFormat,
    #[command(flatten)]
    rules: RuleFlags,
}

struct Rater {
    rules: Rules,
    format: OutputFormat,
    language: Language,
}

#[derive(Serialize)]
struct Rated<'a> {
    cards: &'a [u32],
    solvable: bool,
    difficulty: Option<f64>,
    level: Option<Level>,
    techniques: Vec<Technique>,
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<i64>,
}

impl Rate {
    pub fn run(self, language: Language) -> Result<ExitStatus, Failure> {
        let rules = self.rules.rules(language)?;
        let rater = Rater { rules, format: self.format, language };
        self.hands.answer(&rater, self.rules.request(), language)
    }
}

impl Answerer for Rater {
    fn answer(&self, exercise: &Exercise, printout: &mut Printout) -> io::Result<ExitStatus> {
        let hand = exercise.hand;
        let rules = &exercise.rules(&self.rules);
        let assessment = assess(hand, rules);
        let rated = Rated {
            cards: hand.cards(),
            target: exercise.target.or(unusual_target(rules)),
            solvable: assessment.is_some(),
            difficulty: assessment.as_ref().map(|found| (found.difficulty * 1e4).round() / 1e4),
            level: assessment.as_ref().map(|found| found.level),
            techniques: if assessment.is_some() { techniques(hand, rules) } else { Vec::new() },
        };
        match (self.format, assessment) {
            (OutputFormat::Json, _) => write_json(printout.out, &rated)?,
            (OutputFormat::Text, None) => printout.line("NO")?,
            (OutputFormat::Text, Some(found)) => {
                let names: Vec<_> =
                    rated.techniques.iter().map(|technique| technique.name()).collect();
                printout.line(say!(
                    self.language,
                    "cli-rated",
                    level = found.level.number(),
                    difficulty = format!("{:.2}", found.difficulty),
                    techniques = names.join(", "),
                ))?;
            }
        }
        if rated.solvable {
            return Ok(ExitStatus::Done);
        }
        printout.note = explain_unsolvable(hand, rules, self.language);
        Ok(ExitStatus::No)
    }
}
