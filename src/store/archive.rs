//! One profile's whole play as a value, and as a file that can be carried to another computer.
//!
//! The file is two lines of JSON: a header with the version and a checksum, and then the profile.

use std::collections::{HashMap, HashSet};

use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::classes::{self, ClassSeat};
use super::profiles::{Profile, tidy};
use super::records::{self, json, readable, stored, within_limits};
use crate::play::{Achievement, MOST_STARS, Milestone, Record, StopId};
use crate::rules::Rules;
use crate::text::{Explain, Language, say};

const FORMAT: &str = "twentyfour-profile";
const VERSION: u32 = 1;

/// A field keeps its name and meaning for good.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Archive {
    pub id: i64,
    pub name: String,
    pub seat: Option<ClassSeat>,
    pub(super) settings: Option<String>,
    pub(super) game: Option<String>,
    /// Oldest first.
    pub(super) records: Vec<Record>,
    pub(super) bests: Vec<Bests>,
    pub(super) milestones: Vec<Milestone>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Bests {
    pub rules: Rules,
    pub streak: u32,
    pub sprint: u32,
}

#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u32,
    /// CRC-32 of the second line.
    checksum: u32,
}

#[derive(Debug, PartialEq)]
pub enum ArchiveError {
    NotAProfile,
    Newer,
    Damaged,
}

impl Explain for ArchiveError {
    fn explain(&self, language: Language) -> String {
        match self {
            Self::NotAProfile => say!(language, "transfer-not-a-profile"),
            Self::Newer => say!(language, "transfer-newer"),
            Self::Damaged => say!(language, "transfer-damaged"),
        }
    }
}

impl Archive {
    pub fn hands(&self) -> usize {
        self.records.len()
    }

    pub fn profile(&self) -> Profile {
        Profile { id: self.id, name: self.name.clone() }
    }

    /// Whether `earlier` is of the same profile, and has no hand that this lacks.
    pub fn supersedes(&self, earlier: &Self) -> bool {
        self.id == earlier.id && earlier.hands_beyond(self) == 0
    }

    /// How many of its hands `known` lacks.
    pub fn hands_beyond(&self, known: &Self) -> usize {
        let known = known.rounds();
        self.rounds().difference(&known).count()
    }

    fn rounds(&self) -> HashSet<(Rules, i64)> {
        self.records.iter().map(|record| (record.rules, record.round)).collect()
    }

    pub fn to_file(&self) -> String {
        let body = json(self);
        let checksum = crc32fast::hash(body.as_bytes());
        let header = Header { format: FORMAT.into(), version: VERSION, checksum };
        format!("{}\n{body}\n", json(&header))
    }

    /// Whether a file that begins with these bytes is meant to be one.
    pub fn is_begun_by(head: &[u8]) -> bool {
        String::from_utf8_lossy(&head[..head.len().min(100)]).contains(FORMAT)
    }

    pub fn from_file(bytes: &[u8]) -> Result<Self, ArchiveError> {
        // An editor may have saved it again in its own way.
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        if !Self::is_begun_by(text.as_bytes()) {
            return Err(ArchiveError::NotAProfile);
        }
        let (header, body) = text.trim().split_once(['\n', '\r']).ok_or(ArchiveError::Damaged)?;
        let header: Header = serde_json::from_str(header).map_err(|_| ArchiveError::Damaged)?;
        if header.version > VERSION {
            return Err(ArchiveError::Newer);
        }
        let body =
            Some(body.trim()).filter(|body| crc32fast::hash(body.as_bytes()) == header.checksum);
        let archive = body.and_then(|body| serde_json::from_str::<Self>(body).ok());
        archive.filter(Self::is_sound).ok_or(ArchiveError::Damaged)
    }

    /// Whether the database would take it, and give it back.
    fn is_sound(&self) -> bool {
        let is_json = |text: &String| serde_json::from_str::<serde_json::Value>(text).is_ok();
        let is_sound = |milestone: &Milestone| match milestone {
            Milestone::Stars(_, stars) => *stars <= MOST_STARS,
            Milestone::Way { rules, .. } => within_limits(rules),
            Milestone::Achievement(..) | Milestone::KeptDay(_) => true,
        };
        let is_sound_record = |record: &Record| {
            within_limits(&record.rules)
                && record.seconds < 1e9
                && record.daily.is_none_or(|(_, slot)| slot < 5)
        };
        tidy(&self.name).is_ok_and(|name| name == self.name)
            && self.settings.iter().all(is_json)
            && self.records.iter().all(is_sound_record)
            && self.bests.iter().all(|best| within_limits(&best.rules))
            && self.milestones.iter().all(is_sound)
    }

