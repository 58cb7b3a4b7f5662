//! Played hands as rows, and back.

use jiff::Timestamp;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, Error, Params, Row, params};
use serde::Serialize;

use super::{Profile, Store};
use crate::play::{Ending, Evidence, Mode, Rating, Record};
use crate::rules::{Hand, Rules};
use crate::solver::{Level, Technique, can_reach};

impl Store {
    /// The last hands played under these rules, oldest first.
    pub fn recent(&mut self, profile: &Profile, rules: &Rules, most: usize) -> Vec<Record> {
        let most = i64::try_from(most).unwrap_or(i64::MAX);
        let mut records = self.read_for(profile, |db, id| {
            let clauses = "profile = ?1 AND rules = ?2 ORDER BY number DESC LIMIT ?3";
            select(db, clauses, params![id, json(rules), most])
        });
        records.reverse();
        records
    }

    /// The last hands played under any rules, newest first.
    pub fn latest(&mut self, profile: &Profile, most: usize) -> Vec<Record> {
        let most = i64::try_from(most).unwrap_or(i64::MAX);
        self.read_for(profile, |db, id| {
            // The index alone says how far back they go, so no other row is read.
            let query = "SELECT min(at_nanos) FROM (
                SELECT at_nanos FROM ledgers CROSS JOIN records INDEXED BY by_time ON ledger = id
                WHERE profile = ?1 ORDER BY at_nanos DESC LIMIT ?2)";
            let since: Option<i64> = db.prepare_cached(query)?.query_row([id, most], |row| row.get(0))?;
            let clauses = "profile = ?1 AND number IN (
                SELECT number FROM records INDEXED BY by_time WHERE ledger = ledgers.id AND at_nanos >= ?3
            ) ORDER BY at_nanos DESC, number DESC LIMIT ?2";
            select(db, clauses, params![id, most, since])
        })
    }

    /// The hands lately tried and missed, and not solved since, once each, newest first.
    pub fn missed(&mut self, profile: &Profile, most: usize) -> Vec<Record> {
        const MOST_SEARCHED: usize = 1000;
        let mut missed = Vec::<Record>::new();
        let latest = self.latest(profile, MOST_SEARCHED).into_iter();
        for record in latest.filter(|record| record.ending() == Some(Ending::Missed)) {
            let is_new =
                missed.len() < most && missed.iter().all(|other| other.key() != record.key());
            if is_new && !self.has_solved(profile, record.hand, &record.rules) {
                missed.push(record);
            }
        }
        missed
    }

    pub fn record_of(&mut self, profile: &Profile, rules: &Rules, round: i64) -> Option<Record> {
        self.read_for(profile, |db, id| {
            let clauses = "profile = ?1 AND rules = ?2 AND round = ?3";
            Ok(select(db, clauses, params![id, json(rules), round])?.pop())
        })
    }

    /// Whether these cards, in any order, have been made into the target under any rules. If these
    /// rules allow no way, to have said so counts too.
    pub fn has_solved(&mut self, profile: &Profile, hand: Hand, rules: &Rules) -> bool {
        let target = rules.target();
        let takes_claims = rules.has_impossible() && !can_reach(&hand.values(), rules);
        self.read_for(profile, |db, id| {
            let query = "SELECT id, rules FROM ledgers WHERE profile = ?1";
            let ledgers: Vec<(i64, Rules)> =
                readable(db, query, [id], |row| Ok((row.get(0)?, stored(row, 1)?)))?;
            for (ledger, rules) in ledgers {
                let is_alike = rules.target() == target && rules.cards() == hand.cards().len();
                if is_alike && is_solved_in(db, ledger, &rules, hand, takes_claims)? {
                    return Ok(true);
                }
            }
            Ok(false)
        })
    }

    /// Every hand played, under any rules, oldest first.
    pub fn history(&mut self, profile: &Profile) -> Vec<Record> {
        self.read_for(profile, |db, id| select(db, "profile = ?1 ORDER BY at_nanos, number", [id]))
    }
}

/// Whether it is a solvable hand that the rules could have dealt. Only those are in `solved_hands`.
fn is_collected(hand: Hand, rules: &Rules) -> bool {
    let cards = hand.cards();
    cards.len() == rules.cards()
        && cards.iter().all(|card| rules.range().contains(card))
        && (!rules.has_impossible() || can_reach(&hand.values(), rules))
}

