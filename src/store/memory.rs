//! Databases in memory, to play on with when the file cannot be written.

use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

use rusqlite::{Connection, OpenFlags};

use super::{SHORT_WAIT, Trouble, file, schema};

pub fn empty() -> Connection {
    let db = Connection::open_in_memory().expect("there is memory for an empty database");
    schema::migrate(&db).expect("the migrations apply to an empty database");
    db
}

/// A copy of the file, made without writing a byte to the disk.
pub fn copy_of(path: &Path) -> Result<Connection, Trouble> {
    if !path.try_exists()? {
        return Ok(empty());
    }
    if !file::has_log(path) {
        return copy(&read_only(path, "immutable=1")?);
    }
    copy(&read_only(path, "mode=ro")?).or_else(|_| {
        // The log's index file cannot be made either. SQLite builds the index in memory if it
        // believes that it has the file to itself.
        let db = read_only(path, if cfg!(windows) { "vfs=win32-none" } else { "vfs=unix-none" })?;
        db.execute_batch("PRAGMA locking_mode = EXCLUSIVE")?;
        copy(&db)
    })
}

fn read_only(path: &Path, option: &str) -> rusqlite::Result<Connection> {
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let db = Connection::open_with_flags(file::uri(path, option), flags)?;
    db.set_db_config(rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    db.busy_timeout(SHORT_WAIT)?;
    Ok(db)
}

fn copy(source: &Connection) -> Result<Connection, Trouble> {
    static COPIES: AtomicU64 = AtomicU64::new(0);
    schema::verify(source)?;
    let name = format!("file:/copy-{}?vfs=memdb", COPIES.fetch_add(1, Ordering::Relaxed));
    let db = Connection::open(&name)?;
    source.execute("VACUUM INTO ?1", [&name])?;
    schema::migrate(&db)?;
    Ok(db)
}
