//! Finds a table's header, and reads its rows.

use std::sync::Arc;

use super::cells::{self, SEPARATORS, cards_apart, is_answer, is_number, may_be_answer};
use super::choice::ChosenColumns;
use super::columns::Columns;
use super::entry::Exercise;
use super::header::{self, HeaderRow};
use super::names::{ColumnMeaning, is_about_the_row, is_summary, meaning, plain};
use super::problem::{FileProblem, shortened};
use super::prompt::CardPrompt;
use super::request::{FileRequest, WantedData};
use super::row::{RowCells, unnamed};
use super::titles::comment;

pub struct TextTable {
    separator: char,
    header: Option<HeaderRow>,
    pub choice: ChosenColumns,
    /// What each column is called in a [`RowCells`]: never empty, and never the same as another.
    names: Vec<Arc<str>>,
}

impl TextTable {
    /// `titles` are the lines above the data, and `rows` its first few. `None` when there is
    /// neither a header nor a column asked for.
    pub fn find(
        titles: &[&str],
        rows: &[&str],
        request: &FileRequest,
    ) -> Result<Option<Self>, FileProblem> {
        let asked =
            request.card_columns.iter().chain(&request.answer_column).chain(&request.target_column);
        let asked: Vec<String> = asked.cloned().collect();
        // Where every line is an answer, `Amy,no idea` is no header, though “no” names a column.
        let is_sure = |(column, name): (usize, &String)| {
            meaning(name).is_some_and(|meant| column == 0 || meant != ColumnMeaning::Other)
                || asked.iter().any(|asked| plain(asked) == plain(name))
                || CardPrompt::of(name, request.wanted).is_some()
        };
        let is_believed = |header: &HeaderRow| {
            request.wanted.has_hands() || header.names.iter().enumerate().any(is_sure)
        };
        let header = header::find(titles, rows[0], &asked).filter(is_believed);
        let separator = match &header {
            Some(header) => header.separator,
            None if asked.is_empty() => return Ok(None),
            None => separator_without_header(rows[0], &asked),
        };
        let rows: Vec<Vec<String>> = rows.iter().map(|row| cells::split(row, separator)).collect();
        let names = header.as_ref().map_or(&rows[0], |header| &header.names);
        let columns =
            Columns { names, rows: &rows, has_header: header.is_some(), wanted: request.wanted };
        let choice = ChosenColumns::of(&columns, request)?;
        let names = header.as_ref().map_or(Vec::new(), |header| distinct(&header.names));
        Ok(Some(Self { separator, header, choice, names }))
    }

    pub fn header_title(&self) -> Option<usize> {
        self.header.as_ref().map(|header| header.title)
    }

    /// Whether a line between the header and the first sure row is a pupil's, such as `Amy,no idea`.
    pub fn is_a_pupils(&self, line: &str, wanted: WantedData) -> bool {
        let cells = cells::split(line, self.separator);
        let is_a_name = |cell: &String| {
            is_about_the_row(cell)
                || meaning(cell).is_some_and(|meaning| meaning != ColumnMeaning::Other)
        };
        let is_a_unit = |cell: &String| cell.is_empty() || cell.starts_with(['(', '[', '{']);
        let has_cards = || {
            let mut cards = self.choice.cards.iter().filter_map(|&column| cells.get(column));
            cards.any(|cell| cell.contains(char::is_numeric))
        };
        let may_be_marked = match wanted {
            WantedData::Hands => false,
            WantedData::Answers => has_cards(),
            WantedData::AnswersTo(_) => !cells.iter().all(is_a_unit),
        };
        may_be_marked
            && cells.len() == self.names.len()
            && comment(line).is_none()
            && cells.iter().filter(|cell| is_a_name(cell)).count() * 2 <= cells.len()
    }

