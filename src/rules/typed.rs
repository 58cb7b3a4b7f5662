//! Characters and cards as people type them, for the readers of hands and of formulas.

use super::{Hand, HandError};

/// The ASCII twin of a full-width character, or any other unchanged.
pub fn narrow(sign: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match sign {
        '！'..='～' => char::from_u32(sign as u32 - FULL_WIDTH_OFFSET).unwrap_or(sign),
        _ => sign,
    }
}

/// Marks that come along with pasted text and show as nothing.
pub fn is_invisible(sign: char) -> bool {
    matches!(sign, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{FE0E}' | '\u{FE0F}' | '\u{FEFF}')
}

/// The value of A, J, Q or K, in either case.
pub fn face(sign: char) -> Option<u32> {
    match sign.to_ascii_uppercase() {
        'A' => Some(1),
        'J' => Some(11),
        'Q' => Some(12),
        'K' => Some(13),
        _ => None,
    }
}

pub fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// `3` for the `3.0` that a spreadsheet writes.
pub fn without_zero_decimals(word: &str) -> &str {
    match word.split_once('.') {
        Some((whole, decimals))
            if is_digits(whole) && decimals.bytes().all(|byte| byte == b'0') =>
        {
            whole
        }
        _ => word,
    }
}

/// Reads one narrowed word as a card.
pub fn card(word: &str) -> Result<u32, HandError> {
    let digits = without_zero_decimals(word);
    if is_digits(digits) {
        let card = digits.parse().ok().filter(|&card| card <= Hand::HIGHEST_CARD);
        return card.ok_or_else(|| HandError::TooLarge(quoted(word)));
    }
    word.parse().ok().and_then(face).ok_or_else(|| HandError::NotACard(quoted(word)))
}

/// Text fit to show in a message: short, and with no control characters.
pub fn quoted(text: &str) -> String {
    const MOST_SHOWN: usize = 24;
    let mut shown = String::new();
    for (count, sign) in text.chars().enumerate() {
        match sign {
            _ if count == MOST_SHOWN => return shown + "…",
            _ if sign.is_control() => shown.extend(sign.escape_default()),
            _ => shown.push(sign),
        }
    }
    shown
}
