//! The saved data, for commands that must not go on as if all were well when it is not.

use super::common::Common;
use super::output::{Failure, tell};
use crate::store::{Class, Notice, Store, holds_progress};
use crate::text::{Explain, Language, say};

pub fn exists(common: &Common) -> bool {
    common.folder().is_some_and(|folder| holds_progress(&folder))
}

pub fn open(common: &Common) -> Result<Store, Failure> {
    let mut store = Store::open_for_command(common.folder().as_deref());
    vouch_for(&mut store, common.language())?;
    Ok(store)
}

/// Until the store is dropped, no other command changes the school.
pub fn open_to_change(common: &Common) -> Result<Store, Failure> {
    let mut store = Store::open_for_command(common.folder().as_deref());
    store.wait_for_turn();
    vouch_for_saving(&mut store, common.language())?;
    Ok(store)
}

/// Fails unless what has been read is what was saved: zeros in its place would mislead.
pub fn vouch_for(store: &mut Store, language: Language) -> Result<(), Failure> {
    match store.take_notice() {
        None => Ok(()),
        Some(Notice::NotSaving(_)) if store.shows_saved_progress() => Ok(()),
        Some(notice @ Notice::NotSaving(_)) => {
            tell(&notice.explain(language));
            Err(Failure::Because(say!(language, "store-stats-unreadable")))
        }
        Some(notice) => Err(Failure::Because(notice.explain(language))),
    }
}

/// Fails unless all that has been written is on the disk.
pub fn vouch_for_saving(store: &mut Store, language: Language) -> Result<(), Failure> {
    match store.take_notice() {
        Some(notice) => Err(Failure::Because(notice.explain(language))),
        None if store.is_saving() => Ok(()),
        None => Err(Failure::Because(say!(language, "cli-not-saved"))),
    }
}

pub fn class_named(store: &mut Store, name: &str, language: Language) -> Result<Class, Failure> {
    store.class_named(name).ok_or_else(|| {
        let classes: Vec<_> = store.classes().into_iter().map(|class| class.name).collect();
        let (count, classes) = (classes.len(), classes.join(", "));
        let cause =
            say!(language, "cli-no-such-class", name = name, count = count, classes = classes);
        Failure::Because(cause)
    })
}

pub fn class_if_named(
    store: &mut Store,
    name: Option<&str>,
    language: Language,
) -> Result<Option<Class>, Failure> {
    name.map(|name| class_named(store, name, language)).transpose()
}

/// The code of a kept set, as it is printed. A sheet's code stands for its set's.
pub fn set_named(store: &mut Store, code: &str, language: Language) -> Result<String, Failure> {
    let set = code.trim().split('-').next().unwrap_or_default().to_uppercase();
    if store.sheets_in_set(&set).is_empty() {
        return Err(Failure::Because(say!(language, "marking-no-such-sheet", sheet = code)));
    }
    Ok(set)
}
