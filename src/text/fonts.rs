//! The bundled fonts, cut down by `scripts/subset-fonts`.

use std::sync::{Arc, LazyLock, OnceLock};

use fontique::{Blob, Collection, FontInfoOverride, Script};
use skrifa::{FontRef, MetadataProvider, charmap::Charmap};

use super::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    Bold,
}

/// One file of `assets/fonts`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Font(usize);

/// By their names, such as `Inter-Bold`.
static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/fonts.rs"));

const LATIN: &str = "Inter";
/// Chinese, Japanese and Korean, for what people type. It is large, so it has one weight.
const NAMES: &str = "NotoSansNames";
/// By ISO 15924 script, the family that draws a letter which a text's own font lacks.
const FALLBACKS: [(&[u8; 4], &str); 9] = [
    (b"Latn", LATIN),
    (b"Grek", LATIN),
    (b"Cyrl", LATIN),
    (b"Arab", "NotoSansArabic"),
    (b"Hebr", "NotoSansHebrew"),
    (b"Deva", "NotoSansDevanagari"),
    (b"Taml", "NotoSansTamil"),
    (b"Thai", "NotoSansThai"),
    (b"Hani", NAMES),
];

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
        let names = Self::in_family(NAMES, weight);
        let is_chinese = |sign| sign >= FIRST_CHINESE_SIGN && (own.has(sign) || names.has(sign));
        let mut others =
            text.chars().filter(|&sign| is_chinese(sign) || is_own_letter(sign)).peekable();
        if others.peek().is_none() {
            return latin;
        }
        // In English, Chinese is mostly a name, and all the names in a list should look alike.
        if others.all(|sign| own.has(sign)) { own } else { names }
    }

    pub fn bytes(self) -> &'static [u8] {
        FILES[self.0].1
    }

    fn family(self) -> &'static str {
        FILES[self.0].0.split('-').next().unwrap_or_default()
    }

    /// Its family's name after [`lend_fonts`], which no font of the system has.
    pub fn lent_name(self) -> String {
        format!("twentyfour {}", self.family())
    }

    /// Whether [`Self::for_text`] can choose it. Those fonts hold Latin letters, digits and the operators.
    pub fn can_lead(self) -> bool {
        let family = self.family();
        [LATIN, NAMES].contains(&family) || FALLBACKS.iter().all(|&(_, other)| other != family)
    }

    pub fn has(self, sign: char) -> bool {
        // Each is read when it is first asked about, so that the others stay out of memory.
        static MAPS: LazyLock<Vec<OnceLock<Option<Charmap<'static>>>>> =
            LazyLock::new(|| Font::all().map(|_| OnceLock::new()).collect());
        let map = MAPS[self.0].get_or_init(|| Some(FontRef::new(self.bytes()).ok()?.charmap()));
        map.as_ref().is_some_and(|map| map.map(sign).is_some())
    }
}

fn find(family: &str, weight: &str) -> Option<Font> {
    FILES.iter().position(|(name, _)| name.strip_suffix(weight) == Some(family)).map(Font)
}

pub(super) fn has_family(family: &str) -> bool {
    find(family, "-Regular").is_some_and(Font::can_lead)
}

/// Gives a layout engine the bundled fonts, to try before the system's.
pub fn lend_fonts(collection: &mut Collection) {
    for font in Font::all() {
        let named = FontInfoOverride { family_name: Some(&font.lent_name()), ..Default::default() };
        collection.register_fonts(Blob::new(Arc::new(font.bytes())), Some(named));
    }
    let fallbacks = FALLBACKS.map(|(script, family)| {
        let script = Script::from_bytes(*script);
        let own = collection.family_id(&Font::in_family(family, Weight::Regular).lent_name());
        (script, Vec::from_iter(own.into_iter().chain(collection.fallback_families(script))))
    });
    for (script, families) in fallbacks {
        collection.set_fallbacks(script, families.into_iter());
    }
}
