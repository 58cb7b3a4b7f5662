//! A challenge as a short code: a sign for the version, the fields at five bits a sign, and two
//! signs that check all the rest. docs/contests.md has the fields.

use std::{fmt, str::FromStr};

use jiff::{SignedDuration, civil::Date, civil::date};
use unicode_normalization::UnicodeNormalization;

use super::{Challenge, Paper, Source};
use crate::play::{CARDS_ON_THE_TABLE, Preset, daily_preset};
use crate::rules::{Operator, Rules};
use crate::solver::{Level, Levels};
use crate::text::{Explain, Language, say};

/// Crockford's base 32. It has no I, L, O or U, and the first three are read as 1, 1 and 0.
const SIGNS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const VERSION: u32 = 1;
/// A prime, so that one wrong sign, or two neighbours swapped, always changes the remainder.
const MODULUS: u32 = 1021;
const SIGNS_IN_A_GROUP: usize = 4;
const SHORTEST: usize = 6;
/// By their numbers in a code. A later preset is written in full, or old codes would change.
const PRESETS: [Preset; 8] = [
    Preset::FirstSteps,
    Preset::Beginner,
    Preset::Sums,
    Preset::TimesTables,
    Preset::WholeNumbers,
    Preset::Classic,
    Preset::FullDeck,
    Preset::FiveCards,
];
const FIRST_DAY: Date = date(1900, 1, 1);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CodeError {
    TooShort,
    NotASign(char),
    Mistyped,
    Newer,
}

impl Explain for CodeError {
    fn explain(&self, language: Language) -> String {
        match self {
            Self::TooShort => say!(language, "code-too-short"),
            Self::NotASign(sign) => say!(language, "code-not-a-sign", sign = sign.to_string()),
            Self::Mistyped => say!(language, "code-mistyped"),
            Self::Newer => say!(language, "code-newer"),
        }
    }
}

fn number_of(preset: Preset) -> Option<u32> {
    PRESETS.iter().position(|&other| other == preset).map(|number| number as u32)
}

#[derive(Default)]
struct Writer(Vec<bool>);

impl Writer {
    fn put(&mut self, value: u64, bits: u32) {
        self.0.extend((0..bits).rev().map(|place| value >> place & 1 == 1));
    }

    fn put_optional(&mut self, value: Option<u32>, bits: u32) {
        self.put(value.is_some().into(), 1);
        if let Some(value) = value {
            self.put(value.into(), bits);
        }
    }

    /// Its length first, so that a small number is short.
    fn put_any(&mut self, value: u64) {
        let bits = u64::BITS - value.leading_zeros();
        self.put(bits.into(), 5);
        self.put(value, bits);
    }

    fn put_rules(&mut self, rules: &Rules) {
        let preset = Preset::of(rules).and_then(number_of);
        self.put_optional(preset, 3);
        if preset.is_none() {
            self.put((rules.target() < 0).into(), 1);
            self.put_any(rules.target().unsigned_abs());
            for operator in Operator::ALL {
                self.put(rules.operators().contains(operator).into(), 1);
            }
            self.put(rules.allows_fractions().into(), 1);
            self.put(rules.allows_negatives().into(), 1);
            self.put_any((*rules.range().start()).into());
            self.put_any((*rules.range().end()).into());
            self.put(rules.cards() as u64, 3);
        }
        self.put_optional(rules.has_impossible().then_some(rules.percent_impossible().into()), 7);
    }

    fn put_challenge(&mut self, challenge: &Challenge) {
        match challenge.source {
            Source::Paper(paper) => {
                self.put(0, 2);
                self.put_rules(&paper.rules);
                self.put(paper.hands as u64, 7);
                self.put(paper.levels.easiest.number().into(), 3);
                self.put(paper.levels.hardest.number().into(), 3);
                self.put(paper.seed, 20);
                self.put_optional(paper.minutes, 8);
            }
            Source::Daily(date, preset) => {
                self.put(1, 2);
                self.put((date.duration_since(FIRST_DAY).as_hours() / 24).max(0) as u64, 17);
                self.put(number_of(preset).unwrap_or(0).into(), 3);
            }
            Source::Weekly(week) => {
                self.put(2, 2);
                self.put(week.into(), 14);
            }
        }
        self.put_optional(challenge.seconds_to_beat, 13);
    }
}

/// Each method gives `None` where the bits run out, or hold what no code does.
struct Reader(std::vec::IntoIter<bool>);

impl Reader {
    fn take(&mut self, bits: u32) -> Option<u32> {
        (0..bits).try_fold(0, |value, _| Some(value << 1 | u32::from(self.0.next()?)))
    }

    fn take_optional(&mut self, bits: u32) -> Option<Option<u32>> {
        Some(if self.0.next()? { Some(self.take(bits)?) } else { None })
    }

    fn take_any(&mut self) -> Option<u32> {
        let bits = self.take(5)?;
        self.take(bits)
    }

    fn take_level(&mut self) -> Option<Level> {
        Level::try_from(self.take(3)? as u8).ok()
    }

