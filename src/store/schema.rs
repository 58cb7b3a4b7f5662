//! The tables, and the migrations that lead to them.

use rusqlite::{Connection, Transaction, TransactionBehavior};

use super::Trouble;

/// Entry `n` turns version `n` into version `n + 1`. A released entry never changes by a byte.
const MIGRATIONS: &[&str] =
    &[VERSION_1, VERSION_2, VERSION_3, VERSION_4, VERSION_5, VERSION_6, VERSION_7];

/// A ledger is a profile's standing under one set of rules. `tallies` counts its records by the
/// tenths of a second that they took to solve, −1 for unsolved. Triggers keep both in step with
/// the records, so that reading them costs little however long the history grows.
const VERSION_1: &str = "
CREATE TABLE profiles (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    folded_name TEXT NOT NULL UNIQUE,
    last_used INTEGER NOT NULL DEFAULT 0,
    settings TEXT CHECK (settings IS NULL OR json_valid(settings)),
    game TEXT
) STRICT;

CREATE TABLE ledgers (
    id INTEGER PRIMARY KEY,
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    rules TEXT NOT NULL,
    played INTEGER NOT NULL DEFAULT 0,
    won INTEGER NOT NULL DEFAULT 0,
    score INTEGER NOT NULL DEFAULT 0,
    streak INTEGER NOT NULL DEFAULT 0,
    best_streak INTEGER NOT NULL DEFAULT 0,
    best_sprint INTEGER NOT NULL DEFAULT 0,
    rating REAL,
    deviation REAL,
    UNIQUE (profile, rules)
) STRICT;

CREATE TABLE records (
    ledger INTEGER NOT NULL REFERENCES ledgers ON DELETE CASCADE,
    number INTEGER NOT NULL,
    level INTEGER NOT NULL CHECK (level BETWEEN 1 AND 5),
    technique TEXT NOT NULL,
    won INTEGER NOT NULL CHECK (won IN (0, 1)),
    saw_answers INTEGER NOT NULL CHECK (saw_answers IN (0, 1)),
    seconds REAL NOT NULL,
    cards TEXT NOT NULL,
    at_nanos INTEGER NOT NULL,
    rating REAL,
    deviation REAL,
    round INTEGER NOT NULL,
    mode TEXT NOT NULL,
    difficulty REAL NOT NULL,
    hints INTEGER NOT NULL,
    points INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    daily_date TEXT,
    daily_slot INTEGER,
    tenths INTEGER AS (iif(won AND NOT saw_answers, CAST(round(seconds * 10) AS INTEGER), -1)),
    PRIMARY KEY (ledger, number),
    UNIQUE (ledger, round)
) STRICT, WITHOUT ROWID;

CREATE INDEX dailies ON records (ledger, daily_date, daily_slot, won, saw_answers)
WHERE daily_date IS NOT NULL;

CREATE INDEX ratings ON records (ledger, number) WHERE rating IS NOT NULL;

CREATE TABLE solved_hands (
    ledger INTEGER NOT NULL REFERENCES ledgers ON DELETE CASCADE,
    sorted_cards TEXT NOT NULL,
    PRIMARY KEY (ledger, sorted_cards)
) STRICT, WITHOUT ROWID;

