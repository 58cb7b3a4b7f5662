//! Who gets a seat, and the list of names that they pick from.

use rand::{RngExt, seq::IndexedRandom};
use serde::{Deserialize, Serialize};

use super::names::{LONGEST_NAME, is_same_name, plain_name};
use super::seat::Owner;
use super::{Format, MatchPhase, Room, RoomEvent, Seat, SeatId, Setup};
use crate::store::{Password, searchable};
use crate::text::{Explain, Language, say};

pub const MOST_SEATS: usize = 250;
/// No vowels, which could spell words, and nothing that looks like another sign.
const CODE_SIGNS: &[u8] = b"CDFGHJKMNPQRTVWX34679";
const CODE_LENGTH: usize = 4;

/// Someone who may take a seat as their profile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    pub profile: i64,
    pub name: String,
    /// Among the room's classes, from 0.
    #[serde(default)]
    pub class: usize,
}

/// The pupils of the room's classes, and the passwords of those who have one.
#[derive(Clone, Default)]
pub struct ClassList {
    pub pupils: Vec<Candidate>,
    pub passwords: Vec<(i64, Password)>,
}

/// Who someone at the door says that they are.
#[derive(Clone, Debug, PartialEq)]
pub enum Claimant {
    Pupil(i64),
    /// The guest whose seat this was, before it was freed.
    Returning(SeatId),
    Guest(String),
}

/// A line of the list of names.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ListedName {
    /// To be sent back to pick it.
    pub key: String,
    pub name: String,
    pub is_taken: bool,
    #[serde(skip)]
    pub identity: Claimant,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DoorRefusal {
    NoName,
    LongName,
    NotOnList,
    SeveralPupils,
    NobodyCalled,
    Taken,
    /// The host gave a seat the name of a pupil who has another.
    SeatedElsewhere,
    Locked,
    Full,
    WrongPassword,
    TooManyPasswords,
}

impl Explain for DoorRefusal {
    fn explain(&self, language: Language) -> String {
        match self {
            Self::NoName => say!(language, "room-no-name"),
            Self::LongName => say!(language, "room-long-name", most = LONGEST_NAME),
            Self::NotOnList => say!(language, "room-not-on-list"),
            Self::SeveralPupils => say!(language, "room-several-pupils"),
            Self::NobodyCalled => say!(language, "room-nobody-called"),
            Self::Taken => say!(language, "room-seat-taken"),
            Self::SeatedElsewhere => say!(language, "room-seated-elsewhere"),
            Self::Locked => say!(language, "room-is-locked"),
            Self::WrongPassword => say!(language, "room-wrong-password"),
            Self::TooManyPasswords => say!(language, "room-too-many-passwords"),
            Self::Full => say!(language, "room-is-full", most = MOST_SEATS),
        }
    }
}

#[cfg(test)]
impl FromIterator<Candidate> for ClassList {
    fn from_iter<Pupils: IntoIterator<Item = Candidate>>(pupils: Pupils) -> Self {
        Self { pupils: pupils.into_iter().collect(), passwords: Vec::new() }
    }
}

impl Room {
    pub fn new(setup: Setup, class_list: ClassList, random: &mut impl RngExt) -> Self {
        let code = (0..CODE_LENGTH).filter_map(|_| CODE_SIGNS.choose(random));
        let code = code.map(|&sign| char::from(sign)).collect();
        let mut room = Self { id: random.random(), code, setup, ..Self::default() };
        room.follow_class(class_list);
        room
    }

    /// Takes up the class as it is now. Tells whether its names have changed.
    pub(super) fn follow_class(&mut self, list: ClassList) -> bool {
        self.set_passwords(list.passwords);
        let is_news = self.class_list != list.pupils;
        self.class_list = list.pupils;
        for seat in self.seats.iter_mut().filter(|seat| is_news && seat.is_confirmed) {
            if let Some(pupil) =
                self.class_list.iter().find(|pupil| Some(pupil.profile) == seat.profile)
            {
                seat.name.clone_from(&pupil.name);
            }
        }
        self.seat_classes_as_teams();
        is_news
    }

    /// Someone who is of none of the classes is in no team.
    pub(super) fn seat_classes_as_teams(&mut self) {
        if !self.setup.is_between_classes() || self.phase == MatchPhase::Ended {
            return;
        }
        for index in 0..self.seats.len() {
            let class = self.pupil_at(&self.seats[index]).map(|pupil| pupil.class);
            self.seats[index].team = class.unwrap_or(self.setup.team_count());
        }
    }

