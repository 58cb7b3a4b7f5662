//! What an import would do, as a value. The window shows it, and the command line prints it.

use std::collections::BTreeMap;

use encoding_rs::Encoding;

use super::{ColumnChoice, Reply, Role, RowReply};
use crate::store::{Arrival, KeptSheet, Preference, Store, Undoable};
use crate::text::{Language, say};

#[derive(Default)]
pub struct ImportPlan {
    pub source: Source,
    pub columns: Vec<Column>,
    /// What a column of this kind of file can be.
    pub roles: Vec<Role>,
    pub lines: Vec<PlannedRow>,
    /// Those about the whole file.
    pub questions: Vec<Question>,
    pub notes: Vec<String>,
    /// Such as “3 new, 1 already here”.
    pub summary: String,
    /// The words on the button that carries it out.
    pub action: String,
    /// Whom a row can be given to.
    pub pupils: Vec<(String, i64)>,
    pub(super) change: Effect,
    pub(super) language: Language,
}

#[derive(Default)]
pub struct Source {
    pub name: String,
    /// Of a text file.
    pub encoding: Option<&'static Encoding>,
    /// Of a workbook: the one that was read, and all that have cells.
    pub sheet: Option<String>,
    pub sheets: Vec<String>,
}

pub struct Column {
    /// Its heading, or else its first cell.
    pub title: String,
    pub role: Option<Role>,
}

pub struct PlannedRow {
    /// What a reply calls it: `7`, `7.2` for the second name in that row, or a file's name.
    pub key: String,
    /// To put before a message about it.
    pub place: String,
    pub cells: Vec<String>,
    pub fate: Fate,
}

#[derive(Clone, PartialEq)]
pub enum Fate {
    Headings,
    /// What it will do.
    Counts(String),
    /// And why.
    LeftOut(String),
    /// The teacher has said so.
    Skipped,
    Unclear(Question),
    /// For the answer to a question that stands elsewhere.
    Waits,
    /// And why. No reply mends it.
    Unreadable(String),
}

#[derive(Clone, PartialEq)]
pub struct Question {
    pub text: String,
    pub choices: Vec<Choice>,
    pub also: Option<OpenChoice>,
}

#[derive(Clone, PartialEq)]
pub struct Choice {
    pub label: String,
    pub reply: Reply,
}

/// A way of answering that has too many forms to list.
#[derive(Clone, PartialEq)]
pub enum OpenChoice {
    /// Saying what each column is.
    Columns,
    /// Giving these rows to any pupil.
    Pupil(Vec<String>),
    /// Saying which class, or which set, the table is for.
    Class,
    Set,
}

#[derive(Default)]
pub(super) enum Effect {
    #[default]
    Nothing,
    Enrol {
        change: Option<Undoable>,
        opened: Option<String>,
        added: usize,
        kept: usize,
    },
    /// Each sheet with the questions that get a mark.
    Mark(Vec<(KeptSheet, Vec<usize>)>),
    Arrive(Vec<Arrival>),
}

/// What has been done.
#[derive(Default)]
pub struct Done {
    /// One for each sheet or profile.
    pub lines: Vec<String>,
    pub summary: String,
}

impl Fate {
    pub fn words(&self, language: Language) -> String {
        match self {
            Self::Headings => say!(language, "import-headings"),
            Self::Counts(words) | Self::LeftOut(words) | Self::Unreadable(words) => words.clone(),
            Self::Skipped => say!(language, "import-left-out"),
            Self::Unclear(question) => question.text.clone(),
            Self::Waits => say!(language, "import-waits"),
        }
    }
}

impl Question {
    pub(super) fn new(text: String, choices: Vec<Choice>) -> Self {
        Self { text, choices, also: None }
    }

    pub(super) fn or(self, also: OpenChoice) -> Self {
        Self { also: Some(also), ..self }
    }
}

impl Choice {
    pub(super) fn for_rows(label: String, keys: &[String], reply: RowReply) -> Self {
        Self { label, reply: Reply::Rows(keys.into(), reply) }
    }

    pub(super) fn for_columns(label: String, columns: Vec<ColumnChoice>) -> Self {
        Self { label, reply: Reply::Columns(columns) }
    }

    pub(super) fn skipping(keys: &[String], language: Language) -> Self {
        Self::for_rows(say!(language, "import-leave-out"), keys, RowReply::Skip)
    }
}

impl ImportPlan {
    /// With the line that each is about, if it is about one.
    pub fn open_questions(&self) -> impl Iterator<Item = (Option<&PlannedRow>, &Question)> {
        let of_lines = self.lines.iter().filter_map(|line| match &line.fate {
            Fate::Unclear(question) => Some((Some(line), question)),
            _ => None,
        });
        self.questions.iter().map(|question| (None, question)).chain(of_lines)
    }

    pub fn is_settled(&self) -> bool {
        self.open_questions().next().is_none()
    }

    /// Whether carrying it out would take any row.
    pub fn takes_any(&self) -> bool {
        !matches!(self.change, Effect::Nothing)
    }

    /// “The same” and “Another” for all the rows that offer them, where those are many.
    pub fn choices_for_all(&self) -> Vec<Choice> {
        const FEWEST: usize = 3;
        let mut offering = BTreeMap::<_, Vec<String>>::new();
        for choice in self.open_questions().flat_map(|(_, question)| &question.choices) {
            if let Reply::Rows(keys, reply @ (RowReply::Same | RowReply::Another)) = &choice.reply {
                offering.entry(reply).or_default().extend_from_slice(keys);
            }
        }
        offering.retain(|_, keys| keys.len() >= FEWEST);
        let for_all = |(reply, keys): (&RowReply, Vec<String>)| {
            let id = if *reply == RowReply::Same { "import-all-same" } else { "import-all-others" };
            Choice::for_rows(say!(self.language, id), &keys, reply.clone())
        };
        offering.into_iter().map(for_all).collect()
    }

    pub fn with_role(&self, column: usize, role: Option<Role>) -> Reply {
        let mut roles: Vec<_> = self.columns.iter().map(|column| column.role).collect();
        if role.is_some_and(|role| !role.may_repeat()) {
            roles.iter_mut().filter(|other| **other == role).for_each(|other| *other = None);
        }
        roles[column] = role;
        Reply::Layout(roles)
    }

    pub(super) fn count(&self, is_it: impl Fn(&Fate) -> bool) -> usize {
        self.lines.iter().filter(|line| is_it(&line.fate)).count()
    }

    pub(super) fn count_left_out(&self) -> usize {
        self.count(|fate| matches!(fate, Fate::LeftOut(_) | Fate::Skipped | Fate::Unreadable(_)))
    }

    /// In one transaction. Nothing changes that an open question touches.
    pub fn carry_out(self, store: &mut Store) -> Done {
        let language = self.language;
        match self.change {
            Effect::Nothing => Done::default(),
            Effect::Enrol { change, opened, added, kept } => {
                match change {
                    Some(change) => store.carry_out(change),
                    None => store.prefer(Preference::Class, opened),
                }
                let summary = say!(language, "class-enrolled", added = added, kept = kept);
                Done { lines: Vec::new(), summary }
            }
            Effect::Mark(sheets) => super::marks::save(store, &sheets, language),
            Effect::Arrive(arrivals) => super::profiles::save(store, arrivals, language),
        }
    }
}
