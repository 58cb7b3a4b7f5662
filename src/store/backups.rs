//! Dated copies of the database, and bringing the newest back after damage or loss.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::{fs, time::Duration};

use jiff::{ToSpan, civil::Date};
use rusqlite::{Connection, OpenFlags};

use super::{Backing, LONG_WAIT, SHORT_WAIT, Store, Trouble, check, file, network, schema};

const BACKUPS_KEPT: usize = 5;
const QUICK_TO_COPY: u64 = 16 * 1024 * 1024;
const DAYS_OFFERED: i32 = 7;
/// The launch gets the processor to itself for this long.
const HEAD_START: Duration = Duration::from_secs(5);

/// Backs up soon after the day's first launch, and again when it is dropped.
pub struct BackupKeeper {
    closing: Sender<()>,
    thread: Option<JoinHandle<()>>,
}

impl BackupKeeper {
    pub fn start(folder: PathBuf, today: fn() -> Date) -> Self {
        let (closing, closed) = mpsc::channel();
        let keep = move || {
            if closed.recv_timeout(HEAD_START) == Err(RecvTimeoutError::Timeout) {
                // With no write-ahead log, the copying would hold up the game's own saves.
                if !network::is_remote(&folder) && !backup_path(&folder, today()).exists() {
                    back_up(&folder, today()).ok();
                }
                closed.recv().ok();
            }
            back_up(&folder, today()).ok();
        };
        Self { closing, thread: thread::Builder::new().spawn(keep).ok() }
    }
}

impl Drop for BackupKeeper {
    fn drop(&mut self) {
        self.closing.send(()).ok();
        self.thread.take().map(JoinHandle::join);
    }
}

/// Replaces the day's backup, unless the database is damaged or newer, and erases the oldest.
pub(super) fn back_up(folder: &Path, today: Date) -> Result<(), Trouble> {
    copy_into_folder(&open_sound(&folder.join(file::NAME))?, folder, today)
}

/// After a command's changes. A large file takes seconds to copy, so it is copied once a day.
pub(super) fn back_up_checked(db: &Connection, folder: &Path, today: Date) -> Result<(), Trouble> {
    if check::size(db)? > QUICK_TO_COPY && backup_path(folder, today).exists() {
        return Ok(());
    }
    copy_into_folder(db, folder, today)
}

fn copy_into_folder(db: &Connection, folder: &Path, today: Date) -> Result<(), Trouble> {
    file::make_whole(&backup_path(folder, today), |draft| {
        Ok(db.execute("VACUUM INTO ?1", [file::uri(draft, "mode=rwc")]).map(drop)?)
    })?;
    let others = backups(folder).into_iter().filter(|&(date, _)| date != today);
    Ok(others.skip(BACKUPS_KEPT - 1).try_for_each(|(_, path)| fs::remove_file(path))?)
}

/// Takes the newest sound backup out of the way of those that the new database will make.
pub(super) fn reserve_newest(folder: &Path, today: Date) {
    if let Some((date, path)) =
        backups(folder).into_iter().find(|backup| open_sound(&backup.1).is_ok())
    {
        let name = |number: u32| folder.join(format!("rescue-{today}-of-{date}-{number}.backup"));
        (1..).map(name).find(|held| !held.exists()).and_then(|held| fs::rename(path, held).ok());
    }
}

/// A backup that was reserved when the database had to be started afresh.
#[derive(Clone)]
pub struct Rescue {
    pub made_on: Date,
    pub holds: Holdings,
    path: PathBuf,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Holdings {
    pub players: u32,
    pub hands: u32,
}

impl Holdings {
    fn of(db: &Connection) -> rusqlite::Result<Self> {
        let query = "SELECT (SELECT count(*) FROM profiles), (SELECT count(*) FROM records)";
        db.query_row(query, [], |row| Ok(Self { players: row.get(0)?, hands: row.get(1)? }))
    }

