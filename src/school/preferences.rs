//! What belongs to the computer and not to a profile: the teacher's PIN, and pages' last choices.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::store::{Preference, Store};
use crate::worksheet::PaperSize;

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

/// The size that was last chosen for worksheets.
pub fn paper(store: &mut Store) -> PaperSize {
    #[derive(Deserialize)]
    struct Choices {
        paper: PaperSize,
    }
    recall(store, Preference::Worksheet).map(|Choices { paper }| paper).unwrap_or_default()
}

pub fn remember(store: &mut Store, what: Preference, choices: &impl Serialize) {
    store.prefer(what, serde_json::to_string(choices).ok());
}

pub fn recall<Choices: DeserializeOwned>(store: &mut Store, what: Preference) -> Option<Choices> {
    serde_json::from_str(&store.preference(what)?).ok()
}
