//! The value that is being entered, by keys or on the pad.

use bevy::prelude::*;

use crate::game::table::puzzle::{Happened, Play, Puzzle};
use crate::game::ui::{Announce, LatestRemark};
use crate::play::Command;

/// Enough for any result of the largest cards.
const MOST_SIGNS: usize = 80;

pub fn plugin(app: &mut App) {
    app.init_resource::<Entry>().add_observer(enter).add_observer(follow_table);
}

#[derive(Resource, Default, Deref)]
pub struct Entry(String);

#[derive(Event, Clone, Copy, PartialEq)]
pub enum EntryKey {
    /// A digit, a minus, a fraction's stroke or a decimal point.
    Sign(char),
    /// With nothing to erase, it takes the step back.
    Erase,
    Done,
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
}

fn enter(
    key: On<EntryKey>,
    (mut entry, mut remark): (ResMut<Entry>, ResMut<LatestRemark>),
    puzzle: Res<Puzzle>,
    mut commands: Commands,
) {
    if puzzle.attempt().asking().is_none() {
        return;
    }
    match *key {
        EntryKey::Done if entry.is_empty() => return,
        EntryKey::Done => return commands.trigger(Play(Command::Say(entry.0.clone()))),
        EntryKey::Erase if entry.is_empty() => return commands.trigger(Play(Command::Undo)),
        EntryKey::Erase => _ = entry.0.pop(),
        // It can be pressed before the digits or after them.
        EntryKey::Sign('-') if entry.starts_with('-') => _ = entry.0.remove(0),
        EntryKey::Sign('-') => entry.0.insert(0, '-'),
        EntryKey::Sign(_) if entry.len() >= MOST_SIGNS => return,
        EntryKey::Sign(sign) => entry.0.push(sign),
    }
    remark.clear();
    commands.trigger(Announce(entry.0.clone()));
}

fn follow_table(happened: On<Happened>, mut entry: ResMut<Entry>) {
    if happened.0.moves_cards() {
        entry.0.clear();
    }
}
