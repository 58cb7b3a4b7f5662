//! A teacher's changes to the register, each of which leaves a step that undoes it.

use jiff::Timestamp;
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use super::merging::{self, Merger};
use super::records::{json, pairs};
use super::school::SchoolChange;
use super::sheets::NewMark;
use super::transfer::Receipt;
use super::{Arrival, Entry, KeptSheet, Profile, Reseating, Store, deleted, profiles, sheets};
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
    Delete,
    Arrive,
    Mark,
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
    /// The profile is kept among the deleted, from this time.
    Delete(i64, Timestamp),
    Arrive(Vec<Arrival>),
    Mark(Vec<NewMark>),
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
    Restore(i64),
    TakeBack(Vec<Receipt>),
    Mark(Vec<NewMark>),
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
            &Self::Delete(profile, at) => {
                let Some(id) = profiles::find(db, profile)? else { return Ok(()) };
                deleted::delete(db, id, at)?;
                Step { deed: Deed::Delete, profiles: vec![id], reverse: Reverse::Restore(id) }
            }
            Self::Mark(marks) => {
                let mut old = Vec::new();
                for mark in marks {
                    old.extend(mark.apply(db)?);
                }
                if old.is_empty() {
                    return Ok(());
                }
                Step { deed: Deed::Mark, profiles: Vec::new(), reverse: Reverse::Mark(old) }
            }
            Self::Arrive(arrivals) => {
                let mut receipts = Vec::new();
                for arrival in arrivals {
                    receipts.extend(arrival.apply(db)?);
                }
                if receipts.is_empty() {
                    return Ok(());
                }
                let profiles = receipts.iter().map(Receipt::profile).collect();
                Step { deed: Deed::Arrive, profiles, reverse: Reverse::TakeBack(receipts) }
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
    let rows =
        pairs(db, "SELECT number, step FROM undo_steps ORDER BY number DESC LIMIT ?1", [most])?;
    let read = |(number, text): (i64, String)| Some((number, serde_json::from_str(&text).ok()?));
    Ok(rows.into_iter().filter_map(read).collect())
}

pub fn undo(db: &Connection) -> rusqlite::Result<()> {
    let Some((number, step)) = steps(db, 1)?.pop() else { return Ok(()) };
    match step.reverse {
        Reverse::Reseat { reseating, newcomers } => {
            reseating.apply(db)?;
            newcomers.into_iter().try_for_each(|newcomer| profiles::dismiss(db, newcomer))?;
        }
        Reverse::Part(merger) => merger.part(db)?,
        Reverse::Mark(marks) => marks.iter().try_for_each(|mark| mark.apply(db).map(drop))?,
        Reverse::Restore(profile) => deleted::restore(db, profile)?,
        Reverse::TakeBack(receipts) => {
            receipts.iter().rev().try_for_each(|receipt| receipt.take_back(db))?
        }
        Reverse::KeepSheets(sheets) => {
            sheets.iter().try_for_each(|sheet| sheets::keep(db, sheet))?
        }
    }
    db.execute("DELETE FROM undo_steps WHERE number = ?1", [number]).map(drop)
}

/// Takes these profiles out of every step, with the sheets that are theirs.
pub fn forget(
    db: &Connection,
    erased: &[i64],
    is_theirs: impl Fn(&KeptSheet) -> bool,
) -> rusqlite::Result<()> {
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
                sheets.retain(|sheet| !is_theirs(sheet));
                is_void = sheets.is_empty();
            }
            Reverse::Mark(marks) => {
                let mut spent = db.prepare_cached("SELECT 1 FROM spent_codes WHERE code = ?1")?;
                marks.retain(|mark| spent.exists([&mark.code]) == Ok(false));
                is_void = marks.is_empty();
            }
            Reverse::Restore(_) => {}
            Reverse::TakeBack(receipts) => {
                receipts.retain(|receipt| !erased.contains(&receipt.profile()))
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
        if let Some((Deed::Delete, restored)) = self.last_deed() {
            self.deleted.retain(|id| !restored.contains(id));
        }
        self.commit(vec![Entry::School(SchoolChange::Undo)]);
    }
}
