//! `completions`: a script that teaches a shell the commands and flags.

use std::io::{self, Write};

use clap::{Args, Command};
use clap_complete::Shell;

use super::output::{ExitStatus, Failure};

const EXAMPLES: &str = "\
Examples:
  source <(twentyfour completions bash)
  twentyfour completions fish > ~/.config/fish/completions/twentyfour.fish";

/// Print a completion script for a shell
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Completions {
    /// The shell that will read the script
    shell: Shell,
}

impl Completions {
    pub fn run(self, mut program: Command) -> Result<ExitStatus, Failure> {
        // clap_complete panics when it cannot write, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, "twentyfour", &mut script);
        io::stdout().write_all(&script)?;
        Ok(ExitStatus::Done)
    }
}
