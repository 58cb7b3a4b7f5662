//! Keeps a file that is wrong throughout from getting a message for every line.

use super::entry::{Content, Entry};
use super::problem::Problem;
use super::source::Unit;
use crate::text::{Language, say};

/// So few are each worth naming, even when nothing else can be read.
const A_FEW: usize = 3;
/// Of bad lines, and of notes. The rest are counted.
const MOST_NAMED: usize = 100;

pub struct Complaints {
    unit: Unit,
    language: Language,
    has_seen_a_question: bool,
    /// Those that wait to see whether any line can be read.
    held: Vec<Entry>,
    bad: Tally,
    notes: Tally,
}

#[derive(Default)]
struct Tally {
    count: usize,
    first_unnamed: Option<usize>,
}

impl Tally {
    /// Counts a line, and says whether to name it.
    fn add(&mut self, line: usize) -> bool {
        self.count += 1;
        if self.count == MOST_NAMED + 1 {
            self.first_unnamed = Some(line);
        }
        self.count <= MOST_NAMED
    }

    /// The line from which they went unnamed, and how many did.
    fn unnamed(&self) -> Option<(usize, usize)> {
        Some((self.first_unnamed?, self.count - MOST_NAMED))
    }
}

impl Complaints {
    pub fn new(unit: Unit, language: Language) -> Self {
        let (held, bad, notes) = Default::default();
        Self { unit, language, has_seen_a_question: false, held, bad, notes }
    }

    pub fn has_seen_a_question(&self) -> bool {
        self.has_seen_a_question
    }

    /// The entries to pass on now. At the end of a file with no question, the one thing to say.
    pub fn sift(&mut self, mut entries: Vec<Entry>, is_last: bool) -> Result<Vec<Entry>, Problem> {
        entries.retain(|entry| match entry.content {
            Content::Question(_) => {
                self.has_seen_a_question = true;
                true
            }
            Content::Note(_) => self.notes.add(entry.line),
            Content::Bad(_) => self.bad.add(entry.line),
        });
        entries.splice(..0, self.held.drain(..));
        let are_few = self.bad.count > 0 && self.bad.count + self.notes.count <= A_FEW;
        if !self.has_seen_a_question && !are_few {
            self.held = entries;
            return if is_last { Err(self.verdict()) } else { Ok(Vec::new()) };
        }
        if is_last {
            if let Some((line, count)) = self.notes.unnamed() {
                let note = say!(self.language, "file-more-notes", count = count);
                entries.push(Entry { line, content: Content::Note(note) });
            }
            if let Some((line, count)) = self.bad.unnamed() {
                let why = say!(self.language, "file-more-bad", count = count);
                entries.push(Entry { line, content: Content::Bad(why) });
            }
        }
        Ok(entries)
    }

    fn verdict(&self) -> Problem {
        let first = |is_bad: bool| {
            self.held.iter().find_map(|entry| match (&entry.content, is_bad) {
                (Content::Bad(why), true) | (Content::Note(why), false) => {
                    Some(self.unit.at(entry.line, why, self.language))
                }
                _ => None,
            })
        };
        match first(true) {
            Some(first) => Problem::WrongThroughout { count: self.bad.count, first },
            None => Problem::NoHands(first(false)),
        }
    }
}
