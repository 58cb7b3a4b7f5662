//! Every way in which the database changes. A change is a value, so it can wait for the disk.

use std::mem::discriminant;

use rusqlite::{Connection, Transaction, TransactionBehavior, params};

use super::withdraw::{Earlier, withdraw};
use super::{Profile, archive::Archive, profiles, records, school::SchoolChange};
use crate::play::{Milestone, Record};
use crate::rules::Rules;

pub enum Change {
    /// If another copy has just given out the name, this id means that profile.
    Create,
    Use,
    Rename(String),
    Settings(String),
    Game(String),
    Record(Record),
    /// Takes back the record of this round.
    Withdraw(Rules, i64),
    Restore(Earlier),
    Sprint(Rules, u32),
    Milestone(Milestone),
}

/// A change, and the profile that it is to, unless it is to the school as a whole.
pub enum Entry {
    To(Profile, Change),
    School(SchoolChange),
}

impl Entry {
    /// A teacher is told that a change is done, so it waits for the disk. Play does not.
    pub fn is_teachers(&self) -> bool {
        match self {
            Self::To(_, change) => matches!(change, Change::Rename(_)),
            Self::School(change) => !matches!(change, SchoolChange::Room(..)),
        }
    }
}

/// Applies all the changes or none.
pub fn commit(db: &Connection, changes: &[Entry]) -> rusqlite::Result<()> {
    if changes.is_empty() {
        return Ok(());
    }
    let transaction = Transaction::new_unchecked(db, TransactionBehavior::Immediate)?;
    changes.iter().try_for_each(|entry| match entry {
        Entry::To(profile, change) => change.apply(db, profile),
        Entry::School(change) => change.apply(db),
    })?;
    transaction.commit()
}

/// Adds to the changes that wait, dropping those that the new ones make pointless.
pub fn queue(waiting: &mut Vec<Entry>, changes: Vec<Entry>) {
    for entry in changes {
        if let Entry::To(profile, change @ (Change::Use | Change::Settings(_) | Change::Game(_))) =
            &entry
        {
            waiting.retain(|earlier| !matches!(earlier, Entry::To(owner, earlier) if owner.id == profile.id && discriminant(earlier) == discriminant(change)));
        }
        if let Entry::School(SchoolChange::Room(id, _)) = &entry {
            waiting.retain(
                |entry| !matches!(entry, Entry::School(SchoolChange::Room(same, _)) if same == id),
            );
        }
        waiting.push(entry);
    }
}

impl Change {
    fn apply(&self, db: &Connection, profile: &Profile) -> rusqlite::Result<()> {
        if matches!(self, Self::Create) {
            profiles::join_holder_of_name(db, profile)?;
        }
        let Some(id) = profiles::find_or_make(db, profile)? else { return Ok(()) };
        match self {
            Self::Create => Ok(0),
            Self::Use => db.execute(
                "UPDATE profiles SET last_used = (SELECT max(last_used) + 1 FROM profiles)
                 WHERE id = ?1",
                [id],
            ),
            Self::Rename(name) => db.execute(
                "UPDATE OR IGNORE profiles SET name = ?2, folded_name = ?3 WHERE id = ?1",
                params![id, name, profiles::folded(name)],
            ),
            Self::Settings(json) => profiles::save_settings(db, id, json),
            Self::Game(json) => {
                db.execute("UPDATE profiles SET game = ?2 WHERE id = ?1", params![id, json])
            }
            Self::Record(record) => records::upsert(db, ledger(db, id, &record.rules)?, record),
            Self::Withdraw(rules, round) => withdraw(db, ledger(db, id, rules)?, *round),
            Self::Restore(earlier) => earlier.restore(db, id),
            Self::Milestone(milestone) => note(db, id, milestone),
            Self::Sprint(rules, solved) => db.execute(
                "UPDATE ledgers SET best_sprint = max(best_sprint, ?2) WHERE id = ?1",
                params![ledger(db, id, rules)?, solved],
            ),
        }
        .map(drop)
    }
}

/// Writes the profile's history afresh, in the order that it was played, so that the totals follow.
pub fn take_in(db: &Connection, id: i64, archive: Archive) -> rusqlite::Result<usize> {
    // A ledger with a record that cannot be read is only added to, so that the record stays.
    let present = Archive::read(db, id)?;
    for rules in present.bests.iter().map(|best| best.rules) {
        let readable = present.records.iter().filter(|record| record.rules == rules).count();
        let query = "DELETE FROM ledgers WHERE profile = ?1 AND rules = ?2 AND played <= ?3";
        db.execute(query, params![id, records::json(&rules), readable as i64])?;
    }
    for table in ["stars", "achievements", "kept_days"] {
        db.execute(&format!("DELETE FROM {table} WHERE profile = ?1"), [id])?;
    }
    db.execute(
        "UPDATE profiles SET settings = ?2, game = ?3 WHERE id = ?1",
        params![id, archive.settings, archive.game],
    )?;
    for record in &archive.records {
        records::upsert(db, ledger(db, id, &record.rules)?, record)?;
    }
    for best in &archive.bests {
        let query = "UPDATE ledgers SET best_streak = max(best_streak, ?2), best_sprint = max(best_sprint, ?3) WHERE id = ?1";
        db.execute(query, params![ledger(db, id, &best.rules)?, best.streak, best.sprint])?;
    }
    archive.milestones.iter().try_fold(0, |_, milestone| note(db, id, milestone))
}

fn note(db: &Connection, profile: i64, milestone: &Milestone) -> rusqlite::Result<usize> {
    match milestone {
        Milestone::Stars(stop, stars) => db.execute(
            "INSERT INTO stars VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET stars = max(stars, ?3)",
            params![profile, stop.stop().key, stars],
        ),
        Milestone::Achievement(achievement, at) => db.execute(
            "INSERT OR IGNORE INTO achievements VALUES (?1, ?2, ?3)",
            params![profile, achievement.name(), records::nanos(*at)],
        ),
        Milestone::KeptDay(date) => db.execute("INSERT OR IGNORE INTO kept_days VALUES (?1, ?2)", params![profile, date.to_string()]),
        Milestone::Way { rules, hand, solution, of } => db.execute(
            "INSERT OR IGNORE INTO ways VALUES (?1, ?2, ?3, ?4)",
            params![ledger(db, profile, rules)?, hand.sorted().to_string(), solution, of],
        ),
    }
}

/// The row that holds a profile's totals under one set of rules, made on first use.
fn ledger(db: &Connection, profile: i64, rules: &Rules) -> rusqlite::Result<i64> {
    let key = params![profile, records::json(rules)];
    db.prepare_cached("INSERT OR IGNORE INTO ledgers (profile, rules) VALUES (?1, ?2)")?
        .execute(key)?;
    db.prepare_cached("SELECT id FROM ledgers WHERE profile = ?1 AND rules = ?2")?
        .query_row(key, |row| row.get(0))
}
