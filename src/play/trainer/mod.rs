//! Picks hands for training: within the player's reach, with missed ones back and weak spots worked.

#[cfg(test)]
mod tests;

use rand::RngExt;

use super::{Dealer, Rating, Record};
use crate::rules::Hand;
use crate::solver::Technique;

/// The share of hands that the player should solve.
const AIM: f64 = 0.75;
/// A missed hand stays away for this many hands, so that it is solved and not just remembered.
const REVIEW_AFTER: usize = 8;
/// At most one hand in this many is a second try.
const REVIEW_EVERY: usize = 5;
/// A hand missed this often is left alone.
const MOST_TRIES: usize = 3;
/// A missed hand waits until the player has at least this chance at it.
const FAIR_CHANCE: f64 = 0.4;
/// One new hand in this many is for the weakest technique.
const LEAN_EVERY: u32 = 3;

/// The next hand to train on. `recent` is oldest first; `focus` is a technique that the player chose.
pub fn pick_training(
    dealer: &mut Dealer,
    rating: Rating,
    recent: &[Record],
    focus: Option<Technique>,
) -> Hand {
    let recent: Vec<_> = recent.iter().filter(|record| record.rules == *dealer.rules()).collect();
    if let Some(hand) = due_for_review(rating, &recent, focus) {
        return dealer.hand_out(hand);
    }
    let technique = focus.or_else(|| {
        weakest(rating, &recent).filter(|_| dealer.random().random_ratio(1, LEAN_EVERY))
    });
    dealer.deal_about(rating.difficulty_for(AIM), technique)
}

/// The oldest hand that was missed at its last try.
fn due_for_review(rating: Rating, recent: &[&Record], focus: Option<Technique>) -> Option<Hand> {
    let hands: Vec<_> = recent.iter().map(|record| record.hand.sorted()).collect();
    let is_second_try =
        |index: usize| (0..index).any(|i| hands[i] == hands[index] && !recent[i].solved());
    if (0..hands.len()).rev().take(REVIEW_EVERY - 1).any(is_second_try) {
        return None;
    }
    let is_due = |&index: &usize| {
        let record = recent[index];
        let hand = hands[index];
        let misses =
            || recent.iter().filter(|other| other.hand.sorted() == hand && !other.solved());
        !record.solved()
            && focus.is_none_or(|technique| technique == record.technique)
            && rating.chance_at(record.difficulty) >= FAIR_CHANCE
            && !hands[index + 1..].contains(&hand)
            && misses().count() < MOST_TRIES
    };
    (0..hands.len().saturating_sub(REVIEW_AFTER)).find(is_due).map(|index| hands[index])
}

/// The technique at which the player falls furthest short of what their rating promises.
fn weakest(rating: Rating, recent: &[&Record]) -> Option<Technique> {
    // As if each technique had this many more hands that went as expected: one slip is no weakness.
    const BENEFIT_OF_DOUBT: f64 = 4.0;
    let shortfall = |technique: Technique| {
        let records = || recent.iter().filter(move |record| record.technique == technique);
        let short = records().map(|record| rating.chance_at(record.difficulty) - record.success());
        short.sum::<f64>() / (records().count() as f64 + BENEFIT_OF_DOUBT)
    };
    let shortfalls = Technique::ALL.map(|technique| (technique, shortfall(technique)));
    let weak = shortfalls.into_iter().filter(|&(_, shortfall)| shortfall > 0.0);
    weak.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(technique, _)| technique)
}
