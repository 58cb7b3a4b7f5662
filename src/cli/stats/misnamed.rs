//! A mistyped profile or folder is made afresh and shows zeros, so it gets a note with the near name.

use std::path::Path;

use crate::store::{Profile, holds_progress};
use crate::text::{Language, say};

/// Two names are near when no more than this share of their letters must change.
const MOST_CHANGED: f64 = 0.5;

/// `None` when `profile` is one of those that were `known`.
pub fn profile(profile: &Profile, known: &[Profile], language: Language) -> Option<String> {
    let note = say!(language, "cli-new-profile", name = profile.name.as_str());
    let near = nearest(&profile.name, known.iter().map(|other| other.name.clone()));
    (!known.contains(profile)).then(|| with_suggestion(note, near, language))
}

/// `None` when progress is saved in `folder`.
pub fn folder(folder: &Path, language: Language) -> Option<String> {
    let note = say!(language, "cli-new-folder", folder = folder.display().to_string());
    let near = || {
        let (beside, name) = (folder.parent()?, folder.file_name()?.to_string_lossy());
        let others = Path::new(".").join(beside).read_dir().ok()?.flatten();
        let others = others.filter(|other| holds_progress(&other.path()));
        let near =
            nearest(&name, others.map(|other| other.file_name().to_string_lossy().into_owned()))?;
        Some(beside.join(near).display().to_string())
    };
    (!holds_progress(folder)).then(|| with_suggestion(note, near(), language))
}

fn with_suggestion(note: String, near: Option<String>, language: Language) -> String {
    match near {
        Some(near) => say!(language, "cli-did-you-mean", note = note, near = near),
        None => note,
    }
}

/// A name that begins with the whole of the other is near too, as Mei is to Mei Lin.
fn nearest(name: &str, others: impl Iterator<Item = String>) -> Option<String> {
    let name = name.to_lowercase();
    let changed = |other: &str| {
        let share = 1.0 - strsim::normalized_damerau_levenshtein(&name, other);
        if other.starts_with(&name) || name.starts_with(other) {
            share.min(MOST_CHANGED)
        } else {
            share
        }
    };
    let changes = others.map(|other| (changed(&other.to_lowercase()), other));
    let (share, other) = changes.min_by(|one, other| one.0.total_cmp(&other.0))?;
    (share <= MOST_CHANGED).then_some(other)
}
