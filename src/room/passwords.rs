//! Asking for a pupil's picture password at the door.

use serde::Serialize;

use super::{DoorRefusal, Room, allowance::Allowance};
use crate::store::Password;
use crate::text::Language;

/// For one pupil: a few slips at once, and then too few to try them all in a lesson.
const WRONG_PASSWORDS: Allowance = Allowance::new(5.0, 0.1);

pub struct Lock {
    password: Password,
    tries: Allowance,
}

/// What a page needs to ask for one.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Pictures {
    choices: [&'static str; Password::PICTURES.len()],
    names: Vec<String>,
    length: usize,
}

impl Pictures {
    pub fn new(language: Language) -> Self {
        let pictures = Password::PICTURES.iter();
        Self {
            choices: Password::PICTURES,
            names: pictures.map(|picture| Password::name_of(picture, language)).collect(),
            length: Password::LENGTH,
        }
    }
}

impl Room {
    pub(super) fn set_passwords(&mut self, passwords: Vec<(i64, Password)>) {
        let lock = |(pupil, password)| {
            let tries = self.locks.get(&pupil).map_or(WRONG_PASSWORDS, |lock| lock.tries);
            (pupil, Lock { password, tries })
        };
        self.locks = passwords.into_iter().map(lock).collect();
    }

    pub(super) fn needs_password(&self, profile: Option<i64>) -> bool {
        profile.is_some_and(|profile| self.locks.contains_key(&profile))
    }

    pub(super) fn try_password(
        &mut self,
        profile: Option<i64>,
        pictures: &[usize],
        now: f64,
    ) -> Result<(), DoorRefusal> {
        let Some(lock) = profile.and_then(|profile| self.locks.get_mut(&profile)) else {
            return Ok(());
        };
        // Even for the right one, or the answer would tell which that is.
        if !lock.tries.has_one(now) {
            return Err(DoorRefusal::TooManyPasswords);
        }
        if lock.password.0 != pictures {
            lock.tries.take(now);
            return Err(DoorRefusal::WrongPassword);
        }
        Ok(())
    }
}
