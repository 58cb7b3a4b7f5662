//! The saved data, for commands that must not go on as if all were well when it is not.

use super::arguments::Common;
use super::output::{Failure, tell};
use crate::store::{Class, Notice, Profile, Store, default_folder, tidy};
use crate::text::{Explain, Language, say};

pub fn open(common: &Common) -> Result<Store, Failure> {
    let mut store = Store::open(common.data_dir.clone().or_else(default_folder).as_deref());
    vouch_for(&mut store, common.language()).map(|()| store)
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
        Failure::Because(say!(
            language,
            "cli-no-such-class",
            name = name,
            count = classes.len(),
            classes = classes.join(", ")
        ))
    })
}

pub fn profile_named(
    store: &mut Store,
    name: &str,
    language: Language,
) -> Result<Profile, Failure> {
    let profile = tidy(name).ok().and_then(|name| store.holder_of(&name));
    profile.ok_or_else(|| Failure::Because(say!(language, "cli-no-such-profile", name = name)))
}
