//! A change to who is in which class. Carrying one out gives the change that reverses it.

use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};

use super::classes::{self, Class, ClassSeat};
use super::records::json;
use super::school::{self, Preference, SchoolChange};
use super::{deleted, profiles};
use crate::play::Settings;
use crate::rules::Rules;

/// It is stored, for undoing: a field keeps its name and meaning.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reseating {
    /// Each is made, or gets these rules.
    pub classes: Vec<Class>,
    pub placements: Vec<SeatChange>,
    /// Each is deleted if that leaves it empty.
    pub closed: Vec<String>,
    /// Each old name with the new one, or with none for a class that has gone.
    pub renamed: Vec<(String, Option<String>)>,
    /// The class to work with from now on, if that changes.
    pub opened: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatChange {
    pub profile: i64,
    /// With none, they leave their class.
    pub seat: Option<ClassSeat>,
    /// The house rules that they play by from now on, if those change.
    pub rules: Option<Rules>,
    /// Where they had been before leaving, when a placement is undone.
    before: Option<Whereabouts>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Whereabouts {
    place_on_list: Option<i64>,
    class_left: Option<String>,
}

impl SeatChange {
    pub fn new(profile: i64, seat: Option<ClassSeat>) -> Self {
        Self { profile, seat, rules: None, before: None }
    }

    pub fn with_rules(self, rules: Option<Rules>) -> Self {
        Self { rules, ..self }
    }

    /// The placement that leaves the profile where it is now, if there is such a profile.
    pub(super) fn present(db: &Connection, profile: i64) -> rusqlite::Result<Option<Self>> {
        let query = "SELECT place, leavers.class FROM profiles
            LEFT JOIN pupils ON pupils.profile = id LEFT JOIN leavers ON leavers.profile = id
            WHERE id = ?1";
        let before = db.prepare_cached(query)?.query_row([profile], |row| {
            Ok(Whereabouts { place_on_list: row.get(0)?, class_left: row.get(1)? })
        });
        let seat = classes::seat_of(db, profile)?;
        let Some(before) = before.optional()? else { return Ok(None) };
        Ok(Some(Self { before: Some(before), ..Self::new(profile, seat) }))
    }

    /// Returns its reverse. A profile that has gone meanwhile is passed over.
    pub(super) fn apply(&self, db: &Connection) -> rusqlite::Result<Option<Self>> {
        let Some(mut reverse) = Self::present(db, self.profile)? else { return Ok(None) };
        classes::seat(db, self.profile, self.seat.as_ref())?;
        if let Some(Whereabouts { place_on_list, class_left }) = &self.before {
            db.execute(
                "UPDATE OR IGNORE pupils SET place = coalesce(?2, place) WHERE profile = ?1",
                params![self.profile, place_on_list],
            )?;
            db.execute("DELETE FROM leavers WHERE profile = ?1", [self.profile])?;
            if let Some(class) = class_left {
                db.execute("INSERT INTO leavers VALUES (?1, ?2)", params![self.profile, class])?;
            }
        }
        if let Some(rules) = self.rules {
            let settings = profiles::settings_of(db, self.profile)?;
            reverse.rules = Some(settings.rules);
            profiles::save_settings(db, self.profile, &json(&Settings { rules, ..settings }))?;
        }
        Ok(Some(reverse))
    }
}

impl Reseating {
    /// Returns its reverse.
    pub(super) fn apply(&self, db: &Connection) -> rusqlite::Result<Self> {
        let (before, mut reverse) = (classes::all(db)?, Self::default());
        let earlier = |name: &str| before.iter().find(|class| class.name == name).cloned();
        for class in &self.classes {
            match earlier(&class.name) {
                Some(earlier) if earlier == *class => continue,
                Some(earlier) => reverse.classes.push(earlier),
                None => reverse.closed.push(class.name.clone()),
            }
            classes::save(db, class)?;
        }
        for placement in &self.placements {
            reverse.placements.extend(placement.apply(db)?);
        }
        for name in &self.closed {
            let query = "DELETE FROM classes WHERE name = ?1
                AND NOT EXISTS (SELECT 1 FROM pupils WHERE class = ?1)";
            if db.execute(query, [name])? > 0 {
                reverse.classes.extend(earlier(name));
            }
        }
        deleted::follow_classes(db, &self.renamed)?;
        let back = |(old, new): &(String, Option<String>)| Some((new.clone()?, Some(old.clone())));
        reverse.renamed = self.renamed.iter().filter_map(back).collect();
        if let Some(name) = &self.opened {
            reverse.opened = school::preference(db, Preference::Class)?;
            SchoolChange::Prefer(Preference::Class, Some(name.clone())).apply(db)?;
        }
        Ok(reverse)
    }
}
