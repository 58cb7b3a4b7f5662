//! Profiles that go out as files and come in from them, and whose each file is.

use std::collections::HashMap;

use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::change::take_in;
use super::{Archive, ClassSeat, Profile, SeatChange, Store, Undoable, deleted, profiles};

/// A file, and the profile that it is merged into, which is made if it is new.
#[derive(Clone, Debug)]
pub struct Arrival {
    pub archive: Archive,
    pub profile: Profile,
    /// For a profile that is in no class yet.
    pub seat: Option<ClassSeat>,
}

/// What it takes to undo an arrival. It is stored: a field keeps its name and meaning.
#[derive(Serialize, Deserialize)]
pub(super) struct Receipt {
    /// What the profile gained, and what that took the place of.
    gained: Archive,
    replaced: Archive,
    placement: Option<SeatChange>,
    is_newcomer: bool,
    /// The file's id, and the profile that it meant before.
    alias: (i64, Option<i64>),
}

impl Arrival {
    /// The file's id means this profile from now on, unless it is another's own. With no receipt, nothing changed.
    pub(super) fn apply(&self, db: &Connection) -> rusqlite::Result<Option<Receipt>> {
        let (id, file_id) = (self.profile.id, self.archive.id);
        deleted::restore(db, id)?;
        let is_newcomer = SeatChange::present(db, id)?.is_none();
        profiles::make(db, &self.profile)?;
        let before = Archive::read(db, id)?;
        take_in(db, id, before.clone().merged_with(&self.archive))?;
        let mut placement = None;
        if self.seat.is_some() && before.seat.is_none() {
            placement = SeatChange::new(id, self.seat.clone()).apply(db)?;
        }
        let mut meant = db.prepare_cached("SELECT max(profile) FROM aliases WHERE id = ?1")?;
        let alias = (file_id, meant.query_row([file_id], |row| row.get(0))?);
        let mut note = db.prepare_cached(
            "INSERT OR REPLACE INTO aliases SELECT ?1, ?2, true WHERE ?1 = ?2
                OR (?1 NOT IN (SELECT id FROM profiles) AND ?1 NOT IN (SELECT id FROM deleted_profiles))",
        )?;
        let is_newly_meant = note.execute([file_id, id])? > 0 && alias.1 != Some(id);
        let after = Archive::read(db, id)?;
        let has_changed = is_newcomer || is_newly_meant || after != before;
        let (gained, replaced) = (after.clone().without(&before), before.clone().without(&after));
        let replaced = Archive { bests: before.bests, ..replaced };
        Ok(has_changed.then_some(Receipt { gained, replaced, placement, is_newcomer, alias }))
    }
}

impl Receipt {
    pub(super) fn profile(&self) -> i64 {
        self.gained.id
    }

    /// What was played here meanwhile stays.
    pub(super) fn take_back(&self, db: &Connection) -> rusqlite::Result<()> {
        let (id, (file_id, meant)) = (self.profile(), self.alias);
        if SeatChange::present(db, id)?.is_none() {
            return Ok(());
        }
        take_in(db, id, Archive::read(db, id)?.without(&self.gained).merged_with(&self.replaced))?;
        if let Some(placement) = &self.placement {
            placement.apply(db)?;
        }
        match meant {
            Some(meant) => {
                db.execute("UPDATE aliases SET profile = ?2 WHERE id = ?1", [file_id, meant])?
            }
            None => db.execute("DELETE FROM aliases WHERE id = ?1", [file_id])?,
        };
        if self.is_newcomer { profiles::dismiss(db, id) } else { Ok(()) }
    }
}

/// Another id for a profile: that of a file that was imported, or of a record that was merged in.
#[derive(Clone, Copy)]
pub struct Alias {
    pub profile: i64,
    pub is_from_file: bool,
}

impl Store {
    pub fn export(&mut self, profile: &Profile) -> Option<Archive> {
        self.read_for(profile, |db, id| Archive::read(db, id).map(Some))
    }

    /// In one transaction.
    pub fn import(&mut self, arrivals: Vec<Arrival>) {
        self.deleted.retain(|&id| arrivals.iter().all(|arrival| arrival.profile.id != id));
        self.carry_out(Undoable::Arrive(arrivals));
    }

    pub fn aliases(&mut self) -> HashMap<i64, Alias> {
        self.read(|db| {
            let mut query = db.prepare("SELECT id, profile, is_from_file FROM aliases")?;
            let alias = |row: &rusqlite::Row| {
                Ok((row.get(0)?, Alias { profile: row.get(1)?, is_from_file: row.get(2)? }))
            };
            query.query_map([], alias)?.collect()
        })
    }
}
