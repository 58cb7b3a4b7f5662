//! What a profile's history adds up to.

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, params};

use super::records::{json, rating, readable, stored, values};
use super::{Change, Profile, Store};
use crate::play::{Progress, Rating};
use crate::rules::Rules;
use crate::solver::{Level, Technique};

const MOST_RATING_POINTS: usize = 60;

/// The first three fields cover all rules, and the others one set of rules.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statistics {
    pub played: u64,
    pub won: u64,
    pub score: u64,
    pub best_streak: u32,
    pub best_sprint: u32,
    pub rating: Option<Rating>,
    /// The first rating, the last, and some evenly spaced between them.
    pub ratings: Vec<(Timestamp, f64)>,
    pub levels: [Tally; Level::ALL.len()],
    pub techniques: [Tally; Technique::ALL.len()],
    /// How many different hands were solved, of those that the rules deal.
    pub hands_solved: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub played: u64,
    pub solved: u64,
    /// Of the solved hands, each timed to a tenth of a second.
    pub median_seconds: Option<f64>,
}

impl Store {
    /// Takes the same short time however long the history is.
    pub fn progress(&mut self, profile: &Profile, rules: &Rules) -> Progress {
        self.read_for(profile, |db, id| {
            let [played, _, score] = totals(db, id)?;
            let Ledger { streak, rating, best_sprint, .. } = Ledger::read(db, id, rules)?;
            Ok(Progress { score, played, streak, rating, best_sprint })
        })
    }

    /// Notes how many hands a sprint solved; only the best is kept.
    pub fn record_sprint(&mut self, profile: &Profile, rules: &Rules, solved: u32) {
        self.write(profile, [Change::Sprint(*rules, solved)]);
    }

    pub fn statistics(&mut self, profile: &Profile, rules: &Rules) -> Statistics {
        self.read_for(profile, |db, id| {
            let [played, won, score] = totals(db, id)?;
            let Ledger { id, best_streak, best_sprint, rating, .. } = Ledger::read(db, id, rules)?;
            Ok(Statistics {
                played,
                won,
                score,
                best_streak,
                best_sprint,
                rating,
                ratings: ratings(db, id)?,
                hands_solved: hands_solved(db, id)?,
                ..tallies(db, id)?
            })
        })
    }

    /// How many different hands were solved, of those that the rules deal.
    pub fn hands_solved(&mut self, profile: &Profile, rules: &Rules) -> u64 {
        self.read_for(profile, |db, id| hands_solved(db, Ledger::read(db, id, rules)?.id))
    }

    /// The quickest solve at a level, to a tenth of a second.
    pub fn best_seconds(&mut self, profile: &Profile, rules: &Rules, level: Level) -> Option<f64> {
        self.read_for(profile, |db, id| {
            let query = "SELECT min(tenths) / 10.0 FROM tallies
                         WHERE ledger = ?1 AND tenths >= 0 AND level = ?2 AND hands > 0
                             AND technique != 'no-solution'";
            db.query_row(query, (Ledger::read(db, id, rules)?.id, level.number()), |row| row.get(0))
        })
    }
}

/// Hands played, hands won and the score, under all rules together.
fn totals(db: &Connection, profile: i64) -> rusqlite::Result<[u64; 3]> {
    let query = "SELECT total(played), total(won), total(score) FROM ledgers WHERE profile = ?1";
    let sums = db.query_row(query, [profile], |row| Ok([row.get(0)?, row.get(1)?, row.get(2)?]))?;
    Ok(sums.map(|sum: f64| sum as u64))
}

/// A profile's standing under one set of rules.
#[derive(Default)]
struct Ledger {
    id: Option<i64>,
    streak: u32,
    best_streak: u32,
    best_sprint: u32,
    rating: Option<Rating>,
}

impl Ledger {
    fn read(db: &Connection, profile: i64, rules: &Rules) -> rusqlite::Result<Self> {
        let query = "SELECT id, streak, best_streak, best_sprint, rating, deviation FROM ledgers
                     WHERE profile = ?1 AND rules = ?2";
        let ledger = db.query_row(query, params![profile, json(rules)], |row| {
            Ok(Self {
                id: row.get(0)?,
                streak: row.get(1)?,
                best_streak: row.get(2)?,
                best_sprint: row.get(3)?,
                rating: rating(row, 4)?,
            })
        });
        ledger.optional().map(Option::unwrap_or_default)
    }
}

fn hands_solved(db: &Connection, ledger: Option<i64>) -> rusqlite::Result<u64> {
    let query = "SELECT count(*) FROM solved_hands WHERE ledger = ?1";
    db.query_row(query, [ledger], |row| row.get(0)).map(i64::unsigned_abs)
}

fn ratings(db: &Connection, ledger: Option<i64>) -> rusqlite::Result<Vec<(Timestamp, f64)>> {
    let rated = "SELECT number FROM records INDEXED BY ratings
         WHERE ledger = ?1 AND rating IS NOT NULL ORDER BY number";
    let numbers: Vec<i64> = values(db, rated, [ledger])?;
    let mut query =
        db.prepare("SELECT at_nanos, rating FROM records WHERE ledger = ?1 AND number = ?2")?;
    let point =
        |number| query.query_row((ledger, number), |row| Ok((stored(row, 0)?, row.get(1)?)));
    thinned(numbers).into_iter().map(point).collect()
}

/// Fills in the tallies by level and by technique. An impossible hand has neither.
fn tallies(db: &Connection, ledger: Option<i64>) -> rusqlite::Result<Statistics> {
    let mut levels = Level::ALL.map(|_| Times::default());
    let mut techniques = Technique::ALL.map(|_| Times::default());
    let query = "SELECT level, technique, tenths, hands FROM tallies
                 WHERE ledger = ?1 AND technique != 'no-solution' ORDER BY tenths";
    let tallies: Vec<(Level, Technique, _, _)> = readable(db, query, [ledger], |row| {
        Ok((stored(row, 0)?, stored(row, 1)?, row.get(2)?, row.get(3)?))
    })?;
    for (level, technique, tenths, hands) in tallies {
        levels[usize::from(level.number()) - 1].add(tenths, hands);
        techniques[technique as usize].add(tenths, hands);
    }
    let (levels, techniques) = (levels.map(Times::tally), techniques.map(Times::tally));
    Ok(Statistics { levels, techniques, ..Statistics::default() })
}

#[derive(Default)]
struct Times {
    played: u64,
    solved: u64,
    /// Rising times in seconds, each with how many hands were solved within it.
    solved_within: Vec<(f64, u64)>,
}

impl Times {
    fn add(&mut self, tenths: i64, hands: u32) {
        self.played += u64::from(hands);
        if tenths >= 0 {
            self.solved += u64::from(hands);
            self.solved_within.push((tenths as f64 / 10.0, self.solved));
        }
    }

    fn tally(self) -> Tally {
        let Self { played, solved, solved_within } = self;
        let nth =
            |place| solved_within[solved_within.partition_point(|&(_, hands)| hands <= place)].0;
        let median_seconds = (solved > 0).then(|| nth((solved - 1) / 2).midpoint(nth(solved / 2)));
        Tally { played, solved, median_seconds }
    }
}

fn thinned<T: Copy>(points: Vec<T>) -> Vec<T> {
    if points.len() <= MOST_RATING_POINTS {
        return points;
    }
    let pick = |index| points[index * (points.len() - 1) / (MOST_RATING_POINTS - 1)];
    (0..MOST_RATING_POINTS).map(pick).collect()
}
