//! Reading a hand, however it is written.

use std::str::FromStr;

use super::{Hand, HandError, typed};

/// Reads `3 3 8 8`, `[3, 3, 8, 8]`, `A;j;Q;k`, `３、３、８、８`, `3.0 3.0 8.0 8.0` or `3388`.
impl FromStr for Hand {
    type Err = HandError;

    fn from_str(text: &str) -> Result<Self, HandError> {
        let text: String =
            text.chars().filter(|&sign| !typed::is_invisible(sign)).map(typed::narrow).collect();
        if let Some(run) = unclear_comma(&text) {
            return Err(HandError::UnclearComma(typed::quoted(run)));
        }
        let words: Vec<&str> =
            runs(&text).flat_map(|run| run.split(',')).filter(|word| !word.is_empty()).collect();
        if let [word] = words[..]
            && let Some(cards) = four_run_together(word)
        {
            return Self::new(&cards);
        }
        Self::new(&words.into_iter().map(typed::card).collect::<Result<Vec<_>, _>>()?)
    }
}

/// What stands between separators other than the comma, which may also be part of a number.
fn runs(text: &str) -> impl Iterator<Item = &str> {
    let separates = |sign: char| sign.is_whitespace() || ";、､|[](){}【】\"'“”‘’".contains(sign);
    text.split(separates).filter(|run| !run.is_empty())
}

/// A run such as the first in `1,000 2 3` or in `3,0;8,0`, which could be one card or several.
fn unclear_comma(text: &str) -> Option<&str> {
    if !text.contains(',') {
        return None;
    }
    let runs: Vec<&str> =
        runs(text).map(|run| run.trim_matches(',')).filter(|run| !run.is_empty()).collect();
    let has_decimal_comma = |run: &&str| {
        run.split_once(',').is_some_and(|(_, decimals)| decimals.bytes().all(|byte| byte == b'0'))
    };
    if runs.len() > 1 && runs.iter().all(has_decimal_comma) {
        return Some(runs[0]);
    }
    runs.iter().copied().find(|run| {
        let is_thousands = |group: &str| group.len() == 3 && typed::is_digits(group);
        let mut groups = run.split(',').skip(1);
        let is_grouped =
            run.find(',').is_some_and(|place| place <= 3) && groups.clone().all(is_thousands);
        is_grouped && runs.len() > 1
            || groups.any(|group| is_thousands(group) && group.starts_with('0'))
    })
}

fn four_run_together(word: &str) -> Option<Vec<u32>> {
    let signs = Some(typed::without_zero_decimals(word)).filter(|signs| signs.len() == 4)?;
    signs.chars().map(|sign| sign.to_digit(10).or_else(|| typed::face(sign))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hands_are_read_as_people_write_them() {
        let cases: [(&str, &[u32]); 14] = [
            (" 3\t3  8 8\r\n", &[3, 3, 8, 8]),
            ("[3, 3, 8, 8]", &[3, 3, 8, 8]),
            ("3,3 8,8", &[3, 3, 8, 8]),
            ("\"3\";\"3\";\"8\";\"8\";", &[3, 3, 8, 8]),
            ("\u{FEFF}3.0 3.00 8.0 08", &[3, 3, 8, 8]),
            ("a J q K", &[1, 11, 12, 13]),
            ("（ｋ，１０、７　Ａ）", &[13, 10, 7, 1]),
            ("4878", &[4, 8, 7, 8]),
            ("４８７８", &[4, 8, 7, 8]),
            ("A2QK", &[1, 2, 12, 13]),
            ("4878 2", &[4878, 2]),
            ("0 1000000", &[0, 1_000_000]),
            ("100,200,300", &[100, 200, 300]),
            ("3,0,8,0", &[3, 0, 8, 0]),
        ];
        for (text, cards) in cases {
            assert_eq!(text.parse(), Hand::new(cards), "{text}");
        }
    }

    #[test]
    fn what_is_no_hand_is_named() {
        let cases = [
            ("", HandError::CardCount(0)),
            ("12345", HandError::CardCount(1)),
            ("1 2 3 4 5 6 7", HandError::CardCount(7)),
            ("1 2 3.5 4", HandError::NotACard("3.5".into())),
            ("1 -2 3 4", HandError::NotACard("-2".into())),
            ("1 2 3 \u{1B}x", HandError::NotACard("\\u{1b}x".into())),
            ("1 1000001", HandError::TooLarge("1000001".into())),
            (
                "1 99999999999999999999999999",
                HandError::TooLarge("999999999999999999999999…".into()),
            ),
            ("1,500 2 3", HandError::UnclearComma("1,500".into())),
            ("1,000,2,3", HandError::UnclearComma("1,000,2,3".into())),
            ("3,0;8,0", HandError::UnclearComma("3,0".into())),
        ];
        for (text, error) in cases {
            assert_eq!(text.parse::<Hand>(), Err(error), "{text}");
        }
    }
}
