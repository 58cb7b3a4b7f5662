//! What the teacher has said about a file, by flags or by clicks.

use std::collections::HashMap;

use encoding_rs::Encoding;

use super::Role;

#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Encoding(&'static Encoding),
    /// Of a workbook, by name or number.
    Sheet(String),
    /// Laid over what the headings say.
    Columns(Vec<ColumnChoice>),
    /// What each column is, in place of all that.
    Layout(Vec<Option<Role>>),
    /// By the keys of their lines.
    Rows(Vec<String>, RowReply),
    Dates(DateOrder),
    Word(String, Meaning),
}

#[derive(Clone, Debug, PartialEq)]
pub struct ColumnChoice {
    pub role: Role,
    /// A heading, a number from 1, a range of numbers, or `none`.
    pub column: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum RowReply {
    Skip,
    Keep,
    /// It is the one pupil that the question names.
    Same,
    Another,
    Pupil(i64),
    /// It holds the answers to the sheet of this code.
    Sheet(String),
}

/// How a class such as 3-2 was read by the spreadsheet that made a date of it.
#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum DateOrder {
    MonthDay,
    DayMonth,
}

/// What a word among the answers stands for.
#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Meaning {
    Right,
    Wrong,
    Skip,
}

#[derive(Clone, Default)]
pub struct Replies {
    pub(super) encoding: Option<&'static Encoding>,
    pub(super) sheet: Option<String>,
    pub(super) layout: Option<Vec<Option<Role>>>,
    pub(super) columns: Vec<ColumnChoice>,
    pub(super) dates: Option<DateOrder>,
    words: HashMap<String, Meaning>,
    counted: HashMap<String, bool>,
    whose: HashMap<String, RowReply>,
}

impl Replies {
    pub fn add(&mut self, reply: Reply) {
        match reply {
            Reply::Encoding(encoding) => self.encoding = Some(encoding),
            // All else was said of another sheet.
            Reply::Sheet(sheet) => {
                *self = Self { sheet: Some(sheet), encoding: self.encoding, ..Self::default() }
            }
            Reply::Columns(choices) => self.columns.extend(choices),
            Reply::Layout(roles) => {
                self.layout = Some(roles);
                self.columns.clear();
            }
            Reply::Rows(keys, reply) => keys.into_iter().for_each(|key| self.add_row(key, &reply)),
            Reply::Dates(order) => self.dates = Some(order),
            Reply::Word(word, meaning) => _ = self.words.insert(word.to_lowercase(), meaning),
        }
    }

    fn add_row(&mut self, key: String, reply: &RowReply) {
        match reply {
            // So unticking a row and ticking it again brings its question back.
            RowReply::Skip => {
                self.whose.remove(&key);
                self.counted.insert(key, false);
            }
            RowReply::Keep => _ = self.counted.insert(key, true),
            whose => _ = self.whose.insert(key, whose.clone()),
        }
    }

    /// Whether the line counts, if the teacher has said.
    pub(super) fn counts(&self, key: &str) -> Option<bool> {
        for_line(&self.counted, key).copied()
    }

    pub(super) fn whose(&self, key: &str) -> Option<&RowReply> {
        for_line(&self.whose, key)
    }

    pub(super) fn meaning_of(&self, word: &str) -> Option<Meaning> {
        self.words.get(&word.to_lowercase()).copied()
    }

    /// Whether the teacher has said where the columns of some such role are.
    pub(super) fn has_placed(&self, is_such: impl Fn(Role) -> bool) -> bool {
        self.layout.is_some() || self.columns.iter().any(|choice| is_such(choice.role))
    }
}

impl FromIterator<Reply> for Replies {
    fn from_iter<All: IntoIterator<Item = Reply>>(all: All) -> Self {
        let mut replies = Self::default();
        all.into_iter().for_each(|reply| replies.add(reply));
        replies
    }
}

/// What is said of row 7 holds for 7.2 as well.
fn for_line<'a, T>(said: &'a HashMap<String, T>, key: &str) -> Option<&'a T> {
    let row = key.split_once('.').filter(|(_, part)| part.parse::<usize>().is_ok());
    said.get(key).or_else(|| said.get(row?.0))
}

impl ColumnChoice {
    /// `index` counts from 0.
    pub(super) fn at(role: Role, index: usize) -> Self {
        Self { role, column: (index + 1).to_string() }
    }

    pub(super) fn none(role: Role) -> Self {
        Self { role, column: "none".into() }
    }
}
