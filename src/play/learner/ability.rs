//! How hard a hand the player can solve alone.

use jiff::Timestamp;

use super::Observation;
use super::belief::{days_between, fading};
use crate::solver::Level;

/// How fast the log odds of solving a hand fall as its difficulty rises.
const SLOPE: f64 = 0.8;
/// Where a player is taken to be, before any hand, and how far from that they may be.
const PRIOR: f64 = 6.0;
const PRIOR_SPREAD: f64 = 2.5;
/// Only the latest count, since children learn.
const MOST_HANDS: usize = 60;
const FEWEST_HANDS: f64 = 4.5;
/// A player's level is that of the hands which they solve this often.
const LEVEL_CHANCE: f64 = 0.7;

#[derive(Clone, Copy, Debug)]
pub struct Ability {
    /// The difficulty that the player solves half the time.
    middle: f64,
    variance: f64,
    /// The hands, each counted for less as it ages.
    weight: f64,
    pub hands: usize,
    solved: usize,
    hardest_solved: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trend {
    Falling,
    Steady,
    Rising,
}

impl Ability {
    /// `observations` are oldest first.
    pub fn of<'a>(
        observations: impl DoubleEndedIterator<Item = &'a Observation>,
        now: Timestamp,
    ) -> Self {
        let latest =
            observations.rev().filter_map(|seen| Some((seen.search?, fading(seen.at, now))));
        let searches: Vec<_> = latest.take(MOST_HANDS).collect();
        let solved = searches.iter().filter(|(search, _)| search.found.is_some());
        let mut ability = Self {
            middle: PRIOR,
            variance: PRIOR_SPREAD.powi(2),
            weight: searches.iter().map(|(_, weight)| weight).sum(),
            hands: searches.len(),
            solved: solved.clone().count(),
            hardest_solved: solved.map(|(search, _)| search.difficulty).fold(0.0, f64::max),
        };
        // Newton's method, toward the likeliest value.
        for _ in 0..20 {
            let mut curvature = PRIOR_SPREAD.powi(-2);
            let mut gradient = (PRIOR - ability.middle) * curvature;
            for (search, weight) in &searches {
                let chance = ability.chance_at(search.difficulty);
                gradient += weight * SLOPE * (f64::from(search.found.is_some()) - chance);
                curvature += weight * SLOPE.powi(2) * chance * (1.0 - chance);
            }
            let change = (gradient / curvature).clamp(-1.5, 1.5);
            ability.middle += change;
            ability.variance = curvature.recip();
            if change.abs() < 0.01 {
                break;
            }
        }
        ability
    }

    pub fn chance_at(&self, difficulty: f64) -> f64 {
        1.0 / (1.0 + (SLOPE * (difficulty - self.middle)).exp())
    }

    pub fn difficulty_for(&self, chance: f64) -> f64 {
        self.middle - (chance / (1.0 - chance)).ln() / SLOPE
    }

    pub fn seldom_solves(&self) -> bool {
        self.level() == Some(Level::ALL[0]) && 3 * self.solved < self.hands
    }

    /// Never above that of a hand which the player has solved.
    pub fn level(&self) -> Option<Level> {
        let difficulty = self.difficulty_for(LEVEL_CHANCE).min(self.hardest_solved);
        (self.weight >= FEWEST_HANDS).then(|| Level::of(difficulty))
    }
}

impl Trend {
    const FEWEST_IN_A_HALF: usize = 8;
    /// One sitting that goes from good to bad is no trend.
    const FEWEST_DAYS: f64 = 2.0;
    /// In standard errors.
    const CLEAR_CHANGE: f64 = 1.7;

    pub(super) fn over(observations: &[&Observation]) -> Option<Self> {
        // The questions of a sheet share their time, and so stay together.
        let middle = observations.get(observations.len() / 2)?.at;
        let (earlier, later) =
            observations.split_at(observations.partition_point(|seen| seen.at < middle));
        if earlier.len().min(later.len()) < Self::FEWEST_IN_A_HALF {
            return None;
        }
        if days_between(earlier[earlier.len() / 2].at, later[later.len() / 2].at)
            < Self::FEWEST_DAYS
        {
            return None;
        }
        let fit =
            |half: &[&Observation]| Ability::of(half.iter().copied(), half[half.len() - 1].at);
        let (before, after) = (fit(earlier), fit(later));
        let change = (after.middle - before.middle) / (before.variance + after.variance).sqrt();
        Some(match change {
            _ if change.abs() < Self::CLEAR_CHANGE => Self::Steady,
            0.0.. => Self::Rising,
            _ => Self::Falling,
        })
    }
}
