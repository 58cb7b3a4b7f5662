//! Work that a teacher has set. Whether it is done is read from the pupil's records and sheets.

use jiff::{Timestamp, civil::Date};
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use super::records::{json, nanos, readable, stored};
use super::{Entry, Profile, Store, school::SchoolChange};
use crate::play::{Evidence, Task};

/// It is stored as JSON: a field keeps its name and meaning for good.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SetWork {
    /// Only hands played since then count.
    pub at: Timestamp,
    pub due: Date,
    pub assignment: Assignment,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Assignment {
    Screen {
        task: Task,
        hands: usize,
    },
    /// The pupil's own sheet of the set with this code.
    Paper {
        set: String,
    },
}

impl Assignment {
    /// A placement has as many hands as it needs, and never fewer than this.
    const PLACEMENT_HANDS: usize = 5;

    pub fn on_screen(task: Task, hands: usize) -> Self {
        Self::Screen {
            task,
            hands: if task == Task::Placement { Self::PLACEMENT_HANDS } else { hands },
        }
    }
}

impl SetWork {
    fn id(&self) -> i64 {
        nanos(self.at)
    }
}

impl Store {
    pub fn set_work(&mut self, work: SetWork, pupils: Vec<i64>) {
        self.commit(vec![Entry::School(SchoolChange::SetWork(work, pupils))]);
    }

    pub fn unset_work(&mut self, work: &SetWork) {
        self.commit(vec![Entry::School(SchoolChange::UnsetWork(work.id()))]);
    }

    /// With that of anyone who was merged into them. What is due first comes first.
    pub fn work_set_for(&mut self, pupil: &Profile) -> Vec<SetWork> {
        let query = "SELECT work FROM set_work WHERE id IN (
                SELECT work FROM set_work_pupils
                WHERE profile = ?1 OR profile IN (SELECT id FROM aliases WHERE profile = ?1)
            ) ORDER BY work ->> 'due', id";
        self.read_for(pupil, |db, id| readable(db, query, [id], |row| stored(row, 0)))
    }

    /// How many of the hands played since then go toward the task, up to `enough`.
    pub fn hands_toward(
        &mut self,
        pupil: &Profile,
        task: Task,
        since: Timestamp,
        enough: usize,
    ) -> usize {
        let query = "SELECT mode, evidence FROM ledgers CROSS JOIN records INDEXED BY by_time
            ON ledger = id WHERE profile = ?1 AND at_nanos >= ?2 AND evidence IS NOT NULL";
        let counts = |row: &rusqlite::Row| {
            let (mode, evidence): (_, Evidence) = (stored(row, 0)?, stored(row, 1)?);
            Ok(evidence.ending.is_some_and(|ending| task.counts(mode, evidence.dealt_for, ending)))
        };
        self.read_for(pupil, |db, id| {
            let mut query = db.prepare_cached(query)?;
            let rows = query.query_map([id, nanos(since)], counts)?;
            Ok(rows.filter(|counts| matches!(counts, Ok(true))).take(enough).count())
        })
    }
}

pub fn save(db: &Connection, work: &SetWork, pupils: &[i64]) -> rusqlite::Result<()> {
    db.execute("INSERT OR IGNORE INTO set_work VALUES (?1, ?2)", params![work.id(), json(work)])?;
    let mut add = db.prepare("INSERT OR IGNORE INTO set_work_pupils VALUES (?1, ?2)")?;
    pupils.iter().try_for_each(|pupil| add.execute([*pupil, work.id()]).map(drop))
}
