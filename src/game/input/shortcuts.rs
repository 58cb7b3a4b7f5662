//! The letter shortcuts, which a player can rebind.

use crate::game::{action::Action, screens::Screen};
use crate::play::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shortcut(usize);

/// The name under which each is stored, its usual letter, and what it does.
const SHORTCUTS: [(&str, char, Action); 14] = [
    ("next", 'n', Action::Next),
    ("reset", 'r', Action::Reset),
    ("answers", 'a', Action::Answers),
    ("hint", 'h', Action::Hint),
    ("steps", 's', Action::ShowSteps),
    ("undo", 'u', Action::Undo),
    ("redo", 'y', Action::Redo),
    ("mute", 'm', Action::Mute),
    ("own-hand", 'o', Action::Open(Screen::OwnHand)),
    ("timer", 't', Action::Timer),
    ("buzz-1", 'q', Action::Buzz(0)),
    ("buzz-2", 'p', Action::Buzz(1)),
    ("buzz-3", 'z', Action::Buzz(2)),
    ("buzz-4", 'l', Action::Buzz(3)),
];

impl Shortcut {
    /// It always means ×.
    pub const RESERVED_LETTER: char = 'x';

    pub fn all() -> impl Iterator<Item = Self> {
        (0..SHORTCUTS.len()).map(Self)
    }

    pub fn on_letter(letter: char, settings: &Settings) -> Option<Self> {
        Self::all().find(|shortcut| shortcut.letter(settings) == letter)
    }

    /// The key for `action` as it is printed on the keyboard; empty if it has none.
    pub fn cap_for(action: Action, settings: &Settings) -> String {
        let shortcut = Self::all().find(|shortcut| shortcut.action() == action);
        shortcut
            .map(|shortcut| shortcut.letter(settings).to_ascii_uppercase())
            .into_iter()
            .collect()
    }

    pub fn name(self) -> &'static str {
        SHORTCUTS[self.0].0
    }

    pub fn action(self) -> Action {
        SHORTCUTS[self.0].2
    }

    fn letter(self, settings: &Settings) -> char {
        settings.keys.get(self.name()).copied().unwrap_or(SHORTCUTS[self.0].1)
    }

    /// If the letter is in use, the two shortcuts swap, so that none is ever left without a key.
    pub fn bind(self, letter: char, settings: &mut Settings) {
        if let Some(holder) = Self::on_letter(letter, settings) {
            settings.keys.insert(holder.name().into(), self.letter(settings));
        }
        settings.keys.insert(self.name().into(), letter);
    }
}
