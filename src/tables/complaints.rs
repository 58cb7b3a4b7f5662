//! Keeps a file that is wrong throughout from getting a message for every line.

use super::entry::{EntryContent, FileEntry};
use super::problem::FileProblem;
use super::source::Unit;
use crate::text::{Language, say};

/// So few are each worth naming, even when nothing else can be read.
const A_FEW: usize = 3;
/// Of bad lines, and of notes. The rest are counted.
const MOST_NAMED: usize = 100;

pub struct Complaints {
    unit: Unit,
    language: Language,
    pub has_seen_an_exercise: bool,
    /// Those that wait to see whether any line can be read.
    held: Vec<FileEntry>,
    bad: LineCount,
    notes: LineCount,
}

#[derive(Default)]
struct LineCount {
    count: usize,
    first_unnamed: Option<usize>,
}

impl LineCount {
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
        Self { unit, language, has_seen_an_exercise: false, held, bad, notes }
    }

    /// The entries to pass on now. At the end of a file with no exercise, the one thing to say.
    pub fn sift(
        &mut self,
        mut entries: Vec<FileEntry>,
        is_last: bool,
    ) -> Result<Vec<FileEntry>, FileProblem> {
        entries.retain(|entry| match entry.content {
            EntryContent::Exercise(_) => {
                self.has_seen_an_exercise = true;
                true
            }
            EntryContent::Note(_) => self.notes.add(entry.line),
            EntryContent::Bad(_) => self.bad.add(entry.line),
        });
        entries.splice(..0, self.held.drain(..));
        let are_few = self.bad.count > 0 && self.bad.count + self.notes.count <= A_FEW;
        if !self.has_seen_an_exercise && !are_few {
            self.held = entries;
            return if is_last { Err(self.verdict()) } else { Ok(Vec::new()) };
        }
        if is_last {
            if let Some((line, count)) = self.notes.unnamed() {
                let note = say!(self.language, "file-more-notes", count = count);
                entries.push(FileEntry { line, content: EntryContent::Note(note) });
            }
            if let Some((line, count)) = self.bad.unnamed() {
                let why = say!(self.language, "file-more-bad", count = count);
                entries.push(FileEntry { line, content: EntryContent::Bad(why) });
            }
        }
        Ok(entries)
    }

    fn verdict(&self) -> FileProblem {
        let first = |is_bad: bool| {
            self.held.iter().find_map(|entry| match (&entry.content, is_bad) {
                (EntryContent::Bad(why), true) | (EntryContent::Note(why), false) => {
                    Some(self.unit.at(entry.line, why, self.language))
                }
                _ => None,
            })
        };
        match first(true) {
            Some(first) => FileProblem::WrongThroughout { count: self.bad.count, first },
            None => FileProblem::NoHands(first(false)),
        }
    }
}