    fn take_unusual_rules(&mut self) -> Option<Rules> {
        let sign = if self.0.next()? { -1 } else { 1 };
        let rules = Rules::default().with_target(sign * i64::from(self.take_any()?)).ok()?;
        let mut signs = String::new();
        for operator in Operator::ALL {
            signs.extend(self.0.next()?.then_some(operator.ascii()));
        }
        let rules = rules.with_operators(signs.parse().ok()?);
        let rules = rules.with_fractions(self.0.next()?).with_negatives(self.0.next()?);
        let rules = rules.with_range(self.take_any()?..=self.take_any()?).ok()?;
        rules.with_cards(self.take(3)? as usize).ok()
    }

    fn take_paper(&mut self) -> Option<Paper> {
        let rules = match self.take_optional(3)? {
            Some(preset) => PRESETS[preset as usize].rules(),
            None => self.take_unusual_rules()?,
        };
        let paper = Paper {
            rules: rules.with_impossible(self.take_optional(7)?.unwrap_or(0) as u8),
            hands: self.take(7)? as usize,
            levels: Levels { easiest: self.take_level()?, hardest: self.take_level()? },
            seed: self.take(20)?.into(),
            minutes: self.take_optional(8)?,
        };
        let is_playable = CARDS_ON_THE_TABLE.contains(&rules.cards())
            && (1..=Paper::MOST_HANDS).contains(&paper.hands)
            && paper.minutes != Some(0);
        is_playable.then_some(paper)
    }

    fn take_challenge(&mut self) -> Option<Challenge> {
        let source = match self.take(2)? {
            0 => Source::Paper(self.take_paper()?),
            1 => {
                let since = SignedDuration::from_hours(i64::from(self.take(17)?) * 24);
                let preset = daily_preset(&PRESETS[self.take(3)? as usize].rules());
                Source::Daily(FIRST_DAY.checked_add(since).ok()?, preset)
            }
            2 => Source::Weekly(self.take(14)?),
            _ => return None,
        };
        Some(Challenge { source, seconds_to_beat: self.take_optional(13)? })
    }
}

/// Of the signs, read as one number. That of a whole code is 1.
fn remainder(signs: &[u32]) -> u32 {
    signs.iter().fold(0, |remainder, sign| (remainder * 32 + sign) % MODULUS)
}

/// With the two signs that check them.
pub(super) fn written(mut signs: Vec<u32>) -> String {
    let check = (MODULUS + 1 - remainder(&[&signs[..], &[0, 0]].concat())) % MODULUS;
    signs.extend([check / 32, check % 32]);
    let letters =
        |group: &[u32]| group.iter().filter_map(|&sign| SIGNS.chars().nth(sign as usize)).collect();
    let groups: Vec<String> = signs.chunks(SIGNS_IN_A_GROUP).map(letters).collect();
    groups.join("-")
}

fn signs_of(challenge: &Challenge) -> Vec<u32> {
    let mut writer = Writer::default();
    writer.put(VERSION.into(), 5);
    writer.put_challenge(challenge);
    writer.0.resize(writer.0.len().next_multiple_of(5), false);
    writer
        .0
        .chunks(5)
        .map(|bits| bits.iter().fold(0, |sign, &bit| sign << 1 | u32::from(bit)))
        .collect()
}

impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&written(signs_of(self)))
    }
}

fn read_signs(text: &str) -> Result<Vec<u32>, CodeError> {
    let is_a_gap =
        |sign: char| sign.is_whitespace() || Operator::from_sign(sign) == Some(Operator::Subtract);
    let value = |typed: char| {
        let sign = match typed.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            sign => sign,
        };
        SIGNS.find(sign).map(|value| value as u32).ok_or(CodeError::NotASign(typed))
    };
    text.nfkc().filter(|&sign| !is_a_gap(sign)).map(value).collect()
}

fn read_code(text: &str) -> Result<Challenge, CodeError> {
    let signs = read_signs(text)?;
    if signs.len() < SHORTEST {
        return Err(CodeError::TooShort);
    }
    if remainder(&signs) != 1 {
        return Err(CodeError::Mistyped);
    }
    if signs[0] > VERSION {
        return Err(CodeError::Newer);
    }
    let fields = &signs[..signs.len() - 2];
    let mut bits = Writer::default();
    for &sign in &fields[1..] {
        bits.put(sign.into(), 5);
    }
    let challenge = Reader(bits.0.into_iter()).take_challenge();
    // A challenge has just one code, which catches most signs that were left out or added.
    challenge.filter(|challenge| signs_of(challenge) == fields).ok_or(CodeError::Mistyped)
}

/// Reads a code, in any case and with any gaps, or a whole message that has one in it.
impl FromStr for Challenge {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let words = text.split(|sign: char| !sign.is_ascii_alphanumeric() && sign != '-');
        read_code(text)
            .or_else(|error| words.rev().find_map(|word| read_code(word).ok()).ok_or(error))
    }
}
