//! Who gets a seat, and under what name.

use rand::{RngExt, seq::IndexedRandom};
use serde::{Deserialize, Serialize};

use super::{Event, Format, Phase, Room, Seat, SeatId, Setup};
use crate::store::{folded, searchable, tidy};
use crate::text::{Explain, Language, drawable, say};

pub const MOST_SEATS: usize = 250;
const LONGEST_NAME: usize = 24;
/// No vowels, which could spell words, and nothing that looks like another sign.
const CODE_SIGNS: &[u8] = b"CDFGHJKMNPQRTVWX34679";
const CODE_LENGTH: usize = 4;

/// Someone who may take a seat as their profile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    pub profile: i64,
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    NoName,
    LongName,
    NotOnList,
    Taken,
    Locked,
    Full,
}

impl Explain for Refusal {
    fn explain(&self, language: Language) -> String {
        match self {
            Self::NoName => say!(language, "room-no-name"),
            Self::LongName => say!(language, "room-long-name", most = LONGEST_NAME),
            Self::NotOnList => say!(language, "room-not-on-list"),
            Self::Taken => say!(language, "room-seat-taken"),
            Self::Locked => say!(language, "room-is-locked"),
            Self::Full => say!(language, "room-is-full", most = MOST_SEATS),
        }
    }
}

/// On one line, and with no sign that draws nothing or turns the text round: with those, two names
/// could look alike.
fn plain_name(typed: &str) -> Result<String, Refusal> {
    let is_unseen = |sign| {
        matches!(sign, '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{115F}' | '\u{1160}' | '\u{180E}'
            | '\u{200C}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}' | '\u{2800}'
            | '\u{3164}' | '\u{FE00}'..='\u{FE0F}' | '\u{FFA0}' | '\u{E0000}'..='\u{E0FFF}')
    };
    let name = typed.replace(is_unseen, "");
    if name.trim().chars().count() > LONGEST_NAME {
        return Err(Refusal::LongName);
    }
    tidy(&name).map_err(|_| Refusal::NoName)
}

impl Room {
    pub fn new(setup: Setup, class_list: Vec<Candidate>, random: &mut impl RngExt) -> Self {
        let code = (0..CODE_LENGTH).filter_map(|_| CODE_SIGNS.choose(random));
        let code = code.map(|&sign| char::from(sign)).collect();
        Self { id: random.random(), code, setup, class_list, ..Self::default() }
    }

    /// In any case, with spaces, or in full-width letters.
    pub(super) fn has_code(&self, typed: &str) -> bool {
        searchable(typed).replace(char::is_whitespace, "") == self.code.to_lowercase()
    }

    /// Only in the lobby. Those who are seated under a pupil's name become that pupil.
    pub fn set_up(&mut self, setup: Setup, class_list: Vec<Candidate>) {
        if self.phase != Phase::Lobby {
            return;
        }
        for (index, seat) in self.seats.iter_mut().enumerate() {
            if setup.teams != self.setup.teams {
                seat.team = index % setup.teams.max(1);
            }
            if setup.class != self.setup.class && !seat.is_host {
                let pupil = class_list.iter().find(|it| folded(&it.name) == folded(&seat.name));
                seat.profile = pupil.map(|it| it.profile);
            }
        }
        (self.setup, self.class_list) = (setup, class_list);
    }

    /// The names to pick from: seats that are free, and then pupils who have none.
    pub(super) fn names_on_offer(&self) -> Vec<String> {
        let free = self.seats.iter().filter(|it| it.is_free()).map(|it| &it.name);
        let waiting = self.class_list.iter().filter(|it| !self.is_locked && !self.is_seated(it));
        free.chain(waiting.map(|it| &it.name)).cloned().collect()
    }

    fn is_seated(&self, pupil: &Candidate) -> bool {
        self.seats.iter().any(|seat| seat.profile == Some(pupil.profile))
    }

