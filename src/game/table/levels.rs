//! The levels, as choices on a dial.

use crate::game::ui::Theme;
use crate::solver::{Level, Levels};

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

/// All, then each level, then each two and three in a row.
pub fn level_ranges() -> impl Iterator<Item = Levels> {
    let of_length = |length: usize| {
        let range =
            move |levels: &[Level]| Levels { easiest: levels[0], hardest: levels[length - 1] };
        Level::ALL.windows(length).map(range).collect::<Vec<_>>()
    };
    [5, 1, 2, 3].into_iter().flat_map(of_length)
}

pub fn levels_name(levels: Levels, theme: &Theme) -> String {
    match levels {
        Levels::ALL => theme.say("worksheets-all-levels"),
        some => some.to_string().replace('-', "–"),
    }
}
