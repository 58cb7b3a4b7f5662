//! `export` and `import`: carrying a profile to another computer.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;

use super::output::{Failure, Outcome, tell};
use super::{arguments::Common, data};
use crate::school::{export_to, import_from};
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
}

impl Export {
    pub fn run(self, common: Common) -> Result<Outcome, Failure> {
        let (language, mut store) = (common.language(), data::open(&common)?);
        let profile = match &common.profile {
            Some(name) => data::profile_named(&mut store, name, language)?,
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
        let (language, mut store) = (common.language(), data::open(&common)?);
        let class =
            self.class.map(|name| data::class_named(&mut store, &name, language)).transpose()?;
        let imported = import_from(&mut store, &self.paths, class.as_ref(), language);
        data::vouch_for_saving(&mut store, language)?;
        imported.complaints.iter().for_each(|complaint| tell(complaint));
        for (profile, hands) in imported.profiles {
            writeln!(
                io::stdout(),
                "{}",
                say!(language, "transfer-imported", name = profile.name, hands = hands)
            )?;
        }
        Ok(if imported.complaints.is_empty() { Outcome::Done } else { Outcome::BadInput })
    }
}
