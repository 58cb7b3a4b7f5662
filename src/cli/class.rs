//! `class`: the Class page's powers, for a terminal.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use indexmap::IndexMap;
use jiff::Timestamp;
use unicode_width::UnicodeWidthStr;

use super::destination::OutputFlag;
use super::output::{Failure, OrExplain, Outcome, TableFormat, tell, write_json};
use super::{arguments::Common, data, rule_flags::DealingFlags};
use crate::play::{CARDS_ON_THE_TABLE, Dealer, Settings};
use crate::room::{kept_rooms, results_table};
use crate::school::{
    Report, Scope, Table, class_for, enrol, export_into, mark_table, marks_table, tidied,
};
use crate::store::{Deleted, Preference, Store, folded, tidy};
use crate::tables::{Grid, Roster, read_answers};
use crate::text::{Language, say};

/// List pupils, see how they are doing, and mark their sheets
#[derive(Subcommand)]
pub enum Class {
    /// Make a profile for each name in a list, a table or a workbook. Names that exist are kept
    Import {
        #[command(flatten)]
        file: TableFile,
        /// The class to add them to, made if need be [default: the last one worked with]
        #[arg(long, value_name = "NAME")]
        class: Option<String>,
        #[command(flatten)]
        rules: DealingFlags,
    },
    /// One row a pupil: what they have played, their rating, and what needs work
    Report {
        /// Only this class
        #[arg(long, value_name = "NAME")]
        class: Option<String>,
        #[command(flatten)]
        printing: Printing,
    },
    /// Mark a table of answers to sheets made with `worksheet --class` or in the game, and keep the marks
    Mark {
        #[command(flatten)]
        file: TableFile,
        /// The class that the names are of, where several have a pupil of one name
        #[arg(long, value_name = "NAME")]
        class: Option<String>,
        /// The set that names refer to: the part of a sheet's code before the hyphen [default: each pupil's latest]
        #[arg(long, value_name = "CODE")]
        set: Option<String>,
    },
    /// One row for each question of each kept sheet, with its mark
    Marks {
        #[command(flatten)]
        printing: Printing,
    },
    /// One row for each hand that each player played in a room
    Rooms {
        #[command(flatten)]
        printing: Printing,
    },
    /// Save the profile of each pupil of a class in a folder
    Export { class: String, folder: PathBuf },
    /// Give a class another name
    Rename { class: String, new_name: String },
    /// Delete a class. Its pupils keep their profiles
    Disband { class: String },
    /// Take a pupil out of their class. They keep their profile
    Remove { name: String },
    /// List the profiles that can be restored
    Deleted,
    /// Delete a profile. It can be restored for 30 days
    Delete { name: String },
    /// Bring back a profile that was deleted in the last 30 days
    Restore { name: String },
    /// Remove the teacher's PIN
    ClearPin,
}

#[derive(Args)]
pub struct TableFile {
    /// Text, CSV or a workbook (.xlsx, .xls, .ods); - is standard input
    #[arg(long, value_name = "PATH")]
    file: PathBuf,
    /// The sheet of a workbook, by name or number [default: the first]
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
}

#[derive(Args)]
pub struct Printing {
    /// Text, one JSON object a line, or a table for a spreadsheet [default: text, or what the name of --output ends in]
    #[arg(long, value_enum)]
    format: Option<TableFormat>,
    #[command(flatten)]
    output: OutputFlag,
}

fn read_grid(path: &Path, sheet: Option<String>, language: Language) -> Result<Grid, Failure> {
    match path == Path::new("-") {
        true => {
            Grid::read(say!(language, "cli-standard-input"), Box::new(io::stdin()), sheet, language)
        }
        false => Grid::open(path, sheet, language),
    }
    .or_explain(language)
}

pub fn read_roster(
    path: &Path,
    sheet: Option<String>,
    language: Language,
) -> Result<Roster, Failure> {
    let roster = Roster::of(&read_grid(path, sheet, language)?, language).or_explain(language)?;
    tidied(roster, language).map_err(Failure::Because)
}

