//! The sizes of paper, and which one is the custom where this computer is.

use serde::{Deserialize, Serialize};

/// Where Letter is the custom, by Unicode's CLDR.
const LETTER_COUNTRIES: [&str; 14] =
    ["BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum PaperSize {
    A4,
    Letter,
}

impl Default for PaperSize {
    fn default() -> Self {
        Self::of_locale(&regional_locale().unwrap_or_default())
    }
}

impl PaperSize {
    fn of_locale(locale: &str) -> Self {
        let mut after_language = locale.split(['-', '_', '.', '@']).skip(1);
        let is_letter = after_language.any(|part| LETTER_COUNTRIES.contains(&part));
        if is_letter { Self::Letter } else { Self::A4 }
    }
}

/// Not the locale of the menus, which is American English on many computers far from America.
#[cfg(not(windows))]
fn regional_locale() -> Option<String> {
    let set = |name| std::env::var(name).ok().filter(|locale| !locale.is_empty());
    ["LC_ALL", "LC_PAPER", "LANG"].into_iter().find_map(set).or_else(sys_locale::get_locale)
}

#[cfg(windows)]
fn regional_locale() -> Option<String> {
    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn GetUserDefaultLocaleName(name: *mut u16, room: i32) -> i32;
    }
    let mut name = [0; 85];
    // SAFETY: it writes no more than `room` units, and gives their number with the closing zero.
    let length = unsafe { GetUserDefaultLocaleName(name.as_mut_ptr(), name.len() as i32) };
    String::from_utf16(name.get(..usize::try_from(length - 1).ok()?)?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_country_picks_the_paper() {
        for locale in ["en_US.UTF-8", "fr-CA", "zh-Hans-US", "es_MX", "fil-PH"] {
            assert_eq!(PaperSize::of_locale(locale), PaperSize::Letter, "{locale}");
        }
        for locale in ["", "C.UTF-8", "en", "en-GB", "ca-ES", "pa_IN", "zh-TW"] {
            assert_eq!(PaperSize::of_locale(locale), PaperSize::A4, "{locale}");
        }
    }
}
