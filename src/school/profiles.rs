//! Making, renaming, deleting and erasing profiles.

use std::path::PathBuf;

use jiff::Timestamp;

use super::Register;
use crate::play::Settings;
use crate::store::{Deleted, NameError, Profile, Store};

pub fn create(store: &mut Store, name: &str, settings: &Settings) -> Result<Profile, NameError> {
    let profile = store.create_profile(name)?;
    store.save_settings(&profile, settings);
    Ok(profile)
}

pub fn rename(store: &mut Store, profile: &Profile, name: &str) -> Result<Profile, NameError> {
    store.rename_profile(profile, name)
}

/// It can be restored for some days, and is then erased.
pub fn delete(store: &mut Store, profile: &Profile) {
    store.delete_profile(profile);
}

/// Those that can be restored, the latest first, and the days that each has left.
pub fn deleted(store: &mut Store, now: Timestamp) -> (Register, Vec<i64>) {
    let all = store.deleted_profiles(now);
    let days = all.iter().map(|deleted| deleted.days_left(now)).collect();
    (Register::of(all.iter().map(Deleted::as_pupil)), days)
}

pub fn restore(store: &mut Store, profile: &Profile) -> Option<Profile> {
    store.restore(profile)
}

/// For good. Returns the files that may still hold them.
pub fn erase(store: &mut Store, profiles: &[Profile]) -> Vec<PathBuf> {
    store.erase(profiles)
}
