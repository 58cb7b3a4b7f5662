//! Finds a table's header, and reads its rows.

use std::cmp::Reverse;

use super::cells::{self, SEPARATORS};
use super::columns::Columns;
use super::names::{Meaning, meaning, plain};
use super::problem::{Problem, shortened};
use super::titles::{comment, without_comment};
use super::{Question, USUAL_CARDS, Wanted};
use crate::rules::{Hand, HandError};

pub struct Table {
    separator: char,
    /// Which of the titles is the header, and its names.
    header: Option<(usize, Vec<String>)>,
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
        let (separator, header) = match find_header(opening) {
            Some((separator, title, names)) => (separator, Some((title, names))),
            None if opening.asked.is_empty() && asked_formula.is_none() => return Ok(None),
            None => {
                let cuts = |&separator: &char| cells::split(opening.rows[0], separator).len() > 1;
                // `--column 1` of lines such as `3 3 8 8` means the whole line.
                let is_one_cell = |&separator: &char| separator == ' ' && opening.asked == ["1"];
                (
                    SEPARATORS.into_iter().find(cuts).filter(|it| !is_one_cell(it)).unwrap_or('\t'),
                    None,
                )
            }
        };
        let rows: Vec<Vec<String>> =
            opening.rows.iter().map(|row| cells::split(row, separator)).collect();
        let columns =
            Columns { names: header.as_ref().map_or(&rows[0], |(_, names)| names), rows: &rows };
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
        self.header.as_ref().map(|(title, _)| *title)
    }

    /// `None` for the header again, as where two files were joined.
    pub fn read(&self, line: &str, wanted: &Wanted) -> Result<Option<Question>, Problem> {
        let cells = cells::split(line, self.separator);
        if let Some((_, names)) = &self.header {
            if cells == *names {
                return Ok(None);
            }
            if cells
                .iter()
                .skip(names.len())
                .any(|cell| !cell.is_empty() && comment(cell).is_none())
            {
                return Err(Problem::MoreCellsThanNames);
            }
        }
        let cell = |column: &usize| cells.get(*column).map_or("", |cell| without_comment(cell));
        let hand = match wanted {
            Wanted::AnswersTo(hand) => *hand,
            _ => hand_in(self.cards.iter().map(cell).collect())?,
        };
        Ok(Some(Question { hand, formula: self.formula.as_ref().map_or("", cell).to_owned() }))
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

/// The separator, the title and the names of the likeliest header: most names known, then nearest.
fn find_header(opening: &Opening) -> Option<(char, usize, Vec<String>)> {
    let asked: Vec<String> = opening
        .asked
        .iter()
        .flat_map(|list| list.split(',').chain([list.as_str()]))
        .map(plain)
        .collect();
    let is_asked = |name: &String| asked.contains(&plain(name)) && name.parse::<usize>().is_err();
    let mut found = Vec::new();
    for separator in SEPARATORS {
        let row = cells::split(opening.rows[0], separator);
        let filled = |cells: &[String]| cells.iter().filter(|cell| !cell.is_empty()).count();
        for (title, &text) in opening.titles.iter().enumerate() {
            // A `#` may be the name of the first column, or stand before the names.
            let commented =
                comment(text).filter(|rest| !rest.starts_with(separator) || separator == ' ');
            let names = cells::split(commented.unwrap_or(text).trim_end_matches(' '), separator);
            let chosen = names.iter().filter(|name| is_asked(name)).count();
            let known = names.iter().filter(|name| meaning(name).is_some()).count();
            let is_header = match (separator, commented) {
                (' ', _) => {
                    names.len() > 1
                        && (known == names.len() || (chosen > 0 && names.len() == row.len()))
                }
                (_, Some(_)) => {
                    names.len() == row.len() && row.len() > 1 && (chosen > 0 || known > 1)
                }
                _ if row.len() == 1 => {
                    chosen > 0 && (names.len() > 1 || plain(text) == plain(&opening.asked[0]))
                }
                _ => {
                    chosen > 0 || (filled(&names) > 1 && (known > 1 || names.len() >= filled(&row)))
                }
            };
            let is_one_hand =
                separator == ' ' && names.iter().all(|it| meaning(it) != Some(Meaning::Other));
            if is_header && (chosen > 0 || !is_one_hand) {
                found.push(((chosen, known, names.len() == row.len(), title), separator, names));
            }
        }
    }
    let ((.., title), separator, names) =
        found.into_iter().min_by_key(|(merit, ..)| Reverse(*merit))?;
    Some((separator, title, names))
}
