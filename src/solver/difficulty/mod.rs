//! How hard people find a hand, and which way through it is easiest for them.
//!
//! Each way to the target has a cost, the sum of its steps' weighted features, and is found at a
//! rate of exp(−cost). A hand is as hard as the rates of all its ways together are low.

mod every_way;
mod features;
mod goal;
#[cfg(test)]
mod tests;
mod way;
mod weights;

use every_way::{any_way, visit_ways};
use features::{HandFeatures, StepFeatures};
pub(crate) use way::{Join, Way};

use super::{Level, Technique, solve};
use crate::rules::{Formula, Hand, Node, Number, Rules};

/// Each card past four brings many more ways, and as many more blind alleys. There are no players'
/// times to fit this to, so it is set to keep the middling hand of each size near 5.
const EXTRA_CARD: f64 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Assessment {
    /// From 0 up, in hundredths. A middling classic hand has 5, and the hardest pass 10.
    pub difficulty: f64,
    pub level: Level,
    /// The technique of the easiest way.
    pub technique: Technique,
}

impl Assessment {
    /// An impossible hand has no ways to weigh, so it counts as a middling one.
    pub fn of_impossible() -> Self {
        const MIDDLING: f64 = 5.0;
        Self { difficulty: MIDDLING, level: Level::of(MIDDLING), technique: Technique::NoSolution }
    }

    /// `None` when the hand has no solution, and the rules deal no such hands.
    pub fn for_play(hand: Hand, rules: &Rules) -> Option<Self> {
        assess(hand, rules).or_else(|| rules.has_impossible().then(Self::of_impossible))
    }
}

/// `None` when the hand has no solution.
pub(crate) fn assess(hand: Hand, rules: &Rules) -> Option<Assessment> {
    assess_from(Level::ALL[0], hand, rules)
}

/// Also `None` when the hand is surely below `level`. Each way makes a hand easier, so a few mostly
/// settle that, and the rest need not be listed.
pub(crate) fn assess_from(level: Level, hand: Hand, rules: &Rules) -> Option<Assessment> {
    const ROUNDING: f64 = 0.01;
    let too_easy = |floor: f64| (cost_of_search(hand) - floor + ROUNDING).exp();
    let (easiest, rate) =
        survey(&hand.values(), rules, level.floor().map_or(f64::INFINITY, too_easy))?;
    let exact = cost_of_search(hand) - rate.ln();
    // Rounding keeps the last bits of exp and ln, which differ between platforms, out of seeded deals.
    let difficulty = if exact > 0.0 { (exact * 100.0).round() / 100.0 } else { 0.0 };
    let technique = Technique::of_way(&easiest);
    Some(Assessment { difficulty, level: Level::of(difficulty), technique })
}

fn cost_of_search(hand: Hand) -> f64 {
    let extra_cards = hand.cards().len().saturating_sub(4) as f64;
    HandFeatures::of(hand).weighed_by(&weights::HAND) + extra_cards * EXTRA_CARD
}

/// The way from `values` to the target that a person is likeliest to find.
fn easiest_way(values: &[Number], rules: &Rules) -> Option<Way> {
    survey(values, rules, f64::INFINITY).map(|(easiest, _)| easiest)
}

/// Every way from `values` to the target, the easiest first.
pub(crate) fn ways_by_effort(values: &[Number], rules: &Rules) -> Vec<Way> {
    let mut ways = Vec::new();
    visit_ways(values, rules, |way| ways.push(way.clone()));
    ways.sort_by_cached_key(|way| effort(&StepFeatures::of(way)));
    ways
}

impl Way {
    /// How hard a person finds it, on the scale of difficulty.
    pub fn effort(&self) -> f64 {
        f64::from(effort(&StepFeatures::of(self))) / 1000.0
    }
}

/// The technique of the easiest way, then those of the distinct solutions from easy to hard.
pub(crate) fn techniques(hand: Hand, rules: &Rules) -> Vec<Technique> {
    let mut ways: Vec<_> =
        solve(hand, rules).iter().filter_map(|formula| way_of(formula, rules)).collect();
    ways.sort_by_cached_key(|way| effort(&StepFeatures::of(way)));
    let mut techniques = Vec::new();
    for technique in easiest_way(&hand.values(), rules).iter().chain(&ways).map(Technique::of_way) {
        if !techniques.contains(&technique) {
            techniques.push(technique);
        }
    }
    techniques
}

/// `None` when a step breaks the rules.
pub(crate) fn way_of(formula: &Formula, rules: &Rules) -> Option<Way> {
    match &formula.0 {
        Node::Card(card) => Some(Way::card((*card).into())),
        Node::Join(join) => {
            let (left, operator, right) = &**join;
            Way::joining(&way_of(left, rules)?, *operator, &way_of(right, rules)?, rules)
        }
    }
}

/// Ranks ways by their cost, and a little more for each calculation: ± 1 costs so little that
/// `(4 + 1 − 1) × 6` would else beat `4 × 6 × 1 × 1`. It is rounded, so that ties hold on every platform.
fn effort(features: &StepFeatures) -> i32 {
    let effort = features.weighed_by(&weights::STEP) + features.arithmetic;
    (effort * 1000.0).round() as i32
}

/// The way of least effort, and the rate at which any way is found. `None` if that passes `most_rate`.
fn survey(values: &[Number], rules: &Rules, most_rate: f64) -> Option<(Way, f64)> {
    let (mut easiest, mut least, mut rate) = (None, i32::MAX, 0.0);
    let gave_up = any_way(values, rules, |way| {
        let features = StepFeatures::of(way);
        rate += (-features.weighed_by(&weights::STEP)).exp();
        if effort(&features) < least {
            (easiest, least) = (Some(way.clone()), effort(&features));
        }
        rate > most_rate
    });
    Some((easiest.filter(|_| !gave_up)?, rate))
}
