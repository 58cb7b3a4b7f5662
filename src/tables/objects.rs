//! Reads JSON objects as the rows of a table whose columns are their fields.

use indexmap::{IndexMap, IndexSet};
use serde_json::Value;

use super::choice::ChosenColumns;
use super::columns::Columns;
use super::entry::Exercise;
use super::names::{ColumnMeaning, meaning};
use super::problem::FileProblem;
use super::request::{FileRequest, WantedData};
use super::row::{RowCells, text_of};

type Object = IndexMap<String, Value>;

/// The fields are chosen once, so a row that lacks the pupil's answer never has its key marked.
pub struct Objects {
    /// A field of an inner object is `outer.inner`.
    names: Vec<String>,
    pub choice: ChosenColumns,
}

pub fn is_object(line: &str) -> bool {
    line.trim_start()
        .strip_prefix('{')
        .is_some_and(|rest| rest.trim_start().starts_with(['"', '}']))
}

/// The fields of an object that cannot be read as an exercise.
pub fn unread_row(line: &str) -> RowCells {
    let object: Object = serde_json::from_str(line).unwrap_or_default();
    RowCells::of(object.into_iter().map(|(name, value)| (false, name.into(), value)))
}

impl Objects {
    /// Chooses by those of `lines` that are objects. `None` when none is.
    pub fn find(lines: &[&str], request: &FileRequest) -> Result<Option<Self>, FileProblem> {
        let objects: Vec<Object> =
            lines.iter().filter_map(|line| serde_json::from_str(line).ok()).collect();
        let has_fields = objects.iter().any(|object| !object.is_empty());
        has_fields.then(|| Self::of(&objects, request)).transpose()
    }

    fn of(objects: &[Object], request: &FileRequest) -> Result<Self, FileProblem> {
        let outer: IndexSet<String> = objects.iter().flat_map(Object::keys).cloned().collect();
        let has_cards =
            objects.iter().any(|object| object.get("cards").is_some_and(Value::is_array));
        let choose = |names: Vec<String>| {
            let rows: Vec<_> = objects.iter().map(|object| cells_of(object, &names)).collect();
            let mut request = request.clone();
            // This program's own name for a hand.
            if request.card_columns.is_empty() && request.wanted.has_hands() && has_cards {
                request.card_columns.push("cards".into());
            }
            let columns =
                Columns { names: &names, rows: &rows, has_header: true, wanted: request.wanted };
            let choice = ChosenColumns::of(&columns, &request)?;
            Ok(Self { names, choice })
        };
        let all = objects.iter().flatten().flat_map(|(name, value)| match value.as_object() {
            Some(inner) => inner.keys().map(|key| format!("{name}.{key}")).collect(),
            None => vec![name.clone()],
        });
        let all: IndexSet<String> = all.collect();
        let is_target = |name: &&String| meaning(name) == Some(ColumnMeaning::Target);
        let has_outer_target = outer.iter().any(|name| is_target(&name));
        let inner_target = all.iter().find(is_target).filter(|_| !has_outer_target);
        choose(outer.iter().chain(inner_target).cloned().collect())
            .or_else(|_: FileProblem| choose(all.into_iter().collect()))
    }

    /// An object on its own, among lines of another kind.
    pub fn read_alone(line: &str, request: &FileRequest) -> Result<Exercise, FileProblem> {
        let object: Object = serde_json::from_str(line)?;
        Self::of(std::slice::from_ref(&object), request)?.exercise_in(object, request)
    }

    pub fn read(&self, line: &str, request: &FileRequest) -> Result<Exercise, FileProblem> {
        let object: Object = serde_json::from_str(line)?;
        let has = |&column: &usize| field(&object, &self.names[column]).is_some();
        // A field that the first objects lacked may be the target, or the answer beside their key.
        let matters = |name: &String| {
            !self.names.contains(name)
                && matches!(meaning(name), Some(ColumnMeaning::Target | ColumnMeaning::Answer))
        };
        if !self.choice.cards.iter().all(has) || object.keys().any(matters) {
            let mut known: Object =
                self.names.iter().map(|name| (name.clone(), Value::Null)).collect();
            known.extend(object.clone());
            return Self::of(&[known], request)?.exercise_in(object, request);
        }
        self.exercise_in(object, request)
    }

    fn exercise_in(&self, object: Object, request: &FileRequest) -> Result<Exercise, FileProblem> {
        let mut exercise = self.choice.read(&cells_of(&object, &self.names), request.wanted)?;
        if request.wanted != WantedData::Hands {
            let is_read = |name: &String| {
                self.choice.read_columns().any(|column| self.names[column] == *name)
            };
            let cells =
                object.into_iter().map(|(name, value)| (is_read(&name), name.into(), value));
            exercise.row = RowCells::of(cells);
        }
        Ok(exercise)
    }
}

fn field<'a>(object: &'a Object, name: &str) -> Option<&'a Value> {
    let inner = || name.split_once('.').and_then(|(outer, inner)| object.get(outer)?.get(inner));
    object.get(name).or_else(inner)
}

fn cells_of(object: &Object, names: &[String]) -> Vec<String> {
    names.iter().map(|name| field(object, name).map(text_of).unwrap_or_default()).collect()
}
