//! The code on a sheet: its set's, and its number in the set.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::Sheet;

/// No vowels, which could spell words, and nothing that looks like another sign.
const SIGNS: &[u8] = b"CDFHJKMNPRTVWX34679";
const USUAL_LENGTH: usize = 4;
const TRIES_AT_EACH_LENGTH: usize = 100;

/// Codes to try, without end. They depend on every card and name, so a set printed again meets its own.
pub fn set_codes(sheets: &[Sheet]) -> impl Iterator<Item = String> + use<> {
    let puzzles = sheets.iter().flat_map(|sheet| &sheet.puzzles);
    let cards = puzzles.flat_map(|puzzle| puzzle.hand.cards()).copied();
    let names = sheets.iter().flat_map(|sheet| sheet.pupil.name.chars()).map(u32::from);
    let mix = |digest: u64, part: u32| digest.wrapping_mul(1_000_003).wrapping_add(part.into());
    let mut random = Xoshiro256PlusPlus::seed_from_u64(cards.chain(names).fold(0, mix));
    (0..).map(move |tries: usize| {
        let length = USUAL_LENGTH + tries / TRIES_AT_EACH_LENGTH;
        (0..length)
            .filter_map(|_| SIGNS.choose(&mut random))
            .map(|&sign| char::from(sign))
            .collect()
    })
}

pub fn number_sheets(sheets: &mut [Sheet], set: &str) {
    for (number, sheet) in (1..).zip(sheets) {
        sheet.code = format!("{set}-{number:02}");
    }
}
