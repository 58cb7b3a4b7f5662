//! A teacher's changes to the register, each of which leaves a step that undoes it.

use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use super::merging::{self, Merger};
use super::records::json;
use super::school::SchoolChange;
use super::{Entry, KeptSheet, Profile, Reseating, Store, profiles, sheets};
use crate::play::Settings;

const MOST_STEPS: u32 = 20;

/// What the teacher did. It is stored: a variant keeps its name and meaning.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Deed {
    Import,
    Move,
    Regroup,
    Renumber,
    Remove,
    Merge,
    NewYear,
    Rename,
    Disband,
    DeleteSet,
}

pub enum Undoable {
    /// The newcomers get their profiles first.
    Reseat {
        deed: Deed,
        newcomers: Vec<(Profile, Settings)>,
        reseating: Reseating,
    },
    Merge {
        kept: i64,
        other: i64,
    },
    DeleteSet(String),
}

/// It holds no name but inside `reverse`, so that erasing a pupil has one place to look.
#[derive(Serialize, Deserialize)]
struct Step {
    deed: Deed,
    profiles: Vec<i64>,
    reverse: Reverse,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Reverse {
    Reseat { reseating: Reseating, newcomers: Vec<i64> },
    Part(Box<Merger>),
    KeepSheets(Vec<KeptSheet>),
}

impl Undoable {
    pub(super) fn apply(&self, db: &Connection) -> rusqlite::Result<()> {
        let step = match self {
            Self::Reseat { deed, newcomers, reseating } => {
                for (profile, settings) in newcomers {
                    profiles::make(db, profile)?;
                    profiles::save_settings(db, profile.id, &json(settings))?;
                }
                let reseating = reseating.apply(db)?;
                let profiles = reseating.placements.iter().map(|placed| placed.profile).collect();
                let newcomers = newcomers.iter().map(|(profile, _)| profile.id).collect();
                Step { deed: *deed, profiles, reverse: Reverse::Reseat { reseating, newcomers } }
            }
            &Self::Merge { kept, other } => {
                let Some(merger) = merging::merge(db, kept, other)? else { return Ok(()) };
                let reverse = Reverse::Part(Box::new(merger));
                Step { deed: Deed::Merge, profiles: vec![kept], reverse }
            }
            Self::DeleteSet(set) => {
                let sheets = sheets::take_set(db, set)?;
                let profiles = sheets.iter().filter_map(|sheet| sheet.profile).collect();
                Step { deed: Deed::DeleteSet, profiles, reverse: Reverse::KeepSheets(sheets) }
            }
        };
        db.execute("INSERT INTO undo_steps (step) VALUES (?1)", [json(&step)])?;
        let trim =
            "DELETE FROM undo_steps WHERE number <= (SELECT max(number) FROM undo_steps) - ?1";
        db.execute(trim, [MOST_STEPS]).map(drop)
    }
}

/// With their numbers, the latest first.
fn steps(db: &Connection, most: u32) -> rusqlite::Result<Vec<(i64, Step)>> {
    let mut query =
        db.prepare("SELECT number, step FROM undo_steps ORDER BY number DESC LIMIT ?1")?;
    let rows = query.query_map([most], |row| Ok((row.get(0)?, row.get::<_, String>(1)?)))?;
    let rows: Vec<(i64, String)> = rows.collect::<Result<_, _>>()?;
    let read = |(number, text): (i64, String)| Some((number, serde_json::from_str(&text).ok()?));
    Ok(rows.into_iter().filter_map(read).collect())
}

pub fn undo(db: &Connection) -> rusqlite::Result<()> {
    let Some((number, step)) = steps(db, 1)?.pop() else { return Ok(()) };
    match step.reverse {
        Reverse::Reseat { reseating, newcomers } => {
            reseating.apply(db)?;
            newcomers.into_iter().try_for_each(|newcomer| dismiss(db, newcomer))?;
        }
        Reverse::Part(merger) => merger.part(db)?,
        Reverse::KeepSheets(sheets) => {
            sheets.iter().try_for_each(|sheet| sheets::keep(db, sheet))?
        }
    }
    db.execute("DELETE FROM undo_steps WHERE number = ?1", [number]).map(drop)
}

/// A newcomer who has hands or sheets by now keeps them, as a leaver. Any other leaves no trace.
fn dismiss(db: &Connection, newcomer: i64) -> rusqlite::Result<()> {
    let unused = "DELETE FROM profiles WHERE id = ?1
        AND NOT EXISTS (SELECT 1 FROM ledgers WHERE profile = ?1)
        AND NOT EXISTS (SELECT 1 FROM sheets WHERE profile = ?1)";
    let used = "INSERT OR IGNORE INTO leavers SELECT id, '' FROM profiles WHERE id = ?1";
    [unused, used].into_iter().try_for_each(|query| db.execute(query, [newcomer]).map(drop))
}

/// Takes these profiles out of every step.
pub fn forget(db: &Connection, erased: &[i64]) -> rusqlite::Result<()> {
    for (number, mut step) in steps(db, MOST_STEPS)? {
        let had_profiles = !step.profiles.is_empty();
        step.profiles.retain(|profile| !erased.contains(profile));
        let mut is_void = had_profiles && step.profiles.is_empty();
        match &mut step.reverse {
            Reverse::Reseat { reseating, .. } => {
                reseating.placements.retain(|placed| !erased.contains(&placed.profile));
            }
            Reverse::Part(merger) => is_void |= merger.involves(erased),
            Reverse::KeepSheets(sheets) => {
                sheets.retain(|sheet| !sheet.profile.is_some_and(|owner| erased.contains(&owner)));
            }
        }
        if is_void {
            db.execute("DELETE FROM undo_steps WHERE number = ?1", [number])?;
        } else {
            let query = "UPDATE undo_steps SET step = ?2 WHERE number = ?1";
            db.execute(query, params![number, json(&step)])?;
        }
    }
    Ok(())
}

impl Store {
    /// In one transaction.
    pub fn carry_out(&mut self, change: Undoable) {
        self.commit(vec![Entry::School(SchoolChange::Undoable(change))]);
    }

    /// What [`Self::undo`] would take back, and the profiles that it was done to.
    pub fn last_deed(&mut self) -> Option<(Deed, Vec<i64>)> {
        self.read(|db| Ok(steps(db, 1)?.pop().map(|(_, step)| (step.deed, step.profiles))))
    }

    pub fn undo(&mut self) {
        self.commit(vec![Entry::School(SchoolChange::Undo)]);
    }
}
