//! `solve`: every distinct solution of a hand.

use std::io;

use clap::Args;
use serde::Serialize;

use super::answer::{Answerer, Printout, effort_of};
use super::hands::HandFlags;
use super::output::{ExitStatus, Failure, OutputFormat, write_json};
use super::rule_flags::RuleFlags;
use crate::rules::{Formula, Hand, Rules};
use crate::solver::{explain_unsolvable, in_teaching_order, solve, solve_first};
use crate::tables::Exercise;
use crate::text::Language;

const EXAMPLES: &str = "\
Examples:
  twentyfour solve 5 5 5 1
  twentyfour solve 8 6 3 4 --steps
  twentyfour solve A J Q K --first
  twentyfour solve 2 3 5 7 11 --target 100 --no-fractions
  twentyfour solve --file hands.csv --column Puzzles --format json";

/// List every distinct solution of a hand, simplest first
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Solve {
    #[command(flatten)]
    hands: HandFlags,
    /// Stop at any one solution
    #[arg(long)]
    first: bool,
    /// Write each solution as the steps that a teacher would write
    #[arg(long)]
    steps: bool,
    /// Text, or one JSON object a line
    #[arg(long, value_enum, default_value_t)]
    format: OutputFormat,
    #[command(flatten)]
    rules: RuleFlags,
}

struct Solver {
    rules: Rules,
    first: bool,
    steps: bool,
    format: OutputFormat,
    language: Language,
}

#[derive(Serialize)]
struct SolvedHand<'a> {
    cards: &'a [u32],
    target: i64,
    solvable: bool,
    solutions: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<Vec<String>>>,
}

impl Solve {
    pub fn run(self, language: Language) -> Result<ExitStatus, Failure> {
        let rules = self.rules.rules(language)?;
        let solver =
            Solver { rules, first: self.first, steps: self.steps, format: self.format, language };
        self.hands.answer(&solver, self.rules.request(), language)
    }
}

impl Answerer for Solver {
    fn answer(&self, exercise: &Exercise, printout: &mut Printout) -> io::Result<ExitStatus> {
        let hand = exercise.hand;
        let rules = &exercise.rules(&self.rules);
        let steps_of = |solution: &Formula| -> Vec<String> {
            in_teaching_order(solution, rules).steps().iter().map(ToString::to_string).collect()
        };
        let solutions =
            if self.first { Vec::from_iter(solve_first(hand, rules)) } else { solve(hand, rules) };
        let solvable = !solutions.is_empty();
        match self.format {
            OutputFormat::Json => {
                let steps = self.steps.then(|| solutions.iter().map(steps_of).collect());
                let solutions = solutions.iter().map(ToString::to_string).collect();
                let target = rules.target();
                let solved = SolvedHand { cards: hand.cards(), target, solvable, solutions, steps };
                write_json(printout.out, &solved)?;
            }
            OutputFormat::Text if solvable => {
                for solution in &solutions {
                    if self.steps {
                        printout.line(format_args!("YES: {}", steps_of(solution).join("; ")))?;
                    } else {
                        printout.line(format_args!("YES: {solution}"))?;
                    }
                }
            }
            OutputFormat::Text => printout.line("NO")?,
        }
        if solvable {
            return Ok(ExitStatus::Done);
        }
        printout.note = explain_unsolvable(hand, rules, self.language);
        Ok(ExitStatus::No)
    }

    fn effort(&self, hand: Hand) -> usize {
        if self.first { 1 } else { effort_of(hand) }
    }
}
