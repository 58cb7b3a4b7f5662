//! The people who play on this computer, each with their settings and their game in progress.

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, params};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::{Change, Store, records};
use crate::play::{Record, Settings};
use crate::text::{Explain, Language, drawable, say};

const FIRST_NAME: &str = "Player";
const LONGEST_NAME: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub struct Profile {
    /// When it was made, in microseconds: unlike a counter, that is never given out again, not
    /// even by the database that follows a damaged one.
    pub id: i64,
    pub name: String,
}

impl Profile {
    /// Nobody has said whose it is.
    pub fn is_unnamed(&self) -> bool {
        self.name == FIRST_NAME
    }

    /// The first profile is named before anyone has chosen a language.
    pub fn shown_name(&self, language: Language) -> String {
        if self.is_unnamed() { say!(language, "store-first-name") } else { drawable(&self.name) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameError {
    Empty,
    TooLong,
    Taken,
}

impl Explain for NameError {
    fn explain(&self, language: Language) -> String {
        match self {
            Self::Empty => say!(language, "store-name-empty"),
            Self::TooLong => say!(language, "store-name-too-long", most = LONGEST_NAME),
            Self::Taken => say!(language, "store-name-taken"),
        }
    }
}

impl Store {
    /// Everyone, in the order they were made.
    pub fn profiles(&mut self) -> Vec<Profile> {
        self.list("SELECT id, name FROM profiles ORDER BY id")
    }

    /// The profile last switched to. There always is one.
    pub fn current_profile(&mut self) -> Profile {
        let mut latest =
            self.list("SELECT id, name FROM profiles ORDER BY last_used DESC, id LIMIT 1");
        latest.pop().unwrap_or_else(|| self.make(FIRST_NAME.into()))
    }

    /// The profile of this name in any letter case, made on first use.
    pub fn profile_named(&mut self, name: &str) -> Result<Profile, NameError> {
        let name = tidy(name)?;
        Ok(self.holder_of(&name).unwrap_or_else(|| self.make(name)))
    }

    pub fn create_profile(&mut self, name: &str) -> Result<Profile, NameError> {
        let name = tidy(name)?;
        match self.holder_of(&name) {
            Some(_) => Err(NameError::Taken),
            None => Ok(self.make(name)),
        }
    }

    pub fn switch_to(&mut self, profile: &Profile) {
        self.write(profile, [Change::Use]);
    }

    pub fn rename_profile(&mut self, profile: &Profile, name: &str) -> Result<Profile, NameError> {
        let name = tidy(name)?;
        let id = self.read(|db| find(db, profile)).unwrap_or(profile.id);
        if self.holder_of(&name).is_some_and(|holder| holder.id != id) {
            return Err(NameError::Taken);
        }
        self.write(profile, [Change::Rename(name.clone())]);
        Ok(Profile { id, name })
    }

    /// It can be brought back for some days.
    pub fn delete_profile(&mut self, profile: &Profile) {
        self.write(profile, [Change::Delete(Timestamp::now())]);
        self.deleted.push(profile.id);
    }

    pub fn settings(&mut self, profile: &Profile) -> Settings {
        let json = self.text(profile, "SELECT settings FROM profiles WHERE id = ?1");
        let settings = json.and_then(|json| serde_json::from_str::<Settings>(&json).ok());
        settings.filter(|settings| records::within_limits(&settings.rules)).unwrap_or_default()
    }

    pub fn save_settings(&mut self, profile: &Profile, settings: &Settings) {
        self.write(profile, [Change::Settings(records::json(settings))]);
    }

    /// What [`Self::save_game`] was last given.
    pub fn saved_game(&mut self, profile: &Profile) -> Option<String> {
        self.text(profile, "SELECT game FROM profiles WHERE id = ?1")
    }

    /// Saves the game in progress together with its result, so that a crash cannot part them.
    pub fn save_game(&mut self, profile: &Profile, game: Option<&str>, record: Option<&Record>) {
        let record = record.cloned().map(Change::Record);
        self.write(profile, record.into_iter().chain(game.map(|game| Change::Game(game.into()))));
    }

    /// Runs a query with the profile's id; a profile that is gone has the default of everything.
    pub(super) fn read_for<T: Default>(
        &mut self,
        profile: &Profile,
        query: impl Fn(&Connection, i64) -> rusqlite::Result<T>,
    ) -> T {
        self.read(|db| find(db, profile)?.map_or_else(|| Ok(T::default()), |id| query(db, id)))
    }

    fn text(&mut self, profile: &Profile, query: &str) -> Option<String> {
        self.read_for(profile, |db, id| db.query_row(query, [id], |row| row.get(0)))
    }

    fn list(&mut self, query: &str) -> Vec<Profile> {
        self.read(|db| {
            let mut query = db.prepare(query)?;
            query.query_map([], |row| Ok(Profile { id: row.get(0)?, name: row.get(1)? }))?.collect()
        })
    }

    pub fn holder_of(&mut self, name: &str) -> Option<Profile> {
        self.profiles().into_iter().find(|profile| folded(&profile.name) == folded(name))
    }

    fn make(&mut self, name: String) -> Profile {
        let ids = self.profiles().into_iter().map(|profile| profile.id).chain(self.deleted.clone());
        let id =
            ids.fold(Timestamp::now().as_microsecond(), |id, used| id.max(used.saturating_add(1)));
        let profile = Profile { id, name };
        self.write(&profile, [Change::Create]);
        // Another copy may have made it in the same moment.
        self.holder_of(&profile.name).unwrap_or(profile)
    }
}

/// The profile's id in this database: its own, or else that of its namesake.
pub fn find(db: &Connection, profile: &Profile) -> rusqlite::Result<Option<i64>> {
    db.prepare_cached(
        "SELECT id FROM profiles WHERE id = ?1 OR folded_name = ?2 ORDER BY id != ?1",
    )?
    .query_row(params![profile.id, folded(&profile.name)], |row| row.get(0))
    .optional()
}

/// A profile can vanish while someone plays as it, with a damaged file or by another copy's
/// hand. It then starts afresh, so that what is played from now on is kept.
pub fn find_or_make(db: &Connection, profile: &Profile) -> rusqlite::Result<i64> {
    if let Some(id) = find(db, profile)? {
        return Ok(id);
    }
    let row = params![profile.id, profile.name, folded(&profile.name)];
    db.execute("INSERT INTO profiles (id, name, folded_name) VALUES (?1, ?2, ?3)", row)?;
    Ok(profile.id)
}

/// Two names are one when these are equal.
pub fn folded(name: &str) -> String {
    name.to_lowercase().nfc().collect()
}

/// As a search sees it: `zoe` finds `Zoë`, and so does a full-width `ｚｏｅ`.
pub fn searchable(text: &str) -> String {
    text.to_lowercase().nfkd().filter(|&sign| !is_combining_mark(sign)).collect()
}

/// The name on one line, with single spaces between its words.
pub fn tidy(name: &str) -> Result<String, NameError> {
    let is_gap = |sign: char| {
        sign.is_whitespace() || sign.is_control() || matches!(sign, '\u{200B}' | '\u{FEFF}')
    };
    let name = name.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    match name.chars().count() {
        0 => Err(NameError::Empty),
        1..=LONGEST_NAME => Ok(name),
        _ => Err(NameError::TooLong),
    }
}