impl Class {
    pub fn run(self, common: Common) -> Result<Outcome, Failure> {
        let (language, store) = (common.language(), &mut data::open(&common)?);
        let mut outcome = Outcome::Done;
        let done = match self {
            Self::Report { class, printing } => {
                let class =
                    class.map(|name| data::class_named(store, &name, language)).transpose()?;
                let table = Report::read(store, class.as_ref().map(|it| it.name.as_str())).table();
                return data::vouch_for(store, language)
                    .and_then(|()| printing.print(&table, language));
            }
            Self::Marks { printing } => {
                let table = marks_table(&store.sheets());
                return data::vouch_for(store, language)
                    .and_then(|()| printing.print(&table, language));
            }
            Self::Rooms { printing } => {
                let rooms = kept_rooms(store);
                let table = results_table(rooms.iter().map(|(at, room)| (*at, room)));
                return data::vouch_for(store, language)
                    .and_then(|()| printing.print(&table, language));
            }
            Self::Import { file, class, rules } => import(store, file, class, &rules, language)?,
            Self::Mark { file, class, set } => {
                let class =
                    class.map(|name| data::class_named(store, &name, language)).transpose()?;
                let answers = read_answers(&read_grid(&file.file, file.sheet, language)?, language)
                    .or_explain(language)?;
                let scope = Scope {
                    class: class.map(|it| it.name).unwrap_or_default(),
                    saved_at: set.map(|set| saved_at(store, &set, language)).transpose()?,
                };
                let marking = mark_table(store, &answers, &scope, language);
                marking.complaints.iter().for_each(|complaint| tell(complaint));
                outcome = if marking.complaints.is_empty() { outcome } else { Outcome::BadInput };
                let totals = marking.sheets.iter().map(|it| {
                    format!("{}\t{}\t{}/{}\n", it.code, it.name, it.score().0, it.score().1)
                });
                totals.collect::<String>() + &marking.summary(language)
            }
            Self::Export { class, folder } => export(store, &class, &folder, language)?,
            Self::Rename { class, new_name } => {
                let class = data::class_named(store, &class, language)?;
                say!(
                    language,
                    "class-renamed",
                    name = store.rename_class(&class, &new_name).or_explain(language)?.name
                )
            }
            Self::Disband { class } => {
                let class = data::class_named(store, &class, language)?;
                store.delete_class(&class);
                say!(language, "class-disbanded", name = class.name)
            }
            Self::Remove { name } => {
                let profile = data::profile_named(store, &name, language)?;
                store.seat(&profile, None);
                say!(language, "class-removed", name = profile.name)
            }
            Self::Deleted => {
                let now = Timestamp::now();
                let line = |it: Deleted| {
                    format!(
                        "{}\t{}\n",
                        it.profile.name,
                        say!(language, "deleted-days-left", days = it.days_left(now))
                    )
                };
                let lines: String = store.deleted_profiles(now).into_iter().map(line).collect();
                data::vouch_for(store, language)?;
                return Ok(write!(io::stdout(), "{lines}").map(|()| Outcome::Done)?);
            }
            Self::Delete { name } => {
                let profile = data::profile_named(store, &name, language)?;
                store.delete_profile(&profile);
                say!(language, "class-deleted", name = profile.name)
            }
            Self::Restore { name } => {
                let deleted = store
                    .deleted_profiles(Timestamp::now())
                    .into_iter()
                    .find(|it| folded(&it.profile.name) == folded(name.trim()));
                let restored = deleted.and_then(|deleted| store.restore(&deleted));
                say!(
                    language,
                    "class-restored",
                    name = restored
                        .ok_or_else(|| Failure::Because(say!(
                            language,
                            "cli-not-deleted",
                            name = name
                        )))?
                        .name
                )
            }
            Self::ClearPin => {
                store.prefer(Preference::Pin, None);
                say!(language, "pin-cleared")
            }
        };
        data::vouch_for_saving(store, language)?;
        writeln!(io::stdout(), "{done}")?;
        Ok(outcome)
    }
}

