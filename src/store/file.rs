//! The database file: opening it, noticing what befalls it, and setting it aside.

use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rusqlite::{Connection, MAIN_DB, config::DbConfig};

use super::check::{self, BackgroundCheck};
use super::durability::{self, Soon};
use super::{Entry, SHORT_WAIT, Trouble, change, network, privacy, schema};

pub const NAME: &str = "progress.db";
const LOG: &str = "-wal";
const JOURNAL: &str = "-journal";
/// What SQLite adds to the name for the file itself and for each side file.
const ENDINGS: [&str; 4] = ["", LOG, "-shm", JOURNAL];
/// No database is shorter than its smallest page.
const SMALLEST_PAGE: u64 = 512;
/// Up to this size, about 4,000 hands, checking the whole file takes too little time to notice.
const QUICK_TO_CHECK: u64 = 512 * 1024;

/// An open database. Until it is known to be sound, commits go only to the write-ahead log, so
/// a damaged file is still as it was found when it is set aside. In a network folder there is no
/// such log, and the check comes first.
pub struct DataFile {
    path: PathBuf,
    identity: Option<u64>,
    is_sound: bool,
    /// It was made by this opening.
    pub is_new: bool,
    pub is_remote: bool,
    check: Option<BackgroundCheck>,
    syncer: Option<Soon>,
    db: Connection,
}

impl DataFile {
    /// Opens or makes the file. A damaged one is moved, and `on_set_aside` is told where to.
    pub fn open(
        path: &Path,
        wait: Duration,
        on_set_aside: impl FnOnce(PathBuf),
    ) -> Result<Self, Trouble> {
        privacy::make_private_folder(folder_of(path))?;
        let _turn = take_turn(path, wait)?;
        match Self::connect(path, wait) {
            Err(Trouble::Damaged) => {
                on_set_aside(move_aside(path, "damaged")?);
                Self::connect(path, wait)
            }
            outcome => outcome,
        }
    }

    fn connect(path: &Path, wait: Duration) -> Result<Self, Trouble> {
        // SQLite would take a short file, or a log with no file, for a new database.
        let is_new = match fs::metadata(path) {
            Ok(found) if found.is_file() && found.len() < SMALLEST_PAGE => Err(Trouble::Damaged),
            Ok(_) => Ok(false),
            Err(error) if error.kind() != ErrorKind::NotFound => Err(error.into()),
            Err(_) if has_log(path) => Err(Trouble::Damaged),
            Err(_) => create(path),
        }?;
        let db = Connection::open(path)?;
        if db.is_readonly(MAIN_DB)? {
            return Err(Trouble::ReadOnly);
        }
        db.busy_timeout(wait)?;
        let (identity, is_remote) = (identity(path), network::is_remote(folder_of(path)));
        let mut file = Self {
            path: path.into(),
            identity,
            is_sound: false,
            is_new,
            is_remote,
            check: None,
            syncer: None,
            db,
        };
        let version = schema::verify(&file.db)?;
        // On macOS, only a full fsync empties the disk's own cache.
        file.db.execute_batch(
            "PRAGMA wal_autocheckpoint = 0; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;
             PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;",
        )?;
        if is_remote || !schema::is_current(version) || check::size(&file.db)? <= QUICK_TO_CHECK {
            file.check_now()?;
        }
        file.db.execute_batch(if is_remote {
            "PRAGMA journal_mode = DELETE"
        } else {
            "PRAGMA journal_mode = WAL"
        })?;
        schema::migrate(&file.db)?;
        Ok(file)
    }

    pub fn db(&self) -> &Connection {
        &self.db
    }

    pub fn check_now(&mut self) -> Result<(), Trouble> {
        if !self.is_sound {
            self.check = None;
            check::whole(&self.db)?;
            self.trust()?;
        }
        Ok(())
    }

    pub fn check_in_background(&mut self) -> Result<(), Trouble> {
        if !self.is_sound {
            self.check = Some(BackgroundCheck::start(&self.path)?);
        }
        Ok(())
    }

    /// A teacher's changes are on the disk when this returns. Play is safe from a crash by then,
    /// and another thread waits for the disk.
    pub fn commit(&mut self, changes: &[Entry]) -> Result<(), Trouble> {
        let waits = self.is_remote || changes.iter().any(Entry::is_teachers);
        self.db.pragma_update(None, "synchronous", if waits { "FULL" } else { "NORMAL" })?;
        change::commit(&self.db, changes)?;
        if !waits && !changes.is_empty() {
            if self.syncer.is_none() {
                self.syncer = Some(Soon::syncing(with_ending(&self.path, LOG))?);
            }
            self.syncer.iter().for_each(Soon::ask);
        }
        Ok(())
    }

    /// Reports a file that was replaced, upgraded by a later release, or found to be damaged.
    pub fn inspect(&mut self) -> Result<(), Trouble> {
        if self.is_replaced() {
            return Err(Trouble::Replaced);
        }
        schema::version(&self.db)?;
        if let Some(check) = self.check.take_if(|check| check.is_finished()) {
            check.verdict()?;
            self.trust()?;
        }
        Ok(())
    }

