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

/// Each holds Latin letters, digits and the operators.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Font {
    /// With the signs of that language's messages.
    Of(Language, Weight),
    /// The common characters of both Chinese scripts, for what people type. It is large, so it has one weight.
    Names,
}

macro_rules! weights {
    ($family:literal) => {
        [
            include_bytes!(concat!("../../assets/fonts/", $family, "-Regular.otf")),
            include_bytes!(concat!("../../assets/fonts/", $family, "-Bold.otf")),
        ]
    };
}

static FILES: [[&[u8]; 2]; 3] = [weights!("Inter"), weights!("NotoSansSC"), weights!("NotoSansTC")];
static NAMES: &[u8] = include_bytes!("../../assets/fonts/NotoSansNames-Regular.otf");

impl Font {
    pub fn all() -> impl Iterator<Item = Self> {
        let weights = |language| [Weight::Regular, Weight::Bold].map(|it| Self::Of(language, it));
        Language::ALL.into_iter().flat_map(weights).chain([Self::Names])
    }

    /// Inter, unless `text` holds Chinese; then the font that suits a reader of `language`, if it will do.
    pub fn for_text(text: &str, language: Language, weight: Weight) -> Self {
        const FIRST_CHINESE_SIGN: char = '\u{2E80}';
        let mut chinese = text.chars().filter(|&sign| sign >= FIRST_CHINESE_SIGN).peekable();
        if chinese.peek().is_none() {
            return Self::Of(Language::English, weight);
        }
        // In English, Chinese is mostly a name, and all the names in a list should look alike.
        let own = Self::Of(language, weight);
        if chinese.all(|sign| own.has(sign)) { own } else { Self::Names }
    }

    pub fn bytes(self) -> &'static [u8] {
        match self {
            Self::Of(language, weight) => FILES[language as usize][weight as usize],
            Self::Names => NAMES,
        }
    }

    fn has(self, sign: char) -> bool {
        static MAPS: LazyLock<Vec<(Font, Option<Charmap<'static>>)>> = LazyLock::new(|| {
            Font::all()
                .map(|font| (font, FontRef::new(font.bytes()).ok().map(|it| it.charmap())))
                .collect()
        });
        MAPS.iter().any(|(font, map)| {
            *font == self && map.as_ref().is_some_and(|it| it.map(sign).is_some())
        })
    }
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
