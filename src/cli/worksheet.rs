//! `worksheet`: a PDF with a different sheet for each pupil, and the answer keys.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Args, value_parser};
use serde::Serialize;

use super::arguments;
use super::game::no_solution;
use super::input::FileFlags;
use super::output::{Failure, Format, OrExplain, Outcome, tell, write_json};
use super::rule_flags::DealingFlags;
use crate::rules::{Hand, Rules};
use crate::solver::{Level, assess};
use crate::tables::{Content, Entry, Reader};
use crate::text::{Explain, Language, say};
use crate::worksheet::{self, MOST_HANDS_EACH, MOST_PUPILS, Order, Paper, WorksheetError};

const EXAMPLES: &str = "\
Examples:
  twentyfour worksheet --output class.pdf --pupils 30 -n 20
  twentyfour worksheet --output easy.pdf --level 1 --ops '+-' --paper letter
  twentyfour worksheet --output mine.pdf --file hands.txt --lang zh-CN";

const USUAL_HANDS_EACH: usize = 10;

/// Make a PDF with a different sheet for each pupil, and answer keys
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Worksheet {
    /// The PDF to write
    #[arg(short, long, value_name = "FILE.pdf")]
    output: PathBuf,
    /// How many hands on each sheet [default: 10; for one pupil, all the hands of --file]
    #[arg(short = 'n', long, value_name = "N", value_parser = value_parser!(u16).range(1..=MOST_HANDS_EACH as i64))]
    count: Option<u16>,
    /// How many different sheets
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=MOST_PUPILS as i64))]
    pupils: u16,
    /// The size of the pages
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    paper: Paper,
    /// Make the same sheets as any other run with this number
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Only this level, from 1 (easiest) to 5 [default: from easy to hard]
    #[arg(long, value_parser = arguments::level())]
    level: Option<Level>,
    #[command(flatten)]
    file: FileFlags,
    /// Replace the PDF if it is there already
    #[arg(long)]
    force: bool,
    /// Text, or one JSON object a pupil
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    rules: DealingFlags,
}

#[derive(Serialize)]
struct Sheet<'a> {
    pupil: usize,
    hands: &'a [Hand],
}

impl Worksheet {
    pub fn run(self, language: Language) -> Result<Outcome, Failure> {
        let mut rules = self.rules.rules(language)?;
        let reader =
            self.file.path().map(|_| self.file.open(self.rules.request(), language)).transpose()?;
        let own =
            reader.map(|reader| self.read_own_hands(reader, &mut rules, language)).transpose()?;
        let (own_hands, outcome) = own.unzip();
        let order = Order {
            rules,
            hands_each: self.hands_each(own_hands.as_deref()),
            pupils: self.pupils.into(),
            paper: self.paper,
            // Short, because the key shows it for typing in again.
            seed: self.seed.unwrap_or_else(|| rand::random_range(0..1_000_000)),
            level: self.level,
            language,
            own_hands,
        };
        let sheets =
            worksheet::save(&order, &self.output, self.force).map_err(|error| match error {
                WorksheetError::Exists => {
                    say!(language, "cli-exists", file = self.output.display().to_string())
                }
                _ => error.explain(language),
            });
        self.print(&order, &sheets.map_err(Failure::Because)?)?;
        Ok(outcome.unwrap_or(Outcome::Done))
    }

    /// The different usable hands of the teacher's file. Each line that is left out is reported.
    /// A worksheet has one target, so that of the first hand goes into `rules`.
    fn read_own_hands(
        &self,
        mut reader: Reader,
        rules: &mut Rules,
        language: Language,
    ) -> Result<(Vec<Hand>, Outcome), Failure> {
        let (mut hands, mut seen, mut outcome) = (Vec::new(), BTreeSet::new(), Outcome::Done);
        let asked = *rules;
        while let Some(block) = reader.next_block().or_explain(language)? {
            for Entry { line, content } in block.entries {
                let question = match content {
                    Content::Question(question) => Ok((question.hand, question.rules(&asked))),
                    Content::Note(why) => Err((why, false)),
                    Content::Bad(why) => Err((why, true)),
                };
                if let (Ok((_, own)), true) = (&question, seen.is_empty()) {
                    *rules = *own;
                }
                let (note, is_bad) = match question {
                    Err(complaint) => complaint,
                    Ok((hand, own)) if own != *rules => {
                        let [own, target] = [own, *rules].map(|rules| rules.target().to_string());
                        (
                            say!(
                                language,
                                "cli-other-target",
                                hand = hand.to_string(),
                                own = own,
                                target = target
                            ),
                            true,
                        )
                    }
                    Ok((hand, _)) if !seen.insert(hand.sorted()) => {
                        (say!(language, "cli-repeated-hand", hand = hand.to_string()), false)
                    }
                    Ok((hand, _)) => match assess(hand, rules) {
                        None => (no_solution(hand, rules, language), true),
                        Some(found) => {
                            hands.extend(
                                self.level.is_none_or(|level| level == found.level).then_some(hand),
                            );
                            continue;
                        }
                    },
                };
                tell(&reader.unit().at(line, &note, language));
                if is_bad {
                    outcome = Outcome::BadInput;
                }
            }
        }
        Ok((hands, outcome))
    }

    fn hands_each(&self, own_hands: Option<&[Hand]>) -> usize {
        match (self.count, own_hands) {
            (Some(count), _) => count.into(),
            (None, Some(hands)) if self.pupils == 1 => hands.len().clamp(1, MOST_HANDS_EACH),
            (None, Some(hands)) => (hands.len() / 2).clamp(1, USUAL_HANDS_EACH),
            (None, None) => USUAL_HANDS_EACH,
        }
    }

    fn print(&self, order: &Order, sheets: &[Vec<Hand>]) -> io::Result<()> {
        let different: BTreeSet<Hand> = sheets.iter().flatten().map(|hand| hand.sorted()).collect();
        if different.len() < order.pupils * order.hands_each {
            tell(&say!(order.language, "cli-hands-shared", count = different.len()));
        }
        let mut out = io::stdout().lock();
        if self.format == Format::Json {
            return (1..)
                .zip(sheets)
                .try_for_each(|(pupil, hands)| write_json(&mut out, &Sheet { pupil, hands }));
        }
        let saved = say!(
            order.language,
            "cli-saved",
            file = self.output.display().to_string(),
            pupils = order.pupils,
            hands = order.hands_each,
            seed = order.seed.to_string(),
        );
        writeln!(out, "{saved}")
    }
}
