//! The languages, one for each folder of `assets/locales`, and the Fluent messages of each.

use std::sync::{LazyLock, OnceLock};

use clap::builder::PossibleValue;
use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use indexmap::IndexMap;
use serde::{Deserialize, Deserializer, Serialize};

use crate::rules::LocaleFile;

/// Known by its tag, which is the name of its folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Language(&'static str);

/// What a folder's `language.txt` says, and its messages once one is needed.
#[derive(Default)]
struct Folder {
    name: Option<&'static str>,
    locales: Vec<&'static str>,
    font: Option<&'static str>,
    region: Option<&'static str>,
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

static FOLDERS: LazyLock<IndexMap<Language, Folder>> = LazyLock::new(|| {
    let mut folders: IndexMap<_, Folder> = IndexMap::new();
    for file in LocaleFile::all() {
        let folder = folders.entry(Language(file.tag)).or_default();
        if file.name != "language.txt" {
            continue;
        }
        for line in file.lines().into_iter().filter(|line| !line.value.is_empty()) {
            match line.name {
                "name" => folder.name = Some(line.value),
                "locales" => folder.locales.extend(line.words()),
                "font" => folder.font = Some(line.value),
                "region" => folder.region = Some(line.value),
                _ => {}
            }
        }
    }
    folders
});

#[allow(non_upper_case_globals, reason = "they stand where an enum's variants would")]
impl Language {
    pub const English: Self = Self("en");
    #[cfg(test)]
    pub const SimplifiedChinese: Self = Self("zh-CN");
    #[cfg(test)]
    pub const TraditionalChinese: Self = Self("zh-TW");

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        FOLDERS.keys().copied()
    }

    pub fn of_system() -> Self {
        Self::first_of(sys_locale::get_locales())
    }

    /// The first of a person's languages that the game speaks, or else English.
    pub fn first_of(locales: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        locales.into_iter().find_map(|locale| Self::nearest(locale.as_ref())).unwrap_or_default()
    }

    pub fn of_locale(locale: &str) -> Self {
        Self::first_of([locale])
    }

    /// The longest claim wins, so a script counts for more than a country: `zh-Hans-HK` is `zh-CN`.
    fn nearest(locale: &str) -> Option<Self> {
        let locale = locale.to_ascii_lowercase();
        let parts: Vec<_> = locale.split(['-', '_', '.', '@']).collect();
        let fits = |claim: &&str| {
            let claim = claim.to_ascii_lowercase();
            let mut wanted = claim.split(['-', '_']);
            wanted.next() == Some(parts[0]) && wanted.all(|part| parts.contains(&part))
        };
        let ranked = FOLDERS.iter().filter_map(|(&language, folder)| {
            let claims = folder.locales.iter().copied().chain([language.tag()]);
            let rank = claims.filter(fits).map(|claim| (claim.len(), claim == language.tag()));
            Some((language, rank.max()?))
        });
        ranked.max_by_key(|&(_, rank)| rank).map(|(language, _)| language)
    }

    pub fn tag(self) -> &'static str {
        self.0
    }

    /// What it calls itself.
    pub fn name(self) -> &'static str {
        FOLDERS[&self].name.unwrap_or(self.tag())
    }

    /// The country whose old encodings its speakers' files are likeliest to be in.
    pub fn region(self) -> Option<&'static str> {
        FOLDERS[&self].region
    }

    pub(super) fn font_family(self) -> Option<&'static str> {
        FOLDERS[&self].font
    }

    pub(super) fn message_files(self) -> impl Iterator<Item = &'static LocaleFile> {
        LocaleFile::all().filter(move |file| file.tag == self.tag() && file.has_messages())
    }

    /// The message `id`, filled in, and in English if this language lacks it.
    /// [`say!`](super::say) is the short way to call this.
    pub fn message(self, id: &str, arguments: &FluentArgs) -> String {
        let bundle = FOLDERS[&self].bundle.get_or_init(|| bundle(self.tag(), self.message_files()));
        let mut errors = Vec::new();
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let text =
            pattern.map(|pattern| bundle.format_pattern(pattern, Some(arguments), &mut errors));
        if text.is_none() && self != Self::English {
            return Self::English.message(id, arguments);
        }
        #[cfg(test)]
        assert!(text.is_some() && errors.is_empty(), "message {id} in {self:?}: {errors:?}");
        text.map_or_else(|| id.to_owned(), Into::into)
    }
}

pub(super) fn bundle<'a>(
    tag: &str,
    files: impl Iterator<Item = &'a LocaleFile>,
) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
    // Messages go to terminals and files too. Direction is marked only when a text is drawn.
    bundle.set_use_isolating(false);
    bundle.add_builtins().ok();
    for file in files {
        let resource = FluentResource::try_new(file.text.into());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
    }
    bundle
}

impl Default for Language {
    fn default() -> Self {
        Self::English
    }
}

/// A stored tag may be of a language that was on trial, or that only a later version has.
impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(|tag| Self::of_locale(&tag))
    }
}

impl clap::ValueEnum for Language {
    fn value_variants<'a>() -> &'a [Self] {
        static ALL: LazyLock<Vec<Language>> = LazyLock::new(|| Language::all().collect());
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.tag()))
    }
}
