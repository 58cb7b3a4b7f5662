//! How set work stands: for one pupil, and as a grid for a class.

use jiff::civil::Date;
use serde_json::json;

use super::{Register, ReportTable};
use crate::play::{Task, is_being_placed};
use crate::store::{Assignment, Profile, ProfileHistory, Pupil, SetWork, Store, folded};
use crate::text::{Language, say};

/// One pupil's part of some set work.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Share {
    /// Hands, or marked questions.
    pub done: usize,
    pub all: usize,
}

/// Set work that a pupil has yet to do.
#[derive(Clone, Debug, PartialEq)]
pub struct Waiting {
    pub work: SetWork,
    pub share: Share,
}

/// A column for each piece of work, what is due last coming first.
#[derive(Default)]
pub struct WorkGrid {
    pub columns: Vec<SetWork>,
    /// A cell is empty where the work is not that pupil's.
    pub rows: Vec<(Pupil, Vec<Option<Share>>)>,
}

impl Share {
    /// `None` if it is on paper, and the pupil's sheet is gone.
    fn of(store: &mut Store, pupil: &Profile, work: &SetWork) -> Option<Self> {
        match &work.assignment {
            &Assignment::Screen { task, hands } => {
                let done = store.hands_toward(pupil, task, work.at, hands);
                let needs_more = task == Task::Placement
                    && done == hands
                    && is_being_placed(&mut ProfileHistory { store, profile: pupil });
                Some(Self { done, all: hands + usize::from(needs_more) })
            }
            Assignment::Paper { set } => {
                let sheets = store.sheets_of(Some(pupil.id));
                let sheet = sheets.iter().find(|sheet| sheet.set() == set)?;
                Some(Self { done: sheet.score().1, all: sheet.questions.len() })
            }
        }
    }

    pub fn is_done(self) -> bool {
        self.done >= self.all
    }
}

impl Waiting {
    /// What is due first comes first.
    pub fn all(store: &mut Store, pupil: &Profile) -> Vec<Self> {
        let set = store.work_set_for(pupil);
        let waiting = |work: SetWork| {
            let share = Share::of(store, pupil, &work).filter(|share| !share.is_done())?;
            Some(Self { work, share })
        };
        set.into_iter().filter_map(waiting).collect()
    }

    /// `None` if it is on paper.
    pub fn task(&self) -> Option<Task> {
        let Assignment::Screen { task, .. } = self.work.assignment else { return None };
        Some(task)
    }

    /// For the pupil.
    pub fn words(&self, language: Language) -> String {
        let Share { done, all } = self.share;
        let (title, date) = (work_title(&self.work, language), short_date(self.work.due, language));
        match self.task() {
            Some(_) => {
                say!(language, "work-waits", title = title, done = done, all = all, date = date)
            }
            None => say!(language, "work-waits-on-paper", title = title, date = date),
        }
    }
}

impl WorkGrid {
    pub fn of(store: &mut Store, pupils: &[Pupil]) -> Self {
        let own = Vec::from_iter(pupils.iter().map(|pupil| store.work_set_for(&pupil.profile)));
        let mut columns = own.concat();
        columns.sort_by_key(|work| std::cmp::Reverse((work.due, work.at)));
        columns.dedup();
        let mut rows = Vec::new();
        for (pupil, own) in pupils.iter().zip(own) {
            let cell = |work| own.contains(work).then(|| Share::of(store, &pupil.profile, work))?;
            rows.push((pupil.clone(), columns.iter().map(cell).collect()));
        }
        Self { columns, rows }
    }

    /// A row for each pupil's part of each piece of work.
    pub fn table(&self, language: Language) -> ReportTable {
        let register = Register::of(self.rows.iter().map(|(pupil, _)| pupil.clone()));
        let mut rows = Vec::new();
        for (column, work) in self.columns.iter().enumerate() {
            for (pupil, cells) in &self.rows {
                let Some(share) = cells[column] else { continue };
                rows.push(vec![
                    json!(work_title(work, language)),
                    json!(work.due),
                    json!(pupil.seat.class),
                    json!(register.distinct_name(pupil)),
                    json!(share.done),
                    json!(share.all),
                    json!(share.is_done()),
                ]);
            }
        }
        ReportTable {
            columns: &["work", "due", "class", "name", "hands_done", "hands", "done"],
            rows,
        }
    }
}

/// With no group, all of them.
pub fn in_group(pupils: &[Pupil], group: Option<&str>) -> Vec<Pupil> {
    let is_in =
        |pupil: &&Pupil| group.is_none_or(|group| folded(group) == folded(&pupil.seat.group));
    pupils.iter().filter(is_in).cloned().collect()
}

/// Work on paper goes to those who have a sheet in its set. Either way, the words are for the teacher.
pub fn give(
    store: &mut Store,
    work: SetWork,
    pupils: &[Pupil],
    language: Language,
) -> Result<String, String> {
    let can_do_it = |pupil: &&Pupil| Share::of(store, &pupil.profile, &work).is_some();
    let ids = Vec::from_iter(pupils.iter().filter(can_do_it).map(|pupil| pupil.profile.id));
    if ids.is_empty() {
        return Err(say!(
            language,
            if pupils.is_empty() { "work-for-nobody" } else { "work-has-no-sheets" }
        ));
    }
    let (title, date) = (work_title(&work, language), short_date(work.due, language));
    let words = say!(language, "work-is-set", title = title, count = ids.len(), date = date);
    store.set_work(work, ids);
    Ok(words)
}

pub fn work_title(work: &SetWork, language: Language) -> String {
    match &work.assignment {
        Assignment::Screen { task, .. } => task.title(language),
        Assignment::Paper { set } => say!(language, "work-sheet", set = set),
    }
}

pub fn short_date(date: Date, language: Language) -> String {
    let (month, day) = (i64::from(date.month()), i64::from(date.day()));
    say!(language, "work-date", month = month, day = day)
}
