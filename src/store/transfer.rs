//! Profiles that go out as files and come in from them, and whose each file is.

use std::collections::HashMap;

use rusqlite::Connection;

use super::change::take_in;
use super::school::SchoolChange;
use super::{Archive, Entry, Profile, Seat, Store, classes, deleted, profiles};

/// A file, and the profile that it is merged into, which is made if it is new.
#[derive(Clone, Debug)]
pub struct Arrival {
    pub archive: Archive,
    pub profile: Profile,
    /// For a profile that is in no class yet.
    pub seat: Option<Seat>,
}

impl Arrival {
    /// The file's id means this profile from now on, so the next file of it needs no name.
    pub(super) fn apply(&self, db: &Connection) -> rusqlite::Result<()> {
        let id = self.profile.id;
        deleted::restore(db, id)?;
        profiles::make(db, &self.profile)?;
        take_in(db, id, Archive::read(db, id)?.merged_with(&self.archive))?;
        if self.seat.is_some() && classes::seat_of(db, id)?.is_none() {
            classes::seat(db, id, self.seat.as_ref())?;
        }
        db.execute("INSERT OR REPLACE INTO aliases VALUES (?1, ?2, true)", [self.archive.id, id])?;
        Ok(())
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
        self.commit(
            arrivals
                .into_iter()
                .map(|arrival| Entry::School(SchoolChange::Arrive(Box::new(arrival))))
                .collect(),
        );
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
