//! Chooses the columns of a table that hold the cards, the target and the answer, and reads them.

use super::columns::Columns;
use super::entry::Exercise;
use super::names::{ColumnMeaning, Whose};
use super::problem::{FileProblem, shortened};
use super::request::{FileRequest, USUAL_CARDS, WantedData};
use super::targets::target_in;
use super::titles::without_comment;
use super::{answer_column, cells, loose, mangled};
use crate::rules::{Hand, HandError};

pub struct ChosenColumns {
    /// One column that holds the whole hand, or one for each card.
    pub cards: Vec<usize>,
    /// One column that holds the whole answer, or one for each step.
    pub answer: Vec<usize>,
    pub target: Option<usize>,
    /// That of the answers' heading, for a row with none of its own.
    target_of_all: Option<i64>,
    /// What the user should know about the choice.
    pub doubts: Vec<FileProblem>,
}

impl ChosenColumns {
    pub fn of(columns: &Columns, request: &FileRequest) -> Result<Self, FileProblem> {
        let named = |asked: &String| columns.named(std::slice::from_ref(asked));
        let (target, false_target) = match &request.target_column {
            Some(asked) => (named(asked)?.first().copied(), None),
            None => columns.of_target()?,
        };
        let cards = match request.wanted {
            WantedData::AnswersTo(_) => Vec::new(),
            _ if request.card_columns.is_empty() => columns
                .of_cards(target)
                .map_err(|unclear| columns.cards_in_a_heading().unwrap_or(unclear))?,
            _ => columns.named(&request.card_columns)?,
        };
        let answer = match (request.wanted, &request.answer_column) {
            (WantedData::Hands, _) => Vec::new(),
            (_, Some(asked)) => named(asked)?,
            (WantedData::AnswersTo(_), _) if !request.card_columns.is_empty() => {
                columns.named(&request.card_columns)?
            }
            _ => answer_column::find(columns, &[&cards, target.as_slice()].concat())?,
        };
        let target_of_all = answer.first().and_then(|&column| columns.prompt(column)?.target());

        let is_unasked_key = |column: &usize| {
            request.answer_column.is_none() && columns.whose(*column) == Whose::Key
        };
        let is_other_hand = |cell: &str| match (request.wanted, loose::hand_in_cell(cell)) {
            (WantedData::AnswersTo(asked), Ok(own)) => own.sorted() != asked.sorted(),
            _ => false,
        };
        let in_cells = columns
            .called(ColumnMeaning::Hand)
            .find(|&column| columns.holds(column, is_other_hand));
        let in_heading = answer.iter().copied().find(|&column| columns.sets_another_hand(column));
        let name = |column: usize| columns.names[column].clone();
        let doubts = [
            false_target.map(name).map(FileProblem::NoTargetsIn),
            answer.iter().copied().find(is_unasked_key).map(name).map(FileProblem::OnlyAKey),
            in_cells.or(in_heading).map(name).map(FileProblem::OtherHandsIn),
        ];
        let doubts = doubts.into_iter().flatten().collect();
        Ok(Self { cards, answer, target, target_of_all, doubts })
    }

    /// Those that hold the hand and the answer.
    pub fn read_columns(&self) -> impl Iterator<Item = usize> {
        self.cards.iter().chain(&self.answer).copied()
    }

    pub fn read(&self, cells: &[String], wanted: WantedData) -> Result<Exercise, FileProblem> {
        let cell = |column: &usize| match cells.get(*column) {
            Some(cell) if cell.contains('\n') => cell,
            cell => cell.map_or("", |cell| without_comment(cell)),
        };
        let hand = match wanted {
            WantedData::AnswersTo(hand) => hand,
            _ => hand_in(self.cards.iter().map(cell).collect())?,
        };
        let target = self.target.as_ref().map(cell).filter(|cell| !cell.is_empty());
        let steps: Vec<&str> =
            self.answer.iter().map(cell).filter(|step| !step.is_empty()).collect();
        Ok(Exercise {
            target: target.map(target_in).transpose()?.or(self.target_of_all),
            answer: steps.join("; "),
            ..hand.into()
        })
    }
}

fn hand_in(mut cells: Vec<&str>) -> Result<Hand, FileProblem> {
    // A table with room for five cards may hold hands of four.
    while cells.len() > USUAL_CARDS && cells.pop_if(|cell| cell.is_empty()).is_some() {}
    if cells.contains(&"") {
        return Err(FileProblem::EmptyCell);
    }
    if let Some(date) = cells.iter().find(|cell| mangled::is_date(cell)) {
        return Err(FileProblem::BecameADate(shortened(date)));
    }
    if let [whole] = cells[..] {
        return loose::hand_in_cell(whole);
    }
    if let Some(cell) = cells.iter().find(|cell| cells::words(cell).count() > 1) {
        return Err(HandError::NotACard(shortened(cell)).into());
    }
    Ok(cells.join(" ").parse()?)
}
