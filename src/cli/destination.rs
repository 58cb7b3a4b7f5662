//! Where results go: standard output, or the file that `--output` names.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use same_file::Handle;

use super::output::{ExitStatus, Failure, TableFormat};
use crate::tables::{WholeFile, why_not_written};
use crate::text::{Language, say};

#[derive(Args)]
pub struct OutputFlag {
    /// Write the results to this file, in UTF-8, and not to standard output
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
}

/// It is buffered, and must be [finished](Self::finish).
pub enum Destination {
    Standard(BufWriter<io::Stdout>),
    File { file: WholeFile, path: PathBuf, is_empty: bool },
}

impl OutputFlag {
    fn ends_in(&self, endings: &[&str]) -> bool {
        let ending = self.output.as_deref().and_then(Path::extension);
        ending.is_some_and(|ending| endings.iter().any(|known| ending.eq_ignore_ascii_case(known)))
    }

    pub fn format_by_name(&self) -> Option<TableFormat> {
        let json = self.ends_in(&["json", "jsonl"]).then_some(TableFormat::Json);
        json.or(self.ends_in(&["csv"]).then_some(TableFormat::Csv))
    }

    /// `input` is the file being read, or `-` for standard input, which the results must not replace.
    pub fn open(&self, input: Option<&Path>, language: Language) -> Result<Destination, Failure> {
        let Some(path) = self.output.as_deref().filter(|&path| path != Path::new("-")) else {
            return Ok(Destination::Standard(BufWriter::new(io::stdout())));
        };
        if self.ends_in(&["xlsx", "xls", "ods"]) {
            return Err(Failure::Because(say!(language, "cli-output-is-workbook")));
        }
        refuse_to_replace(input, path, language)?;
        let file = WholeFile::create(path, true).map_err(|error| {
            let cause = format!("{}: {}", path.display(), why_not_written(&error, language));
            Failure::Because(say!(language, "cli-cannot-write", cause = cause))
        })?;
        Ok(Destination::File { file, path: path.to_owned(), is_empty: true })
    }
}

/// Fails if `output` is `input` by any name. An `input` of `-` is standard input.
pub fn refuse_to_replace(
    input: Option<&Path>,
    output: &Path,
    language: Language,
) -> Result<(), Failure> {
    // To open a named pipe would wait for its other end.
    let handle = |path: &Path| if path.is_file() { Handle::from_path(path).ok() } else { None };
    let read = match input {
        Some(path) if path == Path::new("-") => Handle::stdin().ok(),
        Some(path) => handle(path),
        None => None,
    };
    if read.is_some() && read == handle(output) {
        let file = output.display().to_string();
        return Err(Failure::Because(say!(language, "cli-output-is-input", file = file)));
    }
    Ok(())
}

impl Destination {
    pub fn is_terminal(&self) -> bool {
        matches!(self, Self::Standard(out) if out.get_ref().is_terminal())
    }

    /// Puts the results in place. Without this, an older file stays as it was.
    pub fn finish(self) -> io::Result<()> {
        match self {
            Self::Standard(mut out) => out.flush(),
            Self::File { file, path, .. } => file.finish().map_err(|error| naming(&path, error)),
        }
    }

    /// The same, unless the input was so bad that there are no results.
    pub fn finish_after(self, status: ExitStatus) -> Result<ExitStatus, Failure> {
        let is_empty = matches!(self, Self::File { is_empty: true, .. });
        if !(is_empty && status == ExitStatus::BadInput) {
            self.finish()?;
        }
        Ok(status)
    }
}

impl Write for Destination {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::Standard(out) => out.write(bytes),
            Self::File { file, path, is_empty } => {
                *is_empty &= bytes.is_empty();
                file.write(bytes).map_err(|error| naming(path, error))
            }
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self {
            Self::Standard(out) => out.flush(),
            Self::File { file, path, .. } => file.flush().map_err(|error| naming(path, error)),
        }
    }
}

fn naming(path: &Path, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}
