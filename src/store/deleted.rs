//! Profiles that were deleted, and can be brought back for some days.

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, params};

use super::change::take_in;
use super::records::{json, nanos, readable, stored};
use super::school::SchoolChange;
use super::{Archive, ClassSeat, Entry, Profile, Pupil, Store, classes, erasing, profiles};

/// How long a deleted profile can be brought back.
pub const DAYS_KEPT: i64 = 30;

#[derive(Clone, Debug, PartialEq)]
pub struct Deleted {
    pub profile: Profile,
    seat: ClassSeat,
    at: Timestamp,
}

impl Deleted {
    /// With the seat that they had.
    pub fn as_pupil(&self) -> Pupil {
        Pupil { profile: self.profile.clone(), seat: self.seat.clone(), class_left: None }
    }

    pub fn days_left(&self, now: Timestamp) -> i64 {
        DAYS_KEPT - now.duration_since(self.at).as_hours().max(0) / 24
    }
}

pub fn delete(db: &Connection, id: i64, at: Timestamp) -> rusqlite::Result<usize> {
    let archive = Archive::read(db, id)?;
    db.execute(
        "INSERT OR REPLACE INTO deleted_profiles VALUES (?1, ?2, ?3, json_set(?4,
            '$.place', (SELECT place FROM pupils WHERE profile = ?1),
            '$.class_left', (SELECT class FROM leavers WHERE profile = ?1)))",
        params![id, archive.name, nanos(at), json(&archive)],
    )?;
    db.execute("DELETE FROM profiles WHERE id = ?1", [id])
}

/// With their old place on the list, unless a newcomer has it.
pub fn restore(db: &Connection, id: i64) -> rusqlite::Result<()> {
    let query = "SELECT archive FROM deleted_profiles WHERE id = ?1";
    let text: Option<String> = db.query_row(query, [id], |row| row.get(0)).optional()?;
    let Some(archive) = text.and_then(|text| serde_json::from_str::<Archive>(&text).ok()) else {
        return Ok(());
    };
    profiles::make(db, &archive.profile())?;
    take_in(db, id, Archive::read(db, id)?.merged_with(&archive))?;
    classes::seat(db, id, archive.seat.as_ref())?;
    for statement in [
        "UPDATE OR IGNORE pupils SET place = coalesce(archive ->> 'place', place)
            FROM deleted_profiles WHERE id = ?1 AND profile = ?1",
        "INSERT OR IGNORE INTO leavers
            SELECT id, coalesce(archive ->> '$.seat.class', archive ->> 'class_left')
            FROM deleted_profiles WHERE id = ?1 AND id NOT IN (SELECT profile FROM pupils)",
        "DELETE FROM deleted_profiles WHERE id = ?1",
        "DELETE FROM undo_steps WHERE step ->> '$.reverse.restore' = ?1",
    ] {
        db.execute(statement, [id])?;
    }
    Ok(())
}

/// A deleted pupil's seat follows their class to its new name, all at once. With none, they have left it.
pub fn follow_classes(
    db: &Connection,
    renamed: &[(String, Option<String>)],
) -> rusqlite::Result<()> {
    let query = "UPDATE deleted_profiles SET archive = iif(value ->> 1 IS NULL,
            json_set(archive, '$.class_left', value ->> 0, '$.seat', NULL),
            json_set(archive, '$.seat.class', value ->> 1))
        FROM json_each(?1) WHERE value ->> 0 = archive ->> '$.seat.class'";
    db.execute(query, [json(&renamed)]).map(drop)
}

/// Someone may have played on as the profile in another copy of the game, and that play stays.
pub fn expire(db: &Connection, id: i64) -> rusqlite::Result<()> {
    match db.prepare("SELECT 1 FROM profiles WHERE id = ?1")?.exists([id])? {
        true => db.execute("DELETE FROM deleted_profiles WHERE id = ?1", [id]).map(drop),
        false => erasing::erase(db, id),
    }
}

impl Store {
    /// The latest first. Those whose time is up are erased.
    pub fn deleted_profiles(&mut self, now: Timestamp) -> Vec<Deleted> {
        self.sweep(now);
        let mut all = self.all_deleted();
        all.retain(|deleted| deleted.days_left(now) > 0);
        all
    }

    pub(super) fn expired(&mut self, now: Timestamp) -> Vec<i64> {
        let expired = self.all_deleted().into_iter().filter(|deleted| deleted.days_left(now) <= 0);
        expired.map(|deleted| deleted.profile.id).collect()
    }

    fn all_deleted(&mut self) -> Vec<Deleted> {
        self.read(|db| {
            let query = "SELECT id, name, at_nanos, archive -> 'seat'
                FROM deleted_profiles ORDER BY at_nanos DESC";
            readable(db, query, [], |row| {
                let profile = Profile { id: row.get(0)?, name: row.get(1)? };
                let seat: Option<String> = row.get(3)?;
                let seat = seat.and_then(|seat| serde_json::from_str(&seat).ok());
                Ok(Deleted { profile, seat: seat.unwrap_or_default(), at: stored(row, 2)? })
            })
        })
    }

    /// If someone else has taken its name meanwhile, it comes back as `Mei (2)`.
    pub fn restore(&mut self, profile: &Profile) -> Option<Profile> {
        self.deleted.retain(|&id| id != profile.id);
        self.commit(vec![Entry::School(SchoolChange::Restore(profile.id))]);
        self.profile_with(profile.id)
    }
}
