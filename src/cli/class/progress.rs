//! `class progress`: a PDF with a page for each pupil's parent.

use std::path::PathBuf;

use clap::Args;
use jiff::Timestamp;

use crate::cli::output::{ExitStatus, Failure, done};
use crate::cli::{common::Common, data, printing::failure};
use crate::play::lists::Meter;
use crate::school::{parents, pupils_to_report};
use crate::store::SharedStore;
use crate::text::say;
use crate::worksheet::{self, Files, PaperSize};

#[derive(Args)]
pub struct Progress {
    /// The PDF to write
    #[arg(short, long, value_name = "FILE.pdf")]
    output: PathBuf,
    /// Only this class
    #[arg(long, value_name = "NAME")]
    class: Option<String>,
    /// The size of the pages
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    paper: PaperSize,
    /// Replace the PDF if it is there already
    #[arg(long)]
    force: bool,
}

impl Progress {
    pub fn run(self, common: &Common) -> Result<ExitStatus, Failure> {
        let language = common.language();
        let explained = |error| failure(error, language);
        let files = Files { sheets: &self.output, keys: None, overwrite: self.force };
        worksheet::check_files(files, language).map_err(explained)?;
        let mut store = data::open(common)?;
        let class = data::class_if_named(&mut store, self.class.as_deref(), language)?;
        let pupils = pupils_to_report(&mut store, class.map(|class| class.name).as_deref());
        let store = SharedStore::new(store);
        let pages = parents::pages(&store, &pupils, language, &Meter::default(), Timestamp::now());
        let pages = pages.map_err(explained)?;
        data::vouch_for(&mut store.lock(), language)?;
        if pages.is_empty() {
            return Err(Failure::Because(say!(language, "parent-no-pupils")));
        }
        worksheet::print_for_parents(&pages, self.paper, language, files).map_err(explained)?;
        let file = self.output.display().to_string();
        done(&say!(language, "parent-saved", file = file, pages = pages.len()))
    }
}
