//! Picture passwords. They keep one child from playing as another, and are no secret from a teacher.

use rand::RngExt;
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use super::records::{json, readable, stored};
use super::{Entry, Store, school::SchoolChange};
use crate::text::{Language, say};

/// The places of its pictures in [`Self::PICTURES`]. It is stored and printed, so those never move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Password(pub [usize; Self::LENGTH]);

impl Password {
    pub const LENGTH: usize = 4;
    /// Of `assets/art/things`. Their outlines differ, so they can be told apart in grey.
    pub const PICTURES: [&str; 6] = ["apple", "star", "sun", "gem", "flame", "bolt"];

    /// No picture follows itself, so a double tap is never part of one.
    pub fn random(random: &mut impl RngExt) -> Self {
        let count = Self::PICTURES.len();
        let mut picture = random.random_range(0..count);
        Self([(); Self::LENGTH].map(|()| {
            picture = (picture + random.random_range(1..count)) % count;
            picture
        }))
    }

    pub fn pictures(self) -> [&'static str; Self::LENGTH] {
        self.0.map(|place| Self::PICTURES[place % Self::PICTURES.len()])
    }

    pub fn name_of(picture: &str, language: Language) -> String {
        say!(language, format!("picture-{picture}"))
    }
}

impl Store {
    /// Only a pupil who is in a class has one.
    pub fn password_of(&mut self, pupil: i64) -> Option<Password> {
        let query = "SELECT pictures FROM passwords JOIN pupils USING (profile) WHERE profile = ?1";
        self.read(|db| readable(db, query, [pupil], |row| stored(row, 0))).pop()
    }

    /// Those of the class's pupils who have one.
    pub fn passwords(&mut self, class: &str) -> Vec<(i64, Password)> {
        let query =
            "SELECT profile, pictures FROM passwords JOIN pupils USING (profile) WHERE class = ?1";
        self.read(|db| readable(db, query, [class], |row| Ok((row.get(0)?, stored(row, 1)?))))
    }

    pub fn set_passwords(&mut self, changes: impl IntoIterator<Item = (i64, Option<Password>)>) {
        let entry = |(pupil, password)| Entry::School(SchoolChange::Password(pupil, password));
        self.commit(changes.into_iter().map(entry).collect());
    }
}

pub fn save(db: &Connection, pupil: i64, password: Option<Password>) -> rusqlite::Result<()> {
    let Some(password) = password else {
        return db.execute("DELETE FROM passwords WHERE profile = ?1", [pupil]).map(drop);
    };
    let query = "INSERT OR REPLACE INTO passwords VALUES (?1, ?2)";
    db.execute(query, params![pupil, json(&password)]).map(drop)
}
