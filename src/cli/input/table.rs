//! Finds a table's header, and reads its rows.

use super::cells::{self, SEPARATORS, is_formula, is_number};
use super::columns::Columns;
use super::header::{self, Header};
use super::names::is_summary;
use super::problem::{Problem, shortened};
use super::titles::{comment, without_comment};
use super::{Question, USUAL_CARDS, Wanted};
use crate::rules::{Hand, HandError};

pub struct Table {
    separator: char,
    header: Option<Header>,
    /// One column that holds the whole hand, or one for each card.
    cards: Vec<usize>,
    formula: Option<usize>,
}

/// The top of a file.
pub struct Opening<'a> {
    /// The titles, headers and comments above the data.
    pub titles: &'a [&'a str],
    /// The first few rows of data; at least one.
    pub rows: &'a [&'a str],
    /// The values of `--column`.
    pub asked: &'a [String],
    pub wanted: &'a Wanted,
}

impl Table {
    /// `None` when there is neither a header nor a column asked for.
    pub fn find(opening: &Opening) -> Result<Option<Self>, Problem> {
        let asked_formula = match opening.wanted {
            Wanted::Answers { column } => column.as_ref(),
            _ => None,
        };
        let header = header::find(opening.titles, opening.rows[0], opening.asked);
        let separator = match &header {
            Some(header) => header.separator,
            None if opening.asked.is_empty() && asked_formula.is_none() => return Ok(None),
            None => separator_without_header(opening),
        };
        let rows: Vec<Vec<String>> =
            opening.rows.iter().map(|row| cells::split(row, separator)).collect();
        let columns = Columns {
            names: header.as_ref().map_or(&rows[0], |header| &header.names),
            rows: &rows,
        };
        let cards = match opening.wanted {
            Wanted::AnswersTo(_) => Vec::new(),
            _ if opening.asked.is_empty() => columns.of_cards()?,
            _ => columns.named(opening.asked, header.is_some())?,
        };
        let formula = match (opening.wanted, asked_formula) {
            (Wanted::Hands, _) => None,
            (Wanted::AnswersTo(_), _) if !opening.asked.is_empty() => {
                columns.named(opening.asked, header.is_some())?.first().copied()
            }
            (_, Some(name)) => {
                columns.named(std::slice::from_ref(name), header.is_some())?.first().copied()
            }
            (_, None) => Some(columns.of_formula(&cards)?),
        };
        Ok(Some(Self { separator, header, cards, formula }))
    }

    pub fn header_title(&self) -> Option<usize> {
        self.header.as_ref().map(|header| header.title)
    }

    pub fn read(&self, line: &str, wanted: &Wanted) -> Result<Question, Problem> {
        let cells = cells::split(line, self.separator);
        if let Some(Header { names, .. }) = &self.header {
            if cells == *names || self.is_remark(&cells) {
                return Err(Problem::NotData(shortened(line)));
            }
            let mut beyond = cells.iter().skip(names.len());
            if beyond.any(|cell| !cell.is_empty() && comment(cell).is_none()) {
                return Err(Problem::MoreCellsThanNames);
            }
        }
        let cell = |column: &usize| cells.get(*column).map_or("", |cell| without_comment(cell));
        let hand = match wanted {
            Wanted::AnswersTo(hand) => *hand,
            _ => hand_in(self.cards.iter().map(cell).collect())?,
        };
        Ok(Question { hand, formula: self.formula.as_ref().map_or("", cell).to_owned() })
    }

    /// A row of totals, or one with words beside the cards' columns and nothing in them.
    fn is_remark(&self, cells: &[String]) -> bool {
        let is_empty = |&column: &usize| cells.get(column).is_some_and(String::is_empty);
        let has_no_cards = !self.cards.is_empty() && self.cards.iter().all(is_empty);
        cells.iter().find(|cell| !cell.is_empty()).is_some_and(|first| is_summary(first))
            || (has_no_cards && !cells.iter().any(|cell| is_number(cell) || is_formula(cell)))
    }
}

fn separator_without_header(opening: &Opening) -> char {
    let cuts = |&separator: &char| cells::split(opening.rows[0], separator).len() > 1;
    match SEPARATORS.into_iter().find(cuts) {
        // `--column 1` of lines such as `3 3 8 8` means the whole line.
        Some(' ') if opening.asked == ["1"] => '\t',
        found => found.unwrap_or('\t'),
    }
}

fn hand_in(mut cells: Vec<&str>) -> Result<Hand, Problem> {
    // A table with room for five cards may hold hands of four.
    while cells.len() > USUAL_CARDS && cells.pop_if(|cell| cell.is_empty()).is_some() {}
    if cells.contains(&"") {
        return Err(Problem::EmptyCell);
    }
    if cells.len() > 1
        && let Some(cell) = cells.iter().find(|cell| cells::words(cell).count() > 1)
    {
        return Err(HandError::NotACard(shortened(cell)).into());
    }
    Ok(cells.join(" ").parse()?)
}