    pub fn team_of(&self, seat: &Seat) -> Option<usize> {
        Some(seat.team).filter(|&team| team < self.setup.team_count())
    }

    /// The class that the seat played for.
    pub fn class_of(&self, seat: &Seat) -> Option<&str> {
        let place = if self.setup.is_between_classes() { seat.team } else { 0 };
        self.setup.classes().nth(place)
    }

    /// In any case, with spaces, or in full-width letters.
    pub(super) fn has_code(&self, typed: &str) -> bool {
        searchable(typed).replace(char::is_whitespace, "") == self.code.to_lowercase()
    }

    /// Only in the lobby.
    pub fn set_up(&mut self, setup: Setup, class_list: ClassList) {
        if self.phase != MatchPhase::Lobby {
            return;
        }
        if setup.teams != self.setup.teams || setup.rivals != self.setup.rivals {
            for (index, seat) in self.seats.iter_mut().enumerate() {
                seat.team = index % setup.teams.max(1);
            }
        }
        let is_new_class = setup.classes().ne(self.setup.classes());
        self.setup = setup;
        self.follow_class(class_list);
        if is_new_class {
            self.match_guests_to_pupils();
            self.seat_classes_as_teams();
        }
    }

    /// The class, and then guests whose seats have been freed. A name that is taken keeps its place,
    /// or the next would slide under someone's finger.
    pub(super) fn list_of_names(&self, token: &str) -> Vec<ListedName> {
        let pupils = self.class_list.iter().map(|pupil| {
            let name = match self.setup.classes().nth(pupil.class) {
                Some(class) if self.setup.is_between_classes() => {
                    format!("{} · {class}", pupil.name)
                }
                _ => pupil.name.clone(),
            };
            (format!("pupil {}", pupil.profile), name, Claimant::Pupil(pupil.profile))
        });
        let freed = self.freed.iter().filter_map(|&id| self.seat(id));
        let guests = freed.filter(|seat| self.pupil_at(seat).is_none()).map(|seat| {
            (format!("seat {}", seat.id), seat.name.clone(), Claimant::Returning(seat.id))
        });
        let has_seat = self.holder_of(token).is_some();
        let line = |(key, name, identity): (String, String, Claimant)| {
            let is_taken = self.may_sit_as(&identity, has_seat).is_err();
            ListedName { key, name, is_taken, identity }
        };
        pupils.chain(guests).map(line).collect()
    }

