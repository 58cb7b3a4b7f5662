//! What belongs to no one profile: changes to classes, sheets and rooms, and this computer's preferences.

use rusqlite::Connection;

use super::{Class, Entry, KeptRoom, KeptSheet, Password, SetWork, Store, Undoable};
use super::{classes, deleted, erasing, passwords, rooms, set_work, sheets, undoing};

pub enum SchoolChange {
    /// Makes the class, or changes its rules.
    Class(Class),
    Undoable(Undoable),
    Undo,
    NewSheet(KeptSheet),
    Mark(sheets::NewMark),
    Prefer(Preference, Option<String>),
    /// A match, by its id. With none, it is forgotten.
    Room(i64, Option<KeptRoom>),
    CloseRoom(i64),
    /// With none, the pupil needs none.
    Password(i64, Option<Password>),
    /// For these pupils.
    SetWork(SetWork, Vec<i64>),
    UnsetWork(i64),
    Restore(i64),
    /// A deleted profile's days are up.
    Expire(i64),
    Erase(i64),
    /// These erased profiles are in no free page and no backup.
    Swept(Vec<i64>),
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
    Lesson,
}

impl Preference {
    fn name(self) -> &'static str {
        ["pin", "class", "worksheet", "room", "lesson"][self as usize]
    }
}

impl SchoolChange {
    pub(super) fn apply(&self, db: &Connection) -> rusqlite::Result<()> {
        match self {
            Self::Class(class) => classes::save(db, class),
            Self::Undoable(change) => change.apply(db),
            Self::Undo => undoing::undo(db),
            Self::NewSheet(sheet) => sheets::keep(db, sheet),
            Self::Mark(mark) => mark.apply(db).map(drop),
            Self::Prefer(what, Some(value)) => {
                let query = "INSERT OR REPLACE INTO preferences VALUES (?1, ?2)";
                db.execute(query, [what.name(), value]).map(drop)
            }
            Self::Prefer(what, None) => {
                db.execute("DELETE FROM preferences WHERE name = ?1", [what.name()]).map(drop)
            }
            Self::Room(id, room) => rooms::save(db, *id, room.as_ref()).map(drop),
            Self::CloseRoom(id) => rooms::close(db, *id),
            Self::Password(pupil, password) => passwords::save(db, *pupil, *password),
            Self::SetWork(work, pupils) => set_work::save(db, work, pupils),
            Self::UnsetWork(id) => db.execute("DELETE FROM set_work WHERE id = ?1", [id]).map(drop),
            Self::Restore(id) => deleted::restore(db, *id),
            Self::Expire(id) => deleted::expire(db, *id),
            Self::Erase(id) => erasing::erase(db, *id),
            Self::Swept(ids) => ids.iter().try_for_each(|id| {
                db.execute("UPDATE erased SET is_swept = true WHERE id = ?1", [id]).map(drop)
            }),
        }
    }
}

pub fn preference(db: &Connection, what: Preference) -> rusqlite::Result<Option<String>> {
    let query = "SELECT max(value) FROM preferences WHERE name = ?1";
    db.query_row(query, [what.name()], |row| row.get(0))
}

impl Store {
    pub fn preference(&mut self, what: Preference) -> Option<String> {
        self.read(|db| preference(db, what))
    }

    pub fn prefer(&mut self, what: Preference, value: Option<String>) {
        if self.preference(what) != value {
            self.commit(vec![Entry::School(SchoolChange::Prefer(what, value))]);
        }
    }
}