CREATE TABLE tallies (
    ledger INTEGER NOT NULL REFERENCES ledgers ON DELETE CASCADE,
    tenths INTEGER NOT NULL,
    level INTEGER NOT NULL,
    technique TEXT NOT NULL,
    hands INTEGER NOT NULL,
    PRIMARY KEY (ledger, tenths, level, technique)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER count_record AFTER INSERT ON records BEGIN
    INSERT INTO tallies VALUES (new.ledger, new.tenths, new.level, new.technique, 1)
    ON CONFLICT DO UPDATE SET hands = hands + 1;
    UPDATE ledgers SET
        played = played + 1, won = won + new.won, score = score + new.points,
        streak = new.streak, best_streak = max(best_streak, new.streak),
        rating = coalesce(new.rating, rating), deviation = coalesce(new.deviation, deviation)
    WHERE id = new.ledger;
END;

CREATE TRIGGER recount_record AFTER UPDATE ON records BEGIN
    UPDATE tallies SET hands = hands - 1
    WHERE (ledger, tenths, level, technique) = (old.ledger, old.tenths, old.level, old.technique);
    INSERT INTO tallies VALUES (new.ledger, new.tenths, new.level, new.technique, 1)
    ON CONFLICT DO UPDATE SET hands = hands + 1;
    UPDATE ledgers SET
        won = won + new.won - old.won, score = score + new.points - old.points,
        streak = new.streak, best_streak = max(best_streak, new.streak),
        rating = coalesce(new.rating, rating), deviation = coalesce(new.deviation, deviation)
    WHERE id = new.ledger;
END;
";

/// Milestones. Version 1 let a day solved late count toward the run of days, and those days stay in it.
const VERSION_2: &str = "
CREATE TABLE stars (
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    stop TEXT NOT NULL,
    stars INTEGER NOT NULL CHECK (stars BETWEEN 0 AND 3),
    PRIMARY KEY (profile, stop)
) STRICT, WITHOUT ROWID;

CREATE TABLE achievements (
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    name TEXT NOT NULL,
    at_nanos INTEGER NOT NULL,
    PRIMARY KEY (profile, name)
) STRICT, WITHOUT ROWID;

CREATE TABLE kept_days (
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    date TEXT NOT NULL,
    PRIMARY KEY (profile, date)
) STRICT, WITHOUT ROWID;

CREATE TABLE ways (
    ledger INTEGER NOT NULL REFERENCES ledgers ON DELETE CASCADE,
    sorted_cards TEXT NOT NULL,
    solution TEXT NOT NULL,
    ways_in_all INTEGER NOT NULL,
    PRIMARY KEY (ledger, sorted_cards, solution)
) STRICT, WITHOUT ROWID;

CREATE INDEX solved_alone ON records (ledger, technique, level, seconds, cards)
    WHERE won AND NOT saw_answers AND hints = 0 AND points > 0;

INSERT OR IGNORE INTO kept_days
    SELECT profile, daily_date FROM ledgers JOIN records ON ledger = ledgers.id
    WHERE daily_date IS NOT NULL AND records.won AND NOT saw_answers;
";

/// The classroom. A sheet keeps its pupil's id with no reference, so that it finds them again if they
/// are deleted and brought back.
const VERSION_3: &str = "
CREATE TABLE classes (
    name TEXT PRIMARY KEY,
    rules TEXT NOT NULL
) STRICT;

CREATE TABLE pupils (
    place INTEGER PRIMARY KEY,
    profile INTEGER NOT NULL UNIQUE REFERENCES profiles ON DELETE CASCADE,
    class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE ON UPDATE CASCADE,
    group_name TEXT NOT NULL,
    number TEXT NOT NULL
) STRICT;

CREATE TABLE sheets (
    code TEXT PRIMARY KEY,
    profile INTEGER,
    at_nanos INTEGER NOT NULL,
    sheet TEXT NOT NULL CHECK (json_valid(sheet))
) STRICT;

CREATE INDEX sheets_by_profile ON sheets (profile);

CREATE TABLE deleted_profiles (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    at_nanos INTEGER NOT NULL,
    archive TEXT NOT NULL CHECK (json_valid(archive))
) STRICT;

CREATE TABLE preferences (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;
";

/// Rooms, and `room` as a mode of records.
const VERSION_4: &str = "
CREATE TABLE rooms (
    id INTEGER PRIMARY KEY,
    at_nanos INTEGER NOT NULL,
    is_open INTEGER NOT NULL CHECK (is_open IN (0, 1)),
    room TEXT NOT NULL CHECK (json_valid(room))
) STRICT;
";

/// A child is an id. Someone in no class who has sheets, or hands from a class's room, was in one.
/// A match that is over loses its class list and its tokens.
const VERSION_5: &str = "
CREATE TABLE leavers (
    profile INTEGER PRIMARY KEY REFERENCES profiles ON DELETE CASCADE,
    class TEXT NOT NULL
) STRICT;

CREATE TABLE aliases (
    id INTEGER PRIMARY KEY,
    profile INTEGER NOT NULL,
    is_from_file INTEGER NOT NULL CHECK (is_from_file IN (0, 1))
) STRICT;

CREATE TABLE erased (
    id INTEGER PRIMARY KEY,
    is_swept INTEGER NOT NULL CHECK (is_swept IN (0, 1))
) STRICT;

CREATE TABLE spent_codes (
    code TEXT PRIMARY KEY
) STRICT;

CREATE TABLE undo_steps (
    number INTEGER PRIMARY KEY,
    step TEXT NOT NULL
) STRICT;

CREATE INDEX pupils_by_class ON pupils (class);

INSERT INTO leavers SELECT id, '' FROM profiles
    WHERE id NOT IN (SELECT profile FROM pupils) AND (
        id IN (SELECT profile FROM sheets)
        OR id IN (SELECT value ->> 'profile' FROM rooms, json_each(room, '$.class_list'))
    );

UPDATE rooms SET room = json_set(room, '$.class_list', json('[]'), '$.seats', json((
    SELECT json_group_array(json_remove(value, '$.token')) FROM json_each(room, '$.seats')
))) WHERE NOT is_open;
";

/// Evidence. An older record has none, and its `ending` says only what `Record::ending` does.
/// The trigger is taken away meanwhile, or the last row updated would set the streak and the rating.
const VERSION_6: &str = "
ALTER TABLE records ADD COLUMN evidence TEXT CHECK (evidence IS NULL OR json_valid(evidence));

ALTER TABLE records ADD COLUMN ending TEXT;

DROP TRIGGER recount_record;

UPDATE records SET ending = CASE
    WHEN saw_answers THEN 'missed'
    WHEN won THEN iif(hints = 0, 'alone', 'helped')
    WHEN rating IS NOT NULL AND mode IN ('classic', 'find-all') THEN 'missed'
END;

CREATE TRIGGER recount_record AFTER UPDATE ON records BEGIN
    UPDATE tallies SET hands = hands - 1
    WHERE (ledger, tenths, level, technique) = (old.ledger, old.tenths, old.level, old.technique);
    INSERT INTO tallies VALUES (new.ledger, new.tenths, new.level, new.technique, 1)
    ON CONFLICT DO UPDATE SET hands = hands + 1;
    UPDATE ledgers SET
        won = won + new.won - old.won, score = score + new.points - old.points,
        streak = new.streak, best_streak = max(best_streak, new.streak),
        rating = coalesce(new.rating, rating), deviation = coalesce(new.deviation, deviation)
    WHERE id = new.ledger;
END;

CREATE INDEX by_time ON records (ledger, at_nanos, ending);

DROP INDEX solved_alone;

CREATE INDEX solved_alone ON records (ledger, technique, level, seconds, cards)
    WHERE ending = 'alone' AND points > 0;
";

/// Picture passwords and set work. Like a sheet, each keeps its pupil's id with no reference.
const VERSION_7: &str = "
CREATE TABLE passwords (
    profile INTEGER PRIMARY KEY,
    pictures TEXT NOT NULL CHECK (json_valid(pictures))
) STRICT;

CREATE TABLE set_work (
    id INTEGER PRIMARY KEY,
    work TEXT NOT NULL CHECK (json_valid(work))
) STRICT;

CREATE TABLE set_work_pupils (
    profile INTEGER NOT NULL,
    work INTEGER NOT NULL REFERENCES set_work ON DELETE CASCADE,
    PRIMARY KEY (profile, work)
) STRICT, WITHOUT ROWID;
";

/// The database's version, once it is clear that this release knows it and its tables are right.
pub fn verify(db: &Connection) -> Result<usize, Trouble> {
    let _snapshot = db.unchecked_transaction()?;
    let version = version(db)?;
    let model = Connection::open_in_memory()?;
    model.execute_batch(&MIGRATIONS[..version].concat())?;
    let expected = definitions(&model)?;
    let found = definitions(db).map_err(|error| match error.sqlite_error_code() {
        // A header that names an unknown file format gives no code of its own.
        Some(rusqlite::ErrorCode::Unknown) => Trouble::Damaged,
        _ => error.into(),
    })?;
    // An index or a view that the player has added does no harm; another program's tables do.
    let is_foreign = version == 0 && !found.is_empty();
    if is_foreign || expected.iter().any(|definition| !found.contains(definition)) {
        return Err(Trouble::Damaged);
    }
    Ok(version)
}

pub fn is_current(version: usize) -> bool {
    version == MIGRATIONS.len()
}

/// Brings the database up to date, wholly or not at all.
pub fn migrate(db: &Connection) -> Result<(), Trouble> {
    if !is_current(version(db)?) {
        let transaction = Transaction::new_unchecked(db, TransactionBehavior::Immediate)?;
        // Another copy may have done it while this one waited for the lock.
        db.execute_batch(&MIGRATIONS[version(db)?..].concat())?;
        db.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
        transaction.commit()?;
    }
    Ok(())
}

/// The database's version, unless it is one that this release does not know.
pub fn version(db: &Connection) -> Result<usize, Trouble> {
    let stored: i64 = db.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let version = usize::try_from(stored).map_err(|_| Trouble::Damaged)?;
    if version > MIGRATIONS.len() { Err(Trouble::Newer) } else { Ok(version) }
}

fn definitions(db: &Connection) -> rusqlite::Result<Vec<String>> {
    let mut query = db.prepare("SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL")?;
    query.query_map([], |row| row.get(0))?.collect()
}
