//! One open file, read a block at a time.

use std::collections::VecDeque;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::Encoding;

use super::complaints::Complaints;
use super::entries::Entries;
use super::entry::{EntryContent, FileEntry};
use super::lines::NumberedLine;
use super::problem::{FileError, FileProblem};
use super::request::FileRequest;
use super::row::RowCells;
use super::source::{LineSource, Unit};
use super::text::Bytes;
use crate::text::{Language, say};

const LINES_AT_THE_TOP: usize = 100;

/// The entries that one read brought, so that a slow pipe is answered as it goes.
pub struct Block {
    pub entries: Vec<FileEntry>,
    /// Each row that could not be read, named among the entries or not, if the request keeps them.
    pub unread: Vec<(usize, RowCells)>,
    pub bytes: usize,
}

pub struct HandReader {
    name: String,
    size: Option<u64>,
    unit: Unit,
    unread_sheets: Option<String>,
    /// `None` once the input has ended.
    source: Option<LineSource>,
    has_named_encoding: bool,
    language: Language,
    entries: Entries,
    complaints: Complaints,
    read_ahead: VecDeque<Block>,
}

impl HandReader {
    pub fn open(path: &Path, request: FileRequest, language: Language) -> Result<Self, FileError> {
        let name = path.display().to_string();
        let file = File::open(path).map_err(|error| FileError::new(&name, error))?;
        let size = file.metadata().ok().filter(|facts| facts.is_file()).map(|facts| facts.len());
        let bytes = Bytes::of_file(file).map_err(|error| FileError::new(&name, error))?;
        let reader = Self::of_bytes(name, bytes, request, language)?;
        Ok(Self { size: reader.size.or(size), ..reader })
    }

    /// `name` is what messages call the input.
    pub fn new(
        name: String,
        bytes: Box<dyn Read>,
        request: FileRequest,
        language: Language,
    ) -> Result<Self, FileError> {
        Self::of_bytes(name, bytes.into(), request, language)
    }

    fn of_bytes(
        name: String,
        bytes: Bytes,
        request: FileRequest,
        language: Language,
    ) -> Result<Self, FileError> {
        let source = LineSource::open(bytes, &request, language)
            .map_err(|problem| FileError::new(&name, problem))?;
        Ok(Self {
            name,
            size: source.size(),
            unit: source.unit(),
            unread_sheets: source.unread_sheets(language),
            complaints: Complaints::new(source.unit(), language),
            source: Some(source),
            has_named_encoding: false,
            language,
            entries: Entries::new(request, language),
            read_ahead: VecDeque::new(),
        })
    }

    /// What the `bytes` of all the blocks come to, where that is known.
    pub fn size(&self) -> Option<u64> {
        self.size
    }

    pub fn unit(&self) -> Unit {
        self.unit
    }

    /// Names the sheets of a workbook that were not asked for and are not read.
    pub fn unread_sheets(&self) -> Option<&str> {
        self.unread_sheets.as_deref()
    }

    pub fn exercises_read(&self) -> usize {
        self.entries.exercises_read
    }

    /// The names of the columns, from the header or the first few rows. It reads as far as those.
    pub fn columns(&mut self) -> Result<Vec<String>, FileError> {
        while !self.complaints.has_seen_an_exercise
            && let Some(block) = self.read()?
        {
            if !block.entries.is_empty() || !block.unread.is_empty() {
                self.read_ahead.push_back(block);
            }
        }
        Ok(self.entries.columns.clone())
    }

    /// Waits for one read at most. `None` at the end.
    pub fn next_block(&mut self) -> Result<Option<Block>, FileError> {
        match self.read_ahead.pop_front() {
            Some(block) => Ok(Some(block)),
            None => self.read(),
        }
    }

    fn read(&mut self) -> Result<Option<Block>, FileError> {
        let Some(source) = &mut self.source else { return Ok(None) };
        let (mut lines, mut bytes, mut is_last) = (Vec::new(), 0, false);
        // The top of a file is judged whole. A pipe is judged by what has come, and never waited for.
        let fewest_lines =
            if self.size.is_some() && !self.entries.found_data() { LINES_AT_THE_TOP } else { 0 };
        while !is_last && (bytes == 0 || lines.len() < fewest_lines) {
            let (more, count) = source.read().map_err(|error| FileError::new(&self.name, error))?;
            lines.extend(more);
            bytes += count;
            is_last = count == 0;
        }
        let guessed = source.guessed_encoding();
        if is_last {
            self.source = None;
        }
        let note = guessed.and_then(|encoding| self.note_of(encoding, &lines));
        self.entries.guessed_encoding = guessed;
        let entries = self.entries.read(lines, is_last);
        let entries = entries.and_then(|entries| self.complaints.sift(entries, is_last));
        let mut entries = entries.map_err(|problem| match guessed {
            Some(encoding) => {
                FileError::new(&self.name, FileProblem::WhenReadAs(encoding, Box::new(problem)))
            }
            None => FileError::new(&self.name, problem),
        })?;
        entries.splice(..0, note);
        Ok(Some(Block { entries, unread: std::mem::take(&mut self.entries.unread), bytes }))
    }

    /// Said once, of the first line to which the encoding matters.
    fn note_of(
        &mut self,
        encoding: &'static Encoding,
        lines: &[NumberedLine],
    ) -> Option<FileEntry> {
        if self.has_named_encoding {
            return None;
        }
        let line =
            lines.iter().find(|line| line.text.as_ref().is_ok_and(|text| !text.is_ascii()))?;
        self.has_named_encoding = true;
        let note = say!(self.language, "file-read-as", encoding = encoding.name());
        Some(FileEntry { line: line.number, content: EntryContent::Note(note) })
    }
}
