//! The subcommands.

use clap::{Parser, Subcommand};

use super::common::Common;
use super::{
    challenge, check, class, completions, deal, deck, game, rate, room, solve, stats, transfer,
    worksheet,
};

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
    pub command: Option<TopCommand>,
    #[command(flatten)]
    pub game: game::GameFlags,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Subcommand)]
pub enum TopCommand {
    Solve(solve::Solve),
    Check(check::Check),
    Rate(rate::Rate),
    Deal(deal::Deal),
    Challenge(challenge::MakeChallenge),
    Worksheet(Box<worksheet::Worksheet>),
    Deck(deck::Deck),
    Stats(stats::Stats),
    #[command(subcommand)]
    Class(class::ClassCommand),
    Room(room::HostRoom),
    Export(transfer::ExportProfile),
    Import(transfer::ImportProfiles),
    Completions(completions::Completions),
    /// Print the man page
    #[command(hide = true)]
    Manual,
}
