//! `check`: marks an answer, and says why it is wrong.

use std::ffi::OsString;
use std::io;

use clap::Args;
use serde::Serialize;

use super::answer::{Answerer, Reply, answer_one, joined};
use super::input::{FileFlags, Question, Wanted};
use super::output::{Failure, Format, OrExplain, Outcome, write_json};
use super::rule_flags::RuleFlags;
use super::stream::{self, Labels};
use crate::rules::Rules;
use crate::solver::{Fault, check};
use crate::text::{Language, say};

const EXAMPLES: &str = "\
Examples:
  twentyfour check --hand '3 3 8 8' '8/(3-8/3)'
  twentyfour check --hand 4878 '-4x8 + 7x8 = 24'
  twentyfour check --file answers.csv                  A hand and a formula on each line
  twentyfour check --hand 1234 --file formulas.txt     Many answers to one hand";

/// Mark an answer, and say why it is wrong
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Check {
    /// The cards, such as '3 3 8 8'
    #[arg(long, required_unless_present = "file")]
    hand: Option<String>,
    /// The answer as a person would type it, in quotes to keep it from the shell
    #[arg(required_unless_present = "file", conflicts_with = "file")]
    formula: Vec<OsString>,
    #[command(flatten)]
    file: FileFlags,
    /// The column of a table that holds the formulas, by name or number
    #[arg(long, value_name = "NAME", requires = "file", conflicts_with = "hand")]
    formula_column: Option<String>,
    /// Text, or one JSON object a line
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    rules: RuleFlags,
}

struct Checker {
    rules: Rules,
    format: Format,
    language: Language,
}

#[derive(Serialize)]
struct Checked<'a> {
    cards: &'a [u32],
    formula: &'a str,
    correct: bool,
    value: Option<String>,
    reason: Option<&'static str>,
    message: String,
    method: Option<usize>,
}

impl Check {
    pub fn run(self, language: Language) -> Result<Outcome, Failure> {
        let checker = Checker { rules: self.rules.rules(language)?, format: self.format, language };
        let hand = self.hand.as_deref().map(str::parse).transpose().or_explain(language)?;
        let wanted =
            hand.map_or(Wanted::Answers { column: self.formula_column }, Wanted::AnswersTo);
        match (self.file.open(wanted, language)?, hand) {
            (Some(reader), _) => stream::answer_all(reader, &checker, Labels::Always, language),
            (None, Some(hand)) => {
                answer_one(&Question { hand, formula: joined(&self.formula) }, &checker)
            }
            (None, None) => Err(Failure::Because(say!(language, "cli-no-hand"))),
        }
    }
}

impl Answerer for Checker {
    fn answer(
        &self,
        Question { hand, formula }: &Question,
        reply: &mut Reply,
    ) -> io::Result<Outcome> {
        let verdict = check(*hand, formula, &self.rules);
        let (correct, message) =
            (verdict.is_correct(), verdict.explain(&self.rules, self.language));
        match self.format {
            Format::Text => {
                let mark = if correct { "YES" } else { "NO" };
                reply.line(format_args!("{mark}: {}", message.replace(char::is_control, " ")))?;
            }
            Format::Json => {
                let checked = Checked {
                    cards: hand.cards(),
                    formula,
                    correct,
                    value: verdict.value.map(|value| value.to_string()),
                    reason: verdict.fault.as_ref().map(Fault::reason),
                    message,
                    method: verdict.method,
                };
                write_json(reply.out, &checked)?;
            }
        }
        Ok(if correct { Outcome::Done } else { Outcome::No })
    }
}
