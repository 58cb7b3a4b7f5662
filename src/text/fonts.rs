//! The bundled fonts, cut down by `scripts/subset-fonts`.

use super::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    Bold,
}

/// The font of one language, in one weight. Each holds Latin letters, digits and the operators.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Font {
    pub language: Language,
    pub weight: Weight,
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

impl Font {
    /// Inter, unless `text` holds Chinese; then the Chinese font that suits a reader of `language`.
    pub fn for_text(text: &str, language: Language, weight: Weight) -> Self {
        const FIRST_CHINESE_SIGN: char = '\u{2E80}';
        let language = match language {
            _ if text.chars().all(|sign| sign < FIRST_CHINESE_SIGN) => Language::English,
            Language::English => Language::SimplifiedChinese,
            chinese => chinese,
        };
        Self { language, weight }
    }

    pub fn bytes(self) -> &'static [u8] {
        FILES[self.language as usize][self.weight as usize]
    }
}
