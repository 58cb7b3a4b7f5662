//! A lock that shows a room to be running, so that a second program does not resume it. The system
//! lets it go when its holder dies.

use std::fs::{self, File, TryLockError};
use std::path::PathBuf;

use crate::store::Store;

pub struct Claim {
    path: PathBuf,
    _lock: File,
}

fn path_for(code: &str, store: &Store) -> Option<PathBuf> {
    let code: String = code.chars().filter(char::is_ascii_alphanumeric).collect();
    Some(store.folder()?.join(format!("room-{code}.lock")))
}

impl Claim {
    /// There is none where nothing can be saved, and then there is nothing to resume either.
    pub fn take(code: &str, store: &Store) -> Option<Self> {
        let path = path_for(code, store)?;
        let file = File::create(&path).ok()?;
        file.try_lock().ok().map(|()| Self { path, _lock: file })
    }

    pub fn is_held(code: &str, store: &Store) -> bool {
        let file = path_for(code, store).and_then(|path| File::open(path).ok());
        file.is_some_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        fs::remove_file(&self.path).ok();
    }
}
