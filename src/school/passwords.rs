//! A class's picture passwords.

use super::Register;
use crate::store::{Password, Store};
use crate::text::Language;
use crate::worksheet::{self, Files, PaperSize, PasswordCard, WorksheetError};

/// A class may have more pupils than there are passwords.
const TRIES_FOR_A_FREE_ONE: usize = 50;

/// Prints a card for each pupil. Whoever has a password keeps it, and a new one is needed only once
/// it is in the file.
pub fn print(
    store: &mut Store,
    class: &str,
    look: (PaperSize, Language),
    files: Files,
) -> Result<Vec<PasswordCard>, WorksheetError> {
    let register = Register::of(store.pupils(Some(class)));
    let mut known = store.passwords(class);
    let mut cards = Vec::new();
    for pupil in register.all() {
        let id = pupil.profile.id;
        let own = known.iter().find(|(owner, _)| *owner == id).map(|&(_, password)| password);
        let password = own.unwrap_or_else(|| unlike(&known));
        known.push((id, password));
        cards.push(PasswordCard { pupil: id, name: register.distinct_name(pupil), password });
    }
    worksheet::print_passwords(class, &cards, look, files)?;
    store.set_passwords(cards.iter().map(|card| (card.pupil, Some(card.password))));
    Ok(cards)
}

fn unlike(known: &[(i64, Password)]) -> Password {
    let draw = || Password::random(&mut rand::rng());
    let is_free = |new: &Password| known.iter().all(|(_, taken)| taken != new);
    std::iter::repeat_with(draw).take(TRIES_FOR_A_FREE_ONE).find(is_free).unwrap_or_else(draw)
}

pub fn remove_all(store: &mut Store, class: &str) {
    let pupils = store.passwords(class);
    store.set_passwords(pupils.into_iter().map(|(pupil, _)| (pupil, None)));
}