    pub fn read(&self, line: &str, wanted: WantedData) -> Result<Exercise, FileProblem> {
        let mut cells = cells::split(line, self.separator);
        // Where spaces part the columns, an answer at the end keeps its own.
        if let Some(&last) = self.choice.answer.last().filter(|_| self.separator == ' ')
            && last + 1 >= self.names.len()
            && last < cells.len()
            && self.choice.read_columns().all(|column| column <= last)
        {
            let answer = cells.split_off(last).join(" ");
            cells.push(answer);
        }
        let exercise = self.choice.read(&cells, wanted);
        if let Some(HeaderRow { names, .. }) = &self.header {
            if cells == *names || self.is_remark(&cells, exercise.as_ref().ok(), wanted) {
                return Err(FileProblem::NotData(shortened(line)));
            }
            let mut beyond = cells.iter().skip(names.len());
            if beyond.any(|cell| !cell.is_empty() && comment(cell).is_none()) {
                return Err(FileProblem::MoreCellsThanNames);
            }
        }
        let row = if wanted == WantedData::Hands { RowCells::default() } else { self.row(cells) };
        Ok(Exercise { row, ..exercise? })
    }

    /// The cells of a line that cannot be read, as far as they are sure to be in their columns.
    pub fn unread_row(&self, line: &str) -> RowCells {
        let mut cells = cells::split(line, self.separator);
        if self.header.is_some() && cells.len() > self.names.len() {
            cells.truncate(self.choice.read_columns().min().unwrap_or(0));
        }
        self.row(cells)
    }

    /// A row of totals, or one with words beside the cards' columns and nothing in them. A pupil
    /// may be called Sum, so a row with an answer or a whole hand is neither.
    fn is_remark(&self, cells: &[String], exercise: Option<&Exercise>, wanted: WantedData) -> bool {
        let cards = || self.choice.cards.iter().filter_map(|&column| cells.get(column));
        let has_no_cards = wanted.has_hands()
            && cards().all(String::is_empty)
            && cards().count() == self.choice.cards.len();
        let is_total =
            cells.iter().find(|cell| !cell.is_empty()).is_some_and(|first| is_summary(first));
        let is_pupil = || {
            let has_answer = |Exercise { answer, .. }: &Exercise| {
                may_be_answer(answer)
                    || (wanted.has_hands() && !answer.is_empty() && !is_number(answer))
            };
            exercise.is_some_and(has_answer)
                || cards().any(|cell| cards_apart(cell) > 0)
                || cells.iter().any(|cell| is_answer(cell))
        };
        (is_total && !is_pupil())
            || (has_no_cards && !cells.iter().any(|cell| is_number(cell) || is_answer(cell)))
    }

    fn row(&self, mut cells: Vec<String>) -> RowCells {
        cells.resize(cells.len().max(self.names.len()), String::new());
        let names = self.header.as_ref().map_or(&[][..], |header| &header.names);
        let is_named = |column: usize| names.get(column).is_some_and(|name| !name.is_empty());
        let mut kept = Vec::from_iter(cells.into_iter().enumerate());
        kept.retain(|(column, cell)| !cell.is_empty() || is_named(*column));
        RowCells::of(kept.into_iter().map(|(column, cell)| {
            let name = self.names.get(column).cloned().unwrap_or_else(|| unnamed(column).into());
            (self.choice.read_columns().any(|read| read == column), name, cell.into())
        }))
    }
}

fn distinct(names: &[String]) -> Vec<Arc<str>> {
    let mut seen = std::collections::HashSet::new();
    let name = |(column, name): (usize, &String)| match name {
        _ if name.is_empty() => unnamed(column).into(),
        _ if !seen.insert(name.clone()) => format!("{name} ({})", unnamed(column)).into(),
        _ => name.as_str().into(),
    };
    names.iter().enumerate().map(name).collect()
}

fn separator_without_header(row: &str, asked: &[String]) -> char {
    match SEPARATORS.into_iter().find(|&separator| cells::split(row, separator).len() > 1) {
        // `--column 1` of lines such as `3 3 8 8` means the whole line.
        Some(' ') if asked == ["1"] => '\t',
        found => found.unwrap_or('\t'),
    }
}