    /// Even a new database has one player.
    fn has_more_than(self, other: Self) -> bool {
        self.players > other.players.max(1) || self.hands > other.hands
    }
}

impl Store {
    /// The backup to offer, for a week after the damage: the newest with more in it than there is now.
    pub fn rescue(&mut self, today: Date) -> Option<Rescue> {
        let held = files(self.folder()?, "rescue-").filter_map(|(middle, path)| {
            let (damaged_on, made_on) = middle.split_once("-of-")?;
            let last_day = damaged_on.parse::<Date>().ok()?.saturating_add(DAYS_OFFERED.days());
            let made_on = made_on.get(..10)?.parse().ok().filter(|_| today <= last_day)?;
            let db = Connection::open_with_flags(&path, OpenFlags::SQLITE_OPEN_READ_ONLY).ok()?;
            Some(Rescue { made_on, holds: Holdings::of(&db).ok()?, path })
        });
        let mut held: Vec<_> = held.collect();
        held.retain(|rescue| rescue.holds.has_more_than(self.read(Holdings::of)));
        held.into_iter()
            .max_by_key(|backup| (backup.made_on, backup.holds.players, backup.holds.hands))
    }

    /// Whether nobody has played, or been added, since the database was made.
    pub fn is_blank(&mut self) -> bool {
        !self.read(Holdings::of).has_more_than(Holdings::default())
    }

    /// Puts the backup in place of the database, which is kept beside it. Says whether it could.
    pub fn bring_back(&mut self, rescue: &Rescue) -> bool {
        let Some(path) = self.path.clone().filter(|_| self.is_saving()) else { return false };
        self.backing = Backing::memory(None);
        let replaced =
            open_sound(&rescue.path).map(drop).and_then(|()| file::replace(&path, &rescue.path));
        if replaced.is_ok() {
            self.deleted.clear();
        }
        if let Err(trouble) = self.attach(LONG_WAIT) {
            self.detach(trouble);
        }
        replaced.is_ok()
    }
}

pub(super) fn open_sound(path: &Path) -> Result<Connection, Trouble> {
    // SQLite would erase the log of an empty file.
    if fs::metadata(path)?.len() == 0 {
        return Err(Trouble::Damaged);
    }
    // A reader that may not write leaves the log's side files behind.
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_URI;
    let db = Connection::open_with_flags(file::uri(path, "mode=rw"), flags)?;
    db.busy_timeout(SHORT_WAIT)?;
    let is_sound = schema::verify(&db).and_then(|version| match version {
        0 => Err(Trouble::Damaged),
        _ => check::whole(&db),
    });
    // Closing would copy the log into a file that must stay as it was found.
    db.set_db_config(
        rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE,
        is_sound.is_err(),
    )?;
    is_sound.map(|()| db)
}

/// Every file in the folder that holds an earlier state of the database, or a draft of one.
pub(super) fn copies(folder: &Path) -> Vec<PathBuf> {
    let is_copy = |name: &str| match name.split(['-', '.']).next() {
        Some("progress" | "rescue") => name.ends_with(".backup") || name.ends_with(".part"),
        Some("damaged" | "replaced") => name.ends_with(".db"),
        _ => false,
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let copies = entries.filter(|entry| entry.file_name().to_str().is_some_and(is_copy));
    copies.map(|entry| entry.path()).collect()
}

fn backup_path(folder: &Path, date: Date) -> PathBuf {
    folder.join(format!("progress-{date}.backup"))
}

/// Newest first.
fn backups(folder: &Path) -> Vec<(Date, PathBuf)> {
    let dated =
        files(folder, "progress-").filter_map(|(date, path)| Some((date.parse().ok()?, path)));
    let mut backups: Vec<_> = dated.collect();
    backups.sort_by(|a, b| b.cmp(a));
    backups
}

/// Each `.backup` file whose name begins with `start`, and the middle of that name.
fn files(folder: &Path, start: &str) -> impl Iterator<Item = (String, PathBuf)> {
    fs::read_dir(folder).into_iter().flatten().flatten().filter_map(move |entry| {
        let name = entry.file_name();
        Some((name.to_str()?.strip_prefix(start)?.strip_suffix(".backup")?.into(), entry.path()))
    })
}
