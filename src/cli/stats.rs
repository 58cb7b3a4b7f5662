//! `stats`: a profile's totals, each hand it played, or each fact it was asked.

mod facts;
mod history;
mod misnamed;
mod totals;

use clap::{ArgGroup, Args};

use super::common::Common;
use super::data::vouch_for;
use super::destination::OutputFlag;
use super::output::{ExitStatus, Failure, OrExplain, TableFormat, tell};
use super::rule_flags::DealingFlags;
use crate::school::profile_called;
use crate::store::Store;
use crate::text::{Language, say};
use totals::ProfileTotals;

const EXAMPLES: &str = "\
Examples:
  twentyfour stats
  twentyfour stats --profile Mei --range 1-13 --format json
  twentyfour stats --history --format csv --output history.csv
  twentyfour stats --facts --profile Mei";

/// Show a profile's totals, each hand it played, or each fact it was asked
///
/// The totals, the history and the facts cover all rules. Bests, the rating and the tallies go by
/// the profile's own rules, with any that are given here laid over them.
#[derive(Args)]
#[command(after_help = EXAMPLES, group = ArgGroup::new("list"))]
pub struct Stats {
    /// List every hand played, oldest first
    #[arg(long, group = "list")]
    history: bool,
    /// List every number fact that was said in play or written on a marked sheet
    #[arg(long, group = "list")]
    facts: bool,
    /// Text, one JSON object a line, or with --history or --facts a table for a spreadsheet
    #[arg(long, value_enum, default_value_t, requires_if("csv", "list"))]
    format: TableFormat,
    #[command(flatten)]
    output: OutputFlag,
    #[command(flatten)]
    rules: DealingFlags,
}

impl Stats {
    pub fn run(self, common: Common) -> Result<ExitStatus, Failure> {
        let language = common.language();
        let changes = self.rules.changes().or_explain(language)?;
        let new_folder =
            common.data_dir.as_deref().and_then(|path| misnamed::folder(path, language));
        let mut store = Store::open_for_command(common.folder().as_deref());
        let known = store.profiles();
        let profile = match &common.profile {
            Some(name) => {
                profile_called(&mut store, name).or_else(|error| error.or_make(&mut store))
            }
            None => Ok(store.current_profile()),
        };
        // Trouble is told before anything else can fail, for it is told only once.
        vouch_for(&mut store, language)?;
        let profile = profile.or_explain(language)?;
        let new_profile =
            common.profile.and_then(|_| misnamed::profile(&profile, &known, language));
        if let Some(note) = new_folder.or(new_profile) {
            tell(&note);
        }
        let rules = store.settings(&profile).rules;
        let history = self.history.then(|| store.history(&profile));
        let said = self.facts.then(|| store.said(&profile));
        vouch_for(&mut store, language)?;
        let rules = changes.try_over(rules).or_explain(language)?;

        let mut out = self.output.open(None, language)?;
        if let Some(records) = history {
            match self.format {
                TableFormat::Text => history::write_text(&mut out, &profile, &records, language)?,
                TableFormat::Json => history::write_json_lines(&mut out, &profile, &records)?,
                TableFormat::Csv => history::write_csv(&mut out, &profile, &records)?,
            }
        } else if let Some(said) = said {
            facts::write(&mut out, &profile, &said, self.format, language)?;
        } else {
            let totals = ProfileTotals::read(&mut store, profile, rules);
            vouch_for(&mut store, language)?;
            match self.format {
                TableFormat::Json => totals.write_json(&mut out)?,
                TableFormat::Text | TableFormat::Csv => totals.write_text(&mut out, language)?,
            }
        }
        out.finish()?;
        Ok(ExitStatus::Done)
    }
}

fn hundredths(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}

fn with_median(tally: String, seconds: Option<f64>, language: Language) -> String {
    let Some(seconds) = seconds else { return tally };
    say!(language, "store-stats-median", tally = tally, seconds = format!("{seconds:.1}"))
}