fn is_solved_in(
    db: &Connection,
    ledger: i64,
    rules: &Rules,
    hand: Hand,
    takes_claims: bool,
) -> rusqlite::Result<bool> {
    if is_collected(hand, rules) {
        let query = "SELECT 1 FROM solved_hands WHERE ledger = ?1 AND sorted_cards = ?2";
        return db.prepare(query)?.exists(params![ledger, hand.sorted().to_string()]);
    }
    // The card that the rules never deal is in few records, so few have to be read.
    let stray = hand.cards().iter().find(|card| !rules.range().contains(card));
    let query = "SELECT cards FROM records
         WHERE ledger = ?1 AND instr(cards, ?2) AND won AND NOT saw_answers
                     AND (?3 OR technique != 'no-solution')";
    let hands: Vec<Hand> = readable(
        db,
        query,
        (ledger, stray.map(u32::to_string).unwrap_or_default(), takes_claims),
        |row| stored(row, 0),
    )?;
    Ok(hands.iter().any(|other| other.sorted() == hand.sorted()))
}

/// Adds a record, or updates that of the same round unless that would take away a win or points.
pub fn upsert(db: &Connection, ledger: i64, record: &Record) -> rusqlite::Result<usize> {
    if record.solved() && is_collected(record.hand, &record.rules) {
        db.prepare_cached("INSERT OR IGNORE INTO solved_hands VALUES (?1, ?2)")?
            .execute(params![ledger, record.hand.sorted().to_string()])?;
    }
    let mut statement = db.prepare_cached(
        "INSERT INTO records (
            ledger, number, round, at_nanos, mode, cards, difficulty, level, technique, won,
            seconds, hints, saw_answers, points, streak, rating, deviation, daily_date, daily_slot,
            evidence, ending
         ) VALUES (
            ?1, (SELECT coalesce(max(number), 0) + 1 FROM records WHERE ledger = ?1),
            ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19, ?20
         ) ON CONFLICT (ledger, round) DO UPDATE SET
            at_nanos = ?3, technique = ?8, won = ?9, seconds = ?10, hints = ?11,
            saw_answers = ?12, points = ?13, streak = ?14, evidence = ?19, ending = ?20,
            rating = coalesce(?15, rating), deviation = coalesce(?16, deviation)
         WHERE NOT won OR (?9 AND ?13 >= points)",
    )?;
    // SQLite has no NaN.
    let finite = |number: f64| if number.is_finite() { number } else { 0.0 };
    statement.execute(params![
        ledger,
        record.round,
        nanos(record.at),
        record.mode.name(),
        record.hand.to_string(),
        finite(record.difficulty),
        record.level.number(),
        record.technique.name(),
        record.won,
        finite(record.seconds).max(0.0),
        record.hints,
        record.saw_answers,
        record.points,
        record.streak,
        record.rating.map(|rating| rating.value),
        record.rating.map(|rating| rating.deviation),
        record.daily.map(|(date, _)| date.to_string()),
        record.daily.map(|(_, slot)| slot as i64),
        record.evidence.as_ref().map(json),
        record.ending().map(Ending::name),
    ])
}

/// The records that `clauses` pick: all that follows a `WHERE` over records and their ledgers.
pub fn select(
    db: &Connection,
    clauses: &str,
    params: impl Params,
) -> rusqlite::Result<Vec<Record>> {
    let query = format!(
        "SELECT round, at_nanos, mode, rules, cards, difficulty, level, technique, records.won,
            seconds, hints, saw_answers, points, records.streak, records.rating, records.deviation,
            daily_date, daily_slot, evidence
         FROM ledgers CROSS JOIN records ON ledger = ledgers.id WHERE {clauses}"
    );
    readable(db, &query, params, record)
}

fn record(row: &Row) -> rusqlite::Result<Record> {
    let date = row.get::<_, Option<Stored<_>>>(16)?.map(|Stored(date)| date);
    let slot = row.get::<_, Option<u32>>(17)?.map(|slot| slot as usize);
    Ok(Record {
        round: row.get(0)?,
        at: stored(row, 1)?,
        mode: stored(row, 2)?,
        rules: stored(row, 3)?,
        hand: stored(row, 4)?,
        difficulty: row.get(5)?,
        level: stored(row, 6)?,
        technique: stored(row, 7)?,
        won: row.get(8)?,
        seconds: row.get(9)?,
        hints: row.get(10)?,
        saw_answers: row.get(11)?,
        points: row.get(12)?,
        streak: row.get(13)?,
        rating: rating(row, 14)?,
        daily: date.zip(slot),
        evidence: row.get::<_, Option<Stored<_>>>(18)?.map(|Stored(evidence)| evidence),
    })
}

