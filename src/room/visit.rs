//! One page's talk with the room. These four requests are all that the network can ask of it.

use serde::{Deserialize, Serialize};

use super::{Room, SeatId, allowance::Allowance, view::View};
use crate::play::Move;
use crate::text::{Explain, Language, say};

/// From one address: a class's slips of the finger at once, and then too few to find a code by.
pub const WRONG_CODES: Allowance = Allowance::new(40.0, 1.0);

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
enum Request {
    Hello {
        code: String,
        #[serde(default)]
        token: Option<String>,
        /// The seat is wanted even if another page has it open.
        #[serde(default)]
        insists: bool,
        #[serde(default)]
        language: Option<Language>,
    },
    Join {
        name: String,
    },
    Play {
        turn: u32,
        moves: Vec<Move>,
        #[serde(default)]
        typed: Option<String>,
    },
    GiveUp {
        turn: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "screen", rename_all = "kebab-case")]
pub enum Screen {
    Door {
        /// It is given before the seat is, so that a page which never hears the answer still has it.
        token: String,
        line: String,
        names: Vec<String>,
        /// The words of a button that takes up the seat which this browser has in another tab.
        go_on_as: Option<String>,
    },
    Seat(Box<View>),
    Farewell {
        reason: Farewell,
        line: String,
    },
}

/// Why a connection is closed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Farewell {
    WrongCode,
    TooManyGuesses,
    Garbled,
    TooFast,
    Silent,
    Removed,
    /// Another page holds the seat now, or may.
    Elsewhere,
    Closed,
}

pub struct Visit {
    link: u64,
    language: Language,
    stage: Stage,
}

enum Stage {
    Outside,
    AtDoor { token: String, other_tab: Option<String> },
    Seated(SeatId),
}

impl Visit {
    /// `link` is this connection's own number.
    pub fn new(link: u64, language: Language) -> Self {
        Self { link, language, stage: Stage::Outside }
    }

    pub fn has_given_code(&self) -> bool {
        !matches!(self.stage, Stage::Outside)
    }

    /// Carries out a request, and returns why it was refused if it was. `guesses` are its address's.
    pub fn hear(
        &mut self,
        text: &str,
        room: &mut Room,
        (guesses, now): (&mut Allowance, f64),
    ) -> Result<Option<String>, Farewell> {
        let request = serde_json::from_str(text).map_err(|_| Farewell::Garbled)?;
        let seat = self.seat_in(room)?;
        match (request, &self.stage, seat) {
            (Request::Hello { code, token, insists, language }, Stage::Outside, _) => {
                self.language = language.unwrap_or(self.language);
                let holder = token.and_then(|token| room.holder_of(&token));
                match holder {
                    Some(seat) if insists || !seat.is_connected() => self.sit(seat.id, room),
                    Some(seat) => self.go_to_door(Some(seat.name.clone())),
                    // Even for the right code, or the answer would tell which that is.
                    None if !guesses.has_one(now) => return Err(Farewell::TooManyGuesses),
                    None if room.has_code(&code) => self.go_to_door(None),
                    None => {
                        guesses.take(now);
                        return Err(Farewell::WrongCode);
                    }
                }
            }
            (Request::Join { name }, Stage::AtDoor { token, .. }, _) => {
                match room.join(&name, token) {
                    Ok(seat) => self.sit(seat, room),
                    Err(refusal) => return Ok(Some(refusal.explain(self.language))),
                }
            }
            (Request::Play { turn, moves, typed }, _, Some(seat)) => {
                let denial = room.play(seat, turn, &moves, typed.as_deref()).err();
                return Ok(denial.map(|it| it.explain(self.language)));
            }
            (Request::GiveUp { turn }, _, Some(seat)) => room.give_up(seat, turn),
            // Enter was pressed twice.
            (Request::Join { .. }, _, Some(_)) => {}
            _ => return Err(Farewell::Garbled),
        }
        Ok(None)
    }

    fn go_to_door(&mut self, other_tab: Option<String>) {
        // From rand's own generator, which the system seeds and which is fit for secrets.
        let token = format!("{:032x}", rand::random::<u128>());
        self.stage = Stage::AtDoor { token, other_tab };
    }

    fn sit(&mut self, seat: SeatId, room: &mut Room) {
        room.link(seat, Some(self.link));
        self.stage = Stage::Seated(seat);
    }

    fn seat_in(&self, room: &Room) -> Result<Option<SeatId>, Farewell> {
        let Stage::Seated(id) = self.stage else { return Ok(None) };
        let seat = room.seat(id).ok_or(Farewell::Removed)?;
        if seat.link == Some(self.link) { Ok(Some(id)) } else { Err(Farewell::Elsewhere) }
    }

    /// There is none before the code is given.
    pub fn screen(&self, room: &Room) -> Result<Option<Screen>, Farewell> {
        let language = self.language;
        let Stage::AtDoor { token, other_tab } = &self.stage else {
            let view = self.seat_in(room)?.and_then(|seat| room.view(seat, language));
            return Ok(view.map(|it| Screen::Seat(Box::new(it))));
        };
        let names = room.names_on_offer();
        let line = match (&room.setup().class, names.is_empty()) {
            (_, true) if room.is_locked => "room-is-locked",
            (Some(_), _) => "room-pick-name",
            (None, true) => "room-type-name",
            (None, false) => "room-type-or-pick-name",
        };
        Ok(Some(Screen::Door {
            token: token.clone(),
            line: say!(language, line),
            names,
            go_on_as: other_tab.as_deref().map(|it| say!(language, "room-go-on-as", name = it)),
        }))
    }

    pub fn farewell(&self, reason: Farewell) -> Screen {
        let message_id = match reason {
            Farewell::WrongCode => "room-wrong-code",
            Farewell::TooManyGuesses => "room-too-many-guesses",
            Farewell::Garbled => "room-garbled",
            Farewell::TooFast => "room-too-fast",
            Farewell::Silent => "room-silent",
            Farewell::Removed => "room-removed",
            Farewell::Elsewhere => "room-elsewhere",
            Farewell::Closed => "room-closed",
        };
        Screen::Farewell { reason, line: say!(self.language, message_id) }
    }

    pub fn leave(&self, room: &mut Room) {
        if let Ok(Some(seat)) = self.seat_in(room) {
            room.link(seat, None);
        }
    }
}
