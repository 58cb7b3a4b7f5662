//! `class passwords`: picture passwords for a class, as cards to cut out.

use std::{io, path::PathBuf};

use clap::Args;
use serde_json::json;

use crate::cli::output::{ExitStatus, Failure, OutputFormat, done, write_json};
use crate::cli::{common::Common, data, printing::failure};
use crate::school::passwords;
use crate::text::say;
use crate::worksheet::{Files, PaperSize};

#[derive(Args)]
pub struct Passwords {
    #[arg(long, value_name = "NAME")]
    class: String,
    /// The PDF to write
    #[arg(short, long, value_name = "FILE.pdf", required_unless_present = "remove")]
    output: Option<PathBuf>,
    /// Do without passwords again. Printing after that makes new ones
    #[arg(long, conflicts_with = "output")]
    remove: bool,
    /// The size of the pages
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    paper: PaperSize,
    /// Replace the PDF if it is there already
    #[arg(long)]
    force: bool,
    /// With json, also print each pupil's pictures
    #[arg(long, value_enum, default_value_t)]
    format: OutputFormat,
}

impl Passwords {
    pub fn run(self, common: &Common) -> Result<ExitStatus, Failure> {
        let language = common.language();
        let store = &mut data::open_to_change(common)?;
        let class = data::class_named(store, &self.class, language)?.name;
        let Some(path) = &self.output else {
            passwords::remove_all(store, &class);
            data::vouch_for_saving(store, language)?;
            return done(&say!(language, "passwords-removed"));
        };
        if store.pupils(Some(&class)).is_empty() {
            return Err(Failure::Because(say!(language, "parent-no-pupils")));
        }
        let files = Files { sheets: path, keys: None, overwrite: self.force };
        let cards = passwords::print(store, &class, (self.paper, language), files);
        let cards = cards.map_err(|error| failure(error, language))?;
        data::vouch_for_saving(store, language)?;
        if self.format == OutputFormat::Text {
            let file = path.display().to_string();
            return done(&say!(language, "passwords-saved", file = file, count = cards.len()));
        }
        for card in cards {
            write_json(
                &mut io::stdout(),
                &json!({"name": card.name, "pictures": card.password.pictures()}),
            )?;
        }
        Ok(ExitStatus::Done)
    }
}
