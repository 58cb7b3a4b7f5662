//! One page's talk with the room. These requests are all that the network can ask of it.

use serde::{Deserialize, Serialize};

use super::door::{Claimant, DoorRefusal};
use super::lesson::{Chore, Deed};
use super::welcome::{Assertion, Door, Doubt};
use super::{MatchPhase, Room, SeatId, Tap, allowance::Allowance, view::View};
use crate::play::{Move, Selection};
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
        /// The page has had the seat all along, so nobody need be asked whether it is theirs.
        #[serde(default)]
        insists: bool,
        #[serde(default)]
        language: Option<Language>,
    },
    Join {
        name: String,
        /// A name that is on the list is asked about, as if it had been picked.
        #[serde(default)]
        asks_first: bool,
    },
    Pick {
        key: String,
    },
    Answer {
        answer: Answer,
    },
    Password {
        pictures: Vec<usize>,
    },
    NotMe {},
    Play {
        turn: u32,
        moves: Vec<Move>,
        #[serde(default)]
        typed: Option<String>,
    },
    /// With the turn, the moves and the selection of the screen that was tapped.
    Tap {
        turn: u32,
        moves: Vec<Move>,
        selection: Selection,
        tap: Tap,
    },
    GiveUp {
        turn: u32,
    },
    /// All that has been typed so far of the last step.
    Name {
        turn: u32,
        typed: String,
    },
}

/// To "Are you Mei?"
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Answer {
    Yes,
    YesWithoutHands,
    No,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "screen", rename_all = "kebab-case")]
pub enum PageScreen {
    Door(Box<Door>),
    Seat(Box<View>),
    Farewell { reason: Farewell, line: String },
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
    doubt: Option<Doubt>,
    /// In a lesson, what the page has asked for, with its turn.
    for_desk: Option<(u32, Deed)>,
}

enum Stage {
    Outside,
    AtDoor { token: String },
    Seated(SeatId),
}

impl Visit {
    /// `link` is this connection's own number.
    pub fn new(link: u64, language: Language) -> Self {
        Self { link, language, stage: Stage::Outside, doubt: None, for_desk: None }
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
        let is_lesson = room.setup().is_a_lesson();
        let outcome = match (request, seat, self.token_at_door(room)) {
            (Request::Hello { code, token, insists, language }, None, None) => {
                self.language = language.unwrap_or(self.language);
                match token.as_deref().and_then(|token| room.holder_of(token)) {
                    Some(seat) if (insists && !seat.is_in_doubt) || seat.is_unclaimed => {
                        self.sit(seat.id, room)
                    }
                    Some(seat) => {
                        let has_password = room.needs_password(seat.profile);
                        room.change_seat(seat.id, |seat| seat.is_in_doubt = has_password);
                        self.go_to_door(token.map(Assertion::Remembered).map(Doubt::from));
                    }
                    // Even for the right code, or the answer would tell which that is.
                    None if !guesses.has_one(now) => return Err(Farewell::TooManyGuesses),
                    None if room.has_code(&code) => self.go_to_door(None),
                    None => {
                        guesses.take(now);
                        return Err(Farewell::WrongCode);
                    }
                }
                Ok(())
            }
            (Request::Hello { .. }, ..) | (_, None, None) => return Err(Farewell::Garbled),
            (Request::Join { name, asks_first }, _, Some(token)) => {
                self.join(&name, asks_first, &token, room)
            }
            (Request::Pick { key }, _, Some(token)) => self.pick(&key, &token, room),
            (Request::Answer { answer }, _, Some(token)) => self.answer(answer, &token, room),
            (Request::Password { pictures }, _, Some(token)) => {
                self.give_password(&pictures, now, &token, room)
            }
            (Request::Play { turn, typed: Some(text), .. }, Some(_), _) if is_lesson => {
                self.for_desk = Some((turn, Deed::Type(text)));
                Ok(())
            }
            (Request::Tap { turn, selection, tap, .. }, Some(_), _) if is_lesson => {
                self.for_desk = Some((turn, Deed::Tap(selection, tap)));
                Ok(())
            }
            (Request::NotMe {}, Some(seat), None) => {
                self.get_up(seat, room);
                Ok(())
            }
            (Request::Play { turn, moves, typed }, Some(seat), _) => {
                let denial = room.play(seat, turn, &moves, typed.as_deref()).err();
                return Ok(denial.map(|denial| denial.explain(self.language)));
            }
            (Request::Tap { turn, moves, selection, tap }, Some(seat), _) => {
                let denial = room.tap(seat, turn, &moves, selection, tap).err();
                return Ok(denial.map(|denial| denial.explain(self.language)));
            }
            (Request::GiveUp { turn }, Some(seat), _) => {
                room.give_up(seat, turn);
                Ok(())
            }
            (Request::Name { turn, typed }, Some(seat), _) => {
                room.name_last_step(seat, turn, &typed);
                Ok(())
            }
            (
                Request::Play { .. }
                | Request::Tap { .. }
                | Request::GiveUp { .. }
                | Request::Name { .. },
                ..,
            ) => {
                return Err(Farewell::Garbled);
            }
            // A button was pressed twice.
            _ => Ok(()),
        };
        Ok(outcome.err().map(|refusal| refusal.explain(self.language)))
    }

