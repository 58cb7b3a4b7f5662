//! The hands of a match, from easy to hard. A tournament's heats get lists that are equally hard.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{Format, Setup};
use crate::play::lists::{ListError, ListRequest, Meter, deal_lists};
use crate::rules::Hand;
use crate::text::{Explain, Language, say};

pub const MOST_HANDS: usize = 100;
pub const MOST_HEATS: usize = 8;

/// A list for each heat, and every list ends with the hands of the final, if there is one.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Hands(Vec<Vec<Hand>>);

#[derive(Debug)]
pub struct CannotDeal(ListError);

impl Hands {
    /// It can take a second or two with five cards.
    pub fn deal(setup: &Setup, seed: u64) -> Result<Self, CannotDeal> {
        if setup.is_a_lesson() {
            return Ok(Self::default());
        }
        if setup.format != Format::Tournament {
            return lists(setup, setup.hands, 1, seed).map(Self);
        }
        // The board shows every heat's ways, so no hand may come twice. With few hands, heats share lists.
        for count in [MOST_HEATS, 4, 2] {
            let Ok(mut heats) = lists(setup, setup.hands, count + 1, seed) else { continue };
            let spare = heats.pop().unwrap_or_default();
            let last = &spare[setup.hands - setup.final_hands()..];
            let mut seen = HashSet::new();
            if heats.iter().flatten().chain(last).all(|hand| seen.insert(hand.sorted())) {
                heats.iter_mut().for_each(|list| list.extend(last));
                return Ok(Self(heats));
            }
        }
        lists(setup, setup.hands + setup.final_hands(), 1, seed).map(Self)
    }

    pub fn count(&self) -> usize {
        self.0.first().map_or(0, Vec::len)
    }

    pub fn get(&self, heat: usize, number: usize) -> Option<Hand> {
        self.0.get(heat.checked_rem(self.0.len())?)?.get(number).copied()
    }
}

fn lists(
    setup: &Setup,
    hands_each: usize,
    count: usize,
    seed: u64,
) -> Result<Vec<Vec<Hand>>, CannotDeal> {
    let levels = vec![setup.levels; count];
    let request = ListRequest {
        rules: setup.rules,
        levels,
        hands_each,
        seed,
        technique: None,
        own_hands: None,
    };
    let lists = deal_lists(&request, &Meter::default()).map_err(CannotDeal)?;
    Ok(lists.iter().map(|list| list.iter().map(|rated| rated.hand).collect()).collect())
}

impl Explain for CannotDeal {
    fn explain(&self, language: Language) -> String {
        match self.0 {
            ListError::TooFewHands { pool, hands_each } => {
                say!(language, "room-too-few-hands", pool = pool, hands = hands_each)
            }
            ref other => other.explain(language),
        }
    }
}
