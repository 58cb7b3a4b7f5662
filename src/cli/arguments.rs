//! The subcommands, and the flags that all of them take.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, builder::TypedValueParser};

use super::{
    check, class, completions, deal, deck, game, rate, room, solve, stats, transfer, worksheet,
};
use crate::solver::Level;
use crate::text::Language;

const EXAMPLES: &str = "\
Examples:
  twentyfour                                      Play
  twentyfour --hand '3 3 8 8'                     Play this hand first
  twentyfour --mode sprint --range 1-13           Race the clock with a full deck
  twentyfour solve 5 5 5 1                        List the distinct solutions
  twentyfour check --hand '3 3 8 8' '8/(3-8/3)'   Mark an answer
  twentyfour worksheet -o class.pdf --pupils 30   A different sheet for each pupil

Exit status:
  0  yes, correct, or done
  1  the one hand has no solution, or the one answer is wrong
  2  bad input or a failure, with the cause on standard error";

/// The 24 game: use each card once, with + - * /, to make 24
///
/// With no command it opens the game. No command needs a display or a sound device.
#[derive(Parser)]
#[command(name = "twentyfour", bin_name = "twentyfour", version)]
#[command(after_help = EXAMPLES, args_override_self = true)]
#[command(override_usage = "twentyfour [OPTIONS]\n       twentyfour <COMMAND> [OPTIONS]")]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub game: game::Game,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Subcommand)]
pub enum Command {
    Solve(solve::Solve),
    Check(check::Check),
    Rate(rate::Rate),
    Deal(deal::Deal),
    Worksheet(worksheet::Worksheet),
    Deck(deck::Deck),
    Stats(stats::Stats),
    #[command(subcommand)]
    Class(class::Class),
    Room(room::HostRoom),
    Export(transfer::Export),
    Import(transfer::Import),
    Completions(completions::Completions),
    /// Print the man page
    #[command(hide = true)]
    Manual,
}

#[derive(Args)]
#[command(next_help_heading = "Everywhere", next_display_order = 100)]
pub struct Common {
    /// The language of messages [default: the system's]
    #[arg(long, global = true, ignore_case = true)]
    pub lang: Option<Language>,
    /// Whose settings and progress to use; made on first use [default: the last used]
    #[arg(long, global = true, value_name = "NAME")]
    pub profile: Option<String>,
    /// Where profiles are kept [default: the system's data folder]
    #[arg(long, global = true, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    pub data_dir: Option<PathBuf>,
}

impl Common {
    pub fn language(&self) -> Language {
        self.lang.unwrap_or_else(Language::of_system)
    }
}

/// Reads the value of `--level`.
pub fn level() -> impl TypedValueParser<Value = Level> {
    clap::value_parser!(u8).range(1..=5).try_map(Level::try_from)
}