    pub(super) fn holder_of(&self, token: &str) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.token.as_deref() == Some(token))
    }

    pub(super) fn holds_hands(&self, token: &str) -> bool {
        self.holder_of(token).is_some_and(|seat| seat.hands_played() > 0)
    }

    pub(super) fn identity_named(&self, typed: &str) -> Result<Claimant, DoorRefusal> {
        if let Some(pupil) = self.pupil_named(typed)? {
            return Ok(Claimant::Pupil(pupil.profile));
        }
        match self.seats.iter().find(|seat| seat.is_free() && is_same_name(typed, &seat.name)) {
            Some(seat) => Ok(Claimant::Returning(seat.id)),
            None if self.setup.class.is_some() => Err(DoorRefusal::NotOnList),
            None => plain_name(typed).map(Claimant::Guest),
        }
    }

    fn seat_of(&self, identity: &Claimant) -> Option<&Seat> {
        match *identity {
            Claimant::Pupil(profile) => self.seat_of_pupil(profile),
            Claimant::Returning(id) => self.seat(id),
            Claimant::Guest(_) => None,
        }
    }

    /// There is none if the list has changed since they were picked from it.
    pub(super) fn owner_for(&self, identity: &Claimant) -> Option<Owner> {
        match identity {
            Claimant::Pupil(profile) => self.pupil(*profile).map(Owner::from),
            Claimant::Returning(id) => self.seat(*id).map(Seat::owner),
            Claimant::Guest(name) => Some(Owner { name: name.clone(), profile: None }),
        }
    }

    /// A lock does not shut out someone who has a seat and only needs the right name for it.
    pub(super) fn may_sit_as(
        &self,
        identity: &Claimant,
        has_seat: bool,
    ) -> Result<(), DoorRefusal> {
        match self.seat_of(identity) {
            Some(seat) if !seat.is_free() => Err(DoorRefusal::Taken),
            None if self.is_locked && !has_seat => Err(DoorRefusal::Locked),
            _ => Ok(()),
        }
    }

    pub fn join(&mut self, typed: &str, token: &str) -> Result<SeatId, DoorRefusal> {
        let identity = self.identity_named(typed)?;
        self.admit(&identity, token)
    }

    /// If the token holds a seat already, the hands played at it come along.
    pub(super) fn admit(
        &mut self,
        identity: &Claimant,
        token: &str,
    ) -> Result<SeatId, DoorRefusal> {
        let held = self.holder_of(token).map(|seat| seat.id);
        self.may_sit_as(identity, held.is_some())?;
        let owner = self.owner_for(identity).ok_or(DoorRefusal::NotOnList)?;
        let id = match (self.seat_of(identity).map(|seat| seat.id), held) {
            (Some(free), Some(held)) => {
                self.merge(held, free);
                free
            }
            (Some(free), None) => free,
            (None, Some(held)) => {
                self.give(held, owner);
                self.tell_of_join(held);
                held
            }
            (None, None) => self.add(owner)?,
        };
        self.change_seat(id, |seat| seat.token = Some(token.into()));
        Ok(id)
    }

    pub fn seat_the_host(&mut self, host: Candidate) -> Result<SeatId, DoorRefusal> {
        if self.seat_of_pupil(host.profile).is_some() {
            return Err(DoorRefusal::Taken);
        }
        let id = self.add(Owner::from(&host))?;
        self.change_seat(id, |seat| seat.is_host = true);
        Ok(id)
    }

    fn add(&mut self, owner: Owner) -> Result<SeatId, DoorRefusal> {
        if self.seats.len() >= MOST_SEATS {
            // The newest, since someone may be filling the room with seats that nobody sits in.
            let absent = self.seats.iter().rposition(Seat::is_absent).ok_or(DoorRefusal::Full)?;
            self.seats.remove(absent);
        }
        let emptiest = |choices: usize, of: fn(&Seat) -> usize| {
            let size =
                |&choice: &usize| self.seats.iter().filter(|seat| of(seat) == choice).count();
            (0..choices).min_by_key(size).unwrap_or(0)
        };
        let is_race = self.setup.format == Format::Race;
        let id = self.seats_made + 1;
        let seat = Seat {
            id,
            team: emptiest(self.setup.teams, |seat| seat.team),
            heat: emptiest(self.heats, |seat| seat.heat),
            hands_late: match self.phase {
                MatchPhase::Lobby => 0,
                _ if is_race => self.hands.count(),
                _ => self.number + 1,
            },
            came_after_end: self.phase == MatchPhase::Ended,
            ..Seat::default()
        };
        self.seats_made = id;
        self.seats.push(seat);
        self.give(id, owner);
        self.tell_of_join(id);
        if self.phase == MatchPhase::Playing {
            self.deal_to(self.seats.len() - 1, if is_race { 0 } else { self.number });
        }
        Ok(id)
    }

    fn tell_of_join(&mut self, id: SeatId) {
        let join = self.seat(id).map(|seat| RoomEvent::Join { name: seat.name.clone() });
        self.events.extend(join);
    }

    pub(super) fn change_seat(&mut self, id: SeatId, change: impl FnOnce(&mut Seat)) {
        if let Some(seat) = self.seats.iter_mut().find(|seat| seat.id == id) {
            change(seat);
        }
    }

    pub fn move_to_team(&mut self, id: SeatId, team: usize) {
        let teams = self.setup.teams.max(1);
        self.change_seat(id, |seat| seat.team = team % teams);
    }

    /// It keeps its name and its score, for whoever picks that name next.
    pub fn free(&mut self, id: SeatId) {
        if self.seat(id).is_none_or(|seat| seat.is_host) {
            return;
        }
        self.change_seat(id, |seat| {
            seat.token = None;
            seat.link = None;
            seat.is_unclaimed = false;
        });
        if !self.freed.contains(&id) {
            self.freed.push(id);
        }
    }

    pub(super) fn free_where(&mut self, is_wanted: impl Fn(&Seat) -> bool) {
        let wanted = self.seats.iter().filter(|seat| is_wanted(seat));
        for id in Vec::from_iter(wanted.map(|seat| seat.id)) {
            self.free(id);
        }
    }

    pub fn remove_absent(&mut self) {
        self.seats.retain(|seat| !seat.is_absent());
    }

    pub(super) fn link(&mut self, id: SeatId, link: Option<u64>) {
        self.change_seat(id, |seat| seat.link = link);
    }
}
