//! Who is connected from where, so that no one address can crowd out the rest.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{collections::HashMap, net::IpAddr, time::Instant};

use crate::room::{allowance::Allowance, visit::WRONG_CODES};

pub const MOST_CONNECTIONS: usize = 900;
/// For the database, the fonts, the window, and a connection that is being turned away.
const OTHER_FILES: usize = 100;
/// A full room may be behind one router.
const MOST_FROM_ONE_ADDRESS: usize = 400;

pub struct Crowd {
    opened: Instant,
    most: usize,
    count: Mutex<Count>,
}

#[derive(Default)]
struct Count {
    addresses: HashMap<IpAddr, Caller>,
    connections_made: u64,
}

struct Caller {
    connections: usize,
    guesses: Allowance,
}

/// One connection's place in the crowd, until it is dropped.
pub struct Pass {
    crowd: Arc<Crowd>,
    address: IpAddr,
    pub number: u64,
}

impl Crowd {
    /// macOS allows a program 256 open files until it asks for more. Past what the system grants,
    /// a page is told that the room is full, and does not hang.
    pub fn new() -> Self {
        let wanted = MOST_CONNECTIONS + OTHER_FILES;
        let files =
            rlimit::increase_nofile_limit(wanted as u64).map_or(wanted, |files| files as usize);
        let most = files.min(wanted).saturating_sub(OTHER_FILES.min(files / 4));
        Self { opened: Instant::now(), most, count: Mutex::default() }
    }

    fn count(&self) -> MutexGuard<'_, Count> {
        self.count.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn admit(self: &Arc<Self>, address: IpAddr) -> Option<Pass> {
        let mut count = self.count();
        let now = self.opened.elapsed().as_secs_f64();
        count.addresses.retain(|_, peer| peer.connections > 0 || !peer.guesses.is_whole(now));
        let in_all: usize = count.addresses.values().map(|peer| peer.connections).sum();
        let new = Caller { connections: 0, guesses: WRONG_CODES };
        let caller = count.addresses.entry(address).or_insert(new);
        if in_all >= self.most || caller.connections >= MOST_FROM_ONE_ADDRESS {
            return None;
        }
        caller.connections += 1;
        count.connections_made += 1;
        Some(Pass { crowd: self.clone(), address, number: count.connections_made })
    }
}

impl Pass {
    /// In seconds since the room opened.
    pub fn now(&self) -> f64 {
        self.crowd.opened.elapsed().as_secs_f64()
    }

    /// Lends the wrong codes that this address has left.
    pub fn with_guesses<T>(&self, work: impl FnOnce(&mut Allowance) -> T) -> T {
        let new = Caller { connections: 1, guesses: WRONG_CODES };
        work(&mut self.crowd.count().addresses.entry(self.address).or_insert(new).guesses)
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        self.crowd.count().addresses.entry(self.address).and_modify(|peer| peer.connections -= 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_address_cannot_take_every_place_and_places_come_back() {
        let crowd = Arc::new(Crowd::new());
        let fill = |last: u8| {
            Vec::from_iter((0..1000).filter_map(|_| crowd.admit([127, 0, 0, last].into())))
        };
        let passes = [1, 2, 3, 4].map(fill);
        assert_eq!(passes.each_ref().map(Vec::len), [400, 400, 100, 0]);
        drop(passes);
        assert_eq!(fill(4).len(), 400);
    }
}
