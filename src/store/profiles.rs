//! The people who play on this computer, each with their settings and their game in progress.

use std::ops::RangeFrom;

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, Params, params};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::{Change, Store, Undoable, records};
use crate::play::{Record, Settings};
use crate::text::{Explain, Language, say};

const FIRST_NAME: &str = "Player";
const LONGEST_NAME: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub struct Profile {
    /// When it was made, in microseconds: unlike a counter, that is never given out again, not
    /// even by the database that follows a damaged one.
    pub id: i64,
    /// A label, which no other profile has. A namesake's ends in a mark: `Amy (12)`.
    pub name: String,
}

impl Profile {
    /// Nobody has said whose it is.
    pub fn is_unnamed(&self) -> bool {
        self.name == FIRST_NAME
    }

    /// The first profile is named before anyone has chosen a language.
    pub fn shown_name(&self, language: Language) -> String {
        if self.is_unnamed() { say!(language, "store-first-name") } else { self.name.clone() }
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
        self.list("ORDER BY id", [])
    }

    /// The profile last switched to, or else the computer's own.
    pub fn current_profile(&mut self) -> Profile {
        let latest = self.list("WHERE last_used > 0 ORDER BY last_used DESC LIMIT 1", []).pop();
        latest.unwrap_or_else(|| self.own_profile())
    }

    /// One that is no pupil's, for when nobody has said who is playing. There always is one.
    pub fn own_profile(&mut self) -> Profile {
        let no_pupils =
            "WHERE id NOT IN (SELECT profile FROM pupils UNION SELECT profile FROM leavers)
            ORDER BY last_used DESC, id LIMIT 1";
        // First, or the profile that another copy makes meanwhile would get a twin.
        let name = self.read(|db| free_name(db, FIRST_NAME));
        let name = if name.is_empty() { FIRST_NAME.into() } else { name };
        self.list(no_pupils, []).pop().unwrap_or_else(|| self.make(name))
    }

    /// The profile that has this id, or that its record was merged into.
    pub fn profile_with(&mut self, id: i64) -> Option<Profile> {
        let id = self.read(|db| find(db, id))?;
        self.list("WHERE id = ?1", [id]).pop()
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
        let id = self.read(|db| find(db, profile.id)).unwrap_or(profile.id);
        if self.holder_of(&name).is_some_and(|holder| holder.id != id) {
            return Err(NameError::Taken);
        }
        self.write(profile, [Change::Rename(name.clone())]);
        Ok(Profile { id, name })
    }

    /// It can be brought back for some days.
    pub fn delete_profile(&mut self, profile: &Profile) {
        self.carry_out(Undoable::Delete(profile.id, Timestamp::now()));
        self.deleted.push(profile.id);
    }

    pub fn settings(&mut self, profile: &Profile) -> Settings {
        self.read_for(profile, settings_of)
    }

    pub fn save_settings(&mut self, profile: &Profile, settings: &Settings) {
        self.write(profile, [Change::Settings(records::json(settings))]);
    }

    /// What [`Self::save_game`] was last given.
    pub fn saved_game(&mut self, profile: &Profile) -> Option<String> {
        let query = "SELECT game FROM profiles WHERE id = ?1";
        self.read_for(profile, |db, id| db.query_row(query, [id], |row| row.get(0)))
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
        self.read(|db| find(db, profile.id)?.map_or_else(|| Ok(T::default()), |id| query(db, id)))
    }

    fn list(&mut self, clauses: &str, params: impl Params + Clone) -> Vec<Profile> {
        let query = format!("SELECT id, name FROM profiles {clauses}");
        let profile = |row: &rusqlite::Row| Ok(Profile { id: row.get(0)?, name: row.get(1)? });
        self.read(|db| records::readable(db, &query, params.clone(), profile))
    }

    pub fn holder_of(&mut self, name: &str) -> Option<Profile> {
        self.list("WHERE folded_name = ?1", [folded(name)]).pop()
    }

    /// Ids that no profile has had.
    pub fn new_ids(&mut self) -> RangeFrom<i64> {
        let highest: Option<i64> =
            self.read(|db| db.query_row("SELECT max(id) FROM profiles", [], |row| row.get(0)));
        let used = highest.iter().chain(&self.deleted);
        used.fold(Timestamp::now().as_microsecond(), |id, used| id.max(used.saturating_add(1)))..
    }

    fn make(&mut self, name: String) -> Profile {
        let profile = Profile { id: self.new_ids().start, name };
        self.write(&profile, [Change::Create]);
        self.profile_with(profile.id).unwrap_or(profile)
    }
}

/// The id itself if a profile has it, or else that of the profile which it has come to mean.
pub fn find(db: &Connection, id: i64) -> rusqlite::Result<Option<i64>> {
    let query = "SELECT id FROM profiles
        WHERE id IN (?1, (SELECT profile FROM aliases WHERE id = ?1)) ORDER BY id != ?1";
    db.prepare_cached(query)?.query_row([id], |row| row.get(0)).optional()
}

/// A profile can vanish while someone plays as it, with a damaged file or by another copy's
/// hand. It then starts afresh, so that what is played from now on is kept, unless it was erased.
pub fn find_or_make(db: &Connection, profile: &Profile) -> rusqlite::Result<Option<i64>> {
    if let Some(id) = find(db, profile.id)? {
        return Ok(Some(id));
    }
    if db.prepare("SELECT 1 FROM erased WHERE id = ?1")?.exists([profile.id])? {
        return Ok(None);
    }
    make(db, profile).map(|()| Some(profile.id))
}