/// The rating in this column, with its deviation in the next.
pub fn rating(row: &Row, column: usize) -> rusqlite::Result<Option<Rating>> {
    let parts = Option::zip(row.get(column)?, row.get(column + 1)?);
    Ok(parts.map(|(value, deviation)| Rating { value, deviation }))
}

pub fn nanos(at: Timestamp) -> i64 {
    let limit = if at < Timestamp::UNIX_EPOCH { i64::MIN } else { i64::MAX };
    i64::try_from(at.as_nanosecond()).unwrap_or(limit)
}

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("rules and settings are plain data")
}

/// Whether rules read from the file are ones that could have been set.
pub fn within_limits(rules: &Rules) -> bool {
    let checked = rules.with_target(rules.target()).and(rules.with_range(rules.range()));
    checked.and(rules.with_cards(rules.cards())).is_ok() && rules.percent_impossible() <= 100
}

/// Whether a row holds a value that this release does not know. The file is sound all the same.
pub fn is_unknown_value(error: &Error) -> bool {
    matches!(
        error,
        Error::FromSqlConversionFailure(..)
            | Error::IntegralValueOutOfRange(..)
            | Error::InvalidColumnType(..)
            | Error::Utf8Error(..)
    )
}

/// The query's rows, but for any with an unknown value. Those stay in the file as they are.
pub fn readable<T>(
    db: &Connection,
    query: &str,
    params: impl Params,
    read: impl FnMut(&Row) -> rusqlite::Result<T>,
) -> rusqlite::Result<Vec<T>> {
    let mut query = db.prepare_cached(query)?;
    let rows = query.query_map(params, read)?;
    rows.filter(|row| !row.as_ref().is_err_and(is_unknown_value)).collect()
}

/// Every row of a query of one column.
pub fn values<T: FromSql>(
    db: &Connection,
    query: &str,
    params: impl Params,
) -> rusqlite::Result<Vec<T>> {
    db.prepare_cached(query)?.query_map(params, |row| row.get(0))?.collect()
}

/// Every row of a query of two columns.
pub fn pairs<A: FromSql, B: FromSql>(
    db: &Connection,
    query: &str,
    params: impl Params,
) -> rusqlite::Result<Vec<(A, B)>> {
    db.prepare_cached(query)?.query_map(params, |row| row.try_into())?.collect()
}

/// A column as one of the game's own types.
pub fn stored<T: Storable>(row: &Row, column: usize) -> rusqlite::Result<T> {
    row.get(column).map(|Stored(value)| value)
}

pub trait Storable: Sized {
    fn read(value: ValueRef) -> Option<Self>;
}

struct Stored<T>(T);

impl<T: Storable> FromSql for Stored<T> {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        T::read(value).map(Self).ok_or(FromSqlError::InvalidType)
    }
}

impl Storable for Timestamp {
    fn read(value: ValueRef) -> Option<Self> {
        Self::from_nanosecond(value.as_i64().ok()?.into()).ok()
    }
}

impl Storable for jiff::civil::Date {
    fn read(value: ValueRef) -> Option<Self> {
        value.as_str().ok()?.parse().ok()
    }
}

impl Storable for Mode {
    fn read(value: ValueRef) -> Option<Self> {
        let name = value.as_bytes().ok()?;
        Self::ALL.into_iter().chain([Self::Room]).find(|mode| mode.name().as_bytes() == name)
    }
}

impl Storable for Technique {
    fn read(value: ValueRef) -> Option<Self> {
        let name = value.as_bytes().ok()?;
        let mut all = Self::ALL.into_iter().chain([Self::NoSolution]);
        all.find(|technique| technique.name().as_bytes() == name)
    }
}

impl Storable for Level {
    fn read(value: ValueRef) -> Option<Self> {
        u8::try_from(value.as_i64().ok()?).ok()?.try_into().ok()
    }
}

impl Storable for Rules {
    fn read(value: ValueRef) -> Option<Self> {
        serde_json::from_str(value.as_str().ok()?).ok().filter(within_limits)
    }
}

impl Storable for Hand {
    fn read(value: ValueRef) -> Option<Self> {
        let cards = value.as_str().ok()?.split(' ').map(|card| card.parse().ok());
        Self::new(&cards.collect::<Option<Vec<_>>>()?).ok()
    }
}

macro_rules! stored_as_json {
    ($($kind:ty),*) => {$(
        impl Storable for $kind {
            fn read(value: ValueRef) -> Option<Self> {
                serde_json::from_str(value.as_str().ok()?).ok()
            }
        }
    )*};
}

stored_as_json!(Evidence, super::Password, super::SetWork);
