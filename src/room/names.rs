//! Names, which are only labels: reading one that was typed, and keeping two from looking alike.

use super::door::DoorRefusal;
use super::{Candidate, Room, Seat, SeatId};
use crate::school::Register;
use crate::store::{JOINERS, Profile, Pupil, folded, tidy};

pub const LONGEST_NAME: usize = 24;

/// On one line, and with no sign that draws nothing or turns the text round: with those, two names
/// could look alike. Joiners stay, since Persian and Indian names are spelt with them.
pub fn plain_name(typed: &str) -> Result<String, DoorRefusal> {
    let is_unseen = |sign| {
        matches!(sign, '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{115F}' | '\u{1160}' | '\u{180E}'
            | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}' | '\u{2800}'
            | '\u{3164}' | '\u{FE00}'..='\u{FE0F}' | '\u{FFA0}' | '\u{E0000}'..='\u{E0FFF}')
    };
    let name = typed.replace(is_unseen, "");
    if name.trim().chars().count() > LONGEST_NAME {
        return Err(DoorRefusal::LongName);
    }
    tidy(&name.replace(JOINERS, "")).and(tidy(&name)).map_err(|_| DoorRefusal::NoName)
}

pub fn is_same_name(typed: &str, name: &str) -> bool {
    tidy(typed).is_ok_and(|typed| folded(&typed) == folded(name))
}

impl Room {
    /// The one place where a typed name becomes a pupil.
    pub(super) fn pupil_named(&self, typed: &str) -> Result<Option<&Candidate>, DoorRefusal> {
        let as_pupil = |Candidate { profile, name, .. }: &Candidate| Pupil {
            profile: Profile { id: *profile, name: name.clone() },
            seat: Default::default(),
            class_left: None,
        };
        match Register::of(self.class_list.iter().map(as_pupil)).named(typed)[..] {
            [] => Ok(None),
            [only] => Ok(self.pupil(only.profile.id)),
            _ => Err(DoorRefusal::SeveralPupils),
        }
    }

    /// The seat that the host means by this name.
    pub fn seat_named(&self, typed: &str) -> Result<SeatId, DoorRefusal> {
        let seat = match self.pupil_named(typed)? {
            Some(pupil) => self.seat_of_pupil(pupil.profile),
            None => None,
        };
        let seat = seat.or_else(|| self.seats.iter().find(|seat| is_same_name(typed, &seat.name)));
        seat.map(|seat| seat.id).ok_or(DoorRefusal::NobodyCalled)
    }

    /// A pupil's seat has their name as it is. Any other is `Mei`, or else `Mei (2)`, so that it
    /// passes for no other seat and for no pupil.
    pub(super) fn label_for(&self, seat: &Seat) -> String {
        if let Some(pupil) = self.pupil_at(seat) {
            return pupil.name.clone();
        }
        let others = self.seats.iter().filter(|other| other.id != seat.id).map(|other| &other.name);
        let pupils = self.class_list.iter().map(|pupil| &pupil.name);
        let look = |name: &String| folded(&name.replace(JOINERS, ""));
        let taken: Vec<_> = others.chain(pupils).map(look).collect();
        let numbered = (2..).map(|number: u32| format!("{} ({number})", seat.name));
        let mut labels = [seat.name.clone()].into_iter().chain(numbered);
        labels.find(|label| !taken.contains(&look(label))).unwrap_or_default()
    }
}
