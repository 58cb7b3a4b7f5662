//! Getting a player's results onto the disk soon, with no frame waiting for it.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, SyncSender};
use std::{thread, time::Duration};

/// The commits of this long share one wait for the disk.
const GATHERING: Duration = Duration::from_millis(400);

/// A thread that does something shortly after it is asked, however often it is asked meanwhile.
pub struct Soon(SyncSender<()>);

impl Soon {
    pub fn start(work: impl Fn() + Send + 'static) -> std::io::Result<Self> {
        let (asker, asked) = mpsc::sync_channel(1);
        thread::Builder::new().spawn(move || {
            while asked.recv().is_ok() {
                thread::sleep(GATHERING);
                asked.try_recv().ok();
                work();
            }
        })?;
        Ok(Self(asker))
    }

    pub fn syncing(log: PathBuf) -> std::io::Result<Self> {
        Self::start(move || sync(&log))
    }

    pub fn ask(&self) {
        self.0.try_send(()).ok();
    }
}

/// SQLite holds no lock on its log, so closing this second handle takes none away.
/// On macOS the standard library asks for a full fsync.
pub fn sync(log: &Path) {
    File::options().write(true).open(log).and_then(|log| log.sync_data()).ok();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_work_follows_the_last_request_and_a_burst_shares_it() {
        let (worker, worked) = mpsc::channel();
        let soon = Soon::start(move || worker.send(()).unwrap()).unwrap();
        (0..1000).for_each(|_| soon.ask());
        worked.recv().unwrap();
        soon.ask();
        drop(soon);
        assert!((1..10).contains(&worked.iter().count()));
    }
}
