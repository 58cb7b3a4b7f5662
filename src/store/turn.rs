//! Commands that change the school take turns, since each plans on what it has read.

use std::fs::{File, TryLockError};
use std::thread;
use std::time::{Duration, Instant};

use super::{Notice, Store, Trouble, privacy};

const NAME: &str = "commands.lock";
const LONGEST_WAIT: Duration = Duration::from_secs(60);
const PAUSE: Duration = Duration::from_millis(10);

impl Store {
    /// The turn lasts until the store is dropped. A disk that has no locks is used without.
    pub fn wait_for_turn(&mut self) {
        let Some(path) = self.folder().map(|folder| folder.join(NAME)) else { return };
        let Ok(file) = File::options().create(true).truncate(false).write(true).open(&path) else {
            return;
        };
        privacy::close_to_others(&path);
        let start = Instant::now();
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if start.elapsed() > LONGEST_WAIT {
                self.notice = Some(Notice::from(Trouble::Locked));
                return;
            }
            thread::sleep(PAUSE);
        }
        self.turn = Some(file);
    }
}
