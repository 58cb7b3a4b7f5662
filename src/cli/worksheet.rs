//! `worksheet`: a PDF with a different sheet for each pupil, and the answer keys.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::{Args, value_parser};
use serde::Serialize;

use super::importing::{read_document, tell_about};
use super::output::{ExitStatus, Failure, OutputFormat, tell, write_json};
use super::printing::{PrintFlags, failure};
use super::{common::Common, data, game::challenge_of, replies::ReplyFlags};
use crate::play::{Paper, lists::Meter};
use crate::rules::Hand;
use crate::school::import::{Named, names_for_sheets};
use crate::school::{Register, sets};
use crate::solver::Levels;
use crate::store::{SharedStore, Store, folded};
use crate::text::{Language, say};
use crate::worksheet::{
    Files, MOST_HANDS_EACH, MOST_PUPILS, Order, Recipient, Sheet, most_shared_by_neighbours,
};

const EXAMPLES: &str = "\
Examples:
  twentyfour worksheet --output class.pdf --pupils 30 -n 20
  twentyfour worksheet --output easy.pdf --level 1-2 --ops '+-' --paper letter
  twentyfour worksheet --output week3.pdf --keys keys.pdf --names class.csv --group A=1-2 --group B=3
  twentyfour worksheet --output facts.pdf --class 4B --weak-facts
  twentyfour worksheet --output round1.pdf --class 4B -n 20 --qualifier 20 --seed 7
  twentyfour worksheet --output mine.pdf --file hands.txt --lang zh-CN";

const USUAL_HANDS_EACH: usize = 10;

/// Make a PDF with a different sheet for each pupil, and answer keys
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Worksheet {
    /// How many hands on each sheet [default: 10; for one pupil, all the hands of --file]
    #[arg(short = 'n', long, value_name = "N", value_parser = value_parser!(u16).range(1..=MOST_HANDS_EACH as i64))]
    count: Option<u16>,
    /// How many different sheets, with no names on them
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=MOST_PUPILS as i64))]
    pupils: u16,
    /// A sheet for each pupil in this list, table or workbook
    #[arg(long, value_name = "PATH", group = "named", conflicts_with_all = ["pupils", "class"])]
    names: Option<PathBuf>,
    /// A sheet for each pupil of this class, under its rules, kept for marking
    #[arg(long, value_name = "NAME", group = "named", conflicts_with = "pupils")]
    class: Option<String>,
    /// The levels for one group, such as A=1-2; give it once for each group
    #[arg(long, value_name = "GROUP=LEVELS", value_parser = group_levels)]
    group: Vec<(String, Levels)>,
    /// Give each pupil of --class or --names hands that need their own weak facts, each hand with its own target
    #[arg(long, requires = "named")]
    weak_facts: bool,
    /// A qualifier: the same hands for everyone, to be done in this many minutes
    #[arg(long, value_name = "MINUTES", value_parser = value_parser!(u32).range(1..=i64::from(Paper::MOST_MINUTES)), conflicts_with_all = ["group", "weak_facts", "technique", "file"])]
    qualifier: Option<u32>,
    /// Give everyone the hands of this code, under its rules
    #[arg(long, value_name = "CODE", conflicts_with_all = ["qualifier", "count", "level", "seed", "group", "weak_facts", "technique", "file"])]
    challenge: Option<String>,
    /// Put the keys in this file, and not after the sheets
    #[arg(long, value_name = "KEYS.pdf")]
    keys: Option<PathBuf>,
    /// Text, or one JSON object a pupil
    #[arg(long, value_enum, default_value_t)]
    format: OutputFormat,
    #[command(flatten)]
    print: PrintFlags,
    #[command(flatten)]
    replies: ReplyFlags,
}

#[derive(Serialize)]
struct Printed<'a> {
    pupil: usize,
    hands: Vec<Hand>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<&'a str>,
    /// One for each hand.
    #[serde(skip_serializing_if = "Option::is_none")]
    targets: Option<Vec<i64>>,
}

fn group_levels(text: &str) -> Result<(String, Levels), &'static str> {
    let (group, levels) =
        text.rsplit_once('=').ok_or("write the group, = and its levels, such as A=1-2")?;
    Ok((folded(group.trim()), levels.parse()?))
}

impl Worksheet {
    pub fn run(self, common: Common) -> Result<ExitStatus, Failure> {
        let language = common.language();
        self.print.spare_inputs(self.names.as_deref(), self.keys.as_deref(), language)?;
        // Sheets with names are kept for marking, but a list alone does not start a data folder.
        let is_kept = self.class.is_some() || (self.names.is_some() && data::exists(&common));
        let mut store = if is_kept { data::open_to_change(&common)? } else { Store::in_memory() };
        let class = data::class_if_named(&mut store, self.class.as_deref(), language)?;
        let listed = match (&self.names, &class) {
            (Some(path), _) => self.named_in(path, &mut store, language)?,
            (_, Some(class)) => {
                let pupils = store.pupils(Some(&class.name)).into_iter();
                pupils.map(|pupil| (sets::recipient(&pupil, None), pupil.seat.group)).collect()
            }
            _ => vec![Default::default(); self.pupils.into()],
        };
        let rules = class.map(|class| class.rules).unwrap_or_default();
        let (order, outcome) = self.print.order(rules, language)?;
        let hands_each = self.hands_each(order.own_hands.as_deref(), listed.len());
        let pupils = self.with_levels(listed, language)?;
        let order = Order { hands_each, pupils, weak_facts: self.weak_facts, ..order };
        let order = match (&self.challenge, self.qualifier) {
            (Some(_), _) if self.print.has_rules() => {
                return Err(Failure::Because(say!(language, "challenge-has-own-rules")));
            }
            (Some(code), _) => order.of_same_hands(challenge_of(code, language)?),
            (None, Some(minutes)) => order.into_qualifier(minutes),
            (None, None) => order,
        };
        let files = Files {
            sheets: &self.print.output,
            keys: self.keys.as_deref(),
            overwrite: self.print.force,
        };
        let store = SharedStore::new(store);
        let saved = sets::save(&store, &order, files, &Meter::default(), jiff::Timestamp::now());
        let sheets = saved.map_err(|error| failure(error, language))?;
        if is_kept {
            data::vouch_for_saving(&mut store.lock(), language)?;
        }
        self.report(&order, &sheets)?;
        Ok(outcome)
    }

