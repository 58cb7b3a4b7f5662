//! What belongs to the computer and not to a profile: the teacher's PIN, and pages' last choices.

use serde::{Serialize, de::DeserializeOwned};

use crate::store::{Preference, Store};

pub fn has_pin(store: &mut Store) -> bool {
    store.preference(Preference::Pin).is_some()
}

/// With no PIN, anything is right.
pub fn is_right_pin(store: &mut Store, typed: &str) -> bool {
    store.preference(Preference::Pin).is_none_or(|pin| pin == typed)
}

pub fn set_pin(store: &mut Store, pin: Option<String>) {
    store.prefer(Preference::Pin, pin);
}

pub fn remember(store: &mut Store, what: Preference, choices: &impl Serialize) {
    store.prefer(what, serde_json::to_string(choices).ok());
}

pub fn recall<Choices: DeserializeOwned>(store: &mut Store, what: Preference) -> Option<Choices> {
    serde_json::from_str(&store.preference(what)?).ok()
}
