//! The database file: opening it, noticing what befalls it, and setting it aside.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rusqlite::{Connection, MAIN_DB, config::DbConfig};

use super::check::{self, BackgroundCheck};
use super::{SHORT_WAIT, Trouble, schema};

pub const NAME: &str = "progress.db";
const LOG: &str = "-wal";
/// What SQLite adds to the name for the file itself and for each side file.
const ENDINGS: [&str; 4] = ["", LOG, "-shm", "-journal"];
/// No database is shorter than its smallest page.
const SMALLEST_PAGE: u64 = 512;
/// Up to this size, about 4,000 hands, checking the whole file takes too little time to notice.
const QUICK_TO_CHECK: u64 = 512 * 1024;

/// An open database. Until it is known to be sound, commits go only to the write-ahead log, so
/// a damaged file is still as it was found when it is set aside.
pub struct DataFile {
    path: PathBuf,
    identity: Option<u64>,
    is_sound: bool,
    check: Option<BackgroundCheck>,
    db: Connection,
}

impl DataFile {
    /// Opens or makes the file. A damaged one is moved, and `on_set_aside` is told where to.
    pub fn open(
        path: &Path,
        wait: Duration,
        on_set_aside: impl FnOnce(PathBuf),
    ) -> Result<Self, Trouble> {
        fs::create_dir_all(folder_of(path))?;
        let _turn = take_turn(path, wait)?;
        match Self::connect(path, wait) {
            Err(Trouble::Damaged) => {
                on_set_aside(move_aside(path)?);
                Self::connect(path, wait)
            }
            outcome => outcome,
        }
    }

    fn connect(path: &Path, wait: Duration) -> Result<Self, Trouble> {
        // SQLite would take these for a new database, and write over them.
        let size = size_of(path);
        if size < SMALLEST_PAGE && (size > 0 || has_log(path)) && !path.is_dir() {
            return Err(Trouble::Damaged);
        }
        let db = Connection::open(path)?;
        if db.is_readonly(MAIN_DB)? {
            return Err(Trouble::ReadOnly);
        }
        db.busy_timeout(wait)?;
        let mut file =
            Self { path: path.into(), identity: identity(path), is_sound: false, check: None, db };
        let version = schema::verify(&file.db)?;
        // A commit is safe from a crash once it is in the log, and so need not wait for the disk.
        // Deleting a profile really erases it, where that costs no extra writing.
        file.db.execute_batch(
            "PRAGMA wal_autocheckpoint = 0; PRAGMA synchronous = NORMAL;
             PRAGMA foreign_keys = ON; PRAGMA secure_delete = FAST;",
        )?;
        if version == 0 || check::size(&file.db)? <= QUICK_TO_CHECK {
            check::whole(&file.db)?;
            file.trust()?;
        } else {
            file.check = Some(BackgroundCheck::start(path)?);
        }
        file.db.execute_batch("PRAGMA journal_mode = WAL")?;
        schema::migrate(&file.db)?;
        Ok(file)
    }

    pub fn db(&self) -> &Connection {
        &self.db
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
        path.as_deref().map(move_aside).transpose()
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
        self.db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, hands_off).ok();
    }
}

/// Whether there may be commits that are not yet in the file itself.
pub fn has_log(path: &Path) -> bool {
    size_of(&with_ending(path, LOG)) > 0
}

/// Renames the file and its side files to a name not yet taken, so that they still belong together.
fn move_aside(path: &Path) -> Result<PathBuf, Trouble> {
    let today = jiff::ZonedDateTime::now().date();
    let is_free = |name: &PathBuf| ENDINGS.iter().all(|end| !with_ending(name, end).exists());
    let kept = (1..=u32::MAX)
        .map(|number| path.with_file_name(format!("damaged-{today}-{number}.db")))
        .find(is_free)
        .ok_or(Trouble::Damaged)?;
    for ending in ENDINGS.into_iter().filter(|ending| with_ending(path, ending).exists()) {
        fs::rename(with_ending(path, ending), with_ending(&kept, ending))
            .map_err(|_| Trouble::Damaged)?;
    }
    Ok(kept)
}

/// Keeps other copies from opening or moving the file until the result is dropped.
/// Windows cannot lock a folder, but neither can it move a file that is open.
fn take_turn(path: &Path, wait: Duration) -> Result<Option<File>, Trouble> {
    let Ok(folder) = File::open(folder_of(path)) else { return Ok(None) };
    let deadline = Instant::now() + wait;
    while let Err(TryLockError::WouldBlock) = folder.try_lock() {
        if Instant::now() >= deadline {
            return Err(Trouble::Locked);
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    Ok(Some(folder))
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
