//! Turns lines into entries: passes over titles, settles the layout, and gathers lone cards.

use std::{mem, vec};

use encoding_rs::Encoding;
use indexmap::IndexSet;

use super::cells::{self, is_answer, is_one_card};
use super::entry::{EntryContent, Exercise, FileEntry};
use super::layout::Arrangement;
use super::lines::NumberedLine;
use super::objects::is_object;
use super::problem::{FileProblem, shortened};
use super::request::{FileRequest, USUAL_CARDS, WantedData};
use super::row::RowCells;
use super::targets::Targets;
use super::{first_row, loose, mangled, titles};
use crate::rules::HandError;
use crate::text::{Explain, Language, say};

/// More lines than this above the first hand are no title, but a file of something else.
const MOST_TITLES: usize = 30;
/// A quote that stays open for longer than this was a slip.
const MOST_LINES_IN_A_ROW: usize = 30;
const ROWS_TO_JUDGE_BY: usize = 16;

pub struct Entries {
    /// Where the file's is a guess, and not Unicode.
    pub guessed_encoding: Option<&'static Encoding>,
    request: FileRequest,
    language: Language,
    layout: Arrangement,
    /// Those of the first few rows.
    pub columns: Vec<String>,
    /// Lines of one card each that do not yet make a hand.
    lone_cards: Vec<(usize, String)>,
    /// The lines of a row whose quoted cell has not closed yet.
    unclosed: Vec<(usize, String)>,
    targets: Targets,
    pub exercises_read: usize,
    ready: Vec<FileEntry>,
    /// The rows that could not be read and are yet to be passed on, if the request keeps them.
    pub unread: Vec<(usize, RowCells)>,
}

impl Entries {
    pub fn new(request: FileRequest, language: Language) -> Self {
        Self {
            guessed_encoding: None,
            targets: Targets::new(request.target),
            request,
            columns: Vec::new(),
            language,
            layout: Arrangement::Titles(Vec::new()),
            lone_cards: Vec::new(),
            unclosed: Vec::new(),
            exercises_read: 0,
            ready: Vec::new(),
            unread: Vec::new(),
        }
    }

    pub fn found_data(&self) -> bool {
        !matches!(self.layout, Arrangement::Titles(_))
    }

    /// The entries that `lines` complete. An error is one that spoils the whole file.
    pub fn read(
        &mut self,
        lines: Vec<NumberedLine>,
        is_last: bool,
    ) -> Result<Vec<FileEntry>, FileProblem> {
        let mut lines = lines.into_iter();
        while let Some(NumberedLine { number, text }) = lines.next() {
            match text {
                Err(problem) => self.push(number, "", Err(problem)),
                Ok(text) if self.found_data() => self.read_line(number, &text),
                Ok(text) => {
                    let row = whole_row(text, &mut lines);
                    self.read_opening(number, &row, lines.as_slice())?;
                }
            }
        }
        if is_last {
            self.refuse_lone_cards();
            while !self.unclosed.is_empty() {
                self.refuse_unclosed();
            }
            if let Arrangement::Titles(above) = &mut self.layout {
                let above = mem::take(above);
                self.skip_titles(&above);
            }
        }
        Ok(mem::take(&mut self.ready))
    }