    /// Closes the file and moves it out of the way, unless another copy has done so already.
    pub fn set_aside(mut self) -> Result<Option<PathBuf>, Trouble> {
        self.is_sound = false;
        let _turn = take_turn(&self.path, SHORT_WAIT)?;
        let path = (!self.is_replaced()).then(|| self.path.clone());
        drop(self);
        path.as_deref().map(|path| move_aside(path, "damaged")).transpose()
    }

    fn is_replaced(&self) -> bool {
        identity(&self.path) != self.identity
    }

    /// Lets the log be copied into the file, in portions small enough not to stall a frame.
    fn trust(&mut self) -> rusqlite::Result<()> {
        self.is_sound = true;
        self.db.execute_batch("PRAGMA wal_autocheckpoint = 250")
    }
}

impl Drop for DataFile {
    fn drop(&mut self) {
        self.check = None;
        // Closing copies the log into the file and deletes it, which suits only a file of ours.
        let is_ours = self.is_sound && schema::version(&self.db).is_ok();
        let hands_off = self.is_replaced() || (!is_ours && has_log(&self.path));
        if self.syncer.is_some() {
            durability::sync(&with_ending(&self.path, LOG));
        }
        self.db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, hands_off).ok();
    }
}

/// Whether the file may be incomplete without a side file.
pub fn has_log(path: &Path) -> bool {
    [LOG, JOURNAL].iter().any(|ending| size_of(&with_ending(path, ending)) > 0)
}

/// Names a file to SQLite, whatever bytes its path has.
pub fn uri(path: &Path, option: &str) -> String {
    let bytes = path.as_os_str().as_encoded_bytes();
    let escaped: String = bytes.iter().map(|byte| format!("%{byte:02X}")).collect();
    format!("file:{escaped}?{option}")
}

/// Has `make` write a draft, which takes the name `path` only once it is whole and on the disk.
pub fn make_whole(
    path: &Path,
    make: impl FnOnce(&Path) -> Result<(), Trouble>,
) -> Result<(), Trouble> {
    let draft = with_ending(path, &format!(".{}.part", std::process::id()));
    fs::remove_file(&draft).ok();
    File::create(&draft)?;
    privacy::close_to_others(&draft);
    let made = make(&draft).and_then(|()| {
        File::options().write(true).open(&draft)?.sync_all()?;
        fs::rename(&draft, path)?;
        // Windows cannot open a folder, and has no need to.
        File::open(folder_of(path)).and_then(|folder| folder.sync_all()).ok();
        Ok(())
    });
    made.inspect_err(|_| drop(fs::remove_file(&draft)))
}

/// A new database is never seen empty, so an empty one can only be damage. Says whether it made one.
fn create(path: &Path) -> Result<bool, Trouble> {
    let is_there = || path.symlink_metadata().is_ok();
    let made = make_whole(path, |draft| {
        let db = Connection::open(draft)?;
        db.execute_batch("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF")?;
        schema::migrate(&db)?;
        // A server that was away a moment ago may have had the file all along.
        if is_there() { Err(Trouble::Replaced) } else { Ok(()) }
    });
    if made.is_err() && is_there() { Ok(false) } else { made.map(|()| true) }
}

/// Moves `other` to `path`, and keeps the closed database that was there.
pub fn replace(path: &Path, other: &Path) -> Result<(), Trouble> {
    let _turn = take_turn(path, SHORT_WAIT)?;
    let kept = move_aside(path, "replaced")?;
    Ok(fs::rename(other, path).inspect_err(|_| drop(fs::rename(kept, path)))?)
}

/// Renames the file and its side files to a name not yet taken, so that they still belong together.
fn move_aside(path: &Path, reason: &str) -> Result<PathBuf, Trouble> {
    let today = jiff::ZonedDateTime::now().date();
    let is_free = |name: &PathBuf| ENDINGS.iter().all(|end| !with_ending(name, end).exists());
    let kept = (1..=u32::MAX)
        .map(|number| path.with_file_name(format!("{reason}-{today}-{number}.db")))
        .find(is_free)
        .ok_or(Trouble::Damaged)?;
    for ending in ENDINGS.into_iter().filter(|ending| with_ending(path, ending).exists()) {
        fs::rename(with_ending(path, ending), with_ending(&kept, ending))
            .map_err(|_| Trouble::Damaged)?;
    }
    Ok(kept)
}

/// Keeps other copies from opening or moving the file until the result is dropped.
fn take_turn(path: &Path, wait: Duration) -> Result<Option<File>, Trouble> {
    // Windows cannot lock a folder.
    let gate = if cfg!(windows) {
        File::options().write(true).create(true).truncate(false).open(path.with_extension("lock"))
    } else {
        File::open(folder_of(path))
    };
    let Ok(gate) = gate else { return Ok(None) };
    let deadline = Instant::now() + wait;
    while let Err(TryLockError::WouldBlock) = gate.try_lock() {
        if Instant::now() >= deadline {
            return Err(Trouble::Locked);
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    Ok(Some(gate))
}

/// Tells the file at `path` from one that has taken its place.
fn identity(path: &Path) -> Option<u64> {
    let metadata = fs::metadata(path).ok()?;
    cfg_select! {
        unix => { Some(std::os::unix::fs::MetadataExt::ino(&metadata)) }
        _ => { Some(metadata.is_file().into()) }
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

fn size_of(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |metadata| metadata.len())
}

fn with_ending(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}
