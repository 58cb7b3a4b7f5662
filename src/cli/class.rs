//! `class`: the Class page's powers, for a terminal.

mod certificates;
mod changes;
mod passwords;
mod progress;
mod set_work;
mod tables;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::{Args, Subcommand, value_parser};
use jiff::Timestamp;

use super::importing::{ImportFlags, read_document};
use super::output::{ExitStatus, Failure, OrExplain, done};
use super::{common::Common, data, rule_flags::DealingFlags};
use crate::room::{kept_matches, results_table};
use crate::school::import::{Import, Intake, Scope};
use crate::school::set_work::WorkGrid;
use crate::school::{Period, Register, Report, ReportTable, export_into, marks_table, sets};
use crate::store::{Deleted, Store};
use crate::text::{Language, say};
use changes::RegisterChange;
use progress::Progress;
use tables::TableFlags;

/// List pupils, see how they are doing, and mark their sheets
#[derive(Subcommand)]
pub enum ClassCommand {
    /// Make a profile for each name in a list, a table or a workbook. Pupils who are here are kept
    Import {
        #[command(flatten)]
        file: TableFile,
        /// The class to add them to, made if need be [default: the list's, or the last one worked with]
        #[arg(long, value_name = "NAME")]
        class: Option<String>,
        #[command(flatten)]
        flags: ImportFlags,
        #[command(flatten)]
        rules: DealingFlags,
    },
    /// One row a pupil: their level, how their hands ended, and what needs work
    Report {
        /// Only this class
        #[arg(long, value_name = "NAME")]
        class: Option<String>,
        /// Take the endings of hands, the marks and the trend from the last N weeks [default: all time]
        #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
        weeks: Option<u16>,
        #[command(flatten)]
        table_flags: TableFlags,
    },
    /// Make a PDF with one page a pupil, for a parent
    Progress(Progress),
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
        #[command(flatten)]
        flags: ImportFlags,
    },
    /// One row for each question of each kept sheet, with its mark
    Marks {
        #[command(flatten)]
        table_flags: TableFlags,
    },
    /// One row for each kept set of sheets, the latest first
    Sets {
        /// Only this class
        #[arg(long, value_name = "NAME")]
        class: Option<String>,
        #[command(flatten)]
        table_flags: TableFlags,
    },
    /// One row for each hand that each player played in a room
    Rooms {
        #[command(flatten)]
        table_flags: TableFlags,
    },
    /// Give a class, a group or a pupil a task with a date, on screen or on paper
    SetWork(set_work::SetWorkFlags),
    /// One row for each pupil's part of each piece of set work
    Work {
        /// Only this class
        #[arg(long, value_name = "NAME")]
        class: Option<String>,
        #[command(flatten)]
        table_flags: TableFlags,
    },
    /// Make a PDF of picture passwords for a class. Pupils then need them to play under their names
    Passwords(passwords::Passwords),
    /// Make a PDF of certificates for everyone who played in a match in the room
    Certificates(certificates::Certificates),
    /// Save the profile of each pupil of a class in a folder
    Export { class: String, folder: PathBuf },
    /// List the profiles that can be restored
    Deleted,
    #[command(flatten)]
    Change(RegisterChange),
}

#[derive(Args)]
pub struct TableFile {
    /// Text, CSV or a workbook (.xlsx, .xls, .ods); - is standard input
    #[arg(long, value_name = "PATH")]
    file: PathBuf,
    /// The sheet of a workbook, by name or number [default: the one with headings]
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
}

