//! Worksheets that were made, with their marks.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Entry, Store, school::SchoolChange};
use crate::rules::{Hand, Rules};
use crate::solver::Technique;

/// It is stored as JSON: a field keeps its name and meaning for good.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptSheet {
    pub code: String,
    pub at: Timestamp,
    pub title: String,
    /// Empty on a sheet for nobody in particular.
    pub name: String,
    pub profile: Option<i64>,
    pub rules: Rules,
    pub questions: Vec<Question>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub hand: Hand,
    pub technique: Technique,
    pub mark: Option<Marked>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Marked {
    pub correct: bool,
    /// Empty if it was only ticked.
    pub answer: String,
}

impl KeptSheet {
    /// The part of the code that it shares with the sheets that were saved with it.
    pub fn set(&self) -> &str {
        self.code.split('-').next().unwrap_or_default()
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

    /// Saves the marks of these questions of these sheets.
    pub fn save_marks<'a>(&mut self, places: impl IntoIterator<Item = (&'a KeptSheet, usize)>) {
        let change = |(sheet, question): (&KeptSheet, usize)| {
            let mark = sheet.questions[question].mark.clone();
            Entry::School(SchoolChange::Mark { code: sheet.code.clone(), question, mark })
        };
        self.commit(places.into_iter().map(change).collect());
    }

    /// The latest set first, and each set in the order that it was printed.
    pub fn sheets(&mut self) -> Vec<KeptSheet> {
        let texts: Vec<String> = self.read(|db| {
            let mut query = db.prepare("SELECT sheet FROM sheets ORDER BY at_nanos DESC, rowid")?;
            query.query_map([], |row| row.get(0))?.collect()
        });
        texts.iter().filter_map(|text| serde_json::from_str(text).ok()).collect()
    }
}