/// Unless it is there already. If its name is taken, it gets a mark.
pub fn make(db: &Connection, profile: &Profile) -> rusqlite::Result<()> {
    let name = free_name(db, &profile.name)?;
    let query = "INSERT INTO profiles (id, name, folded_name) VALUES (?1, ?2, ?3) ON CONFLICT (id) DO NOTHING";
    db.prepare_cached(query)?.execute(params![profile.id, name, folded(&name)]).map(drop)
}

/// A newcomer who has hands or sheets by now keeps them, as a leaver. Any other leaves no trace.
pub fn dismiss(db: &Connection, newcomer: i64) -> rusqlite::Result<()> {
    let unused = "DELETE FROM profiles WHERE id = ?1
        AND NOT EXISTS (SELECT 1 FROM ledgers WHERE profile = ?1 AND played > 0)
        AND NOT EXISTS (SELECT 1 FROM sheets WHERE profile = ?1)";
    let used = "INSERT OR IGNORE INTO leavers SELECT id, '' FROM profiles WHERE id = ?1";
    [unused, used].into_iter().try_for_each(|query| db.execute(query, [newcomer]).map(drop))
}

pub fn join_holder_of_name(db: &Connection, profile: &Profile) -> rusqlite::Result<usize> {
    let query = "INSERT OR IGNORE INTO aliases
        SELECT ?1, id, false FROM profiles WHERE folded_name = ?2 AND id != ?1";
    db.execute(query, params![profile.id, folded(&profile.name)])
}

fn free_name(db: &Connection, name: &str) -> rusqlite::Result<String> {
    let mut holders = db.prepare_cached("SELECT 1 FROM profiles WHERE folded_name = ?1")?;
    let (mut free, mut number) = (name.to_owned(), 1);
    while holders.exists([folded(&free)])? {
        number += 1;
        free = with_mark(without_mark(name), &number.to_string());
    }
    Ok(free)
}

pub fn settings_of(db: &Connection, id: i64) -> rusqlite::Result<Settings> {
    let mut query = db.prepare_cached("SELECT settings FROM profiles WHERE id = ?1")?;
    let json: Option<String> = query.query_row([id], |row| row.get(0))?;
    let settings = json.and_then(|json| serde_json::from_str::<Settings>(&json).ok());
    Ok(settings.filter(|settings| records::within_limits(&settings.rules)).unwrap_or_default())
}

pub fn save_settings(db: &Connection, id: i64, json: &str) -> rusqlite::Result<usize> {
    db.prepare_cached("UPDATE profiles SET settings = ?2 WHERE id = ?1")?.execute(params![id, json])
}

/// `Amy (12)`, cut to fit the limit. Brackets in the mark would hide where it begins.
pub fn with_mark(name: &str, mark: &str) -> String {
    let mark: String = mark.replace('(', "[").replace(')', "]").chars().take(24).collect();
    let room = LONGEST_NAME - mark.chars().count() - " ()".len();
    format!("{} ({mark})", name.chars().take(room).collect::<String>().trim_end())
}

/// `Amy`, of `Amy (12)`.
pub fn without_mark(name: &str) -> &str {
    let marked = name.strip_suffix(')').and_then(|open| open.rsplit_once(" ("));
    marked.map_or(name, |(own, _)| own)
}

/// Two names are one when these are equal.
pub fn folded(name: &str) -> String {
    name.to_lowercase().nfc().collect()
}

/// They draw nothing, but say whether the letters beside them join.
pub const JOINERS: [char; 2] = ['\u{200C}', '\u{200D}'];

/// As a search sees it: `zoe` finds `Zoë`, and so does a full-width `ｚｏｅ`.
pub fn searchable(text: &str) -> String {
    /// Unicode does not take these apart.
    #[rustfmt::skip]
    const PLAINER: [(char, &str); 14] = [
        ('ł', "l"), ('ø', "o"), ('đ', "d"), ('ð', "d"), ('ħ', "h"), ('ı', "i"),
        ('ŧ', "t"), ('ß', "ss"), ('æ', "ae"), ('œ', "oe"), ('þ', "th"), ('ς', "σ"),
        ('\u{6CC}', "\u{64A}"), ('\u{6A9}', "\u{643}"), // Persian's yeh and kaf, and Arabic's
    ];
    let mut plain = String::new();
    for sign in text.to_lowercase().nfkd() {
        match PLAINER.iter().find(|(letter, _)| *letter == sign) {
            Some((_, letters)) => plain += letters,
            None if is_combining_mark(sign) || JOINERS.contains(&sign) => {}
            None => plain.push(sign),
        }
    }
    plain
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_finds_a_name_as_a_plain_keyboard_types_it() {
        let pairs = [
            ("Łukasz Żak", "lukasz zak"),
            ("Đào Søren Weiß", "dao soren weiss"),
            ("علی\u{200C}رضا", "عليرضا"),
        ];
        for (name, typed) in pairs {
            assert_eq!(searchable(name), searchable(typed));
        }
        assert_ne!(searchable("Łukasz"), searchable("Lukas"));
    }
}
