//! Rooms: the one that is open, for resuming it, and the results of earlier ones.

use jiff::Timestamp;
use rusqlite::{Connection, params};

use super::records::{nanos, stored};
use super::{Change, Entry, Store, school::SchoolChange};
use crate::play::Record;

const MOST_KEPT: u32 = 100;

pub struct KeptRoom {
    pub at: Timestamp,
    /// It was neither finished nor closed.
    pub is_open: bool,
    pub json: String,
}

impl Store {
    /// Saves a match, or with none forgets it, together with hands that these profiles played in it.
    pub fn save_room(&mut self, id: i64, room: Option<KeptRoom>, records: Vec<(i64, Record)>) {
        let mut changes = vec![Entry::School(SchoolChange::Room(id, room))];
        let profiles = if records.is_empty() { Vec::new() } else { self.profiles() };
        for (owner, record) in records {
            let Some(profile) = profiles.iter().find(|it| it.id == owner) else { continue };
            // A hand in a room neither adds to a streak nor ends one.
            let streak = self.progress(profile, &record.rules).streak;
            changes.push(Entry::To(profile.clone(), Change::Record(Record { streak, ..record })));
        }
        self.commit(changes);
    }

    /// The latest first.
    pub fn rooms(&mut self, only_latest: bool) -> Vec<KeptRoom> {
        self.read(|db| {
            let query = "SELECT at_nanos, is_open, room FROM rooms ORDER BY at_nanos DESC LIMIT ?1";
            let room = |row: &rusqlite::Row| {
                Ok(KeptRoom { at: stored(row, 0)?, is_open: row.get(1)?, json: row.get(2)? })
            };
            db.prepare(query)?.query_map([if only_latest { 1 } else { MOST_KEPT }], room)?.collect()
        })
    }
}

pub fn save(db: &Connection, id: i64, room: Option<&KeptRoom>) -> rusqlite::Result<usize> {
    let Some(KeptRoom { at, is_open, json }) = room else {
        return db.execute("DELETE FROM rooms WHERE id = ?1", [id]);
    };
    let query = "INSERT OR REPLACE INTO rooms VALUES (?1, ?2, ?3, ?4)";
    db.execute(query, params![id, nanos(*at), is_open, json])?;
    db.execute(
        "DELETE FROM rooms WHERE id IN (SELECT id FROM rooms ORDER BY at_nanos DESC LIMIT -1 OFFSET ?1)",
        [MOST_KEPT],
    )
}