fn saved_at(store: &mut Store, set: &str, language: Language) -> Result<Timestamp, Failure> {
    let sheet = store.sheets().into_iter().find(|it| it.set().eq_ignore_ascii_case(set.trim()));
    let missing = || Failure::Because(say!(language, "marking-no-such-sheet", sheet = set));
    sheet.map(|it| it.at).ok_or_else(missing)
}

fn import(
    store: &mut Store,
    file: TableFile,
    class: Option<String>,
    flags: &DealingFlags,
    language: Language,
) -> Result<String, Failure> {
    let mut roster = read_roster(&file.file, file.sheet, language)?;
    let existing = match &class {
        Some(name) => store.class_named(name),
        None => store.current_class(),
    };
    let base = existing.as_ref().map(|it| it.rules).unwrap_or_default();
    let rules = flags.changes().and_then(|changes| changes.try_over(base)).or_explain(language)?;
    if !CARDS_ON_THE_TABLE.contains(&rules.cards()) {
        return Err(Failure::Because(say!(language, "cli-game-cards", count = rules.cards())));
    }
    Dealer::new(rules, 0).or_explain(language)?;
    if let Some(name) = class {
        let name = tidy(&name).or_explain(language)?;
        roster.pupils.iter_mut().for_each(|pupil| pupil.class.clone_from(&name));
    }
    let class = class_for(store, &roster, rules, language).or_explain(language)?;
    let rules =
        flags.changes().and_then(|changes| changes.try_over(class.rules)).or_explain(language)?;
    let followers = store.followers_of(&class);
    store.set_class_rules(&class, rules, &followers);
    let enrolment = enrol(
        store,
        &roster,
        &crate::store::Class { rules, ..class },
        &Settings::default(),
        language,
    );
    enrolment.notes.iter().for_each(|note| tell(note));
    Ok(enrolment.summary(language))
}

fn export(
    store: &mut Store,
    class: &str,
    folder: &Path,
    language: Language,
) -> Result<String, Failure> {
    let class = data::class_named(store, class, language)?;
    let (pupils, path) = (store.pupils(Some(&class.name)), folder.display().to_string());
    std::fs::create_dir_all(folder)
        .and_then(|()| {
            pupils.iter().try_for_each(|it| export_into(store, &it.profile, folder).map(drop))
        })
        .map_err(|error| {
            Failure::Because(say!(
                language,
                "worksheet-cannot-write",
                file = path.as_str(),
                cause = error.to_string()
            ))
        })?;
    Ok(say!(language, "transfer-export-done", count = pupils.len(), path = path))
}

impl Printing {
    fn print(&self, table: &Table, language: Language) -> Result<Outcome, Failure> {
        let mut out = self.output.open(None, language)?;
        match self.format.or(self.output.format_by_name()).unwrap_or_default() {
            TableFormat::Csv => out.write_all(&table.csv())?,
            TableFormat::Json => {
                for row in &table.rows {
                    write_json(
                        &mut out,
                        &table.columns.iter().zip(row).collect::<IndexMap<_, _>>(),
                    )?;
                }
            }
            TableFormat::Text => {
                let header = table.columns.iter().map(|&name| name.into()).collect();
                let rows: Vec<Vec<String>> = [header].into_iter().chain(table.words()).collect();
                let width =
                    |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
                let widths: Vec<_> = (0..table.columns.len()).map(width).collect();
                for row in &rows {
                    let cells = row.iter().zip(&widths).map(|(cell, width)| {
                        format!("{cell}{}", " ".repeat(width + 2 - cell.width()))
                    });
                    writeln!(
                        out,
                        "{}",
                        cells.collect::<String>().replace(char::is_control, " ").trim_end()
                    )?;
                }
            }
        }
        out.finish()?;
        Ok(Outcome::Done)
    }
}
