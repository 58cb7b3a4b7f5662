//! Chooses the columns of a table that hold the cards, the target and the answer, and reads them.

use super::cells::{self, cards_apart, is_answer, is_number};
use super::names::{Meaning, Whose, meaning};
use super::problem::{Problem, shortened};
use super::prompt::Prompt;
use super::row::{by_name, by_number};
use super::titles::without_comment;
use super::{Question, Request, USUAL_CARDS, Wanted, loose, mangled};
use crate::rules::{Hand, HandError};

/// The top of a table.
pub struct Columns<'a> {
    /// The header's cells, or the first row's where there is none.
    pub names: &'a [String],
    pub rows: &'a [Vec<String>],
    pub has_header: bool,
    pub wanted: Wanted,
}

pub struct Choice {
    /// One column that holds the whole hand, or one for each card.
    pub cards: Vec<usize>,
    /// One column that holds the whole answer, or one for each step.
    answer: Vec<usize>,
    pub target: Option<usize>,
    /// That of the answers' heading, for a row with none of its own.
    target_of_all: Option<i64>,
    /// What the user should know about the choice.
    pub doubts: Vec<Problem>,
}

impl Choice {
    /// Those that hold the hand and the answer.
    pub fn read_columns(&self) -> impl Iterator<Item = usize> {
        self.cards.iter().chain(&self.answer).copied()
    }

    pub fn last_answer_column(&self) -> Option<usize> {
        self.answer.last().copied()
    }

    pub fn read(&self, cells: &[String], wanted: Wanted) -> Result<Question, Problem> {
        let cell = |column: &usize| match cells.get(*column) {
            Some(cell) if cell.contains('\n') => cell,
            cell => cell.map_or("", |cell| without_comment(cell)),
        };
        let hand = match wanted {
            Wanted::AnswersTo(hand) => hand,
            _ => hand_in(self.cards.iter().map(cell).collect())?,
        };
        let target = self.target.as_ref().map(cell).filter(|cell| !cell.is_empty());
        let steps: Vec<&str> = self.answer.iter().map(cell).filter(|it| !it.is_empty()).collect();
        Ok(Question {
            target: target.map(cells::target).transpose()?.or(self.target_of_all),
            answer: steps.join("; "),
            ..hand.into()
        })
    }
}

fn hand_in(mut cells: Vec<&str>) -> Result<Hand, Problem> {
    // A table with room for five cards may hold hands of four.
    while cells.len() > USUAL_CARDS && cells.pop_if(|cell| cell.is_empty()).is_some() {}
    if cells.contains(&"") {
        return Err(Problem::EmptyCell);
    }
    if let Some(date) = cells.iter().find(|cell| mangled::is_date(cell)) {
        return Err(Problem::BecameADate(shortened(date)));
    }
    if let [whole] = cells[..] {
        return loose::hand_in_cell(whole);
    }
    if let Some(cell) = cells.iter().find(|cell| cells::words(cell).count() > 1) {
        return Err(HandError::NotACard(shortened(cell)).into());
    }
    Ok(cells.join(" ").parse()?)
}

