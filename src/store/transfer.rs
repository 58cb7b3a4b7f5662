//! Profiles that go out, come in, and come back after they were deleted.

use jiff::{SignedDuration, Timestamp};

use super::records::{nanos, stored};
use super::school::SchoolChange;
use super::{Archive, Change, Entry, Profile, Store};

/// How long a deleted profile can be brought back.
pub const DAYS_KEPT: i64 = 30;

#[derive(Clone, Debug, PartialEq)]
pub struct Deleted {
    pub profile: Profile,
    at: Timestamp,
}

impl Deleted {
    pub fn days_left(&self, now: Timestamp) -> i64 {
        DAYS_KEPT - now.duration_since(self.at).as_hours().max(0) / 24
    }
}

impl Store {
    pub fn export(&mut self, profile: &Profile) -> Option<Archive> {
        self.read_for(profile, |db, id| Archive::read(db, id).map(Some))
    }

    /// Merges it into `profile`, which is made if it is new.
    pub fn import(&mut self, archive: Archive, profile: &Profile) {
        self.deleted.retain(|&id| id != profile.id);
        self.write(profile, [Change::Import(Box::new(archive))]);
    }

    /// The latest first. Those whose time is up are erased.
    pub fn deleted_profiles(&mut self, now: Timestamp) -> Vec<Deleted> {
        let mut all: Vec<Deleted> = self.read(|db| {
            let mut query = db.prepare(
                "SELECT id, name, at_nanos FROM deleted_profiles ORDER BY at_nanos DESC",
            )?;
            let deleted = |row: &rusqlite::Row| {
                Ok(Deleted {
                    profile: Profile { id: row.get(0)?, name: row.get(1)? },
                    at: stored(row, 2)?,
                })
            };
            query.query_map([], deleted)?.collect()
        });
        if all.extract_if(.., |it| it.days_left(now) <= 0).count() > 0 {
            let cutoff = now - SignedDuration::from_hours(24 * DAYS_KEPT);
            self.commit(vec![Entry::School(SchoolChange::EraseDeleted { up_to: nanos(cutoff) })]);
        }
        all
    }

    /// If someone else has taken its name meanwhile, it comes back as `Mei (2)`.
    pub fn restore(&mut self, deleted: &Deleted) -> Option<Profile> {
        let id = deleted.profile.id;
        let json: Option<String> = self.read(|db| {
            db.query_row("SELECT max(archive) FROM deleted_profiles WHERE id = ?1", [id], |row| {
                row.get(0)
            })
        });
        let archive: Archive = serde_json::from_str(&json?).ok()?;
        let stem: String = archive.name.chars().take(58).collect();
        let mut names = [archive.name.clone()]
            .into_iter()
            .chain((2..).map(|number| format!("{stem} ({number})")));
        let profile = Profile {
            id,
            name: names.find(|name| self.holder_of(name).is_none_or(|it| it.id == id))?,
        };
        let seat = archive.seat.clone().filter(|seat| self.class_named(&seat.class).is_some());
        self.deleted.retain(|&other| other != id);
        self.commit(vec![
            Entry::To(profile.clone(), Change::Import(Box::new(archive))),
            Entry::To(profile.clone(), Change::Seat(seat)),
            Entry::School(SchoolChange::Restored(id)),
        ]);
        Some(profile)
    }
}
