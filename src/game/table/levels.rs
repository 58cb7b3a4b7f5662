//! The levels and the options of a contest, as choices on a dial.

use crate::game::ui::{DialTurn, Theme};
use crate::play::CallTimes;
use crate::rules::Rules;
use crate::solver::{Level, Levels};
use crate::text::say;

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

pub fn turn_impossible(turn: DialTurn, rules: Rules) -> Rules {
    let mut percent = rules.percent_impossible();
    turn.along([0, 10, 25, 50], &mut percent);
    rules.with_impossible(percent)
}

pub fn impossible_name(rules: &Rules, theme: &Theme) -> String {
    match rules.percent_impossible() {
        0 => theme.on_or_off(false),
        percent => say!(theme.language, "rules-impossible-share", percent = percent),
    }
}

pub fn turn_last_step(turn: DialTurn, times: &mut Option<CallTimes>) {
    turn.along([None].into_iter().chain(CallTimes::choices().map(Some)), times);
}

pub fn last_step_name(times: Option<CallTimes>, theme: &Theme) -> String {
    times.map_or_else(|| theme.on_or_off(false), |times| times.title(theme.language))
}