    pub(super) fn holder_of(&self, token: &str) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.token.as_deref() == Some(token))
    }

    pub fn join(&mut self, typed: &str, token: &str) -> Result<SeatId, Refusal> {
        if let Some(seat) = self.holder_of(token) {
            return Ok(seat.id);
        }
        let wanted = folded(&tidy(typed).unwrap_or_default());
        let is_named = |name: &str| folded(name) == wanted;
        if let Some(seat) = self.seats.iter_mut().find(|it| it.is_free() && is_named(&it.name)) {
            seat.token = Some(token.into());
            return Ok(seat.id);
        }
        let (name, profile) = match self.class_list.iter().find(|it| is_named(&it.name)) {
            Some(pupil) if self.is_seated(pupil) => return Err(Refusal::Taken),
            _ if self.is_locked => return Err(Refusal::Locked),
            Some(pupil) => (pupil.name.clone(), Some(pupil.profile)),
            None if self.setup.class.is_some() => return Err(Refusal::NotOnList),
            None => (plain_name(typed)?, None),
        };
        self.add(Seat { name, profile, token: Some(token.into()), ..Seat::default() })
    }

    pub fn seat_the_host(&mut self, host: Candidate) -> Result<SeatId, Refusal> {
        if self.is_seated(&host) {
            return Err(Refusal::Taken);
        }
        let (name, profile) = (host.name, Some(host.profile));
        self.add(Seat { name, profile, is_host: true, ..Seat::default() })
    }

    fn add(&mut self, seat: Seat) -> Result<SeatId, Refusal> {
        if self.seats.len() >= MOST_SEATS {
            // The newest, since someone may be filling the room with seats that nobody sits in.
            let absent = self.seats.iter().rposition(Seat::is_absent).ok_or(Refusal::Full)?;
            self.seats.remove(absent);
        }
        let emptiest = |choices: usize, of: fn(&Seat) -> usize| {
            let size = |&choice: &usize| self.seats.iter().filter(|it| of(it) == choice).count();
            (0..choices).min_by_key(size).unwrap_or(0)
        };
        let (team, heat) =
            (emptiest(self.setup.teams, |it| it.team), emptiest(self.heats, |it| it.heat));
        self.seats_made += 1;
        let (id, name) = (self.seats_made, self.unlike_others(&seat.name, None));
        self.events.push(Event::Join { name: name.clone() });
        self.seats.push(Seat { id, name, team, heat, ..seat });
        if self.phase == Phase::Playing {
            let number = if self.setup.format == Format::Race { 0 } else { self.number };
            self.deal_to(self.seats.len() - 1, number);
        }
        Ok(id)
    }

    /// `Mei`, or else `Mei (2)`.
    fn unlike_others(&self, name: &str, own: Option<SeatId>) -> String {
        let others = self.seats.iter().filter(|it| Some(it.id) != own);
        // As the board draws them, which is with boxes for signs that it has no font for.
        let look = |name: &str| folded(&drawable(name));
        let taken: Vec<_> = others.map(|it| look(&it.name)).collect();
        let numbered = (2..).map(|number: u32| format!("{name} ({number})"));
        let mut names = [name.into()].into_iter().chain(numbered);
        names.find(|it: &String| !taken.contains(&look(it))).unwrap_or_default()
    }

    fn change_seat(&mut self, id: SeatId, change: impl FnOnce(&mut Seat)) {
        self.seats.iter_mut().find(|seat| seat.id == id).map(change);
    }

    /// A seat that is given the name of a pupil who has none becomes that pupil's.
    pub fn rename(&mut self, id: SeatId, typed: &str) -> Result<(), Refusal> {
        let name = self.unlike_others(&plain_name(typed)?, Some(id));
        let pupil = self.class_list.iter().find(|it| folded(&it.name) == folded(&name));
        let profile = pupil.filter(|it| !self.is_seated(it)).map(|it| it.profile);
        self.change_seat(id, |seat| (seat.name, seat.profile) = (name, profile.or(seat.profile)));
        self.gather_ways();
        Ok(())
    }

    pub fn move_to_team(&mut self, id: SeatId, team: usize) {
        let teams = self.setup.teams.max(1);
        self.change_seat(id, |seat| seat.team = team % teams);
    }

    /// It keeps its name and its score, for whoever picks that name next.
    pub fn free(&mut self, id: SeatId) {
        self.change_seat(id, |seat| (seat.token, seat.link) = (None, None));
    }

    pub fn remove(&mut self, id: SeatId) {
        self.seats.retain(|seat| seat.id != id);
        self.gather_ways();
    }

    pub fn remove_absent(&mut self) {
        self.seats.retain(|seat| !seat.is_absent());
    }

    pub(super) fn link(&mut self, id: SeatId, link: Option<u64>) {
        self.change_seat(id, |seat| seat.link = link);
    }
}
