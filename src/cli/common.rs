//! The flags that every subcommand takes.

use std::path::PathBuf;

use clap::Args;

use crate::store::default_folder;
use crate::text::Language;

#[derive(Args)]
#[command(next_help_heading = "Everywhere", next_display_order = 100)]
pub struct Common {
    /// The language of messages [default: the system's]
    #[arg(long, global = true, ignore_case = true)]
    pub lang: Option<Language>,
    /// Whose settings and progress to use; made on first use [default: the last used]
    #[arg(long, global = true, value_name = "NAME")]
    pub profile: Option<String>,
    /// Where profiles are kept [default: the system's data folder]
    #[arg(long, global = true, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    pub data_dir: Option<PathBuf>,
}

impl Common {
    pub fn language(&self) -> Language {
        self.lang.unwrap_or_else(Language::of_system)
    }

    pub fn folder(&self) -> Option<PathBuf> {
        self.data_dir.clone().or_else(default_folder)
    }
}
