//! A result as it is being entered, by keys or on a pad.

use serde::Deserialize;

use super::Command;
use crate::rules::{Operator, Rules};

/// Enough for any result of the largest cards.
const MOST_SIGNS: usize = 80;

#[derive(Default)]
pub struct Entry(String);

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum EntryKey {
    /// A digit, a minus, a fraction's stroke or a decimal point.
    Sign(char),
    /// With nothing to erase, it takes the step back.
    Erase,
    Done,
}

impl Entry {
    pub fn text(&self) -> &str {
        &self.0
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Returns the command, if the key gives one.
    pub fn press(&mut self, key: EntryKey) -> Option<Command> {
        let text = &mut self.0;
        match key {
            EntryKey::Done => return (!text.is_empty()).then(|| Command::Say(text.clone())),
            EntryKey::Erase => return text.pop().is_none().then_some(Command::Undo),
            // It can be pressed before the digits or after them.
            EntryKey::Sign('-') if text.starts_with('-') => _ = text.remove(0),
            EntryKey::Sign('-') => text.insert(0, '-'),
            EntryKey::Sign(sign) if text.len() < MOST_SIGNS => text.push(sign),
            EntryKey::Sign(_) => {}
        }
        None
    }
}

impl EntryKey {
    /// As any keyboard or input method writes it.
    pub fn of(sign: char) -> Option<Self> {
        Some(Self::Sign(match sign {
            '0'..='9' | '-' | '/' | '.' => sign,
            '０'..='９' => char::from_digit(sign as u32 - '０' as u32, 10)?,
            '−' | '－' => '-',
            '÷' | '／' => '/',
            ',' => '.',
            _ => return None,
        }))
    }

    /// A pad has the minus and the stroke only where the rules could call for them.
    pub fn is_of_use(self, rules: &Rules) -> bool {
        let has = |operator| rules.operators().contains(operator);
        match self {
            Self::Sign('-') => rules.allows_negatives() && has(Operator::Subtract),
            Self::Sign('/') => rules.allows_fractions() && has(Operator::Divide),
            _ => true,
        }
    }
}
