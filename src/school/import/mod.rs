//! Plan, show, commit. A file and the teacher's [`Replies`] make an [`ImportPlan`], which says what would
//! change and what is unclear. Each reply makes a new plan, and one transaction carries the last out.

mod answers;
mod blocks;
mod cells;
mod classes;
mod enrolment;
mod headings;
mod identity;
mod judge;
mod list;
mod marks;
mod papers;
mod plain_list;
mod plan;
mod profiles;
mod replies;
mod roles;
mod scope;
mod strays;
mod table;

use std::path::PathBuf;

pub use enrolment::{Intake, Named, names_for_sheets};
pub use plan::{Choice, Fate, ImportPlan, OpenChoice, PlannedRow, Question};
pub use profiles::ProfileFiles;
pub use replies::{ColumnChoice, DateOrder, Meaning, Replies, Reply, RowReply};
pub use roles::Role;
pub use scope::Scope;

use crate::store::{Class, Store};
use crate::tables::Document;
use crate::text::Language;

pub enum Import {
    List(Document, Box<Intake>),
    Answers(Document, Scope),
    Profiles(ProfileFiles),
}

impl Import {
    pub fn of_list(document: Document, intake: Intake) -> Self {
        Self::List(document, Box::new(intake))
    }

    /// Reads files, and each profile in a folder. A profile that is in no class yet joins `class`.
    pub fn of_profiles(paths: &[PathBuf], class: Option<Class>, language: Language) -> Self {
        Self::Profiles(ProfileFiles::read(paths, class, language))
    }

    /// It changes nothing. An error says why the file cannot be used at all.
    pub fn plan(
        &self,
        store: &mut Store,
        replies: &Replies,
        language: Language,
    ) -> Result<ImportPlan, String> {
        match self {
            Self::List(document, intake) => {
                enrolment::plan(store, list::read(document, replies, language)?, intake, replies)
            }
            Self::Answers(document, scope) => {
                Ok(marks::plan(store, answers::read(document, replies, language)?, scope, replies))
            }
            Self::Profiles(files) => Ok(profiles::plan(store, files, replies, language)),
        }
    }
}
