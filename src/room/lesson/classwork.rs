//! What the room knows of one seat's part in a lesson.

use std::sync::{Arc, Mutex};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{desk::Desk, journal::Journal, roll::Pulse};
use crate::play::{Endings, Record, Task};
use crate::room::view::View;
use crate::rules::Hand;
use crate::store::Filing;
use crate::text::Language;

/// It is stored: a field keeps its name and meaning, and a new one needs a default.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Classwork {
    /// When its first hand was dealt.
    pub(super) since: Option<Timestamp>,
    /// What the pupil has gone on to, from the lesson's.
    pub(super) task: Option<Task>,
    pub(super) journal: Journal,
    pub(super) hands_dealt: usize,
    /// The records, while they are in no history. A crash would lose them otherwise.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) unfiled: Vec<Record>,
    /// The owner has changed, and the new one has yet to be given the stars.
    pub(super) has_stars_to_file: bool,
    /// The seconds for which the pupil has had cards before them, since the last chore.
    #[serde(skip)]
    pub(super) clock: f64,
    /// The class has been shown this hand, and the desk has yet to hear of it.
    pub(super) taught: Option<Hand>,
    /// A new owner gets a new one, so a chore can tell that it has been overtaken.
    #[serde(skip)]
    pub(super) desk: Arc<Mutex<Option<Desk>>>,
    #[serde(skip)]
    pub(super) latest: Option<Latest>,
}

/// How the desk stood after its last chore.
pub struct Latest {
    pub language: Language,
    pub view: View,
    pub pulse: Pulse,
    /// On the seat's clock, when the desk next changes by itself.
    pub changes_at: Option<f64>,
}

impl Classwork {
    pub fn is_blank(&self) -> bool {
        self.since.is_none()
    }

    /// Oldest first. The last may be of the hand on the table.
    pub fn records(&self) -> &[Record] {
        &self.journal.records
    }

    pub fn endings(&self) -> Endings {
        self.records().iter().filter_map(Record::ending).collect()
    }

    pub fn solved(&self) -> usize {
        self.records().iter().filter(|record| record.solved()).count()
    }

    pub fn pass_time(&mut self, seconds: f64) {
        self.clock += seconds;
    }

    /// For a change of owner. Returns what takes the work out of the old one's history.
    pub fn withdraw(&mut self) -> Vec<Filing> {
        self.desk = Arc::default();
        self.latest = None;
        self.task = None;
        self.unfiled = self.journal.records.clone();
        self.journal.withdraw()
    }

    /// Returns the records, for the new owner's history. Their stars follow once those are saved.
    pub fn file(&mut self) -> Vec<Record> {
        self.unfiled.clear();
        self.has_stars_to_file = !self.journal.stars.is_empty();
        self.journal.records.clone()
    }

    /// Both must have been withdrawn.
    pub fn absorb(&mut self, other: Self) {
        self.since = self.since.into_iter().chain(other.since).min();
        self.hands_dealt += other.hands_dealt;
        self.journal.add(other.journal);
        self.journal.records.sort_by_key(|record| record.at);
        self.unfiled.extend(other.unfiled);
    }
}
