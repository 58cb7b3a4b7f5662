//! Classes, who is in them, and how each pupil is doing.

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, Params, params};
use serde::{Deserialize, Serialize};

use super::profiles::{folded, tidy};
use super::records::{json, readable, stored};
use super::school::SchoolChange;
use super::{Change, Entry, NameError, Preference, Profile, Store};
use crate::play::Settings;
use crate::rules::Rules;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Class {
    pub name: String,
    /// Its pupils' house rules, until they choose their own.
    pub rules: Rules,
}

/// A pupil's place in a class. The group and the number may be empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ClassSeat {
    pub class: String,
    pub group: String,
    pub number: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pupil {
    pub profile: Profile,
    /// Empty for someone in no class.
    pub seat: ClassSeat,
    /// The class that they were last in, if they are in none now. Its name may be unknown, and empty.
    pub class_left: Option<String>,
}

impl Pupil {
    pub fn is_in_a_class(&self) -> bool {
        !self.seat.class.is_empty()
    }
}

/// A profile's play under all rules together.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlayTotals {
    pub played: u64,
    pub won: u64,
    /// Under the rules that the profile plays by, or else those that it has played most.
    pub rating: Option<f64>,
    pub last_played: Option<Timestamp>,
}

impl Store {
    pub fn classes(&mut self) -> Vec<Class> {
        self.read(all)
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

    /// The pupils who play by its rules, and have not chosen their own.
    pub fn followers_of(&mut self, class: &Class) -> Vec<Profile> {
        let profiles = self.pupils(Some(&class.name)).into_iter().map(|pupil| pupil.profile);
        let follows = |profile: &Profile| {
            let settings = self.settings(profile);
            let itinerary = self.itinerary(profile);
            let are_the_journeys = !settings.chose_rules
                && !itinerary.is_blank()
                && settings.rules == itinerary.furthest_chapter().preset().rules();
            settings.rules == class.rules || are_the_journeys
        };
        profiles.filter(follows).collect()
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
        self.read(|db| match class {
            Some(class) => select(db, "pupils.class = ?1", [class]),
            None => select(db, "place IS NOT NULL", []),
        })
    }

    /// The pupils, and then those who are in no class.
    pub fn everyone(&mut self) -> Vec<Pupil> {
        self.read(|db| select(db, "true", []))
    }

    pub fn class_rules_of(&mut self, profile: &Profile) -> Option<Rules> {
        self.read_for(profile, |db, id| {
            let query = "SELECT rules FROM pupils JOIN classes ON class = name WHERE profile = ?1";
            Ok(readable(db, query, [id], |row| stored(row, 0))?.pop())
        })
    }

    pub fn standing(&mut self, profile: &Profile) -> PlayTotals {
        let rules = json(&self.settings(profile).rules);
        self.read_for(profile, |db, id| {
            let query = "SELECT total(played), total(won),
                (SELECT rating FROM ledgers WHERE profile = ?1 AND rating IS NOT NULL ORDER BY rules = ?2 DESC, played DESC),
                (SELECT max(at_nanos) FROM ledgers CROSS JOIN records ON ledger = id WHERE profile = ?1 AND number > played - 50)
                FROM ledgers WHERE profile = ?1";
            db.prepare_cached(query)?.query_row(params![id, rules], |row| {
                let last_played = row.get::<_, Option<i64>>(3)?.and_then(|at| Timestamp::from_nanosecond(at.into()).ok());
                let (played, won) = (row.get::<_, f64>(0)? as u64, row.get::<_, f64>(1)? as u64);
                Ok(PlayTotals { played, won, rating: row.get(2)?, last_played })
            })
        })
    }
}

/// Rules that cannot be read give way to the usual ones, so that the class stays.
pub fn all(db: &Connection) -> rusqlite::Result<Vec<Class>> {
    readable(db, "SELECT name, rules FROM classes ORDER BY rowid", [], |row| {
        Ok(Class { name: row.get(0)?, rules: stored(row, 1).unwrap_or_default() })
    })
}

pub fn save(db: &Connection, class: &Class) -> rusqlite::Result<()> {
    let query = "INSERT INTO classes VALUES (?1, ?2) ON CONFLICT DO UPDATE SET rules = ?2";
    db.execute(query, params![class.name, json(&class.rules)]).map(drop)
}

fn select(db: &Connection, which: &str, params: impl Params) -> rusqlite::Result<Vec<Pupil>> {
    let query = format!(
        "SELECT coalesce(pupils.class, ''), coalesce(group_name, ''), coalesce(number, ''),
            id, name, leavers.class
        FROM profiles LEFT JOIN pupils ON pupils.profile = id LEFT JOIN leavers ON leavers.profile = id
        WHERE {which} ORDER BY place NULLS LAST, id"
    );
    readable(db, &query, params, |row| {
        let profile = Profile { id: row.get(3)?, name: row.get(4)? };
        Ok(Pupil { profile, seat: seat_in(row)?, class_left: row.get(5)? })
    })
}

fn seat_in(row: &rusqlite::Row) -> rusqlite::Result<ClassSeat> {
    Ok(ClassSeat { class: row.get(0)?, group: row.get(1)?, number: row.get(2)? })
}

pub fn seat_of(db: &Connection, profile: i64) -> rusqlite::Result<Option<ClassSeat>> {
    let query = "SELECT class, group_name, number FROM pupils WHERE profile = ?1";
    db.prepare_cached(query)?.query_row([profile], seat_in).optional()
}

/// Another running copy may have deleted the class, and then the seat stays as it was.
pub fn seat(db: &Connection, profile: i64, seat: Option<&ClassSeat>) -> rusqlite::Result<()> {
    let Some(ClassSeat { class, group, number }) = seat else {
        let leave =
            "INSERT OR REPLACE INTO leavers SELECT profile, class FROM pupils WHERE profile = ?1";
        db.execute(leave, [profile])?;
        return db.execute("DELETE FROM pupils WHERE profile = ?1", [profile]).map(drop);
    };
    let mut seat = db.prepare_cached(
        "INSERT INTO pupils (profile, class, group_name, number)
        SELECT ?1, name, ?3, ?4 FROM classes WHERE name = ?2
        ON CONFLICT (profile) DO UPDATE SET class = ?2, group_name = ?3, number = ?4",
    )?;
    if seat.execute(params![profile, class, group, number])? > 0 {
        db.prepare_cached("DELETE FROM leavers WHERE profile = ?1")?.execute([profile])?;
    }
    Ok(())
}
