//! Rooms: the one that is open, for resuming it, and the results of earlier ones.

use jiff::{SignedDuration, Timestamp};
use rusqlite::{Connection, params};

use super::erasing::erase_from_rooms;
use super::records::{nanos, readable, stored, values};
use super::{Change, Earlier, Entry, Store, school::SchoolChange};
use crate::play::Record;
use crate::rules::Rules;

/// Of each kind.
const MOST_KEPT: u32 = 100;
const IS_A_LESSON: &str = "(room ->> '$.setup.format' IS 'practice')";
/// An interrupted match waits this long.
pub const RESUMED_WITHIN: SignedDuration = SignedDuration::from_hours(12);

pub struct KeptRoom {
    pub at: Timestamp,
    /// It was neither finished nor closed.
    pub is_open: bool,
    pub json: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum RoomKind {
    Match,
    Lesson,
}

/// What a room does to a profile's history.
pub enum Filing {
    Add(Box<Record>),
    /// Someone else played this round.
    Withdraw(Rules, i64),
    Restore(Earlier),
}

impl Store {
    /// Saves a match, or with none forgets it, together with what it does to these profiles.
    pub fn save_room(&mut self, id: i64, room: Option<KeptRoom>, filings: Vec<(i64, Filing)>) {
        let mut changes = vec![Entry::School(SchoolChange::Room(id, room))];
        for (owner, filing) in filings {
            let Some(profile) = self.profile_with(owner) else { continue };
            let change = match filing {
                Filing::Add(record) => {
                    // A hand in a room neither adds to a streak nor ends one.
                    let streak = self.progress(&profile, &record.rules).streak;
                    Change::Record(Record { streak, ..*record })
                }
                Filing::Withdraw(rules, round) => Change::Withdraw(rules, round),
                Filing::Restore(earlier) => Change::Restore(earlier),
            };
            changes.push(Entry::To(profile, change));
        }
        self.commit(changes);
    }

    /// The latest first.
    pub fn rooms(&mut self, kind: RoomKind) -> Vec<KeptRoom> {
        let query = format!(
            "SELECT at_nanos, is_open, room FROM rooms WHERE {IS_A_LESSON} = ?1 ORDER BY at_nanos DESC"
        );
        self.read(|db| readable(db, &query, [kind == RoomKind::Lesson], kept_room))
    }

    pub fn latest_room(&mut self) -> Option<KeptRoom> {
        let query = "SELECT at_nanos, is_open, room FROM rooms ORDER BY at_nanos DESC, is_open DESC LIMIT 1";
        self.read(|db| readable(db, query, [], kept_room)).pop()
    }

    /// The ids of the matches that were interrupted too long ago to resume.
    pub(super) fn abandoned_rooms(&mut self, now: Timestamp) -> Vec<i64> {
        let since = nanos(now.saturating_sub(RESUMED_WITHIN).unwrap_or(now));
        self.read(|db| values(db, "SELECT id FROM rooms WHERE is_open AND at_nanos <= ?1", [since]))
    }
}

fn kept_room(row: &rusqlite::Row) -> rusqlite::Result<KeptRoom> {
    Ok(KeptRoom { at: stored(row, 0)?, is_open: row.get(1)?, json: row.get(2)? })
}

pub fn save(db: &Connection, id: i64, room: Option<&KeptRoom>) -> rusqlite::Result<usize> {
    let Some(KeptRoom { at, is_open, json }) = room else {
        return db.execute("DELETE FROM rooms WHERE id = ?1", [id]);
    };
    let query = "INSERT OR REPLACE INTO rooms VALUES (?1, ?2, ?3, ?4)";
    db.execute(query, params![id, nanos(*at), is_open, json])?;
    // A room that is running may still seat someone who has been erased meanwhile.
    let erased: Vec<i64> = values(db, "SELECT id FROM erased WHERE instr(?1, id)", [json])?;
    if !erased.is_empty() {
        erase_from_rooms(db, &erased, None)?;
    }
    // An open room is saved every second, and this reads every row.
    if *is_open { Ok(0) } else { forget_the_oldest(db) }
}

fn forget_the_oldest(db: &Connection) -> rusqlite::Result<usize> {
    let statement = format!(
        "DELETE FROM rooms WHERE id IN (SELECT id FROM (
            SELECT id, row_number() OVER (PARTITION BY {IS_A_LESSON} ORDER BY at_nanos DESC) AS age
            FROM rooms
        ) WHERE age > ?1)"
    );
    db.execute(&statement, [MOST_KEPT])
}

/// The match keeps its results if it has any, and nothing that was only for letting players in.
pub fn close(db: &Connection, id: i64) -> rusqlite::Result<()> {
    let forget = "DELETE FROM rooms WHERE id = ?1 AND NOT EXISTS (
        SELECT 1 FROM json_each(room, '$.seats') WHERE json_array_length(value, '$.played') > 0
    )";
    let strip = "UPDATE rooms SET is_open = false,
        room = json_set(json_remove(room, '$.address'), '$.class_list', json('[]'), '$.seats', json((
            SELECT json_group_array(json_remove(value, '$.token')) FROM json_each(room, '$.seats')
        ))) WHERE id = ?1";
    [forget, strip].into_iter().try_for_each(|statement| db.execute(statement, [id]).map(drop))
}
