//! Ready-made house rules.

use crate::rules::{Rules, RulesError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Beginner,
    Classic,
    FullDeck,
    FiveCards,
}

impl Preset {
    pub const ALL: [Self; 4] = [Self::Beginner, Self::Classic, Self::FullDeck, Self::FiveCards];

    pub fn name(self) -> &'static str {
        ["beginner", "classic", "full-deck", "five-cards"][self as usize]
    }

    pub fn rules(self) -> Result<Rules, RulesError> {
        let classic = Rules::default();
        match self {
            // Four small cards seldom add up to 24, so beginners make 10.
            Self::Beginner => classic
                .with_operators("+-".parse()?)
                .with_fractions(false)
                .with_negatives(false)
                .with_target(10)?
                .with_range(1..=6),
            Self::Classic => Ok(classic),
            Self::FullDeck => classic.with_range(1..=13),
            Self::FiveCards => classic.with_cards(5),
        }
    }
}
