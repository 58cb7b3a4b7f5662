//! The flags that `worksheet` and `deck` share.

use std::path::{Path, PathBuf};

use clap::Args;

use super::destination::refuse_to_replace;
use super::input::FileFlags;
use super::output::{ExitStatus, Failure, OrExplain, tell};
use super::rule_flags::DealingFlags;
use crate::play::lists::RatedHand;
use crate::rules::Rules;
use crate::school::OwnHands;
use crate::solver::{Levels, Technique};
use crate::text::{Explain, Language, say};
use crate::worksheet::{Order, PaperSize, WorksheetError};

#[derive(Args)]
pub struct PrintFlags {
    /// The PDF to write
    #[arg(short, long, value_name = "FILE.pdf")]
    pub output: PathBuf,
    /// The heading [default: Make 24]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The size of the pages
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    paper: PaperSize,
    /// Use the same hands as any other run with this number, in any language
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Only this level, from 1 (easiest) to 5, or these, such as 1-2 [default: from easy to hard]
    #[arg(long)]
    level: Option<Levels>,
    /// Only hands that can be solved in this way
    #[arg(long, value_enum, value_name = "NAME")]
    technique: Option<Technique>,
    #[command(flatten)]
    pub file: FileFlags,
    /// Replace the PDF if it is there already
    #[arg(long)]
    pub force: bool,
    #[command(flatten)]
    rules: DealingFlags,
}

impl PrintFlags {
    /// Fails if either PDF would replace the file of hands or the list of `names`.
    pub fn spare_inputs(
        &self,
        names: Option<&Path>,
        keys: Option<&Path>,
        language: Language,
    ) -> Result<(), Failure> {
        for output in keys.into_iter().chain([self.output.as_path()]) {
            refuse_to_replace(self.file.path(), output, language)?;
            refuse_to_replace(names, output, language)?;
        }
        Ok(())
    }

    pub fn has_rules(&self) -> bool {
        !self.rules.changes().is_ok_and(|changes| changes.is_empty())
    }

    /// An order with no pupils and no size yet. Each line of `--file` that is left out is reported.
    pub fn order(&self, base: Rules, language: Language) -> Result<(Order, ExitStatus), Failure> {
        let rules = self.rules.rules_over(base, language)?;
        let mut order = Order {
            rules,
            hands_each: 0,
            pupils: Vec::new(),
            paper: self.paper,
            // Short, because the key shows it for typing in again.
            seed: self.seed.unwrap_or_else(|| rand::random_range(0..1_000_000)),
            levels: self.level.unwrap_or(Levels::ALL),
            technique: self.technique,
            title: self.title.as_ref().map(|title| title.replace(char::is_control, " ")),
            language,
            own_hands: None,
            weak_facts: false,
            same_for_all: None,
        };
        if self.file.path().is_none() {
            return Ok((order, ExitStatus::Done));
        }
        let reader = self.file.open(self.rules.request(), language)?;
        let OwnHands { mut hands, rules, notes } =
            OwnHands::read(reader, rules, language).or_explain(language)?;
        notes.iter().for_each(|(note, _)| tell(note));
        order.rules = rules;
        let is_wanted = |rated: RatedHand| rated.suits(order.levels);
        hands.retain(|&hand| RatedHand::of(hand, &rules, order.technique).is_some_and(is_wanted));
        order.own_hands = Some(hands);
        let has_bad = notes.iter().any(|&(_, is_bad)| is_bad);
        Ok((order, if has_bad { ExitStatus::BadInput } else { ExitStatus::Done }))
    }
}

pub fn failure(error: WorksheetError, language: Language) -> Failure {
    Failure::Because(match error {
        WorksheetError::Exists(path) => {
            say!(language, "cli-exists", file = path.display().to_string())
        }
        _ => error.explain(language),
    })
}