    /// There is one while the page has yet to say who it is, as it has again after "Not me".
    fn token_at_door(&self, room: &Room) -> Option<String> {
        match &self.stage {
            Stage::Outside => None,
            Stage::AtDoor { token } => Some(token.clone()),
            Stage::Seated(id) => room.seat(*id).filter(|seat| seat.is_unclaimed)?.token.clone(),
        }
    }

    fn go_to_door(&mut self, doubt: Option<Doubt>) {
        // From rand's own generator, which the system seeds and which is fit for secrets.
        let token = format!("{:032x}", rand::random::<u128>());
        self.stage = Stage::AtDoor { token };
        self.doubt = doubt;
    }

    fn join(
        &mut self,
        typed: &str,
        asks_first: bool,
        token: &str,
        room: &mut Room,
    ) -> Result<(), DoorRefusal> {
        match room.identity_named(typed)? {
            pupil @ Claimant::Pupil(profile) if room.needs_password(Some(profile)) => {
                self.ask_about(pupil, token, room)
            }
            _ if !asks_first => {
                self.sit(room.join(typed, token)?, room);
                Ok(())
            }
            guest @ Claimant::Guest(_) if !room.holds_hands(token) => {
                self.sit(room.admit(&guest, token)?, room);
                Ok(())
            }
            identity => self.ask_about(identity, token, room),
        }
    }

    fn pick(&mut self, key: &str, token: &str, room: &Room) -> Result<(), DoorRefusal> {
        let picked = room.list_of_names(token).into_iter().find(|listed| listed.key == key);
        self.ask_about(picked.ok_or(DoorRefusal::NotOnList)?.identity, token, room)
    }

    fn ask_about(
        &mut self,
        identity: Claimant,
        token: &str,
        room: &Room,
    ) -> Result<(), DoorRefusal> {
        room.may_sit_as(&identity, room.holder_of(token).is_some())?;
        self.doubt = Some(Assertion::Picked(identity).into());
        Ok(())
    }

    fn answer(&mut self, answer: Answer, token: &str, room: &mut Room) -> Result<(), DoorRefusal> {
        if answer != Answer::No
            && self.doubt.as_ref().is_some_and(|doubt| room.awaits_password(doubt))
        {
            return Err(DoorRefusal::WrongPassword);
        }
        match self.doubt.take().map(|doubt| doubt.assertion) {
            Some(Assertion::Remembered(remembered)) => match room.holder_of(&remembered) {
                Some(seat) if answer == Answer::Yes => self.sit(seat.id, room),
                // Its player has lost their device to this one, and can pick their name on any other.
                Some(seat) if !seat.is_connected() => room.free(seat.id),
                _ => {}
            },
            Some(Assertion::Picked(identity)) if answer != Answer::No => {
                if let (Answer::YesWithoutHands, Some(held)) = (answer, room.holder_of(token)) {
                    room.may_sit_as(&identity, false)?;
                    room.give_back(held.id);
                }
                self.sit(room.admit(&identity, token)?, room);
            }
            _ => {}
        }
        Ok(())
    }

