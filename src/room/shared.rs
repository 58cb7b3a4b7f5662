//! The room as its threads share it: the server's, the keeper's and the front end's.

use std::net::IpAddr;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use tokio::sync::watch;

use super::Room;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Life {
    #[default]
    Open,
    /// The host has closed it for good.
    Closed,
    /// The program is ending, and the room can be resumed.
    Interrupted,
}

#[derive(Default)]
pub struct Shared {
    room: Mutex<Room>,
    /// It goes up with every change but the clock's.
    revision: AtomicU64,
    /// Each page looks at the room again when this is sent.
    pub life: watch::Sender<Life>,
    /// The first address that was refused for its network.
    pub stranger: OnceLock<IpAddr>,
}

impl Shared {
    pub fn new(room: Room) -> Self {
        Self { room: Mutex::new(room), ..Self::default() }
    }

    pub fn lock(&self) -> MutexGuard<'_, Room> {
        self.room.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn revision(&self) -> u64 {
        self.revision.load(Relaxed)
    }

    /// Other pages hear of it within a second.
    pub fn change<T>(&self, change: impl FnOnce(&mut Room) -> T) -> T {
        let result = change(&mut self.lock());
        self.revision.fetch_add(1, Relaxed);
        result
    }

    /// Has every page look at once.
    pub fn announce(&self) {
        self.life.send_modify(|_| {});
    }
}
