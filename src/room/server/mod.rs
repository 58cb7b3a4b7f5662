//! The web server, on one thread of its own: it takes connections, and runs the room's clock.

mod crowd;
mod http;
mod page;
mod socket;

use std::net::{SocketAddr, TcpListener};
use std::thread::{self, JoinHandle};
use std::{io, sync::Arc, time::Duration};

use tokio::time::{Instant, MissedTickBehavior, interval, sleep, timeout};
use tokio::{net::TcpSocket, runtime};

use super::lesson::Tutoring;
use super::networks::Networks;
use super::shared::{Life, Shared};
use crate::text::Language;
use crowd::Crowd;

const TICK: Duration = Duration::from_millis(50);
/// What players do reaches other players' pages this often, however many of them there are.
const NEWS_EVERY: Duration = Duration::from_millis(750);
/// After this long a gap the computer was asleep, and nobody could play.
const LONGEST_TICK: f64 = 2.0;
/// Enough that a verdict seldom waits for others' deals.
const DESKS_AT_ONCE: usize = 4;
const TIME_TO_SAY_GOODBYE: Duration = Duration::from_millis(300);

struct Server {
    shared: Arc<Shared>,
    tutoring: Tutoring,
    crowd: Arc<Crowd>,
    language: Language,
}

fn runtime() -> io::Result<runtime::Runtime> {
    runtime::Builder::new_current_thread().max_blocking_threads(DESKS_AT_ONCE).enable_all().build()
}

pub fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // To have the same port again straight after a crash. Windows would let two programs share it.
    socket.set_reuseaddr(!cfg!(windows))?;
    socket.bind(address)?;
    // A whole class may knock in one moment, and the standard library's queue holds 128.
    runtime()?.block_on(async { socket.listen(crowd::MOST_CONNECTIONS as u32)?.into_std() })
}

/// It runs until the room's life is no longer open.
pub fn start(
    listener: TcpListener,
    networks: Networks,
    (shared, tutoring): (Arc<Shared>, Tutoring),
    language: Language,
) -> io::Result<JoinHandle<()>> {
    let runtime = runtime()?;
    let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
    let server = Arc::new(Server { shared, tutoring, crowd: Arc::new(Crowd::new()), language });
    let serve = async move {
        let mut life = server.shared.life.subscribe();
        tokio::select! {
            () = take_connections(listener, networks, &server) => {}
            () = run_clock(&server.shared) => {}
            _ = life.wait_for(|&life| life != Life::Open) => {}
        }
        drop(life);
        timeout(TIME_TO_SAY_GOODBYE, server.shared.life.closed()).await.ok();
    };
    thread::Builder::new().name("room".into()).spawn(move || runtime.block_on(serve))
}

async fn take_connections(
    listener: tokio::net::TcpListener,
    mut networks: Networks,
    server: &Arc<Server>,
) {
    let routes = http::routes(server.clone());
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // Most likely the system has no more files to give, until some connection ends.
            sleep(TICK).await;
            continue;
        };
        if !networks.hold(peer.ip()) {
            if server.shared.stranger.set(peer.ip().to_canonical()).is_ok() {
                // It wakes the front end.
                server.shared.change(|_| {});
            }
            continue;
        }
        stream.set_nodelay(true).ok();
        match server.crowd.admit(peer.ip()) {
            Some(pass) => _ = tokio::spawn(http::serve(stream, pass, routes.clone())),
            None => http::turn_away(stream, server.language),
        }
    }
}

async fn run_clock(shared: &Shared) {
    let mut ticks = interval(TICK);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut last_tick = Instant::now();
    let mut last_news = Instant::now();
    let mut told = 0;
    loop {
        ticks.tick().await;
        let now = Instant::now();
        let seconds = (now - std::mem::replace(&mut last_tick, now)).as_secs_f64();
        let has_moved_on = shared.lock().pass_time(seconds.min(LONGEST_TICK));
        if has_moved_on {
            shared.change(|_| {});
        }
        if has_moved_on || (shared.revision() != told && now - last_news >= NEWS_EVERY) {
            told = shared.revision();
            last_news = now;
            shared.announce();
        }
    }
}
