//! `stats`: a profile's totals, or each hand it played.

mod history;
mod totals;

use std::io::{self, BufWriter, Write};

use clap::Args;

use super::arguments::Common;
use super::output::{Failure, OrExplain, Outcome, tell};
use super::rule_flags::DealingFlags;
use crate::store::{Notice, Store, default_folder};
use crate::text::{Explain, Language, say};
use totals::Totals;

const EXAMPLES: &str = "\
Examples:
  twentyfour stats
  twentyfour stats --profile Mei --range 1-13 --format json
  twentyfour stats --history --format csv > history.csv";

/// Show a profile's totals, or each hand it played
///
/// The totals and the history cover all rules. Bests, the rating and the tallies go by the
/// profile's own rules, with any that are given here laid over them.
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Stats {
    /// List every hand played, oldest first
    #[arg(long, required_if_eq("format", "csv"))]
    history: bool,
    /// Text, one JSON object a line, or with --history a table for a spreadsheet
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    rules: DealingFlags,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Csv,
}

impl Stats {
    pub fn run(self, common: Common) -> Result<Outcome, Failure> {
        let language = common.language();
        let changes = self.rules.changes().or_explain(language)?;
        let folder = common.data_dir.or_else(default_folder);
        let mut store = Store::open(folder.as_deref());
        let profile = match &common.profile {
            Some(name) => store.profile_named(name),
            None => Ok(store.current_profile()),
        };
        // Trouble is told before anything else can fail, for it is told only once.
        vouch_for(&mut store, language)?;
        let profile = profile.or_explain(language)?;
        let rules = store.settings(&profile).rules;
        let history = self.history.then(|| store.history(&profile));
        vouch_for(&mut store, language)?;
        let rules = changes.try_over(rules).or_explain(language)?;

        let mut out = BufWriter::new(io::stdout().lock());
        if let Some(records) = history {
            match self.format {
                Format::Text => history::write_text(&mut out, &profile, &records, language)?,
                Format::Json => history::write_json_lines(&mut out, &profile, &records)?,
                Format::Csv => history::write_csv(&mut out, &profile, &records)?,
            }
        } else {
            let totals = Totals::read(&mut store, profile, rules);
            vouch_for(&mut store, language)?;
            match self.format {
                Format::Json => totals.write_json(&mut out)?,
                Format::Text | Format::Csv => totals.write_text(&mut out, language)?,
            }
        }
        out.flush()?;
        Ok(Outcome::Done)
    }
}

/// Fails unless what has been read is what was saved: zeros in its place would mislead.
fn vouch_for(store: &mut Store, language: Language) -> Result<(), Failure> {
    match store.take_notice() {
        None => Ok(()),
        Some(Notice::NotSaving(_)) if store.shows_saved_progress() => Ok(()),
        Some(notice @ Notice::NotSaving(_)) => {
            tell(&notice.explain(language));
            Err(Failure::Because(say!(language, "store-stats-unreadable")))
        }
        Some(notice) => Err(Failure::Because(notice.explain(language))),
    }
}
