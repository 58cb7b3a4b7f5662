//! `export` and `import`: carrying a profile to another computer.

use std::io::ErrorKind;
use std::path::PathBuf;

use clap::Args;

use super::importing::ImportFlags;
use super::output::{ExitStatus, Failure, OrExplain, done};
use super::{common::Common, data};
use crate::school::import::Import;
use crate::school::{export_to, profile_called};
use crate::text::say;

/// Save a profile, with all its play, in a file that `import` reads
#[derive(Args)]
pub struct ExportProfile {
    /// The file to write, such as mei.24profile
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Replace the file even if it is not an earlier export of this profile
    #[arg(long)]
    force: bool,
}

/// Merge in profiles from files or folders. Importing twice changes nothing
#[derive(Args)]
pub struct ImportProfiles {
    /// A file that `export` wrote, or a folder of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Put those who are in no class into this one
    #[arg(long, value_name = "NAME")]
    class: Option<String>,
    #[command(flatten)]
    flags: ImportFlags,
}

impl ExportProfile {
    pub fn run(self, common: Common) -> Result<ExitStatus, Failure> {
        let language = common.language();
        let mut store = data::open(&common)?;
        let profile = match &common.profile {
            Some(name) => profile_called(&mut store, name).or_explain(language)?,
            None => store.current_profile(),
        };
        let file = self.output.display().to_string();
        let saved = export_to(&mut store, &profile, &self.output, self.force);
        let hands = saved.map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => {
                Failure::Because(say!(language, "cli-exists", file = &file))
            }
            _ => Failure::not_written(&self.output, &error, language),
        })?;
        data::vouch_for(&mut store, language)?;
        done(&say!(language, "transfer-exported", name = profile.name, hands = hands, file = file))
    }
}

impl ImportProfiles {
    pub fn run(self, common: Common) -> Result<ExitStatus, Failure> {
        let language = common.language();
        let store = &mut self.flags.open_store(&common)?;
        let class = data::class_if_named(store, self.class.as_deref(), language)?;
        let import = Import::of_profiles(&self.paths, class, language);
        self.flags.run(&import, None, store, language)
    }
}
