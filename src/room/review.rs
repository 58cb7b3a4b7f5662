//! After a match: how each of its hands went.

use indexmap::IndexMap;
use serde::Serialize;

use super::{Room, Seat, seat::Played};
use crate::rules::{Formula, Hand, Rules};
use crate::solver::solve;
use crate::text::{Language, say};

/// It is printed by `room --format json`: a field keeps its name and meaning for good.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct HandReview {
    /// From 1. Heats have a hand each of one number.
    pub hand: usize,
    pub cards: Hand,
    pub players: usize,
    pub solved: usize,
    /// The way that most players found, or else the simplest. An impossible hand has none.
    pub formula: Option<String>,
}

impl HandReview {
    fn of(results: &[&Played], rules: &Rules) -> Self {
        let Played { number, hand, .. } = *results[0];
        let solutions = solve(hand, rules);
        let finders =
            |way: &usize| results.iter().filter(|played| played.way == Some(*way)).count();
        let commonest = (0..solutions.len()).rev().max_by_key(finders);
        Self {
            hand: number + 1,
            cards: hand,
            players: results.len(),
            solved: results.iter().filter(|played| played.formula.is_some()).count(),
            formula: commonest.map(|way| solutions[way].to_string()),
        }
    }

    pub fn answer(&self, language: Language) -> String {
        let formula = self.formula.as_ref().and_then(|text| text.parse::<Formula>().ok());
        formula.map_or_else(|| say!(language, "technique-no-solution"), |formula| formula.pretty())
    }

    pub fn tally(&self, language: Language) -> String {
        say!(language, "room-solved-count", done = self.solved, count = self.players)
    }
}

impl Room {
    /// Every hand that somebody played, in the order of the match.
    pub fn review(&self) -> Vec<HandReview> {
        let mut hands = IndexMap::<_, Vec<&Played>>::new();
        for played in self.seats.iter().flat_map(|seat| &seat.played) {
            hands.entry((played.number, played.hand)).or_default().push(played);
        }
        hands.sort_keys();
        hands.values().map(|results| HandReview::of(results, &self.setup.rules)).collect()
    }

    /// For the player's own page: the hands that they missed, each with an answer.
    pub(super) fn missed_by(&self, seat: &Seat, language: Language) -> Vec<String> {
        let line = |played: &Played| {
            let answer = HandReview::of(&[played], &self.setup.rules).answer(language);
            say!(language, "room-review-line", cards = played.hand.to_string(), answer = answer)
        };
        seat.played.iter().filter(|played| played.formula.is_none()).map(line).collect()
    }
}
