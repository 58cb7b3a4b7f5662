//! The command line: one file a subcommand, and what they share.

mod answer;
mod arguments;
mod challenge;
mod check;
mod class;
mod common;
mod completions;
mod data;
mod deal;
mod deck;
mod destination;
mod game;
mod hands;
mod importing;
mod input;
mod manual;
mod output;
mod printing;
mod rate;
mod replies;
mod room;
mod rule_flags;
mod solve;
mod stats;
mod stream;
mod task_flags;
mod tidy;
mod transfer;
mod worksheet;

use std::{env, process::ExitCode};

use clap::{CommandFactory, Parser};

use crate::play::Launch;
use arguments::{Arguments, TopCommand};

/// Does what the process's arguments ask. With no subcommand, that is `open_game`.
///
/// `alert` also hears why the game could not be opened, since a shortcut has no terminal.
pub fn run(open_game: impl FnOnce(Launch) -> ExitCode, alert: impl Fn(&str)) -> ExitCode {
    if let Some(folder) = env::var_os("TWENTYFOUR_TRANSLATION").filter(|folder| !folder.is_empty())
        && let Err(mistakes) = crate::text::try_translation(folder.as_ref())
    {
        mistakes.iter().for_each(|mistake| output::tell(mistake));
        alert(&mistakes.join("\n"));
        return output::ExitStatus::BadInput.into();
    }
    let words = tidy::tidy(env::args_os(), &Arguments::command());
    let Arguments { command, game, common } =
        Arguments::try_parse_from(words).unwrap_or_else(|error| {
            if error.use_stderr() {
                alert(&error.to_string());
            }
            error.exit()
        });
    let language = common.language();
    let status = match command {
        None => match game.launch(common) {
            Ok(launch) => return open_game(launch),
            Err(failure) => {
                if let output::Failure::Because(cause) = &failure {
                    alert(cause);
                }
                Err(failure)
            }
        },
        Some(TopCommand::Solve(solve)) => solve.run(language),
        Some(TopCommand::Check(check)) => check.run(language),
        Some(TopCommand::Rate(rate)) => rate.run(language),
        Some(TopCommand::Deal(deal)) => deal.run(language),
        Some(TopCommand::Challenge(challenge)) => challenge.run(language),
        Some(TopCommand::Worksheet(worksheet)) => worksheet.run(common),
        Some(TopCommand::Deck(deck)) => deck.run(language),
        Some(TopCommand::Class(class)) => class.run(common),
        Some(TopCommand::Room(room)) => room.run(common),
        Some(TopCommand::Export(export)) => export.run(common),
        Some(TopCommand::Import(import)) => import.run(common),
        Some(TopCommand::Stats(stats)) => stats.run(common),
        Some(TopCommand::Completions(completions)) => completions.run(Arguments::command()),
        Some(TopCommand::Manual) => manual::run(Arguments::command()),
    };
    status.unwrap_or_else(|failure| failure.report(language)).into()
}

/// Stands in for the game in a build without it.
#[cfg(not(feature = "game"))]
pub fn no_game(launch: Launch) -> ExitCode {
    let language = launch.language.unwrap_or_else(crate::text::Language::of_system);
    output::tell(&crate::text::say!(language, "cli-no-game"));
    output::ExitStatus::BadInput.into()
}