    /// Each with their group. `--sheet` and `--encoding` are the list's, unless there is a file of hands.
    fn named_in(
        &self,
        path: &Path,
        store: &mut Store,
        language: Language,
    ) -> Result<Vec<(Recipient, String)>, Failure> {
        let flags = Some(&self.print.file).filter(|flags| flags.path().is_none());
        let sheet = flags.and_then(|flags| flags.sheet.as_deref());
        let encoding = flags.and_then(|flags| flags.encoding);
        let replies = self.replies.replies(sheet, encoding, store, language)?;
        let document = read_document(path, language)?;
        let Named { plan, recipients } =
            names_for_sheets(&Register::read(store), &document, &replies, language)
                .map_err(Failure::Because)?;
        tell_about(&plan, true, language);
        if plan.is_settled() {
            Ok(recipients)
        } else {
            Err(Failure::Because(say!(language, "import-nothing-changed")))
        }
    }

    fn with_levels(
        &self,
        listed: Vec<(Recipient, String)>,
        language: Language,
    ) -> Result<Vec<Recipient>, Failure> {
        let is_empty = |asked: &String| listed.iter().all(|(_, group)| folded(group) != *asked);
        if let Some((group, _)) = self.group.iter().find(|(group, _)| is_empty(group)) {
            return Err(Failure::Because(say!(language, "cli-no-such-group", name = group)));
        }
        let with_levels = |(recipient, group): (Recipient, String)| {
            let asked = self.group.iter().rfind(|(asked, _)| *asked == folded(&group));
            Recipient { levels: asked.map(|(_, levels)| *levels), ..recipient }
        };
        Ok(listed.into_iter().map(with_levels).collect())
    }

    fn hands_each(&self, own_hands: Option<&[Hand]>, pupils: usize) -> usize {
        match (self.count, own_hands) {
            (Some(count), _) => count.into(),
            (None, Some(hands)) if pupils == 1 => hands.len().clamp(1, MOST_HANDS_EACH),
            (None, Some(hands)) => (hands.len() / 2).clamp(1, USUAL_HANDS_EACH),
            (None, None) => USUAL_HANDS_EACH,
        }
    }

    fn report(&self, order: &Order, sheets: &[Sheet]) -> io::Result<()> {
        let hands =
            |sheet: &Sheet| sheet.puzzles.iter().map(|puzzle| puzzle.hand).collect::<Vec<_>>();
        let different: BTreeSet<Hand> = sheets.iter().flat_map(hands).map(Hand::sorted).collect();
        if order.weak_facts {
            if let Some(note) = sets::note_on_ordinary(sheets, order.language) {
                tell(&note);
            }
        } else if let Some(challenge) = order.same_for_all {
            tell(&say!(order.language, "challenge-code", code = challenge.to_string()));
        } else if different.len() < sheets.len() * order.hands_each {
            tell(&say!(order.language, "cli-hands-shared", count = different.len()));
        }
        if let count @ 1.. = most_shared_by_neighbours(order, sheets) {
            tell(&say!(order.language, "worksheet-neighbours-share", count = count));
        }
        let mut out = io::stdout().lock();
        if self.format == OutputFormat::Json {
            for (pupil, sheet) in (1..).zip(sheets) {
                let name = Some(sheet.pupil.name.as_str()).filter(|name| !name.is_empty());
                let code = name.map(|_| sheet.code.as_str());
                let targets =
                    sheet.puzzles.iter().map(|puzzle| puzzle.rules(&order.rules).target());
                let targets = order.weak_facts.then(|| targets.collect());
                write_json(&mut out, &Printed { pupil, hands: hands(sheet), name, code, targets })?;
            }
            return Ok(());
        }
        let paper = order.same_for_all.and_then(|challenge| challenge.paper());
        let (file, seed) = (
            self.print.output.display().to_string(),
            paper.map_or(order.seed, |paper| paper.seed).to_string(),
        );
        let (language, pupils, each) = (order.language, sheets.len(), sheets[0].puzzles.len());
        let keys = self.keys.as_ref().unwrap_or(&self.print.output).display().to_string();
        let saved = say!(
            language,
            "cli-saved",
            file = file,
            keys = keys,
            pupils = pupils,
            hands = each,
            seed = seed
        );
        writeln!(out, "{saved}")
    }
}
