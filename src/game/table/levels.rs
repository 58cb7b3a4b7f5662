//! The levels, as choices on a dial.

use crate::{game::ui::Theme, solver::Level};

pub fn level_choices() -> impl Iterator<Item = Option<Level>> {
    std::iter::once(None).chain(Level::ALL.map(Some))
}

/// With its number, which the command line and the worksheets go by.
pub fn level_name(level: Option<Level>, theme: &Theme) -> String {
    match level.map(Level::number) {
        Some(number) => format!("{number} · {}", theme.say(&format!("level-{number}"))),
        None => theme.say("level-any"),
    }
}
