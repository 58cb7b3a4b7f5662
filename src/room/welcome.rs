//! What a page is shown before it has a seat: the list of names, or a question about one of them.

use serde::Serialize;

use super::door::{Claimant, ListedName};
use super::{Room, Seat, passwords::Pictures, seat::Owner};
use crate::text::{Language, say};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Door {
    /// It is given before the seat is, so that a page which never hears the answer still has it.
    pub token: String,
    pub line: String,
    pub names: Vec<ListedName>,
    pub question: Option<DoorQuestion>,
}

/// "Are you Mei?"
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct DoorQuestion {
    pub title: String,
    /// What a yes does with the hands played on this device.
    pub note: Option<String>,
    /// The words of a button that agrees, but leaves those hands with the name that they were played under.
    pub without_hands: Option<String>,
    /// In place of a yes, until the right ones are given.
    pub pictures: Option<Pictures>,
}

/// What has to be confirmed before a page is seated.
pub struct Doubt {
    pub assertion: Assertion,
    pub has_given_password: bool,
}

pub enum Assertion {
    /// The browser has this seat's token, but it may have been handed to another child.
    Remembered(String),
    Picked(Claimant),
}

impl From<Assertion> for Doubt {
    fn from(assertion: Assertion) -> Self {
        Self { assertion, has_given_password: false }
    }
}

impl Room {
    pub(super) fn owner_in(&self, doubt: &Doubt) -> Option<Owner> {
        match &doubt.assertion {
            Assertion::Remembered(token) => Some(self.holder_of(token)?.owner()),
            Assertion::Picked(identity) => self.owner_for(identity),
        }
    }

    pub(super) fn awaits_password(&self, doubt: &Doubt) -> bool {
        let profile = self.owner_in(doubt).and_then(|owner| owner.profile);
        !doubt.has_given_password && self.needs_password(profile)
    }

    pub(super) fn door(&self, token: &str, doubt: Option<&Doubt>, language: Language) -> Door {
        let names = self.list_of_names(token);
        let held = self.holder_of(token);
        let is_shut = self.is_locked && held.is_none() && names.iter().all(|name| name.is_taken);
        let line = match &self.setup.class {
            _ if is_shut => "room-is-locked",
            Some(_) => "room-pick-name",
            None if names.is_empty() => "room-type-name",
            None => "room-type-or-pick-name",
        };
        let question = doubt.and_then(|doubt| self.question(doubt, held, language));
        let token = match doubt {
            Some(Doubt { assertion: Assertion::Remembered(remembered), .. })
                if question.is_some() =>
            {
                remembered
            }
            _ => token,
        };
        Door { token: token.into(), line: say!(language, line), names, question }
    }

    fn question(
        &self,
        doubt: &Doubt,
        held: Option<&Seat>,
        language: Language,
    ) -> Option<DoorQuestion> {
        let owner = self.owner_in(doubt)?;
        let count = held.map_or(0, Seat::hands_played);
        let former = held.and_then(|seat| seat.former_owner.as_ref());
        let former = former.filter(|&former| count > 0 && *former != owner);
        Some(DoorQuestion {
            title: say!(language, "room-are-you", name = &owner.name),
            note: (count > 0).then(|| say!(language, "room-hands-come-along", count = count)),
            without_hands: former.map(|former| {
                say!(language, "room-without-hands", name = &owner.name, former = &former.name)
            }),
            pictures: self.awaits_password(doubt).then(|| Pictures::new(language)),
        })
    }
}
