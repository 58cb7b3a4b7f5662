//! What the names and the first rows of a table say about its columns.

use super::cells::{self, cards_apart, is_answer, is_number};
use super::loose;
use super::names::{ColumnMeaning, Whose, meaning, whose};
use super::problem::{FileProblem, shortened};
use super::prompt::CardPrompt;
use super::request::{USUAL_CARDS, WantedData};
use super::row::{by_name, by_number};

/// The top of a table.
pub struct Columns<'a> {
    /// The header's cells, or the first row's where there is none.
    pub names: &'a [String],
    pub rows: &'a [Vec<String>],
    pub has_header: bool,
    pub wanted: WantedData,
}

impl Columns<'_> {
    pub fn called(&self, wanted: ColumnMeaning) -> impl Iterator<Item = usize> {
        (0..self.names.len()).filter(move |&column| {
            meaning(&self.names[column]) == Some(wanted) && self.prompt(column).is_none()
        })
    }

    pub fn whose(&self, column: usize) -> Whose {
        match self.prompt(column) {
            // Data sets call their key `target`, but a question means its number by that.
            Some(_) => whose(&self.names[column].to_lowercase().replace("target", "")),
            None if self.has_header => whose(&self.names[column]),
            None => Whose::Unknown,
        }
    }

    pub fn meaning(&self, column: usize) -> Option<ColumnMeaning> {
        meaning(&self.names[column]).filter(|_| self.has_header)
    }

    /// The column's heading, if that holds cards.
    pub fn prompt(&self, column: usize) -> Option<CardPrompt> {
        CardPrompt::of(&self.names[column], self.wanted).filter(|_| self.has_header)
    }

    pub fn sets_another_hand(&self, column: usize) -> bool {
        match (self.wanted, self.prompt(column)) {
            (WantedData::AnswersTo(hand), Some(prompt)) => !prompt.sets(hand),
            _ => false,
        }
    }

    pub fn cards_in_a_heading(&self) -> Option<FileProblem> {
        let column = (0..self.names.len()).find(|&column| self.prompt(column).is_some())?;
        Some(FileProblem::CardsInHeading(shortened(&self.names[column])))
    }

    pub fn holds(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        self.rows.iter().filter_map(|row| row.get(column)).any(|cell| test(cell))
    }

    /// The column of targets, or else one that only has the name. Some data sets call their key that.
    pub fn of_target(&self) -> Result<(Option<usize>, Option<usize>), FileProblem> {
        let has_numbers = |column| self.holds(column, is_number);
        let is_blank = |column| !self.holds(column, |cell| !cell.is_empty());
        let (targets, others): (Vec<usize>, Vec<usize>) = self
            .called(ColumnMeaning::Target)
            .filter(|&column| {
                self.has_header && (has_numbers(column) || !self.holds(column, is_answer))
            })
            .partition(|&column| has_numbers(column) || is_blank(column));
        match targets[..] {
            [] => Ok((None, others.first().copied())),
            [only] => Ok((Some(only), None)),
            _ => Err(FileProblem::UnclearTarget(self.names.to_vec())),
        }
    }

    pub fn named(&self, asked: &[String]) -> Result<Vec<usize>, FileProblem> {
        let by_name = |name: &str| by_name(self.names, name).filter(|_| self.has_header);
        let by_number = |text: &str| by_number(self.names, text);
        let mut columns = Vec::new();
        for list in asked {
            let is_one_name = by_name(list).is_some();
            for name in list.split(|sign| sign == ',' && !is_one_name) {
                let (first, last) = name.split_once('-').unwrap_or((name, name));
                let span = match by_name(name) {
                    Some(column) => Some((column, column)),
                    None => by_number(first).zip(by_number(last)),
                };
                let missing = || FileProblem::NoSuchColumn(name.to_owned(), self.names.to_vec());
                let (first, last) =
                    span.filter(|(first, last)| first <= last).ok_or_else(missing)?;
                columns.extend(first..=last);
            }
        }
        Ok(columns)
    }

    pub fn of_cards(&self, target: Option<usize>) -> Result<Vec<usize>, FileProblem> {
        let all = || (0..self.names.len()).filter(|&column| Some(column) != target);
        let place = |column: usize| match meaning(&self.names[column]) {
            Some(ColumnMeaning::Card(place)) => Some(place),
            _ => None,
        };
        let mut cards: Vec<usize> = all().filter(|&column| place(column).is_some()).collect();
        cards.sort_by_key(|&column| place(column));
        let is_apart = |column: &usize| self.holds(*column, |cell| cards_apart(cell) > 2);
        let apart: Vec<usize> = all().filter(is_apart).collect();
        let has_hands =
            |column: &usize| self.holds(*column, |cell| loose::hand_in_cell(cell).is_ok());
        let named: Vec<usize> = self.called(ColumnMeaning::Hand).filter(has_hands).collect();
        let named_apart: Vec<usize> = named.iter().copied().filter(is_apart).collect();
        let may_be_cards = |name: &str| {
            !name.is_empty()
                && !matches!(
                    meaning(name),
                    Some(ColumnMeaning::Other | ColumnMeaning::Answer | ColumnMeaning::Target)
                )
        };
        let unknown: Vec<usize> =
            all().filter(|&column| may_be_cards(&self.names[column])).collect();
        if cards.len() > 1 && !cards.iter().any(is_apart) {
            return Ok(cards);
        }
        if let Some(only) = [&named_apart, &apart].into_iter().find(|columns| columns.len() == 1) {
            return Ok(only.clone());
        }
        match (apart.len(), named.len(), unknown.len()) {
            (0, 1, _) => Ok(named),
            (0, 0, USUAL_CARDS) if self.are_plain_cards(&unknown) => Ok(unknown),
            _ => Err(FileProblem::UnclearCards(self.names.to_vec())),
        }
    }

    /// Whether columns with names that say nothing hold only cards, and no count of the rows.
    fn are_plain_cards(&self, columns: &[usize]) -> bool {
        let cell = |row: &[String], column: usize| {
            row.get(column).and_then(|cell| cell.parse::<usize>().ok())
        };
        let counts_rows = self.rows.len() > 2
            && (1..).zip(self.rows).all(|(count, row)| cell(row, columns[0]) == Some(count));
        let is_plain = |&column: &usize| {
            meaning(&self.names[column]).is_none() && self.holds(column, cells::is_one_card)
        };
        !counts_rows && columns.iter().all(is_plain)
    }
}
