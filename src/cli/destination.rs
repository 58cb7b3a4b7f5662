//! Where results go: standard output, or the file that `--output` names.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::Args;

use super::output::{Failure, TableFormat};
use crate::text::{Language, say};

#[derive(Args)]
pub struct OutputFlag {
    /// Write the results to this file, in UTF-8, and not to standard output
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
}

/// It must be flushed at the end.
pub enum Destination {
    Standard(io::Stdout),
    /// The file is made on first use, so that input which is refused leaves an older one as it was.
    File(PathBuf, Option<BufWriter<File>>),
}

impl OutputFlag {
    fn ends_in(&self, endings: &[&str]) -> bool {
        let ending = self.output.as_deref().and_then(Path::extension);
        ending.is_some_and(|ending| endings.iter().any(|it| ending.eq_ignore_ascii_case(it)))
    }

    pub fn format_by_name(&self) -> Option<TableFormat> {
        let json = self.ends_in(&["json", "jsonl"]).then_some(TableFormat::Json);
        json.or(self.ends_in(&["csv"]).then_some(TableFormat::Csv))
    }

    /// `input` is the file being read, which the results must not replace.
    pub fn open(&self, input: Option<&Path>, language: Language) -> Result<Destination, Failure> {
        let Some(path) = self.output.as_deref().filter(|&path| path != Path::new("-")) else {
            return Ok(Destination::Standard(io::stdout()));
        };
        if self.ends_in(&["xlsx", "xls", "ods"]) {
            return Err(Failure::Because(say!(language, "cli-output-is-workbook")));
        }
        let real = |path| fs::canonicalize(path).ok();
        if input.and_then(real).is_some_and(|input| Some(input) == real(path)) {
            return Err(Failure::Because(say!(
                language,
                "cli-output-is-input",
                file = path.display().to_string()
            )));
        }
        Ok(Destination::File(path.to_owned(), None))
    }
}

impl Destination {
    pub fn is_terminal(&self) -> bool {
        matches!(self, Self::Standard(out) if out.is_terminal())
    }

    fn writer(&mut self) -> io::Result<&mut dyn Write> {
        Ok(match self {
            Self::Standard(out) => out,
            Self::File(_, Some(file)) => file,
            Self::File(path, none) => {
                let name =
                    |error: io::Error| io::Error::other(format!("{}: {error}", path.display()));
                none.insert(BufWriter::new(File::create(&path).map_err(name)?))
            }
        })
    }
}

impl Write for Destination {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer()?.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer()?.flush()
    }
}
