//! How a command speaks and how it ends: formats, standard error and exit codes.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use serde::Serialize;

use crate::rules::Rules;
use crate::tables::why_not_written;
use crate::text::{Explain, Language, say};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum OutputFormat {
    #[default]
    Text,
    Json,
}

/// For a command whose results are also a table for a spreadsheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum TableFormat {
    #[default]
    Text,
    Json,
    Csv,
}

/// How a command that ran to its end went. The number is the exit code, and the greatest is the worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum ExitStatus {
    #[default]
    Done = 0,
    No = 1,
    BadInput = 2,
}

impl From<ExitStatus> for ExitCode {
    fn from(status: ExitStatus) -> Self {
        Self::from(status as u8)
    }
}

/// Why a command stopped early.
#[derive(Debug)]
pub enum Failure {
    /// The cause, in the user's language.
    Because(String),
    /// Standard output could not be written.
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl Failure {
    pub fn not_written(path: &Path, error: &io::Error, language: Language) -> Self {
        let file = path.display().to_string();
        let cause = why_not_written(error, language);
        Self::Because(say!(language, "worksheet-cannot-write", file = file, cause = cause))
    }

    pub fn report(self, language: Language) -> ExitStatus {
        match self {
            // The reader, such as `head`, has all that it wants.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitStatus::Done;
            }
            Self::Output(error) => {
                tell(&say!(language, "cli-cannot-write", cause = error.to_string()))
            }
            Self::Because(cause) => tell(&cause),
        }
        ExitStatus::BadInput
    }
}

pub trait OrExplain<T> {
    /// Turns an error into a failure that explains it.
    fn or_explain(self, language: Language) -> Result<T, Failure>;
}

impl<T, E: Explain> OrExplain<T> for Result<T, E> {
    fn or_explain(self, language: Language) -> Result<T, Failure> {
        self.map_err(|error| Failure::Because(error.explain(language)))
    }
}

/// Ends a command with the line that says what it did.
pub fn done(message: &str) -> Result<ExitStatus, Failure> {
    writeln!(io::stdout(), "{message}")?;
    Ok(ExitStatus::Done)
}

/// Writes a line to standard error. If that is closed too, there is nobody left to tell.
pub fn tell(message: &str) {
    // A message may quote a file, whose control characters must not reach the terminal.
    let line = format!("twentyfour: {}\n", message.replace(char::is_control, "\u{FFFD}"));
    let _ = io::stderr().write_all(line.as_bytes());
}

/// The target, for JSON that has no field for it while it is the usual one.
pub fn unusual_target(rules: &Rules) -> Option<i64> {
    Some(rules.target()).filter(|&target| target != Rules::default().target())
}

/// Writes one JSON object on a line of its own.
pub fn write_json(out: &mut impl Write, object: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, object)?;
    writeln!(out)
}
