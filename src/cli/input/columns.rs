//! Chooses the columns of a table that hold the cards and the formula, or says that it cannot.

use super::USUAL_CARDS;
use super::cells::{self, cards_apart, is_formula};
use super::names::{Meaning, meaning, plain};
use super::problem::Problem;
use crate::rules::Hand;

pub struct Columns<'a> {
    /// The header's cells, or the first row's where there is none.
    pub names: &'a [String],
    pub rows: &'a [Vec<String>],
}

impl Columns<'_> {
    fn meaning(&self, wanted: Meaning) -> impl Iterator<Item = usize> {
        (0..self.names.len()).filter(move |&column| meaning(&self.names[column]) == Some(wanted))
    }

    fn holds(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        self.rows.iter().filter_map(|row| row.get(column)).any(|cell| test(cell))
    }

    pub fn named(&self, asked: &[String], has_header: bool) -> Result<Vec<usize>, Problem> {
        let by_name = |name: &str| {
            let exact = self.names.iter().position(|known| known == name.trim());
            exact
                .or_else(|| self.names.iter().position(|known| plain(known) == plain(name)))
                .filter(|_| has_header)
        };
        let by_number = |text: &str| {
            text.trim().parse::<usize>().ok()?.checked_sub(1).filter(|&it| it < self.names.len())
        };
        let mut columns = Vec::new();
        for list in asked {
            for name in if by_name(list).is_some() {
                vec![list.as_str()]
            } else {
                list.split(',').collect()
            } {
                let (first, last) = name.split_once('-').unwrap_or((name, name));
                let span = by_name(name)
                    .map(|it| (it, it))
                    .or_else(|| by_number(first).zip(by_number(last)));
                let missing = || Problem::NoSuchColumn(name.to_owned(), self.names.to_vec());
                let (first, last) =
                    span.filter(|(first, last)| first <= last).ok_or_else(missing)?;
                columns.extend(first..=last);
            }
        }
        Ok(columns)
    }

    pub fn of_cards(&self) -> Result<Vec<usize>, Problem> {
        let all = || 0..self.names.len();
        let place = |column: usize| match meaning(&self.names[column]) {
            Some(Meaning::Card(place)) => Some(place),
            _ => None,
        };
        let mut cards: Vec<usize> = all().filter(|&column| place(column).is_some()).collect();
        cards.sort_by_key(|&column| place(column));
        let is_apart = |column: &usize| self.holds(*column, |cell| cards_apart(cell) > 2);
        let apart: Vec<usize> = all().filter(is_apart).collect();
        let named: Vec<usize> = self
            .meaning(Meaning::Hand)
            .filter(|&it| self.holds(it, |cell| cell.parse::<Hand>().is_ok()))
            .collect();
        let named_apart: Vec<usize> = named.iter().copied().filter(is_apart).collect();
        let unknown: Vec<usize> = all()
            .filter(|&it| {
                !self.names[it].is_empty()
                    && !matches!(meaning(&self.names[it]), Some(Meaning::Other | Meaning::Formula))
            })
            .collect();
        if cards.len() > 1 && !cards.iter().any(is_apart) {
            return Ok(cards);
        }
        if let Some(only) = [&named_apart, &apart].into_iter().find(|columns| columns.len() == 1) {
            return Ok(only.clone());
        }
        match (apart.len(), named.len(), unknown.len()) {
            (0, 1, _) => Ok(named),
            (0, 0, USUAL_CARDS) if self.are_plain_cards(&unknown) => Ok(unknown),
            _ => Err(Problem::UnclearCards(self.names.to_vec())),
        }
    }

    /// Whether columns with names that say nothing hold only cards, and no count of the rows.
    fn are_plain_cards(&self, columns: &[usize]) -> bool {
        let cell = |row: &[String], column: usize| {
            row.get(column).and_then(|cell| cell.parse::<usize>().ok())
        };
        let counts_rows = self.rows.len() > 2
            && (1..).zip(self.rows).all(|(it, row)| cell(row, columns[0]) == Some(it));
        !counts_rows
            && columns
                .iter()
                .all(|&it| meaning(&self.names[it]).is_none() && self.holds(it, cells::is_one_card))
    }

    pub fn of_formula(&self, cards: &[usize]) -> Result<usize, Problem> {
        let others = || (0..self.names.len()).filter(|column| !cards.contains(column));
        let named: Vec<usize> = self.meaning(Meaning::Formula).collect();
        let by_content: Vec<usize> =
            others().filter(|&column| self.holds(column, is_formula)).collect();
        match (&named[..], &by_content[..], &others().collect::<Vec<_>>()[..]) {
            ([only], ..) | (_, [only], _) | (_, _, [only]) => Ok(*only),
            _ => Err(Problem::UnclearFormula(self.names.to_vec())),
        }
    }
}
