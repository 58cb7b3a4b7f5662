//! The cards dealt for one puzzle.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Number;

/// Two to six cards, in the order they lie on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "Vec<u32>", try_from = "Vec<u32>")]
pub struct Hand {
    cards: [u32; Self::MOST_CARDS],
    count: u8,
}

/// Why some cards, or some text, are not a [`Hand`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HandError {
    /// There are this many cards, which is too few or too many.
    #[error("a hand has 2 to 6 cards, not {0}")]
    CardCount(usize),
    /// This card is past the limit.
    #[error("the card {0} is past the limit of 1,000,000")]
    TooLarge(String),
    /// This word is neither a whole number nor a card face.
    #[error("“{0}” is not a card: use whole numbers from 0 up, or A, J, Q, K")]
    NotACard(String),
    /// A comma in this text could be part of a number or stand between cards, as in `1,500 2 3`.
    #[error("“{0}” could be one card or several")]
    UnclearComma(String),
}

impl Hand {
    pub(crate) const FEWEST_CARDS: usize = 2;
    pub(crate) const MOST_CARDS: usize = 6;
    pub(crate) const HIGHEST_CARD: u32 = 1_000_000;

    /// Makes a hand of 2 to 6 cards, each from 0 to 1,000,000.
    pub fn new(values: &[u32]) -> Result<Self, HandError> {
        if !(Self::FEWEST_CARDS..=Self::MOST_CARDS).contains(&values.len()) {
            return Err(HandError::CardCount(values.len()));
        }
        if let Some(card) = values.iter().find(|&&card| card > Self::HIGHEST_CARD) {
            return Err(HandError::TooLarge(card.to_string()));
        }
        let mut cards = [0; Self::MOST_CARDS];
        cards[..values.len()].copy_from_slice(values);
        Ok(Self { cards, count: values.len() as u8 })
    }

    /// The cards, in the order given.
    pub fn cards(&self) -> &[u32] {
        &self.cards[..usize::from(self.count)]
    }

    /// The same cards from low to high: two hands are one puzzle when these are equal.
    pub(crate) fn sorted(mut self) -> Self {
        self.cards[..usize::from(self.count)].sort_unstable();
        self
    }

    pub(crate) fn values(&self) -> Vec<Number> {
        self.cards().iter().map(|&card| card.into()).collect()
    }
}

/// Prints `3 3 8 8`.
impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.cards[0])?;
        self.cards()[1..].iter().try_for_each(|card| write!(f, " {card}"))
    }
}

impl From<Hand> for Vec<u32> {
    fn from(hand: Hand) -> Self {
        hand.cards().to_vec()
    }
}

impl TryFrom<Vec<u32>> for Hand {
    type Error = HandError;

    fn try_from(cards: Vec<u32>) -> Result<Self, HandError> {
        Self::new(&cards)
    }
}
