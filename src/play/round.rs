//! One hand being played: the cards on the table, and every move that can be undone or redone.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Denial;
use crate::rules::{Formula, Hand, Node, Number, Operator, Refusal, Rules, Step};

pub const CARDS_ON_THE_TABLE: RangeInclusive<usize> = 3..=5;

/// Two places on the table and the operator between them. The result takes the right one's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    pub left: usize,
    pub operator: Operator,
    pub right: usize,
}

impl Move {
    /// The moves that build `formula`, given the place of each of its cards.
    pub fn building(
        formula: &Formula,
        mut place_of: impl FnMut(u32) -> Option<usize>,
    ) -> Option<Vec<Self>> {
        fn build(
            part: &Formula,
            place_of: &mut dyn FnMut(u32) -> Option<usize>,
            moves: &mut Vec<Move>,
        ) -> Option<usize> {
            let (left, operator, right) = match &part.0 {
                Node::Card(card) => return place_of(*card),
                Node::Join(join) => &**join,
            };
            let left = build(left, place_of, moves)?;
            let right = build(right, place_of, moves)?;
            moves.push(Move { left, operator: *operator, right });
            Some(right)
        }
        let mut moves = Vec::new();
        build(formula, &mut place_of, &mut moves).map(|_| moves)
    }
}

/// A card on the table, with the formula that made it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub value: Number,
    pub formula: Formula,
}

/// A place for each dealt card; a place is empty once its card has moved into another.
pub type Places = Vec<Option<Card>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    Open,
    Won,
    Lost,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    hand: Hand,
    rules: Rules,
    /// The table as dealt, then after each move. Those past `played` wait for a redo.
    tables: Vec<Places>,
    moves: Vec<Move>,
    played: usize,
}

impl Round {
    pub fn new(hand: Hand, rules: Rules) -> Self {
        let deal = |&card: &u32| Some(Card { value: card.into(), formula: Formula::card(card) });
        let tables = vec![hand.cards().iter().map(deal).collect()];
        Self { hand, rules, tables, moves: Vec::new(), played: 0 }
    }

    pub fn hand(&self) -> Hand {
        self.hand
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn table(&self) -> &Places {
        &self.tables[self.played]
    }

    /// The table as dealt, then after each move played.
    pub fn tables(&self) -> &[Places] {
        &self.tables[..=self.played]
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves[..self.played]
    }

    pub fn card(&self, place: usize) -> Option<&Card> {
        self.table().get(place)?.as_ref()
    }

    /// The cards on the table, each with its place.
    pub fn cards(&self) -> impl Iterator<Item = (usize, &Card)> {
        self.table().iter().enumerate().filter_map(|(place, card)| Some((place, card.as_ref()?)))
    }

    pub fn values(&self) -> Vec<Number> {
        self.cards().map(|(_, card)| card.value).collect()
    }

    /// The working of each move played.
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        (0..self.played).filter_map(|index| self.step(index))
    }

    /// The working of the move numbered `index`, from 0.
    pub fn step(&self, index: usize) -> Option<Step> {
        let Move { left, operator, right } = *self.moves().get(index)?;
        let value = |table: usize, place: usize| Some(self.tables[table][place].as_ref()?.value);
        let result = value(index + 1, right)?;
        Some(Step { left: value(index, left)?, operator, right: value(index, right)?, result })
    }

    /// The only card, once all have been combined.
    pub fn last_card(&self) -> Option<&Card> {
        let finished = self.played + 1 == self.hand.cards().len();
        self.table().iter().flatten().next().filter(|_| finished)
    }

    pub fn position(&self) -> Position {
        match self.last_card() {
            None => Position::Open,
            Some(card) if card.value == self.rules.target().into() => Position::Won,
            Some(_) => Position::Lost,
        }
    }

    /// Plays a move; a refused one leaves the table as it was.
    pub fn play(&mut self, next: Move) -> Result<(), Denial> {
        let (Some(left), Some(right), true) =
            (self.card(next.left), self.card(next.right), next.left != next.right)
        else {
            return Err(Denial::NoSuchCards);
        };
        let value = self.work_out(left.value, next.operator, right.value)?;
        let formula = Formula::join(left.formula.clone(), next.operator, right.formula.clone());
        let mut table = self.table().clone();
        table[next.left] = None;
        table[next.right] = Some(Card { value, formula });
        self.moves.truncate(self.played);
        self.moves.push(next);
        self.played += 1;
        self.tables.truncate(self.played);
        self.tables.push(table);
        Ok(())
    }

    /// This round after all of `moves`, which may begin again `from_the_deal`.
    pub fn after(&self, moves: &[Move], from_the_deal: bool) -> Result<Self, Denial> {
        let mut round = self.clone();
        if from_the_deal {
            round.reset();
        }
        moves.iter().try_for_each(|&next| round.play(next))?;
        Ok(round)
    }

    fn work_out(&self, left: Number, operator: Operator, right: Number) -> Result<Number, Denial> {
        let refusal = match self.rules.apply(left, operator, right) {
            Ok(value) => return Ok(value),
            Err(refusal) => refusal,
        };
        Err(match (refusal, self.rules.apply(right, operator, left)) {
            (Refusal::Negative(_) | Refusal::Fraction(_), Ok(result)) => {
                Denial::WrongWayRound(Step { left: right, operator, right: left, result })
            }
            (Refusal::Fraction(_), _) => Denial::Unshareable(left, right),
            _ => Denial::Step(refusal),
        })
    }

    /// The same cards and moves, with fractions and negative numbers allowed.
    pub fn unrestricted(&self) -> Self {
        Self { rules: self.rules.with_fractions(true).with_negatives(true), ..self.clone() }
    }

    /// The moves that build `formula` from the hand as dealt, if it is made of those cards.
    pub fn moves_for(&self, formula: &Formula) -> Option<Vec<Move>> {
        let mut unused: Vec<_> = self.hand.cards().iter().copied().map(Some).collect();
        Move::building(formula, |card| {
            let place = unused.iter().position(|&other| other == Some(card))?;
            unused[place] = None;
            Some(place)
        })
    }

    pub fn can_redo(&self) -> bool {
        self.played < self.moves.len()
    }

    /// Takes back the last move, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        self.played = self.played.checked_sub(1)?;
        Some(self.moves[self.played])
    }

    /// Plays again the move last undone, and returns it.
    pub fn redo(&mut self) -> Option<Move> {
        let next = *self.moves.get(self.played)?;
        self.played += 1;
        Some(next)
    }

    /// Goes back to the hand as dealt. The moves stay, so a reset by mistake can be redone.
    pub fn reset(&mut self) {
        self.played = 0;
    }
}
