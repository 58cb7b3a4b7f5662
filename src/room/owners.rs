//! Whose each seat is. A seat's hands are in its owner's history and in no other, so whatever changes
//! the owner moves the hands, and the class report always agrees with the room's results.

use super::door::DoorRefusal;
use super::names::plain_name;
use super::seat::Owner;
use super::{Candidate, Room, Seat, SeatId};
use crate::store::Filing;
use crate::text::{Language, say};

impl Room {
    pub(super) fn pupil(&self, profile: i64) -> Option<&Candidate> {
        self.class_list.iter().find(|pupil| pupil.profile == profile)
    }

    pub(super) fn pupil_at(&self, seat: &Seat) -> Option<&Candidate> {
        self.pupil(seat.profile?)
    }

    pub(super) fn seat_of_pupil(&self, profile: i64) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.profile == Some(profile))
    }

    /// The room is for a class, and this seat's hands go into no history.
    pub fn is_outsider(&self, seat: &Seat) -> bool {
        self.setup.class.is_some() && !seat.is_host && self.pupil_at(seat).is_none()
    }

    /// For the host, who may have mistyped a pupil's name.
    pub fn outsider_note(&self, id: SeatId, language: Language) -> Option<String> {
        let seat = self.seat(id).filter(|seat| self.is_outsider(seat))?;
        Some(say!(language, "room-now-a-guest", name = &seat.name))
    }

    /// Those who typed a pupil's name before the class was chosen become that pupil. Someone who was
    /// picked from a list never becomes their namesake in another class, and nobody gets round a password.
    pub(super) fn match_guests_to_pupils(&mut self) {
        for index in 0..self.seats.len() {
            let seat = &self.seats[index];
            if seat.is_confirmed || seat.is_host || seat.is_unclaimed {
                continue;
            }
            let pupil = self.pupil_named(&seat.name).ok().flatten().map(|pupil| pupil.profile);
            self.seats[index].profile = None;
            let is_open = |&pupil: &i64| {
                self.seat_of_pupil(pupil).is_none() && !self.locks.contains_key(&pupil)
            };
            self.seats[index].profile = pupil.filter(is_open);
        }
    }

    /// As a match starts, its class is certain: only that class's pupils are recorded, by their names.
    pub(super) fn settle_owners(&mut self) {
        for index in 0..self.seats.len() {
            let is_pupil = self.pupil_at(&self.seats[index]).is_some();
            let seat = &mut self.seats[index];
            if !is_pupil && !seat.is_host {
                seat.profile = None;
            }
            seat.is_confirmed |= is_pupil;
            if !self.class_list.is_empty() {
                self.seats[index].name = self.label_for(&self.seats[index]);
            }
        }
    }

    /// A pupil's name makes the seat that pupil's, and any other name makes it a guest's.
    pub fn rename(&mut self, id: SeatId, typed: &str) -> Result<(), DoorRefusal> {
        let seat = self.seat(id).ok_or(DoorRefusal::NobodyCalled)?;
        let owner = match self.pupil_named(typed)? {
            Some(pupil) if self.seat_of_pupil(pupil.profile).is_some_and(|own| own.id != id) => {
                return Err(DoorRefusal::SeatedElsewhere);
            }
            Some(pupil) => Owner::from(pupil),
            None => {
                // A host who is no pupil may play under any name.
                let is_own_profile = seat.is_host && self.pupil_at(seat).is_none();
                Owner { name: plain_name(typed)?, profile: seat.profile.filter(|_| is_own_profile) }
            }
        };
        self.give(id, owner);
        Ok(())
    }

    /// For two who sat down as each other: each keeps their device and their hands.
    pub fn swap(&mut self, one: SeatId, other: SeatId) {
        let owners = self.seat(one).map(Seat::owner).zip(self.seat(other).map(Seat::owner));
        let Some((first, second)) = owners.filter(|_| one != other) else { return };
        // Emptied first, so that nobody has two seats on the way.
        self.give(one, Owner::default());
        self.give(other, first);
        self.give(one, second);
    }

    /// "Not me". The name is free at once, and the seat waits as a guest's for the right one.
    pub(super) fn disown(&mut self, id: SeatId, guest_name: String) {
        let Some(former) = self.seat(id).filter(|seat| !seat.is_unclaimed).map(Seat::owner) else {
            return;
        };
        self.give(id, Owner { name: guest_name, profile: None });
        self.change_seat(id, |seat| {
            seat.is_unclaimed = true;
            seat.former_owner = Some(former);
        });
    }

    /// After "Not me", if the device has only changed hands: what was played is its last holder's.
    pub(super) fn give_back(&mut self, id: SeatId) {
        let Some(former) = self.seat(id).and_then(|seat| seat.former_owner.clone()) else { return };
        match former.profile.and_then(|profile| self.seat_of_pupil(profile)) {
            Some(newer) => self.merge(id, newer.id),
            None => {
                self.give(id, former);
                self.free(id);
            }
        }
    }

    pub(super) fn give(&mut self, id: SeatId, owner: Owner) {
        let changes_hands = self.seat(id).is_some_and(|seat| seat.profile != owner.profile);
        if changes_hands {
            self.withdraw_hands(id);
        }
        self.change_seat(id, |seat| {
            seat.name = owner.name;
            seat.profile = owner.profile;
            seat.is_confirmed = owner.profile.is_some();
            seat.is_unclaimed = false;
            seat.former_owner = None;
        });
        if let Some(label) = self.seat(id).map(|seat| self.label_for(seat)) {
            self.change_seat(id, |seat| seat.name = label);
        }
        if changes_hands {
            self.file_hands(id);
        }
        self.seat_classes_as_teams();
        self.gather_ways();
    }

    /// One player has played at both seats, and `kept` gets all their hands.
    pub(super) fn merge(&mut self, spare: SeatId, kept: SeatId) {
        let Some(spare) = self.take_out(spare) else { return };
        self.withdraw_hands(kept);
        self.change_seat(kept, |seat| seat.absorb(spare));
        self.file_hands(kept);
        self.gather_ways();
    }

    pub fn remove(&mut self, id: SeatId) {
        self.take_out(id);
        self.gather_ways();
    }

    fn take_out(&mut self, id: SeatId) -> Option<Seat> {
        self.withdraw_hands(id);
        let index = self.seats.iter().position(|seat| seat.id == id)?;
        Some(self.seats.remove(index))
    }

    fn withdraw_hands(&mut self, id: SeatId) {
        let Some(seat) = self.seats.iter_mut().find(|seat| seat.id == id) else { return };
        let of_lesson = seat.classwork.withdraw();
        let Some(seat) = self.seat(id) else { return };
        let Some(profile) = seat.profile else { return };
        let rounds = seat.played.iter().map(|played| self.round_id(played.number));
        let filings = rounds.map(|round| Filing::Withdraw(self.setup.rules, round));
        let filings = filings.chain(of_lesson).map(|filing| (profile, filing));
        self.filings.extend(Vec::from_iter(filings));
    }

    fn file_hands(&mut self, id: SeatId) {
        let Some(seat) = self.seats.iter_mut().find(|seat| seat.id == id) else { return };
        let Some(profile) = seat.profile else { return };
        let of_lesson = seat.classwork.file();
        let Some(seat) = self.seat(id) else { return };
        let records = seat
            .played
            .iter()
            .filter_map(|played| played.record(self.setup.rules, self.round_id(played.number)));
        let records = records.chain(of_lesson);
        let filings = records.map(|record| (profile, Filing::Add(Box::new(record))));
        self.filings.extend(Vec::from_iter(filings));
    }
}