impl Columns<'_> {
    pub fn choose(&self, request: &Request) -> Result<Choice, Problem> {
        let named = |asked: &String| self.named(std::slice::from_ref(asked));
        let (target, false_target) = match &request.target_column {
            Some(asked) => (named(asked)?.first().copied(), None),
            None => self.of_target()?,
        };
        let cards = match request.wanted {
            Wanted::AnswersTo(_) => Vec::new(),
            _ if request.card_columns.is_empty() => self
                .of_cards(target)
                .map_err(|unclear| self.cards_in_a_heading().unwrap_or(unclear))?,
            _ => self.named(&request.card_columns)?,
        };
        let answer = match (request.wanted, &request.answer_column) {
            (Wanted::Hands, _) => Vec::new(),
            (_, Some(asked)) => named(asked)?,
            (Wanted::AnswersTo(_), _) if !request.card_columns.is_empty() => {
                self.named(&request.card_columns)?
            }
            _ => self.of_answer(&[&cards, target.as_slice()].concat())?,
        };
        let name = |column: usize| self.names[column].clone();
        let is_unasked_key =
            |&it: &usize| request.answer_column.is_none() && self.whose(it) == Whose::Key;
        let is_other_hand = |cell: &str| match (request.wanted, loose::hand_in_cell(cell)) {
            (Wanted::AnswersTo(asked), Ok(own)) => own.sorted() != asked.sorted(),
            _ => false,
        };
        let other_hands = self.called(Meaning::Hand).find(|&it| self.holds(it, is_other_hand));
        let other_hands =
            other_hands.or(answer.iter().copied().find(|&column| self.sets_another_hand(column)));
        let target_of_all = answer.first().and_then(|&column| self.prompt(column)?.target());
        let doubts = [
            false_target.map(name).map(Problem::NoTargetsIn),
            answer.iter().copied().find(is_unasked_key).map(name).map(Problem::OnlyAKey),
            other_hands.map(name).map(Problem::OtherHandsIn),
        ];
        Ok(Choice {
            cards,
            answer,
            target,
            target_of_all,
            doubts: doubts.into_iter().flatten().collect(),
        })
    }

    fn called(&self, wanted: Meaning) -> impl Iterator<Item = usize> {
        (0..self.names.len()).filter(move |&column| {
            meaning(&self.names[column]) == Some(wanted) && self.prompt(column).is_none()
        })
    }

    /// The column's heading, if that holds cards.
    pub fn prompt(&self, column: usize) -> Option<Prompt> {
        Prompt::of(&self.names[column], self.wanted).filter(|_| self.has_header)
    }

    pub fn sets_another_hand(&self, column: usize) -> bool {
        match (self.wanted, self.prompt(column)) {
            (Wanted::AnswersTo(hand), Some(prompt)) => !prompt.sets(hand),
            _ => false,
        }
    }

    pub fn cards_in_a_heading(&self) -> Option<Problem> {
        let column = (0..self.names.len()).find(|&column| self.prompt(column).is_some())?;
        Some(Problem::CardsInHeading(shortened(&self.names[column])))
    }

    pub fn holds(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        self.rows.iter().filter_map(|row| row.get(column)).any(|cell| test(cell))
    }

    /// The column of targets, or else one that only has the name. Some data sets call their key that.
    fn of_target(&self) -> Result<(Option<usize>, Option<usize>), Problem> {
        let called = self.called(Meaning::Target).filter(|&it| {
            self.has_header && (self.holds(it, is_number) || !self.holds(it, is_answer))
        });
        let (targets, others): (Vec<usize>, Vec<usize>) = called
            .partition(|&it| self.holds(it, is_number) || !self.holds(it, |cell| !cell.is_empty()));
        match targets[..] {
            [] => Ok((None, others.first().copied())),
            [only] => Ok((Some(only), None)),
            _ => Err(Problem::UnclearTarget(self.names.to_vec())),
        }
    }

    fn named(&self, asked: &[String]) -> Result<Vec<usize>, Problem> {
        let by_name = |name: &str| by_name(self.names, name).filter(|_| self.has_header);
        let by_number = |text: &str| by_number(self.names, text);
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

    fn of_cards(&self, target: Option<usize>) -> Result<Vec<usize>, Problem> {
        let all = || (0..self.names.len()).filter(|&column| Some(column) != target);
        let place = |column: usize| match meaning(&self.names[column]) {
            Some(Meaning::Card(place)) => Some(place),
            _ => None,
        };
        let mut cards: Vec<usize> = all().filter(|&column| place(column).is_some()).collect();
        cards.sort_by_key(|&column| place(column));
        let is_apart = |column: &usize| self.holds(*column, |cell| cards_apart(cell) > 2);
        let apart: Vec<usize> = all().filter(is_apart).collect();
        let named: Vec<usize> = self
            .called(Meaning::Hand)
            .filter(|&it| self.holds(it, |cell| loose::hand_in_cell(cell).is_ok()))
            .collect();
        let named_apart: Vec<usize> = named.iter().copied().filter(is_apart).collect();
        let unknown: Vec<usize> = all()
            .filter(|&it| {
                !self.names[it].is_empty()
                    && !matches!(
                        meaning(&self.names[it]),
                        Some(Meaning::Other | Meaning::Answer | Meaning::Target)
                    )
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
}
