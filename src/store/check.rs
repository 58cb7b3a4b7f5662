//! Reading every page of the database in search of damage.

use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use rusqlite::{Connection, InterruptHandle, OpenFlags};

use super::Trouble;

/// The launch gets the processor to itself for this long.
const HEAD_START: Duration = Duration::from_secs(2);

pub fn whole(db: &Connection) -> Result<(), Trouble> {
    let verdict: String = db.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(Trouble::Damaged) }
}

/// How many bytes there are to check.
pub fn size(db: &Connection) -> rusqlite::Result<u64> {
    let query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    db.query_row(query, [], |row| row.get(0)).map(i64::unsigned_abs)
}

/// The check of a file too large to wait for. Dropping it calls it off.
pub struct BackgroundCheck {
    cancel: Sender<()>,
    interrupt: InterruptHandle,
    thread: Option<JoinHandle<Result<(), Trouble>>>,
}

impl BackgroundCheck {
    pub fn start(path: &Path) -> Result<Self, Trouble> {
        let db = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        let interrupt = db.get_interrupt_handle();
        let (cancel, cancelled) = mpsc::channel();
        let thread =
            thread::Builder::new().spawn(move || match cancelled.recv_timeout(HEAD_START) {
                Err(RecvTimeoutError::Timeout) => whole(&db),
                _ => Ok(()),
            })?;
        Ok(Self { cancel, interrupt, thread: Some(thread) })
    }

    pub fn is_finished(&self) -> bool {
        self.thread.as_ref().is_none_or(JoinHandle::is_finished)
    }

    pub fn verdict(mut self) -> Result<(), Trouble> {
        self.join()
    }

    fn join(&mut self) -> Result<(), Trouble> {
        self.thread.take().and_then(|thread| thread.join().ok()).unwrap_or(Ok(()))
    }
}

impl Drop for BackgroundCheck {
    fn drop(&mut self) {
        self.cancel.send(()).ok();
        self.interrupt.interrupt();
        self.join().ok();
    }
}
