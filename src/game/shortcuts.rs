//! The letter shortcuts, which a player can rebind, and the keys that work on every screen.

use bevy::{input::keyboard::Key, prelude::*};

use super::frame::Screen;
use super::navigation::{Go, Quit};
use super::platform::{input::letter_of, window::FullScreen};
use super::player::{Player, ToggleMute};
use super::ui::{KeyPress, Modifiers, Stage};
use crate::play::{Command, Settings};

pub fn plugin(app: &mut App) {
    let Stage(stage) = *app.world().resource();
    app.world_mut().entity_mut(stage).observe(read_key);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Next,
    Reset,
    Answers,
    Hint,
    Steps,
    Undo,
    Redo,
    Mute,
    OwnHand,
    Timer,
    Buzz(usize),
    NoSolution,
}

/// The name under which each is stored, and its usual letter.
const SHORTCUTS: [(Shortcut, &str, char); 15] = [
    (Shortcut::Next, "next", 'n'),
    (Shortcut::Reset, "reset", 'r'),
    (Shortcut::Answers, "answers", 'a'),
    (Shortcut::Hint, "hint", 'h'),
    (Shortcut::Steps, "steps", 's'),
    (Shortcut::Undo, "undo", 'u'),
    (Shortcut::Redo, "redo", 'y'),
    (Shortcut::Mute, "mute", 'm'),
    (Shortcut::OwnHand, "own-hand", 'o'),
    (Shortcut::Timer, "timer", 't'),
    (Shortcut::Buzz(0), "buzz-1", 'q'),
    (Shortcut::Buzz(1), "buzz-2", 'p'),
    (Shortcut::Buzz(2), "buzz-3", 'z'),
    (Shortcut::Buzz(3), "buzz-4", 'l'),
    (Shortcut::NoSolution, "no-solution", 'i'),
];

impl Shortcut {
    /// It always means ×.
    pub const RESERVED_LETTER: char = 'x';

    pub fn all() -> impl Iterator<Item = Self> {
        SHORTCUTS.into_iter().map(|(shortcut, ..)| shortcut)
    }

    pub fn on_letter(letter: char, settings: &Settings) -> Option<Self> {
        Self::all().find(|shortcut| shortcut.letter(settings) == letter)
    }

    /// What it asks of the session, if that is all that it does.
    pub fn command(self) -> Option<Command> {
        Some(match self {
            Self::Next => Command::Next,
            Self::Reset => Command::Reset,
            Self::Answers => Command::NextAnswer,
            Self::Hint => Command::Hint,
            Self::Steps => Command::PlayAnswer,
            Self::Undo => Command::Undo,
            Self::Redo => Command::Redo,
            Self::Timer => Command::NextTimer,
            Self::NoSolution => Command::NoSolution,
            Self::Buzz(player) => Command::Buzz(player),
            Self::Mute | Self::OwnHand => return None,
        })
    }

    fn entry(self) -> (&'static str, char) {
        let entry = SHORTCUTS.into_iter().find(|&(shortcut, ..)| shortcut == self);
        entry.map(|(_, name, letter)| (name, letter)).unwrap_or_default()
    }

    pub fn name(self) -> &'static str {
        self.entry().0
    }

    pub fn letter(self, settings: &Settings) -> char {
        if let Some(&chosen) = settings.keys.get(self.name()) {
            return chosen;
        }
        // The player may have given its usual letter away before there was this shortcut.
        let is_chosen = |letter: &char| settings.keys.values().any(|chosen| chosen == letter);
        let is_spare = |letter: &char| {
            *letter != Self::RESERVED_LETTER && SHORTCUTS.iter().all(|entry| entry.2 != *letter)
        };
        let mut letters = std::iter::once(self.entry().1).chain(('a'..='z').rev().filter(is_spare));
        letters.find(|letter| !is_chosen(letter)).unwrap_or(self.entry().1)
    }

    /// Its key, as that is printed on the keyboard.
    pub fn cap(self, settings: &Settings) -> String {
        self.letter(settings).to_ascii_uppercase().into()
    }

    /// If the letter is in use, the two shortcuts swap, so that none is ever left without a key.
    pub fn bind(self, letter: char, settings: &mut Settings) {
        if let Some(holder) = Self::on_letter(letter, settings) {
            settings.keys.insert(holder.name().into(), self.letter(settings));
        }
        settings.keys.insert(self.name().into(), letter);
    }
}

fn read_key(
    key: On<KeyPress>,
    (modifiers, player, screen): (Modifiers, Res<Player>, Res<State<Screen>>),
    mut commands: Commands,
) {
    let letter = letter_of(&key.input);
    let help = if **screen == Screen::Help { Go::Back } else { Go::To(Screen::Help) };
    match &key.input.logical_key {
        _ if !key.input.state.is_pressed() || key.input.repeat => {}
        _ if modifiers.chord() && letter == Some('q') => commands.trigger(Quit),
        _ if !modifiers.plain() => {}
        Key::F11 => commands.trigger(FullScreen::Toggle),
        Key::F1 => commands.trigger(help),
        Key::Character(sign) if sign == "?" || sign == "？" => commands.trigger(help),
        Key::Escape => commands.trigger(Go::Back),
        _ if letter == Some(Shortcut::Mute.letter(player.settings())) => {
            commands.trigger(ToggleMute)
        }
        _ => {}
    }
}
