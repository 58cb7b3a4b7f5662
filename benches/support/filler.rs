//! Fills a data folder with years of play.

use std::path::Path;
use std::process::Command;

use jiff::{SignedDuration, Timestamp, tz::TimeZone};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use rusqlite::{Connection, params};
use twentyfour::{Hand, Rules, solve_first};

const HANDS_A_DAY: u32 = 50;
const DAILY_HANDS: u32 = 5;
const TECHNIQUES: [&str; 7] = [
    "factor-pair",
    "add-up",
    "multiply-adjust",
    "make-one",
    "make-zero",
    "big-then-back",
    "fraction",
];

/// Gives the first profile `count` rated hands under the default rules, ending yesterday.
/// With one profile and one set of rules, every query faces all of them.
pub fn fill(folder: &Path, count: u32) -> rusqlite::Result<()> {
    // The program makes the tables and the profile, so they are always those of this release.
    let mut stats = Command::new(env!("CARGO_BIN_EXE_twentyfour"));
    let made = stats.args(["stats", "--data-dir"]).arg(folder).output();
    assert!(made.is_ok_and(|output| output.status.success()), "stats makes the database");

    let mut db = Connection::open(folder.join("progress.db"))?;
    let transaction = db.transaction()?;
    let rules = serde_json::to_string(&Rules::default()).expect("rules are plain data");
    transaction.execute(
        "INSERT INTO ledgers (profile, rules) SELECT min(id), ?1 FROM profiles",
        [rules],
    )?;
    let ledger = transaction.last_insert_rowid();
    let mut insert = transaction.prepare(
        "INSERT INTO records (
            ledger, number, round, at_nanos, mode, cards, difficulty, level, technique, won,
            seconds, hints, saw_answers, points, streak, rating, deviation, daily_date, daily_slot,
            ending
         ) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?7, ?8, ?9, ?10, 0, 0, ?11, ?12, ?13, 60, ?14, ?15,
            iif(?9, 'alone', 'missed'))",
    )?;
    let mut note_solved =
        transaction.prepare("INSERT OR IGNORE INTO solved_hands VALUES (?1, ?2)")?;
    let mut random = Xoshiro256PlusPlus::seed_from_u64(24);
    let (now, mut streak, mut rating) = (Timestamp::now(), 0, 1000.0);
    for number in 0..count {
        let (days_ago, of_day) = ((count - 1 - number) / HANDS_A_DAY + 1, number % HANDS_A_DAY);
        let at = now - SignedDuration::from_secs(i64::from(days_ago) * 86_400 - i64::from(of_day));
        let date = (of_day < DAILY_HANDS).then(|| TimeZone::UTC.to_datetime(at).date().to_string());
        let level = random.random_range(1..=5_u32);
        let won = random.random_bool(1.0 - 0.07 * f64::from(level));
        streak = if won { streak + 1 } else { 0 };
        rating += (1400.0 - rating) / 20_000.0 + random.random_range(-2.0..2.0);
        let mut cards = solvable_cards(&mut random);
        insert.execute(params![
            ledger,
            number,
            random.random::<i64>(),
            at.as_nanosecond() as i64,
            if date.is_some() { "daily" } else { "train" },
            spaced(cards),
            level,
            TECHNIQUES[random.random_range(0..TECHNIQUES.len())],
            won,
            f64::from(level) * random.random_range(2.0..12.0),
            u32::from(won) * level * 10,
            streak,
            rating,
            date,
            date.as_ref().map(|_| of_day),
        ])?;
        if won {
            cards.sort_unstable();
            note_solved.execute((ledger, spaced(cards)))?;
        }
    }
    drop((insert, note_solved));
    transaction.commit()
}

fn solvable_cards(random: &mut Xoshiro256PlusPlus) -> [u32; 4] {
    loop {
        let cards = [(); 4].map(|()| random.random_range(1..=10));
        if Hand::new(&cards).is_ok_and(|hand| solve_first(hand, &Rules::default()).is_some()) {
            return cards;
        }
    }
}

fn spaced(cards: [u32; 4]) -> String {
    cards.map(|card| card.to_string()).join(" ")
}
