//! What belongs to no one profile: changes to classes, sheets and rooms, and this computer's preferences.

use rusqlite::{Connection, params};

use super::records::{json, nanos};
use super::{Class, Entry, KeptRoom, KeptSheet, Marked, Store, rooms};

pub enum SchoolChange {
    /// Makes the class, or changes its rules.
    Class(Class),
    RenameClass {
        from: String,
        to: String,
    },
    DeleteClass(String),
    /// A sheet that is printed again keeps its marks.
    NewSheet(KeptSheet),
    /// One question's, so that marks given elsewhere meanwhile stay.
    Mark {
        code: String,
        question: usize,
        mark: Option<Marked>,
    },
    Prefer(Preference, Option<String>),
    /// A match, by its id. With none, it is forgotten.
    Room(i64, Option<KeptRoom>),
    Restored(i64),
    EraseDeleted {
        up_to: i64,
    },
}

#[derive(Clone, Copy)]
pub enum Preference {
    /// The teacher's PIN, as it was typed.
    Pin,
    /// The name of the class last worked with.
    Class,
    /// The choices on the worksheet page.
    Worksheet,
    /// Those for a room.
    Room,
}

impl Preference {
    fn name(self) -> &'static str {
        ["pin", "class", "worksheet", "room"][self as usize]
    }
}

impl SchoolChange {
    pub(super) fn apply(&self, db: &Connection) -> rusqlite::Result<()> {
        match self {
            Self::Class(class) => db.execute(
                "INSERT INTO classes VALUES (?1, ?2) ON CONFLICT DO UPDATE SET rules = ?2",
                params![class.name, json(&class.rules)],
            ),
            Self::RenameClass { from, to } => {
                db.execute("UPDATE OR IGNORE classes SET name = ?2 WHERE name = ?1", [from, to])
            }
            Self::DeleteClass(name) => db.execute("DELETE FROM classes WHERE name = ?1", [name]),
            Self::NewSheet(sheet) => db.execute(
                "INSERT OR IGNORE INTO sheets VALUES (?1, ?2, ?3, ?4)",
                params![sheet.code, sheet.profile, nanos(sheet.at), json(sheet)],
            ),
            Self::Mark { code, question, mark } => db.execute(
                "UPDATE sheets SET sheet = json_set(sheet, ?2, json(?3)) WHERE code = ?1",
                params![code, format!("$.questions[{question}].mark"), json(mark)],
            ),
            Self::Prefer(what, Some(value)) => db.execute(
                "INSERT OR REPLACE INTO preferences VALUES (?1, ?2)",
                [what.name(), value],
            ),
            Self::Prefer(what, None) => {
                db.execute("DELETE FROM preferences WHERE name = ?1", [what.name()])
            }
            Self::Room(id, room) => rooms::save(db, *id, room.as_ref()),
            // Their old place on the list, unless a newcomer has it.
            Self::Restored(id) => db
                .execute(
                    "UPDATE OR IGNORE pupils SET place = coalesce(archive ->> 'place', place)
                    FROM deleted_profiles WHERE id = ?1 AND profile = ?1",
                    [id],
                )
                .and_then(|_| db.execute("DELETE FROM deleted_profiles WHERE id = ?1", [id])),
            Self::EraseDeleted { up_to } => db
                .execute(
                    "DELETE FROM sheets WHERE profile NOT IN (SELECT id FROM profiles)
                    AND profile IN (SELECT id FROM deleted_profiles WHERE at_nanos <= ?1)",
                    [up_to],
                )
                .and_then(|_| {
                    db.execute("DELETE FROM deleted_profiles WHERE at_nanos <= ?1", [up_to])
                }),
        }
        .map(drop)
    }
}

impl Store {
    pub fn preference(&mut self, what: Preference) -> Option<String> {
        self.read(|db| {
            db.query_row(
                "SELECT max(value) FROM preferences WHERE name = ?1",
                [what.name()],
                |row| row.get(0),
            )
        })
    }

    pub fn prefer(&mut self, what: Preference, value: Option<String>) {
        self.commit(vec![Entry::School(SchoolChange::Prefer(what, value))]);
    }
}
