//! Classes, who is in them, and how each pupil is doing.

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};

use super::profiles::{folded, tidy};
use super::records::{json, stored};
use super::school::SchoolChange;
use super::{Change, Entry, NameError, Preference, Profile, Store};
use crate::play::Settings;
use crate::rules::Rules;
use crate::solver::Technique;

#[derive(Clone, Debug, PartialEq)]
pub struct Class {
    pub name: String,
    /// Its pupils' house rules, until they choose their own.
    pub rules: Rules,
}

/// A pupil's place in a class. The group and the number may be empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    pub class: String,
    pub group: String,
    pub number: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pupil {
    pub profile: Profile,
    pub seat: Seat,
}

impl Pupil {
    /// `07` is `7`, and an empty number is nobody's.
    pub fn has_number(&self, number: &str) -> bool {
        let own = &self.seat.number;
        !number.is_empty()
            && !own.is_empty()
            && own.trim_start_matches('0') == number.trim_start_matches('0')
    }
}

/// A profile's play under all rules together.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standing {
    pub played: u64,
    pub won: u64,
    /// For each technique, how many hands were solved and how many were played.
    pub techniques: [(u64, u64); Technique::ALL.len()],
    /// Under the rules that the profile plays by, or else those that it has played most.
    pub rating: Option<f64>,
    pub last_played: Option<Timestamp>,
}

impl Store {
    pub fn classes(&mut self) -> Vec<Class> {
        self.read(|db| {
            let mut query = db.prepare("SELECT name, rules FROM classes ORDER BY rowid")?;
            query
                .query_map([], |row| Ok(Class { name: row.get(0)?, rules: stored(row, 1)? }))?
                .collect()
        })
    }

    /// In any letter case.
    pub fn class_named(&mut self, name: &str) -> Option<Class> {
        let name = folded(&tidy(name).ok()?);
        self.classes().into_iter().find(|class| folded(&class.name) == name)
    }

    /// The one last worked with.
    pub fn current_class(&mut self) -> Option<Class> {
        let preferred = self.preference(Preference::Class).and_then(|name| self.class_named(&name));
        preferred.or_else(|| self.classes().into_iter().next())
    }

    pub fn create_class(&mut self, name: &str, rules: Rules) -> Result<Class, NameError> {
        let class = Class { name: tidy(name)?, rules };
        if self.class_named(name).is_some() {
            return Err(NameError::Taken);
        }
        self.commit(vec![Entry::School(SchoolChange::Class(class.clone()))]);
        Ok(class)
    }

    pub fn rename_class(&mut self, class: &Class, name: &str) -> Result<Class, NameError> {
        let to = tidy(name)?;
        if self.class_named(&to).is_some_and(|holder| holder.name != class.name) {
            return Err(NameError::Taken);
        }
        self.commit(vec![Entry::School(SchoolChange::RenameClass {
            from: class.name.clone(),
            to: to.clone(),
        })]);
        Ok(Class { name: to, rules: class.rules })
    }

    /// Its pupils keep their profiles.
    pub fn delete_class(&mut self, class: &Class) {
        self.commit(vec![Entry::School(SchoolChange::DeleteClass(class.name.clone()))]);
    }

    /// The pupils who play by its rules, and have not chosen their own.
    pub fn followers_of(&mut self, class: &Class) -> Vec<Profile> {
        let profiles = self.pupils(Some(&class.name)).into_iter().map(|pupil| pupil.profile);
        profiles.filter(|profile| self.settings(profile).rules == class.rules).collect()
    }

    pub fn set_class_rules(&mut self, class: &Class, rules: Rules, followers: &[Profile]) {
        let mut changes =
            vec![Entry::School(SchoolChange::Class(Class { rules, ..class.clone() }))];
        for profile in followers {
            let settings = Settings { rules, ..self.settings(profile) };
            changes.push(Entry::To(profile.clone(), Change::Settings(json(&settings))));
        }
        self.commit(changes);
    }

    /// Of one class or of all, in the order in which they were listed.
    pub fn pupils(&mut self, class: Option<&str>) -> Vec<Pupil> {
        self.read(|db| {
            let mut query = db.prepare("SELECT class, group_name, number, id, name FROM pupils JOIN profiles ON profile = id
                WHERE coalesce(class = ?1, true) ORDER BY place")?;
            let pupil = |row: &rusqlite::Row| Ok(Pupil { seat: seat_in(row)?, profile: Profile { id: row.get(3)?, name: row.get(4)? } });
            query.query_map([class], pupil)?.collect()
        })
    }

    pub fn seat(&mut self, profile: &Profile, seat: Option<Seat>) {
        self.write(profile, [Change::Seat(seat)]);
    }

    pub fn standing(&mut self, profile: &Profile) -> Standing {
        let rules = json(&self.settings(profile).rules);
        self.read_for(profile, |db, id| {
            let query = "SELECT total(played), total(won),
                (SELECT rating FROM ledgers WHERE profile = ?1 AND rating IS NOT NULL ORDER BY rules = ?2 DESC, played DESC),
                (SELECT max(at_nanos) FROM ledgers CROSS JOIN records ON ledger = id WHERE profile = ?1 AND number > played - 50)
                FROM ledgers WHERE profile = ?1";
            let mut standing = db.query_row(query, params![id, rules], |row| {
                let last_played = row.get::<_, Option<i64>>(3)?.and_then(|it| Timestamp::from_nanosecond(it.into()).ok());
                let (played, won) = (row.get::<_, f64>(0)? as u64, row.get::<_, f64>(1)? as u64);
                Ok(Standing { played, won, rating: row.get(2)?, last_played, ..Standing::default() })
            })?;
            let mut query = db.prepare_cached("SELECT technique, total(hands * (tenths >= 0)), total(hands)
                FROM ledgers CROSS JOIN tallies ON ledger = id WHERE profile = ?1 GROUP BY technique")?;
            let mut rows = query.query([id])?;
            while let Some(row) = rows.next()? {
                standing.techniques[stored::<Technique>(row, 0)? as usize] = (row.get::<_, f64>(1)? as u64, row.get::<_, f64>(2)? as u64);
            }
            Ok(standing)
        })
    }
}

fn seat_in(row: &rusqlite::Row) -> rusqlite::Result<Seat> {
    Ok(Seat { class: row.get(0)?, group: row.get(1)?, number: row.get(2)? })
}

pub fn seat_of(db: &Connection, profile: i64) -> rusqlite::Result<Option<Seat>> {
    db.query_row(
        "SELECT class, group_name, number FROM pupils WHERE profile = ?1",
        [profile],
        seat_in,
    )
    .optional()
}

/// Another running copy may have deleted the class, and then the seat goes with it.
pub fn seat(db: &Connection, profile: i64, seat: Option<&Seat>) -> rusqlite::Result<usize> {
    let Some(Seat { class, group, number }) = seat else {
        return db.execute("DELETE FROM pupils WHERE profile = ?1", [profile]);
    };
    db.execute(
        "INSERT INTO pupils (profile, class, group_name, number) SELECT ?1, name, ?3, ?4 FROM classes WHERE name = ?2
        ON CONFLICT (profile) DO UPDATE SET class = ?2, group_name = ?3, number = ?4",
        params![profile, class, group, number],
    )
}