    fn read_opening(
        &mut self,
        number: usize,
        text: &str,
        following: &[NumberedLine],
    ) -> Result<(), FileProblem> {
        let wanted = self.request.wanted;
        let Arrangement::Titles(above) = &mut self.layout else { return Ok(()) };
        if titles::is_blank(text) {
            return Ok(());
        }
        let is_comment = !holds_data(text, wanted);
        let is_data =
            || first_row::is_data(text, wanted, above.iter().map(|(_, title)| title.as_str()));
        if is_comment || (above.len() < MOST_TITLES && !is_data()) {
            // Of a run of comments only the last can be a header.
            above.pop_if(|(_, last)| is_comment && titles::comment(last).is_some());
            above.push((number, text.to_owned()));
            return Ok(());
        }
        let above = mem::take(above);
        let titles: Vec<&str> = above.iter().map(|(_, title)| title.as_str()).collect();
        let following = following.iter().filter_map(|line| line.text.as_deref().ok());
        let rows = first_rows([text].into_iter().chain(following), wanted);
        let rows: Vec<&str> = rows.iter().map(String::as_str).collect();
        self.layout = Arrangement::of(&titles, &rows, &self.request)?;
        let width = |line: &str| cells::split_alone(line).len();
        let is_early_row = |(place, title): (usize, &&str)| match &self.layout {
            Arrangement::Loose => {
                !wanted.has_hands() && width(text) > 1 && width(title) == width(text)
            }
            Arrangement::Table(table) => {
                table.header_title().is_some_and(|header| header < place)
                    && table.is_a_pupils(title, wanted)
            }
            _ => false,
        };
        // `Amy,no idea` looks like a title until the next row shows its shape.
        let early = titles.iter().enumerate().rev().take_while(|&title| is_early_row(title));
        let title_count = above.len() - early.count();
        let (above, early_rows) = above.split_at(title_count);
        self.skip_titles(above);
        for doubt in self.layout.doubts() {
            let content = EntryContent::Note(doubt.explain(self.language));
            self.ready.push(FileEntry { line: number, content });
        }
        let exercises: Vec<Exercise> =
            rows.iter().filter_map(|row| self.layout.read(row, &self.request).ok()).collect();
        for exercise in &exercises {
            self.targets.notice(exercise.target);
        }
        let columns: IndexSet<&str> =
            exercises.iter().flat_map(|exercise| exercise.row.columns()).collect();
        self.columns = columns.into_iter().map(String::from).collect();
        for (number, text) in early_rows {
            self.read_line(*number, text);
        }
        self.read_line(number, text);
        Ok(())
    }

    /// A title may be a hand that went badly wrong, so none is passed over in silence.
    fn skip_titles(&mut self, above: &[(usize, String)]) {
        let header = self.layout.header_title();
        for (place, (line, title)) in above.iter().enumerate() {
            if Some(place) == header {
                continue;
            }
            if titles::comment(title).is_some() {
                self.skip_comment(*line, title);
            } else if let Some(target) = titles::target(title, self.request.wanted) {
                self.targets.of_the_file = Some(target);
                let note = say!(self.language, "file-target-title", target = target.to_string());
                self.note(*line, note);
            } else {
                let note = say!(self.language, "file-skipped-title", title = shortened(title));
                self.note(*line, note);
            }
        }
    }

    /// An answer that is commented out may have been meant for marking, so it gets a note.
    fn skip_comment(&mut self, number: usize, line: &str) {
        let text = titles::comment(line).filter(|_| self.request.wanted == WantedData::Answers);
        let exercise = text.and_then(|text| loose::read(text, WantedData::Answers).ok());
        if exercise.is_some_and(|exercise| is_answer(&exercise.answer)) {
            self.note(number, say!(self.language, "file-skipped-comment", row = shortened(line)));
        }
    }

    fn read_line(&mut self, number: usize, text: &str) {
        if self.unclosed.is_empty() {
            if !holds_data(text, self.request.wanted) {
                return self.skip_comment(number, text);
            }
            let has_cells = matches!(self.layout, Arrangement::Table(_))
                || self.request.wanted != WantedData::Hands;
            if !has_cells || !runs_on(text) {
                return self.read_row(number, text);
            }
        }
        self.unclosed.push((number, text.to_owned()));
        let row = joined(&self.unclosed);
        if !cells::ends_inside_quotes(&row) {
            let first = mem::take(&mut self.unclosed)[0].0;
            self.read_row(first, &row);
        } else if self.unclosed.len() > MOST_LINES_IN_A_ROW {
            self.refuse_unclosed();
        }
    }

    fn read_row(&mut self, number: usize, text: &str) {
        let may_gather =
            matches!(self.layout, Arrangement::Loose) && self.request.wanted == WantedData::Hands;
        let exercise = match self.layout.read(text, &self.request) {
            Err(FileProblem::Hand(HandError::CardCount(1)))
                if may_gather && is_one_card(titles::without_comment(text)) =>
            {
                return self.gather(number, titles::without_comment(text));
            }
            Err(_) if titles::comment(text).is_some() => {
                let note = say!(self.language, "file-skipped-comment", row = shortened(text));
                return self.note(number, note);
            }
            exercise => exercise,
        };
        self.refuse_lone_cards();
        self.push(number, text, exercise);
    }

