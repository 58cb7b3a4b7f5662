//! `solve`: every distinct solution of a hand.

use std::io;

use clap::Args;
use serde::Serialize;

use super::answer::{Answerer, Hands, Reply, effort_of};
use super::input::Question;
use super::output::{Failure, Format, Outcome, write_json};
use super::rule_flags::RuleFlags;
use crate::rules::{Hand, Rules};
use crate::solver::{explain_unsolvable, solve, solve_first};
use crate::text::Language;

const EXAMPLES: &str = "\
Examples:
  twentyfour solve 5 5 5 1
  twentyfour solve A J Q K --first
  twentyfour solve 2 3 5 7 11 --target 100 --no-fractions
  twentyfour solve --file hands.csv --column Puzzles --format json";

/// List every distinct solution of a hand, simplest first
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Solve {
    #[command(flatten)]
    hands: Hands,
    /// Stop at any one solution
    #[arg(long)]
    first: bool,
    /// Text, or one JSON object a line
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    rules: RuleFlags,
}

struct Solver {
    rules: Rules,
    first: bool,
    format: Format,
    language: Language,
}

#[derive(Serialize)]
struct Solved<'a> {
    cards: &'a [u32],
    target: i64,
    solvable: bool,
    solutions: Vec<String>,
}

impl Solve {
    pub fn run(self, language: Language) -> Result<Outcome, Failure> {
        let rules = self.rules.rules(language)?;
        self.hands
            .answer(&Solver { rules, first: self.first, format: self.format, language }, language)
    }
}

impl Answerer for Solver {
    fn answer(&self, &Question { hand, .. }: &Question, reply: &mut Reply) -> io::Result<Outcome> {
        let rules = &self.rules;
        let solutions =
            if self.first { Vec::from_iter(solve_first(hand, rules)) } else { solve(hand, rules) };
        let solvable = !solutions.is_empty();
        match self.format {
            Format::Json => {
                let solutions = solutions.iter().map(ToString::to_string).collect();
                let target = rules.target();
                write_json(
                    reply.out,
                    &Solved { cards: hand.cards(), target, solvable, solutions },
                )?;
            }
            Format::Text if solvable => {
                solutions
                    .iter()
                    .try_for_each(|solution| reply.line(format_args!("YES: {solution}")))?;
            }
            Format::Text => reply.line("NO")?,
        }
        if solvable {
            return Ok(Outcome::Done);
        }
        reply.note = explain_unsolvable(hand, rules, self.language);
        Ok(Outcome::No)
    }

    fn effort(&self, hand: Hand) -> usize {
        if self.first { 1 } else { effort_of(hand) }
    }
}