    /// All of both. Of two records of one hand the better is kept, and of two settings this one's.
    pub(super) fn merged_with(mut self, other: &Self) -> Self {
        let worth = |record: &Record| {
            let &Record { won, points, saw_answers, hints, at, .. } = record;
            (record.solved(), won, points, saw_answers, hints, at)
        };
        let rounds = self.records.iter().map(|record| (record.rules, record.round));
        let mut places: HashMap<_, _> = rounds.zip(0..).collect();
        for record in &other.records {
            match *places.entry((record.rules, record.round)).or_insert(self.records.len()) {
                new if new == self.records.len() => self.records.push(record.clone()),
                known if worth(record) > worth(&self.records[known]) => {
                    self.records[known] = record.clone()
                }
                _ => {}
            }
        }
        self.records.sort_by_key(|record| record.at);
        self.bests.extend(other.bests.iter().cloned());
        self.milestones.extend(other.milestones.iter().cloned());
        Self {
            settings: self.settings.or(other.settings.clone()),
            game: self.game.or(other.game.clone()),
            ..self
        }
    }

    /// Without all that `other` has, even where this one had it too.
    pub(super) fn without(mut self, other: &Self) -> Self {
        let theirs = other.rounds();
        self.records.retain(|record| !theirs.contains(&(record.rules, record.round)));
        self.milestones.retain(|milestone| !other.milestones.contains(milestone));
        for own in &mut self.bests {
            for best in other.bests.iter().filter(|best| best.rules == own.rules) {
                own.streak = if own.streak > best.streak { own.streak } else { 0 };
                own.sprint = if own.sprint > best.sprint { own.sprint } else { 0 };
            }
        }
        self.settings.take_if(|settings| Some(&*settings) == other.settings.as_ref());
        self.game.take_if(|game| Some(&*game) == other.game.as_ref());
        self
    }

    pub(super) fn read(db: &Connection, id: i64) -> rusqlite::Result<Self> {
        let query = "SELECT name, settings, game FROM profiles WHERE id = ?1";
        let (name, settings, game) =
            db.query_row(query, [id], |row| Ok((row.get(0)?, row.get(1)?, row.get(2)?)))?;
        let query =
            "SELECT rules, best_streak, best_sprint FROM ledgers WHERE profile = ?1 ORDER BY rules";
        let bests = readable(db, query, [id], |row| {
            Ok(Bests { rules: stored(row, 0)?, streak: row.get(1)?, sprint: row.get(2)? })
        })?;
        let seat = classes::seat_of(db, id)?;
        let records = records::select(db, "profile = ?1 ORDER BY at_nanos, number", [id])?;
        Ok(Self { id, name, seat, settings, game, records, bests, milestones: milestones(db, id)? })
    }
}

fn milestones(db: &Connection, id: i64) -> rusqlite::Result<Vec<Milestone>> {
    type Read = fn(&rusqlite::Row) -> rusqlite::Result<Option<Milestone>>;
    let kinds: [(&str, Read); 4] = [
        ("SELECT stop, stars FROM stars WHERE profile = ?1", |row| {
            let (stop, stars) = (StopId::with_key(&row.get::<_, String>(0)?), row.get(1)?);
            Ok(stop.map(|stop| Milestone::Stars(stop, stars)))
        }),
        ("SELECT name, at_nanos FROM achievements WHERE profile = ?1", |row| {
            let (achievement, at) = (Achievement::named(&row.get::<_, String>(0)?), stored(row, 1)?);
            Ok(achievement.map(|earned| Milestone::Achievement(earned, at)))
        }),
        ("SELECT date FROM kept_days WHERE profile = ?1", |row| Ok(Some(Milestone::KeptDay(stored(row, 0)?)))),
        ("SELECT rules, sorted_cards, solution, ways_in_all FROM ledgers JOIN ways ON ledger = id
            WHERE profile = ?1 ORDER BY 1, 2, 3", |row| {
            Ok(Some(Milestone::Way { rules: stored(row, 0)?, hand: stored(row, 1)?, solution: row.get(2)?, of: row.get(3)? }))
        }),
    ];
    let mut all = Vec::new();
    for (query, read) in kinds {
        all.extend(readable(db, query, [id], read)?.into_iter().flatten());
    }
    Ok(all)
}
