//! Rooms: the one that is open, for resuming it, and the results of earlier ones.

use jiff::Timestamp;
use rusqlite::{Connection, params};

use super::records::{nanos, stored};
use super::{Change, Entry, Store, school::SchoolChange};
use crate::play::Record;
use crate::rules::Rules;

const MOST_KEPT: u32 = 100;

pub struct KeptRoom {
    pub at: Timestamp,
    /// It was neither finished nor closed.
    pub is_open: bool,
    pub json: String,
}

/// What a room does to a profile's history.
pub enum Filing {
    Add(Record),
    /// Someone else played this round.
    Withdraw(Rules, i64),
}

impl Store {
    /// Saves a match, or with none forgets it, together with what it does to these profiles.
    pub fn save_room(&mut self, id: i64, room: Option<KeptRoom>, filings: Vec<(i64, Filing)>) {
        let mut changes = vec![Entry::School(SchoolChange::Room(id, room))];
        let profiles = if filings.is_empty() { Vec::new() } else { self.profiles() };
        for (owner, filing) in filings {
            let Some(profile) = profiles.iter().find(|it| it.id == owner) else { continue };
            let change = match filing {
                Filing::Add(record) => {
                    // A hand in a room neither adds to a streak nor ends one.
                    let streak = self.progress(profile, &record.rules).streak;
                    Change::Record(Record { streak, ..record })
                }
                Filing::Withdraw(rules, round) => Change::Withdraw(rules, round),
            };
            changes.push(Entry::To(profile.clone(), change));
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