impl ClassCommand {
    pub fn run(self, common: Common) -> Result<ExitStatus, Failure> {
        let language = common.language();
        match self {
            Self::Import { file, class, flags, rules } => {
                let changes = rules.changes().or_explain(language)?;
                let document = read_document(&file.file, language)?;
                let store = &mut flags.open_store(&common)?;
                let model = if class.is_none() { store.current_class() } else { None };
                let rules = model.map(|class| class.rules).unwrap_or_default();
                let intake = Intake { class, rules, changes, ..Intake::default() };
                let import = Import::of_list(document, intake);
                flags.run(&import, file.sheet.as_deref(), store, language)
            }
            Self::Mark { file, class, set, flags } => {
                let document = read_document(&file.file, language)?;
                let store = &mut flags.open_store(&common)?;
                let class = data::class_if_named(store, class.as_deref(), language)?;
                let class = class.map(|class| class.name).unwrap_or_default();
                let set = set.map(|set| data::set_named(store, &set, language)).transpose()?;
                let import = Import::Answers(document, Scope { class, set });
                flags.run(&import, file.sheet.as_deref(), store, language)
            }
            Self::Report { class, weeks, table_flags } => print(&common, &table_flags, |store| {
                let class = data::class_if_named(store, class.as_deref(), language)?;
                let period = Period { now: Timestamp::now(), weeks };
                Ok(Report::read(store, class.map(|class| class.name).as_deref(), period).table())
            }),
            Self::Certificates(certificates) => certificates.run(&common),
            Self::Progress(progress) => progress.run(&common),
            Self::Marks { table_flags } => {
                print(&common, &table_flags, |store| Ok(marks_table(&store.sheets())))
            }
            Self::Sets { class, table_flags } => print(&common, &table_flags, |store| {
                let class = data::class_if_named(store, class.as_deref(), language)?;
                Ok(sets::table(&sets::list(store, class.map(|class| class.name).as_deref())))
            }),
            Self::Rooms { table_flags } => print(&common, &table_flags, |store| {
                Ok(results_table(kept_matches(store).iter().map(|(at, room)| (*at, room))))
            }),
            Self::SetWork(flags) => flags.run(&common),
            Self::Work { class, table_flags } => print(&common, &table_flags, |store| {
                let class = data::class_if_named(store, class.as_deref(), language)?;
                let pupils = store.pupils(class.map(|class| class.name).as_deref());
                Ok(WorkGrid::of(store, &pupils).table(language))
            }),
            Self::Passwords(passwords) => passwords.run(&common),
            Self::Export { class, folder } => {
                export(&mut data::open(&common)?, &class, &folder, language)
            }
            Self::Deleted => list_deleted(&mut data::open(&common)?, language),
            Self::Change(change) => change.run(&common),
        }
    }
}

fn print(
    common: &Common,
    table_flags: &TableFlags,
    read: impl FnOnce(&mut Store) -> Result<ReportTable, Failure>,
) -> Result<ExitStatus, Failure> {
    let store = &mut data::open(common)?;
    let table = read(store)?;
    data::vouch_for(store, common.language())?;
    table_flags.print(&table, common.language())
}

fn list_deleted(store: &mut Store, language: Language) -> Result<ExitStatus, Failure> {
    let now = Timestamp::now();
    let all = store.deleted_profiles(now);
    let register = Register::of(all.iter().map(Deleted::as_pupil));
    data::vouch_for(store, language)?;
    for (deleted, pupil) in all.iter().zip(register.all()) {
        let days = say!(language, "deleted-days-left", days = deleted.days_left(now));
        writeln!(io::stdout(), "{}\t{days}", register.distinct_name(pupil))?;
    }
    Ok(ExitStatus::Done)
}

fn export(
    store: &mut Store,
    class: &str,
    folder: &Path,
    language: Language,
) -> Result<ExitStatus, Failure> {
    let class = data::class_named(store, class, language)?;
    let pupils = store.pupils(Some(&class.name));
    let saved = std::fs::create_dir_all(folder).and_then(|()| {
        pupils.iter().try_for_each(|pupil| export_into(store, &pupil.profile, folder).map(drop))
    });
    data::vouch_for(store, language)?;
    saved.map_err(|error| Failure::not_written(folder, &error, language))?;
    let path = folder.display().to_string();
    done(&say!(language, "transfer-export-done", count = pupils.len(), path = path))
}
