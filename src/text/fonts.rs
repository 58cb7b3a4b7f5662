//! The bundled fonts, cut down by `scripts/subset-fonts`.

use std::sync::LazyLock;

use skrifa::{FontRef, MetadataProvider, charmap::Charmap};

use super::Language;

/// It stands for a sign that no bundled font has.
const MISSING_SIGN: char = '□';

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    Bold,
}

/// One file of `assets/fonts`. Each holds Latin letters, digits and the operators.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Font(usize);

/// By their names, such as `Inter-Bold`.
static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/fonts.rs"));

const LATIN: &str = "Inter";
/// The common characters of both Chinese scripts, for what people type. It is large, so it has one weight.
const NAMES: &str = "NotoSansNames";

impl Font {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..FILES.len()).map(Self)
    }

    /// The one with the signs of that language's messages.
    pub fn of(language: Language, weight: Weight) -> Self {
        Self::in_family(language.font_family().unwrap_or(LATIN), weight)
    }

    pub fn latin(weight: Weight) -> Self {
        Self::in_family(LATIN, weight)
    }

    fn in_family(family: &str, weight: Weight) -> Self {
        let bold = if weight == Weight::Bold { find(family, "-Bold") } else { None };
        bold.or_else(|| find(family, "-Regular")).expect("a language's font has been checked")
    }

    /// Inter, unless `text` holds another script; then the font that suits a reader of `language`, if it will do.
    pub fn for_text(text: &str, language: Language, weight: Weight) -> Self {
        const FIRST_CHINESE_SIGN: char = '\u{2E80}';
        let latin = Self::latin(weight);
        if text.is_ascii() {
            return latin;
        }
        let own = Self::of(language, weight);
        let is_own_letter = |sign: char| sign.is_alphabetic() && !latin.has(sign) && own.has(sign);
        let mut others = text
            .chars()
            .filter(|&sign| sign >= FIRST_CHINESE_SIGN || is_own_letter(sign))
            .peekable();
        if others.peek().is_none() {
            return latin;
        }
        // In English, Chinese is mostly a name, and all the names in a list should look alike.
        if others.all(|sign| own.has(sign)) { own } else { Self::in_family(NAMES, weight) }
    }

    pub fn bytes(self) -> &'static [u8] {
        FILES[self.0].1
    }

    pub(super) fn has(self, sign: char) -> bool {
        static MAPS: LazyLock<Vec<Option<Charmap<'static>>>> = LazyLock::new(|| {
            Font::all().map(|font| Some(FontRef::new(font.bytes()).ok()?.charmap())).collect()
        });
        MAPS[self.0].as_ref().is_some_and(|map| map.map(sign).is_some())
    }
}

fn find(family: &str, weight: &str) -> Option<Font> {
    FILES.iter().position(|(name, _)| name.strip_suffix(weight) == Some(family)).map(Font)
}

pub(super) fn has_family(family: &str) -> bool {
    find(family, "-Regular").is_some()
}

/// `text` with a box for each sign that cannot be drawn, so that a name is never invisible.
pub fn drawable(text: &str) -> String {
    let is_drawn = |sign: char| {
        Font::for_text(sign.encode_utf8(&mut [0; 4]), Language::English, Weight::Regular).has(sign)
    };
    text.chars()
        .map(|sign| if sign.is_ascii() || is_drawn(sign) { sign } else { MISSING_SIGN })
        .collect()
}

/// Says which of these names are shown with boxes, if any is.
pub fn note_on_boxes<'a>(
    names: impl IntoIterator<Item = &'a str>,
    language: Language,
) -> Option<String> {
    let boxed: Vec<_> =
        names.into_iter().filter(|&name| drawable(name) != name).map(drawable).collect();
    Some(super::say!(language, "class-boxed-names", count = boxed.len(), first = boxed.first()?))
}
