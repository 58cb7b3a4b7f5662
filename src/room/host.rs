//! A room that is open on a port. Nothing listens before one is made, or after it is dropped.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread::{self, JoinHandle};
use std::{io, time::Duration};

use ipnet::IpNet;
use jiff::Timestamp;

use super::shared::{Life, Shared};
use super::{Address, MatchPhase, Room, RoomEvent, claim::Claim, networks::Networks, server};
use super::{keeper::Keeper, lesson::Tutoring};
use crate::store::SharedStore;
use crate::text::{Explain, Language, say};

pub const USUAL_PORT: u16 = 2424;
/// With nobody there for this long, the network is likely in the way.
pub const PATIENCE_FOR_PLAYERS: Duration = Duration::from_secs(45);
/// A front end has the host look at its addresses again after this long.
pub const ADDRESSES_LAST: Duration = Duration::from_secs(5);
/// Ports next to the one asked for are tried first, since they are as easy to type.
const NEIGHBOURS_TRIED: u16 = 10;

pub struct Listen {
    /// With none, every IPv4 address of this computer.
    pub address: Option<IpAddr>,
    /// With 0, any that is free.
    pub port: u16,
    /// The networks that are answered beside this computer's own.
    pub allowed: Vec<IpNet>,
}

#[derive(Debug)]
pub struct CannotListen(IpAddr, io::Error);

impl Explain for CannotListen {
    fn explain(&self, language: Language) -> String {
        let address = self.0.to_string();
        say!(language, "room-cannot-listen", address = address, cause = self.1.to_string())
    }
}

pub struct Host {
    shared: Arc<Shared>,
    keeper: Arc<Keeper>,
    bound: SocketAddr,
    addresses: Vec<Address>,
    /// Those that pages may be at.
    last_online: Vec<Address>,
    /// It was resumed where its pages will not find it.
    has_moved: bool,
    has_told_of_stranger: AtomicBool,
    events: Mutex<mpsc::Receiver<RoomEvent>>,
    stop_keeper: Option<mpsc::Sender<()>>,
    keeping: Option<JoinHandle<()>>,
    serving: Option<JoinHandle<()>>,
    _claim: Option<Claim>,
}

fn listen(address: IpAddr, port: u16) -> io::Result<TcpListener> {
    let near = (port..=port.saturating_add(NEIGHBOURS_TRIED)).take_while(|_| port != 0);
    let mut listeners = near.filter_map(|port| server::bind((address, port).into()).ok());
    listeners.next().map_or_else(|| server::bind((address, 0).into()), Ok)
}

impl Room {
    /// Tells whether its pages were at another address. A browser keeps its token for one address only,
    /// so their seats are then freed.
    pub(super) fn move_to(&mut self, addresses: &[Address]) -> bool {
        let is_old = |address: &Address| {
            address.socket.port() == self.port
                && self.address.is_none_or(|old| old == address.socket.ip())
        };
        let kept = addresses.iter().find(|address| is_old(address));
        if kept.is_none() {
            self.free_where(|_| true);
        }
        if let Some(address) = kept.or(addresses.first()) {
            self.port = address.socket.port();
            self.address = Some(address.socket.ip());
        }
        kept.is_none()
    }
}

