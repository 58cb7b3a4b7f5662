//! One player's place in the room: who holds it, the cards before them, and what they have played.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::play::{Denial, Mode, Move, Record, Round, Session};
use crate::rules::{Hand, Rules};

/// A page that has been gone for longer than this is not waited for.
const SECONDS_WAITED_FOR: f64 = 20.0;

pub type SeatId = u32;

/// It is stored: a field keeps its name and meaning, and a new one needs a default.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Seat {
    pub id: SeatId,
    pub name: String,
    /// With none, the seat is free for another device to take.
    pub(super) token: Option<String>,
    /// Whose history its hands go into.
    pub profile: Option<i64>,
    /// It is played in the host's window.
    pub is_host: bool,
    pub team: usize,
    pub heat: usize,
    pub is_finalist: bool,
    pub played: Vec<Played>,
    pub(super) turn: Option<Turn>,
    /// The connection that holds it.
    #[serde(skip)]
    pub(super) link: Option<u64>,
    #[serde(skip)]
    pub(super) seconds_away: f64,
}

/// The hand before a player.
#[derive(Serialize, Deserialize)]
pub struct Turn {
    /// In the list, from 0.
    pub number: usize,
    pub hand: Hand,
    pub moves: Vec<Move>,
    pub seconds: f64,
    /// For how many of those the player was connected.
    pub seconds_seen: f64,
    /// Made at the first move.
    #[serde(skip)]
    session: Option<Session>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Played {
    pub number: usize,
    pub hand: Hand,
    pub seconds: f64,
    pub points: u32,
    /// With none, the hand was missed.
    pub formula: Option<String>,
    /// Which of the hand's distinct solutions the formula is.
    pub way: Option<usize>,
}

impl Seat {
    pub fn is_connected(&self) -> bool {
        self.is_host || self.link.is_some()
    }

    /// Nobody is there, and it has no score to lose.
    pub fn is_absent(&self) -> bool {
        !self.is_connected() && self.solved() == 0
    }

    pub fn is_free(&self) -> bool {
        !self.is_host && self.token.is_none()
    }

    /// Whether a hand should go on for their sake. A reload or a locked phone does not end it.
    pub(super) fn is_waited_for(&self) -> bool {
        self.is_connected() || self.seconds_away < SECONDS_WAITED_FOR
    }

    pub fn result_of(&self, number: usize) -> Option<&Played> {
        self.played.iter().rfind(|it| it.number == number)
    }

    /// The hand before them, unless it is over for them.
    pub(super) fn open_turn(&self) -> Option<&Turn> {
        self.turn.as_ref().filter(|turn| self.result_of(turn.number).is_none())
    }

    pub fn solved(&self) -> usize {
        self.played.iter().filter(|it| it.formula.is_some()).count()
    }

    pub(super) fn pass_time(&mut self, seconds: f64) {
        let (is_there, is_open) = (self.is_connected(), self.open_turn().is_some());
        self.seconds_away = if is_there { 0.0 } else { self.seconds_away + seconds };
        if let Some(turn) = self.turn.as_mut().filter(|_| is_open) {
            turn.seconds += seconds;
            turn.seconds_seen += if is_there { seconds } else { 0.0 };
        }
    }
}

impl Turn {
    pub fn new(number: usize, hand: Hand, seconds: f64) -> Self {
        Self { number, hand, moves: Vec::new(), seconds, seconds_seen: 0.0, session: None }
    }

    pub fn round(&self, rules: Rules) -> Round {
        let dealt = Round::new(self.hand, rules);
        dealt.after(&self.moves, false).unwrap_or(dealt)
    }

    fn session(&mut self, rules: Rules) -> Option<&mut Session> {
        if self.session.is_none() {
            self.session = Session::at_a_seat(self.hand, rules);
        }
        self.session.as_mut()
    }

    /// Lays the cards as these moves leave them, up to one that is refused. Tells whether they win.
    pub fn play(
        &mut self,
        moves: &[Move],
        typed: Option<&str>,
        rules: Rules,
    ) -> Result<bool, Denial> {
        let session = self.session(rules).ok_or(Denial::NoSuchCards)?;
        let outcome = session.play_exactly(moves, typed);
        let (played, is_won) =
            (session.attempt().round.moves().to_vec(), session.attempt().scorecard.won);
        self.moves = played;
        if is_won { Ok(true) } else { outcome.map(|()| false) }
    }

    /// What is kept of the hand by the room, and by the player's history. The latter's time is yet to be set.
    pub fn close(&mut self, points: u32, rules: Rules, id: i64) -> Option<(Played, Record)> {
        let (number, hand, seconds) = (self.number, self.hand, self.seconds);
        self.session(rules);
        let session = self.session.take()?;
        let found = session.attempt().found.first();
        let (formula, way) = (found.map(|it| it.0.to_string()), found.and_then(|it| it.1));
        let record = session.attempt().record(Mode::Room, 0, Timestamp::UNIX_EPOCH);
        Some((
            Played { number, hand, seconds, points, formula, way },
            Record { round: id, seconds, points, ..record },
        ))
    }
}
