//! One page's socket. It is sent its latest screen and never a queue of them, so a slow one holds
//! up nobody.

use std::{sync::Arc, time::Duration};

use axum::extract::ws::{Message, WebSocket};
use serde::Serialize;
use tokio::time::{Instant, interval_at, sleep, sleep_until, timeout};

use super::{Server, TICK, crowd::Pass};
use crate::room::visit::{Farewell, PageScreen, Visit};
use crate::room::{allowance::Allowance, shared::Life};

const MESSAGES: Allowance = Allowance::new(40.0, 10.0);
const TIME_TO_GIVE_CODE: Duration = Duration::from_secs(5);
const TIME_TO_TAKE_A_MESSAGE: Duration = Duration::from_secs(5);
const TIME_TO_READ_FAREWELL: Duration = Duration::from_secs(1);
/// A browser answers a ping by itself, and its page takes a longer silence for a lost connection.
const PING_EVERY: Duration = Duration::from_secs(5);
const LONGEST_SILENCE: Duration = Duration::from_secs(20);

#[derive(Serialize)]
struct Update<'a> {
    #[serde(flatten)]
    screen: &'a PageScreen,
    /// How many of this connection's requests the screen takes in.
    heard: u64,
    /// Why the last of them was refused.
    warning: Option<String>,
    clock: Option<Clock>,
}

#[derive(Serialize)]
struct Clock {
    left: f64,
    whole: f64,
    is_running: bool,
}

struct Line {
    socket: WebSocket,
    server: Arc<Server>,
    pass: Arc<Pass>,
    visit: Visit,
    heard: u64,
    shown: Option<PageScreen>,
}

pub async fn talk(socket: WebSocket, server: Arc<Server>, pass: Arc<Pass>) {
    // While this is held, a server that is ending waits a moment for the farewell.
    let _life = server.shared.life.subscribe();
    let visit = Visit::new(pass.number, server.language);
    let mut line = Line { socket, server, pass, visit, heard: 0, shown: None };
    let ending = line.converse().await;
    if line.visit.has_given_code() {
        line.server.shared.change(|room| line.visit.leave(room));
    }
    if let Err(reason) = ending {
        let screen = line.visit.farewell(reason);
        let update = Update { screen: &screen, heard: line.heard, warning: None, clock: None };
        if line.send_update(&update).await.is_ok() {
            line.send(Message::Close(None)).await.ok();
        }
        if reason == Farewell::TooFast {
            timeout(TIME_TO_READ_FAREWELL, line.ignore_the_rest()).await.ok();
        }
    }
}

impl Line {
    /// It ends well if the page has gone, or is to come back when the room is resumed.
    async fn converse(&mut self) -> Result<(), Farewell> {
        let mut life = self.server.shared.life.subscribe();
        let mut messages = MESSAGES;
        let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
        let mut patience = Instant::now() + TIME_TO_GIVE_CODE;
        loop {
            let chore = self.visit.seconds_to_chore(&self.server.shared.lock());
            let chore =
                chore.unwrap_or(f64::MAX).clamp(TICK.as_secs_f64(), PING_EVERY.as_secs_f64());
            tokio::select! {
                () = sleep(Duration::from_secs_f64(chore)) => self.show(None).await?,
                message = self.socket.recv() => {
                    if !messages.take(self.pass.now()) {
                        return Err(Farewell::TooFast);
                    }
                    match message {
                        None | Some(Ok(Message::Close(_))) => return Ok(()),
                        Some(Ok(Message::Text(text))) => self.answer(&text).await?,
                        Some(Ok(Message::Ping(_) | Message::Pong(_))) => {}
                        Some(Ok(Message::Binary(_)) | Err(_)) => return Err(Farewell::Garbled),
                    }
                    if self.visit.has_given_code() {
                        patience = Instant::now() + LONGEST_SILENCE;
                    }
                    // One message each in turn, however many this page has sent.
                    tokio::task::yield_now().await;
                }
                _ = life.changed() => {
                    let life = *life.borrow_and_update();
                    self.show(None).await?;
                    match life {
                        Life::Open => {}
                        Life::Closed => return Err(Farewell::Closed),
                        Life::Interrupted => return Ok(()),
                    }
                }
                _ = pings.tick(), if self.visit.has_given_code() => {
                    self.send(Message::Ping(Default::default())).await?;
                    self.shown = None;
                    self.show(None).await?;
                }
                () = sleep_until(patience) => return Err(Farewell::Silent),
            }
        }
    }

    /// Closing with messages unread resets the connection, which can wipe out the farewell.
    async fn ignore_the_rest(&mut self) {
        while let Some(Ok(_)) = self.socket.recv().await {
            tokio::task::yield_now().await;
        }
    }

    async fn answer(&mut self, text: &str) -> Result<(), Farewell> {
        let visit = &mut self.visit;
        let now = self.pass.now();
        let warning = self.pass.with_guesses(|guesses| {
            self.server.shared.change(|room| visit.hear(text, room, (guesses, now)))
        })?;
        self.heard += 1;
        self.shown = None;
        self.show(warning).await
    }

    /// Returns why the desk refused, if it did.
    async fn run_chore(&mut self) -> Option<String> {
        let chore = self.visit.take_chore(&self.server.shared.lock())?;
        let server = self.server.clone();
        tokio::task::spawn_blocking(move || server.tutoring.run(chore)).await.ok()?
    }

    /// Sends the screen, unless the page has it already.
    async fn show(&mut self, warning: Option<String>) -> Result<(), Farewell> {
        let warning = self.run_chore().await.or(warning);
        let (screen, clock) = {
            let room = self.server.shared.lock();
            let is_running = room.is_running();
            let clock =
                self.visit.clock(&room).map(|(left, whole)| Clock { left, whole, is_running });
            (self.visit.screen(&room)?, clock)
        };
        if let Some(screen) = screen.filter(|screen| Some(screen) != self.shown.as_ref()) {
            self.send_update(&Update { screen: &screen, heard: self.heard, warning, clock })
                .await?;
            self.shown = Some(screen);
        }
        Ok(())
    }

    async fn send_update(&mut self, update: &Update<'_>) -> Result<(), Farewell> {
        self.send(Message::text(serde_json::to_string(update).unwrap_or_default())).await
    }

    async fn send(&mut self, message: Message) -> Result<(), Farewell> {
        let sent = timeout(TIME_TO_TAKE_A_MESSAGE, self.socket.send(message)).await;
        sent.ok().and_then(Result::ok).ok_or(Farewell::Silent)
    }
}
