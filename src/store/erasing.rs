//! Erasing a child for good: from the tables, then from the file's free pages and from each backup.
//!
//! Only their id stays, so that a sweep that was cut short goes on, and no late save brings them back.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use rusqlite::{Connection, Transaction, TransactionBehavior};
use serde_json::Value;

use super::profiles::{folded, without_mark};
use super::records::{pairs, values};
use super::school::SchoolChange;
use super::{Entry, Profile, Store, Trouble, backups, schema, undoing};

/// Takes the profile out of every table, whether it is in use or deleted.
pub fn erase(db: &Connection, profile: i64) -> rusqlite::Result<()> {
    let query = "SELECT ?1 UNION SELECT id FROM aliases WHERE profile = ?1
            AND id NOT IN (SELECT id FROM profiles UNION SELECT id FROM deleted_profiles)";
    let ids: Vec<i64> = values(db, query, [profile])?;
    let name = names(db)?.into_iter().find(|(id, _)| *id == profile).map(|(_, name)| name);
    for id in &ids {
        for statement in [
            "DELETE FROM profiles WHERE id = ?1",
            "DELETE FROM deleted_profiles WHERE id = ?1",
            "INSERT OR IGNORE INTO spent_codes SELECT code FROM sheets WHERE profile = ?1",
            "DELETE FROM sheets WHERE profile = ?1",
            "DELETE FROM passwords WHERE profile = ?1",
            "DELETE FROM set_work_pupils WHERE profile = ?1",
            "DELETE FROM aliases WHERE ?1 IN (id, profile)",
            "INSERT OR REPLACE INTO erased VALUES (?1, false)",
        ] {
            db.execute(statement, [id])?;
        }
    }
    // A sheet or a seat with only a typed name is theirs if nobody else has that name.
    let others = names(db)?;
    let name = name.filter(|name| others.iter().all(|(_, other)| other != name));
    if let Some(name) = &name {
        erase_sheets_named(db, name)?;
    }
    erase_from_rooms(db, &ids, name.as_deref())?;
    undoing::forget(db, &ids, |sheet| match sheet.profile {
        Some(owner) => ids.contains(&owner),
        None => Some(comparable(&sheet.name)) == name,
    })
}

fn comparable(name: &str) -> String {
    folded(without_mark(name))
}

fn names(db: &Connection) -> rusqlite::Result<Vec<(i64, String)>> {
    db.prepare("SELECT id, name FROM profiles UNION ALL SELECT id, name FROM deleted_profiles")?
        .query_map([], |row| Ok((row.get(0)?, comparable(&row.get::<_, String>(1)?))))?
        .collect()
}

fn erase_sheets_named(db: &Connection, name: &str) -> rusqlite::Result<()> {
    let query = "SELECT code, coalesce(sheet ->> 'name', '') FROM sheets WHERE profile IS NULL";
    let sheets: Vec<(String, String)> = pairs(db, query, [])?;
    for (code, _) in sheets.iter().filter(|(_, printed)| comparable(printed) == name) {
        db.execute("INSERT OR IGNORE INTO spent_codes VALUES (?1)", [code])?;
        db.execute("DELETE FROM sheets WHERE code = ?1", [code])?;
    }
    Ok(())
}

pub fn erase_from_rooms(db: &Connection, ids: &[i64], name: Option<&str>) -> rusqlite::Result<()> {
    let rooms: Vec<(i64, String)> = pairs(db, "SELECT id, room FROM rooms", [])?;
    let is_theirs = |seat: &mut Value| match seat["profile"].as_i64() {
        Some(profile) => ids.contains(&profile),
        None => name.is_some() && seat["name"].as_str().map(comparable).as_deref() == name,
    };
    for (id, text) in rooms {
        let Ok(mut room) = serde_json::from_str::<Value>(&text) else { continue };
        let mut gone = Vec::new();
        for list in ["seats", "class_list"] {
            if let Some(Value::Array(seats)) = room.get_mut(list) {
                gone.extend(seats.extract_if(.., is_theirs).map(|seat| seat["name"].clone()));
            }
        }
        let ways = room.get_mut("ways").and_then(Value::as_array_mut).into_iter().flatten();
        for names in ways.filter_map(|way| way.get_mut("names")?.as_array_mut()) {
            names.retain(|finder| !gone.contains(finder));
        }
        if !gone.is_empty() {
            db.execute("UPDATE rooms SET room = ?2 WHERE id = ?1", (id, room.to_string()))?;
        }
    }
    Ok(())
}

