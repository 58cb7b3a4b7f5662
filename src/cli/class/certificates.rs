//! `class certificates`: a PDF with a certificate for everyone who played in a match.

use std::path::PathBuf;

use clap::Args;

use crate::cli::output::{ExitStatus, Failure, done};
use crate::cli::{common::Common, data, printing::failure};
use crate::room::finished_match;
use crate::text::say;
use crate::worksheet::{self, Files, PaperSize};

#[derive(Args)]
pub struct Certificates {
    /// The PDF to write
    #[arg(short, long, value_name = "FILE.pdf")]
    output: PathBuf,
    /// The match, by its number in the exported results [default: the latest]
    #[arg(long = "match", value_name = "N")]
    number: Option<u32>,
    /// The size of the pages
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    paper: PaperSize,
    /// Replace the PDF if it is there already
    #[arg(long)]
    force: bool,
}

impl Certificates {
    pub fn run(self, common: &Common) -> Result<ExitStatus, Failure> {
        let language = common.language();
        let mut store = data::open(common)?;
        let found = finished_match(&mut store, self.number);
        data::vouch_for(&mut store, language)?;
        let (at, room) =
            found.ok_or_else(|| Failure::Because(say!(language, "certificates-no-match")))?;
        let certificates = room.certificates(at, language);
        let files = Files { sheets: &self.output, keys: None, overwrite: self.force };
        worksheet::print_certificates(&certificates, (self.paper, language), files)
            .map_err(|error| failure(error, language))?;
        let file = self.output.display().to_string();
        done(&say!(language, "certificates-saved", file = file, pages = certificates.len()))
    }
}