impl Host {
    /// Pages are in `language` unless they ask for another. `wake` is called when the room has changed.
    pub fn open(
        mut room: Room,
        Listen { address, port, allowed }: Listen,
        (store, language): (SharedStore, Language),
        wake: impl Fn() + Send + 'static,
    ) -> Result<Self, CannotListen> {
        let address = address.unwrap_or(Ipv4Addr::UNSPECIFIED.into());
        let failed = |error| CannotListen(address, error);
        let listener =
            listen(address, if room.port == 0 { port } else { room.port }).map_err(failed)?;
        let bound = listener.local_addr().map_err(failed)?;
        let addresses = Address::all(bound, &room.code);
        let has_moved = room.move_to(&addresses);
        store.lock().sweep(Timestamp::now());
        let claim = Claim::take(&room.code, &store.lock());
        let shared = Arc::new(Shared::new(room));
        let ((sender, events), (stop_keeper, stop)) = (mpsc::channel(), mpsc::channel());
        let keeper = Arc::new(Keeper::new(shared.clone(), store.clone(), sender));
        let tutoring = Tutoring::new(shared.clone(), keeper.clone(), store);
        let serving =
            server::start(listener, Networks::new(allowed), (shared.clone(), tutoring), language)
                .map_err(failed)?;
        let own_keeper = keeper.clone();
        Ok(Self {
            shared,
            keeper,
            bound,
            last_online: addresses.clone(),
            addresses,
            has_moved,
            has_told_of_stranger: AtomicBool::new(false),
            events: Mutex::new(events),
            stop_keeper: Some(stop_keeper),
            keeping: Some(thread::spawn(move || own_keeper.run(&stop, wake))),
            serving: Some(serving),
            _claim: claim,
        })
    }

    /// At least one, and the likeliest first.
    pub fn addresses(&self) -> &[Address] {
        &self.addresses
    }

    /// Looks again, as the computer may have joined another network. Tells whether they have changed.
    pub fn refresh_addresses(&mut self) -> bool {
        let found = Address::all(self.bound, &self.room().code.clone());
        self.take_up(found)
    }

    pub(super) fn take_up(&mut self, found: Vec<Address>) -> bool {
        // A network that drops out for a moment mostly comes back with the same address.
        let is_offline = found.iter().all(|address| address.socket.ip().is_loopback());
        if !is_offline {
            if !found.iter().any(|address| self.last_online.contains(address)) {
                self.command(|room| room.move_to(&found));
            }
            self.last_online.clone_from(&found);
        }
        std::mem::replace(&mut self.addresses, found) != self.addresses
    }

    /// What to tell the host of a room that has been resumed.
    pub fn news_of_resuming(&self, language: Language) -> String {
        say!(language, if self.has_moved { "room-resumed-elsewhere" } else { "room-resumed" })
    }

    /// Once, if a device has been refused for its network.
    pub fn take_news_of_stranger(&self, language: Language) -> Option<String> {
        let address = self.shared.stranger.get()?.to_string();
        let is_news = !self.has_told_of_stranger.swap(true, Relaxed);
        is_news.then(|| say!(language, "room-stranger", address = address))
    }

    /// No page is answered while this is held.
    pub fn room(&self) -> impl std::ops::Deref<Target = Room> {
        self.shared.lock()
    }

    /// Changes the room, and has every page look at once.
    pub fn command<T>(&self, command: impl FnOnce(&mut Room) -> T) -> T {
        let result = self.shared.change(command);
        self.shared.announce();
        result
    }

    /// Once a match has ended: keeps its results, and goes back to the lobby.
    pub fn play_again(&self, id: i64) {
        if self.room().phase == MatchPhase::Ended {
            self.keeper.save(false);
            self.command(|room| room.play_again(id));
        }
    }

    /// So that a test hears of what has happened now, and not when the keeper next looks.
    #[cfg(test)]
    pub fn save_now(&self) {
        self.keeper.save(true);
    }

    /// What has happened. Each comes after the save that holds it.
    pub fn events(&self) -> MutexGuard<'_, mpsc::Receiver<RoomEvent>> {
        self.events.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Ends the match, and tells the pages that it is over. A host that is merely dropped can be resumed.
    pub fn close(self) {
        self.shared.change(|room| {
            if room.phase != MatchPhase::Lobby {
                room.end();
            }
        });
        self.shared.life.send_replace(Life::Closed);
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        let is_closed = *self.shared.life.borrow() == Life::Closed;
        if !is_closed {
            self.shared.life.send_replace(Life::Interrupted);
        }
        self.stop_keeper = None;
        let threads = [self.serving.take(), self.keeping.take()];
        threads.into_iter().flatten().for_each(|thread| _ = thread.join());
        if is_closed { self.keeper.save(false) } else { self.keeper.break_off() }
    }
}