/// Writes the file afresh, which leaves nothing in free pages, and empties its log.
fn compact(db: &Connection) -> Result<(), Trouble> {
    db.execute_batch("VACUUM")?;
    let is_busy: bool = db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))?;
    if is_busy { Err(Trouble::Locked) } else { Ok(()) }
}

fn erase_from_copy(path: &Path, ids: &[i64]) -> Result<(), Trouble> {
    let db = backups::open_sound(path)?;
    db.execute_batch("PRAGMA foreign_keys = ON")?;
    schema::migrate(&db)?;
    let transaction = Transaction::new_unchecked(&db, TransactionBehavior::Immediate)?;
    ids.iter().try_for_each(|&id| erase(&db, id))?;
    db.execute("UPDATE erased SET is_swept = true", [])?;
    transaction.commit()?;
    compact(&db)
}

impl Store {
    /// Returns the files that may still hold them. Those that are only busy are swept later.
    pub fn erase(&mut self, profiles: &[Profile]) -> Vec<PathBuf> {
        let ids = profiles.iter().map(|profile| profile.id);
        self.deleted.extend(ids.clone());
        self.commit(ids.map(SchoolChange::Erase).map(Entry::School).collect());
        self.sweep_files()
    }

    pub fn was_erased(&mut self, id: i64) -> bool {
        self.read(|db| db.prepare_cached("SELECT 1 FROM erased WHERE id = ?1")?.exists([id]))
    }

    /// Erases the deleted profiles whose days are up, and the tokens of rooms too old to resume.
    pub fn sweep(&mut self, now: Timestamp) {
        if !self.is_saving() && self.path.is_some() {
            return;
        }
        let mut changes: Vec<_> = self.expired(now).into_iter().map(SchoolChange::Expire).collect();
        changes.extend(self.abandoned_rooms(now).into_iter().map(SchoolChange::CloseRoom));
        self.commit(changes.into_iter().map(Entry::School).collect());
        self.sweep_files();
    }

    fn sweep_files(&mut self) -> Vec<PathBuf> {
        let ids: Vec<i64> =
            self.read(|db| values(db, "SELECT id FROM erased WHERE NOT is_swept", []));
        if ids.is_empty() {
            return Vec::new();
        }
        self.check_now();
        let (Some(path), Some(folder)) = (self.path.clone(), self.folder()) else {
            return Vec::new();
        };
        if !self.is_saving() {
            return vec![path];
        }
        let mut outcomes = vec![(compact(self.backing.db()), path)];
        for copy in backups::copies(folder) {
            let outcome = match copy.extension().is_some_and(|ending| ending == "part") {
                true => fs::remove_file(&copy).map_err(Trouble::from),
                false => erase_from_copy(&copy, &ids),
            };
            outcomes.push((outcome, copy));
        }
        // Trying again would not mend a damaged file.
        let is_settled =
            |outcome: &_| matches!(outcome, Ok(()) | Err(Trouble::Damaged | Trouble::Newer));
        if outcomes.iter().all(|(outcome, _)| is_settled(outcome)) {
            self.commit(vec![Entry::School(SchoolChange::Swept(ids))]);
        }
        outcomes.into_iter().filter(|(outcome, _)| outcome.is_err()).map(|(_, path)| path).collect()
    }
}