    /// The right one is a yes, unless there is more than one way to say that.
    fn give_password(
        &mut self,
        pictures: &[usize],
        now: f64,
        token: &str,
        room: &mut Room,
    ) -> Result<(), DoorRefusal> {
        let Some(doubt) = &mut self.doubt else { return Ok(()) };
        room.try_password(room.owner_in(doubt).and_then(|owner| owner.profile), pictures, now)?;
        doubt.has_given_password = true;
        let question = room.door(token, Some(doubt), self.language).question;
        if question.is_some_and(|question| question.without_hands.is_some()) {
            return Ok(());
        }
        self.answer(Answer::Yes, token, room)
    }

    /// What the seat's desk has to do now, if anything. It takes too long for the room to wait.
    pub fn take_chore(&mut self, room: &Room) -> Option<Chore> {
        let deed = self.for_desk.take();
        let seat = self.seat_in(room).ok()??;
        let is_due = room.seconds_to_chore(seat, self.language)? <= 0.0;
        (is_due || deed.is_some()).then_some(Chore { seat, language: self.language, deed })
    }

    /// Until the desk has something to do by itself.
    pub fn seconds_to_chore(&self, room: &Room) -> Option<f64> {
        room.seconds_to_chore(self.seat_in(room).ok()??, self.language)
    }

    fn get_up(&mut self, seat: SeatId, room: &mut Room) {
        // After the end, or after a password, it is another child who has picked the device up.
        let profile = room.seat(seat).and_then(|seat| seat.profile);
        if room.phase() == MatchPhase::Ended || room.needs_password(profile) {
            room.free(seat);
            self.go_to_door(None);
        } else {
            self.doubt = None;
            room.disown(seat, say!(self.language, "room-guest"));
        }
    }

    fn sit(&mut self, seat: SeatId, room: &mut Room) {
        room.link(seat, Some(self.link));
        room.change_seat(seat, |seat| seat.is_in_doubt = false);
        self.stage = Stage::Seated(seat);
        self.doubt = None;
    }

    fn seat_in(&self, room: &Room) -> Result<Option<SeatId>, Farewell> {
        let Stage::Seated(id) = self.stage else { return Ok(None) };
        let seat = room.seat(id).ok_or(Farewell::Removed)?;
        if seat.link == Some(self.link) { Ok(Some(id)) } else { Err(Farewell::Elsewhere) }
    }

    /// There is none before the code is given.
    pub fn screen(&self, room: &Room) -> Result<Option<PageScreen>, Farewell> {
        let seat = self.seat_in(room)?;
        if let Some(token) = self.token_at_door(room) {
            let door = room.door(&token, self.doubt.as_ref(), self.language);
            return Ok(Some(PageScreen::Door(Box::new(door))));
        }
        let view = seat.and_then(|seat| room.view(seat, self.language));
        Ok(view.map(|view| PageScreen::Seat(Box::new(view))))
    }

    /// As [`Room::clock_of`] gives it.
    pub fn clock(&self, room: &Room) -> Option<(f64, f64)> {
        room.clock_of(self.seat_in(room).ok()?)
    }

    pub fn farewell(&self, reason: Farewell) -> PageScreen {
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
        PageScreen::Farewell { reason, line: say!(self.language, message_id) }
    }

    pub fn leave(&self, room: &mut Room) {
        if let Ok(Some(seat)) = self.seat_in(room) {
            room.link(seat, None);
        }
    }
}
