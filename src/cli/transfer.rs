//! `export` and `import`: carrying a profile to another computer.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;

use super::importing::ImportFlags;
use super::output::{Failure, OrExplain, Outcome};
use super::{arguments::Common, data};
use crate::school::{export_to, import, profile_called};
use crate::tables::why_not_written;
use crate::text::say;

/// Save a profile, with all its play, in a file that `import` reads
#[derive(Args)]
pub struct Export {
    /// The file to write, such as mei.24profile
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Replace the file even if it is not an earlier export of this profile
    #[arg(long)]
    force: bool,
}

/// Merge in profiles from files or folders. Importing twice changes nothing
#[derive(Args)]
pub struct Import {
    /// A file that `export` wrote, or a folder of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Put those who are in no class into this one
    #[arg(long, value_name = "NAME")]
    class: Option<String>,
    #[command(flatten)]
    flags: ImportFlags,
}

impl Export {
    pub fn run(self, common: Common) -> Result<Outcome, Failure> {
        let (language, mut store) = (common.language(), data::open(&common)?);
        let profile = match &common.profile {
            Some(name) => profile_called(&mut store, name).or_explain(language)?,
            None => store.current_profile(),
        };
        let file = self.output.display().to_string();
        let hands = export_to(&mut store, &profile, &self.output, self.force).map_err(|error| {
            Failure::Because(match error.kind() {
                io::ErrorKind::AlreadyExists => say!(language, "cli-exists", file = file.as_str()),
                _ => say!(
                    language,
                    "worksheet-cannot-write",
                    file = file.as_str(),
                    cause = why_not_written(&error, language)
                ),
            })
        })?;
        data::vouch_for(&mut store, language)?;
        writeln!(
            io::stdout(),
            "{}",
            say!(language, "transfer-exported", name = profile.name, hands = hands, file = file)
        )?;
        Ok(Outcome::Done)
    }
}

impl Import {
    pub fn run(self, common: Common) -> Result<Outcome, Failure> {
        let (language, store) = (common.language(), &mut self.flags.open_store(&common)?);
        let class = self.class.map(|name| data::class_named(store, &name, language)).transpose()?;
        self.flags.run(
            &import::Import::of_profiles(&self.paths, class, language),
            None,
            store,
            language,
        )
    }
}
