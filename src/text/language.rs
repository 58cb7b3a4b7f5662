//! The languages, and the Fluent messages of each.

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use serde::{Deserialize, Serialize};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum,
)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    #[value(name = "en")]
    English,
    #[serde(rename = "zh-CN")]
    #[value(name = "zh-CN")]
    SimplifiedChinese,
    #[serde(rename = "zh-TW")]
    #[value(name = "zh-TW")]
    TraditionalChinese,
}

macro_rules! message_files {
    ($tag:literal) => {
        message_files!($tag: "check", "class", "cli", "coach", "import", "journey", "menus", "progress", "register", "room", "store", "table", "worksheet")
    };
    ($tag:literal: $($file:literal),+) => {
        concat!($(include_str!(concat!("../../assets/locales/", $tag, "/", $file, ".ftl")), "\n"),+)
    };
}

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::SimplifiedChinese, Self::TraditionalChinese];

    pub fn of_system() -> Self {
        Self::first_of(sys_locale::get_locales())
    }

    /// The first of a person's languages that the game speaks.
    pub fn first_of(locales: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let is_spoken = |locale: &str| {
            let language = locale.split(['-', '_', '.']).next().unwrap_or_default();
            ["en", "zh", "C", "POSIX"].iter().any(|known| known.eq_ignore_ascii_case(language))
        };
        let first = locales.into_iter().find(|locale| is_spoken(locale.as_ref()));
        first.map_or(Self::English, |locale| Self::of_locale(locale.as_ref()))
    }

    pub fn of_locale(locale: &str) -> Self {
        let locale = locale.to_ascii_lowercase();
        let has = |wanted: &str| locale.split(['-', '_', '.']).any(|part| part == wanted);
        if !has("zh") {
            Self::English
        } else if !has("hans") && ["hant", "tw", "hk", "mo"].into_iter().any(has) {
            Self::TraditionalChinese
        } else {
            Self::SimplifiedChinese
        }
    }

    pub fn tag(self) -> &'static str {
        ["en", "zh-CN", "zh-TW"][self as usize]
    }

    pub(super) fn source(self) -> &'static str {
        [message_files!("en"), message_files!("zh-CN"), message_files!("zh-TW")][self as usize]
    }

    pub(super) fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 3] =
            [const { OnceLock::new() }; 3];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.tag().parse().into_iter().collect());
            // The marks that isolate right-to-left text would draw as boxes.
            bundle.set_use_isolating(false);
            bundle.add_builtins().ok();
            let resource = FluentResource::try_new(self.source().to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
            bundle
        })
    }

    /// The message `id`, filled in. [`say!`](super::say) is the short way to call this.
    pub fn message(self, id: &str, arguments: &FluentArgs) -> String {
        let bundle = self.bundle();
        let mut errors = Vec::new();
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let text =
            pattern.map(|pattern| bundle.format_pattern(pattern, Some(arguments), &mut errors));
        #[cfg(test)]
        assert!(text.is_some() && errors.is_empty(), "message {id} in {self:?}: {errors:?}");
        text.map_or_else(|| id.to_owned(), Into::into)
    }
}