    fn gather(&mut self, number: usize, card: &str) {
        self.lone_cards.push((number, card.to_owned()));
        if self.lone_cards.len() == USUAL_CARDS {
            let cards = mem::take(&mut self.lone_cards);
            let hand = joined(&cards).replace('\n', " ");
            self.push(cards[0].0, &hand, loose::read(&hand, WantedData::Hands));
        }
    }

    fn refuse_lone_cards(&mut self) {
        if let Some(&(first, _)) = self.lone_cards.first() {
            let count = mem::take(&mut self.lone_cards).len();
            self.push(first, "", Err(FileProblem::LoneCards(count)));
        }
    }

    /// Refuses the line whose quote never closed, and reads the others as rows of their own.
    fn refuse_unclosed(&mut self) {
        let mut lines = mem::take(&mut self.unclosed).into_iter();
        if let Some((first, text)) = lines.next() {
            self.push(first, &text, Err(FileProblem::UnclosedQuote));
        }
        for (number, text) in lines {
            self.read_line(number, &text);
        }
    }

    fn push(&mut self, line: usize, text: &str, exercise: Result<Exercise, FileProblem>) {
        self.exercises_read += 1;
        let exercise = exercise.and_then(|exercise| {
            mangled::refuse(&exercise.answer, self.guessed_encoding).map(|()| exercise)
        });
        let content = match exercise {
            Ok(mut exercise) => {
                exercise.target = exercise.target.or(self.targets.of_the_file);
                if let Some(doubt) = self.targets.doubt_about(exercise.target, self.language) {
                    self.note(line, doubt);
                }
                if self.columns.is_empty() {
                    self.columns = exercise.row.columns().map(String::from).collect();
                }
                EntryContent::Exercise(exercise)
            }
            Err(harmless @ FileProblem::NotData(_)) => {
                EntryContent::Note(harmless.explain(self.language))
            }
            Err(problem) => {
                if self.request.keeps_unread {
                    self.unread.push((line, self.layout.unread_row(text)));
                }
                EntryContent::Bad(problem.explain(self.language))
            }
        };
        self.ready.push(FileEntry { line, content });
    }

    fn note(&mut self, line: usize, note: String) {
        self.ready.push(FileEntry { line, content: EntryContent::Note(note) });
    }
}

/// `first`, with the lines that its quoted cells run on into. A form's heading may have several.
fn whole_row(first: String, following: &mut vec::IntoIter<NumberedLine>) -> String {
    if !runs_on(&first) || titles::comment(&first).is_some() {
        return first;
    }
    let mut row = first.clone();
    let lines = following.as_slice().iter().map_while(|line| line.text.as_deref().ok());
    let last = lines.take(MOST_LINES_IN_A_ROW).position(|line| {
        row.extend(["\n", line]);
        !runs_on(&row)
    });
    // A stray quote in a title is closed by the one that opens a later cell, and leaves one over.
    let Some(last) = last.filter(|_| row.matches('"').count().is_multiple_of(2)) else {
        return first;
    };
    following.nth(last);
    row
}

/// Each is whole, with all the lines of its quoted cells.
fn first_rows<'a>(mut lines: impl Iterator<Item = &'a str>, wanted: WantedData) -> Vec<String> {
    let mut rows: Vec<String> = lines.next().map(String::from).into_iter().collect();
    for line in lines.take(ROWS_TO_JUDGE_BY * MOST_LINES_IN_A_ROW) {
        match (rows.len(), rows.last_mut()) {
            (_, Some(row)) if runs_on(row) && row.lines().count() <= MOST_LINES_IN_A_ROW => {
                row.extend(["\n", line])
            }
            (ROWS_TO_JUDGE_BY, _) => break,
            _ if holds_data(line, wanted) => rows.push(line.to_owned()),
            _ => {}
        }
    }
    rows
}

fn runs_on(line: &str) -> bool {
    !is_object(line) && cells::ends_inside_quotes(line)
}

fn joined(lines: &[(usize, String)]) -> String {
    lines.iter().map(|(_, text)| text.as_str()).collect::<Vec<_>>().join("\n")
}

fn holds_data(line: &str, wanted: WantedData) -> bool {
    !titles::is_blank(line)
        && (titles::comment(line).is_none() || titles::only_looks_like_a_comment(line, wanted))
}
