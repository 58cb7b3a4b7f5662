//! Worksheets that were made, with their marks.

use jiff::Timestamp;
use rusqlite::{Connection, Params, params};
use serde::{Deserialize, Serialize};

use super::records::{json, nanos, values};
use super::{Entry, Store, Undoable, school::SchoolChange};
use crate::rules::{Hand, Rules};
use crate::solver::Technique;

/// It is stored as JSON: a field keeps its name and meaning for good.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptSheet {
    pub code: String,
    pub at: Timestamp,
    pub title: String,
    /// Its pupil's name as it is now, or else the one printed on it. It may be empty.
    pub name: String,
    pub profile: Option<i64>,
    pub rules: Rules,
    pub questions: Vec<SheetQuestion>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SheetQuestion {
    pub hand: Hand,
    pub technique: Technique,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<f64>,
    /// A hand that was made for a fact has one, in place of the sheet's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub target: Option<i64>,
    pub mark: Option<Marked>,
}

impl SheetQuestion {
    /// What an answer to it is judged by.
    pub fn rules(&self, of_sheet: &Rules) -> Rules {
        self.target.and_then(|target| of_sheet.with_target(target).ok()).unwrap_or(*of_sheet)
    }

    /// Its cards, and its target if that is its own.
    pub fn label(&self) -> String {
        match self.target {
            Some(target) => format!("{} → {target}", self.hand),
            None => self.hand.to_string(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Marked {
    pub correct: bool,
    /// Empty if it was only ticked.
    pub answer: String,
}

/// One question's, so that marks given elsewhere meanwhile stay. It is stored, for undoing.
#[derive(Clone, Serialize, Deserialize)]
pub struct NewMark {
    pub(super) code: String,
    question: usize,
    mark: Option<Marked>,
}

impl NewMark {
    fn at((sheet, question): (&KeptSheet, usize)) -> Self {
        Self { code: sheet.code.clone(), question, mark: sheet.questions[question].mark.clone() }
    }

    /// Returns the mark that it replaces, if that was another.
    pub(super) fn apply(&self, db: &Connection) -> rusqlite::Result<Option<Self>> {
        let place = format!("$.questions[{}].mark", self.question);
        let mut read = db.prepare_cached("SELECT max(sheet -> ?2) FROM sheets WHERE code = ?1")?;
        let old: Option<String> = read.query_row([&self.code, &place], |row| row.get(0))?;
        let old = old.and_then(|old| serde_json::from_str(&old).ok()).flatten();
        let query = "UPDATE sheets SET sheet = json_set(sheet, ?2, json(?3)) WHERE code = ?1";
        db.prepare_cached(query)?.execute([&self.code, &place, &json(&self.mark)])?;
        Ok((old != self.mark).then(|| Self { mark: old, ..self.clone() }))
    }
}

impl KeptSheet {
    /// The part of the code that it shares with the sheets that were saved with it.
    pub fn set(&self) -> &str {
        self.code.split('-').next().unwrap_or_default()
    }

    /// Its code, and its name if it has one.
    pub fn label(&self) -> String {
        format!("{} {}", self.code, self.name).trim_end().into()
    }

    /// How many answers are right, and how many are marked.
    pub fn score(&self) -> (usize, usize) {
        let marks = || self.questions.iter().filter_map(|question| question.mark.as_ref());
        (marks().filter(|mark| mark.correct).count(), marks().count())
    }
}

impl Store {
    pub fn keep_sheets(&mut self, sheets: impl IntoIterator<Item = KeptSheet>) {
        self.commit(sheets.into_iter().map(SchoolChange::NewSheet).map(Entry::School).collect());
    }

    /// Saves the marks of these questions of these sheets, in one transaction.
    pub fn save_marks<'a>(&mut self, places: impl IntoIterator<Item = (&'a KeptSheet, usize)>) {
        let marks = places.into_iter().map(NewMark::at);
        self.commit(marks.map(SchoolChange::Mark).map(Entry::School).collect());
    }

    /// The same, as one step that can be undone.
    pub fn save_table_of_marks<'a>(
        &mut self,
        places: impl IntoIterator<Item = (&'a KeptSheet, usize)>,
    ) {
        self.carry_out(Undoable::Mark(places.into_iter().map(NewMark::at).collect()));
    }

    /// The whole school's. Like the lists below, it has the latest set first, each in printed order.
    pub fn sheets(&mut self) -> Vec<KeptSheet> {
        self.read(|db| select(db, "true", []))
    }

    /// With no profile, the sheets that are nobody's.
    pub fn sheets_of(&mut self, profile: Option<i64>) -> Vec<KeptSheet> {
        self.read(|db| select(db, "profile IS ?1", [profile]))
    }

    /// Those of the pupils who are in the class now.
    pub fn sheets_of_class(&mut self, class: &str) -> Vec<KeptSheet> {
        let in_class = "profile IN (SELECT profile FROM pupils WHERE class = ?1)";
        self.read(|db| select(db, in_class, [class]))
    }

    /// In any letter case.
    pub fn sheets_in_set(&mut self, set: &str) -> Vec<KeptSheet> {
        self.read(|db| select(db, IN_SET, [set.to_uppercase()]))
    }

    /// Even if its sheets cannot be read, or undoing could bring them back.
    pub fn has_set(&mut self, set: &str) -> bool {
        let query = format!(
            r#"SELECT 1 FROM sheets WHERE {IN_SET}
            UNION ALL SELECT 1 FROM spent_codes WHERE {IN_SET}
            UNION ALL SELECT 1 FROM undo_steps WHERE instr(step, '"code":"' || ?1 || '-')"#
        );
        self.read(|db| db.prepare(&query)?.exists([set]))
    }

    /// With those of erased sheets, which may still be on paper.
    pub fn codes_in_set(&mut self, set: &str) -> Vec<String> {
        let query = format!(
            "SELECT code FROM sheets WHERE {IN_SET} UNION SELECT code FROM spent_codes WHERE {IN_SET}"
        );
        self.read(|db| values(db, &query, [set]))
    }
}

/// A full stop is the sign after the hyphen, so the index of codes serves.
const IN_SET: &str = "code > ?1 || '-' AND code < ?1 || '.'";

fn select(db: &Connection, which: &str, params: impl Params) -> rusqlite::Result<Vec<KeptSheet>> {
    let mut query = db.prepare_cached(&format!(
        "SELECT sheet, profile, name FROM sheets LEFT JOIN profiles ON profile = id
        WHERE {which} ORDER BY at_nanos DESC, sheets.rowid"
    ))?;
    let (mut rows, mut sheets) = (query.query(params)?, Vec::new());
    while let Some(row) = rows.next()? {
        let text = row.get_ref(0)?.as_bytes()?;
        let Ok(sheet) = serde_json::from_slice::<KeptSheet>(text) else { continue };
        let name = row.get::<_, Option<String>>(2)?.unwrap_or(sheet.name);
        sheets.push(KeptSheet { profile: row.get(1)?, name, ..sheet });
    }
    Ok(sheets)
}

/// A sheet that is printed again keeps its marks.
pub fn keep(db: &Connection, sheet: &KeptSheet) -> rusqlite::Result<()> {
    let row = params![sheet.code, sheet.profile, nanos(sheet.at), json(sheet)];
    db.prepare_cached("INSERT OR IGNORE INTO sheets VALUES (?1, ?2, ?3, ?4)")?
        .execute(row)
        .map(drop)
}

/// Deletes those of the set's sheets that can be read, and returns them.
pub fn take_set(db: &Connection, set: &str) -> rusqlite::Result<Vec<KeptSheet>> {
    let sheets = select(db, IN_SET, [set])?;
    for sheet in &sheets {
        db.prepare_cached("DELETE FROM sheets WHERE code = ?1")?.execute([&sheet.code])?;
    }
    Ok(sheets)
}
