//! Making one record of two, and parting them again.

use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use super::archive::Archive;
use super::change::take_in;
use super::records::values;
use super::reseating::SeatChange;
use super::{Profile, profiles};

/// What it takes to part them. It is stored: a field keeps its name and meaning.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Merger {
    /// Both as they were before.
    kept: Archive,
    other: Archive,
    placements: Vec<SeatChange>,
    /// The codes of the other's sheets, and the ids that meant the other.
    sheets: Vec<String>,
    aliases: Vec<i64>,
}

/// The kept profile gets all that the other has, and its seat too if it has none.
pub fn merge(db: &Connection, kept: i64, other: i64) -> rusqlite::Result<Option<Merger>> {
    let placements = [SeatChange::present(db, kept)?, SeatChange::present(db, other)?];
    let [Some(kept_placement), Some(other_placement)] = placements else { return Ok(None) };
    let (kept_before, other_before) = (Archive::read(db, kept)?, Archive::read(db, other)?);
    take_in(db, kept, kept_before.clone().merged_with(&other_before))?;

    let query = "UPDATE sheets SET profile = ?1 WHERE profile = ?2 RETURNING code";
    let sheets = values(db, query, [kept, other])?;
    let query = "UPDATE aliases SET profile = ?1 WHERE profile = ?2 RETURNING id";
    let aliases = values(db, query, [kept, other])?;
    db.execute("INSERT OR IGNORE INTO aliases VALUES (?2, ?1, false)", [kept, other])?;
    db.execute("DELETE FROM profiles WHERE id = ?1", [other])?;
    if kept_placement.seat.is_none() && other_placement.seat.is_some() {
        let mut seated = other_placement.clone();
        seated.profile = kept;
        seated.apply(db)?;
    }
    let placements = vec![kept_placement, other_placement];
    Ok(Some(Merger { kept: kept_before, other: other_before, placements, sheets, aliases }))
}

impl Merger {
    pub fn involves(&self, profiles: &[i64]) -> bool {
        profiles.contains(&self.kept.id) || profiles.contains(&self.other.id)
    }

    /// What was played since the merger stays with the kept profile.
    pub fn part(&self, db: &Connection) -> rusqlite::Result<()> {
        let (kept, other) = (self.kept.id, self.other.id);
        if SeatChange::present(db, kept)?.is_some() {
            let own = Archive::read(db, kept)?.without(&self.other).merged_with(&self.kept);
            take_in(db, kept, own)?;
        }
        db.execute("DELETE FROM aliases WHERE id = ?1 AND NOT is_from_file", [other])?;
        profiles::make(db, &Profile { id: other, name: self.other.name.clone() })?;
        take_in(db, other, Archive::read(db, other)?.merged_with(&self.other))?;
        for code in &self.sheets {
            db.execute("UPDATE sheets SET profile = ?1 WHERE code = ?2", params![other, code])?;
        }
        for alias in &self.aliases {
            db.execute("UPDATE aliases SET profile = ?1 WHERE id = ?2", [other, *alias])?;
        }
        self.placements.iter().try_for_each(|placement| placement.apply(db).map(drop))
    }
}
