//! A pupil's figures in words and as a bar, for the table and for their own page.

use bevy::prelude::*;

use crate::game::ui::prelude::*;
use crate::play::Trend;
use crate::school::ReportRow;
use crate::text::say;

const BAR_HEIGHT: f32 = 12.0;
const BAR_GAP: f32 = 2.0;
const SHORTEST_PART: f32 = 3.0;
/// Two of two must not look like fifty of fifty.
const HANDS_IN_A_FULL_BAR: u64 = 20;

/// The level's name, and an arrow if there is a trend.
pub fn level(pupil: &ReportRow, theme: &Theme) -> Option<String> {
    let name = theme.say(&format!("level-{}", pupil.level?.number()));
    let arrow = pupil.trend.map_or("", |trend| match trend {
        Trend::Falling => " ↓",
        Trend::Steady => " →",
        Trend::Rising => " ↑",
    });
    Some(name + arrow)
}

/// The same with no arrow, and with what it rests on.
pub fn level_in_words(pupil: &ReportRow, theme: &Theme) -> String {
    let level = match pupil.level {
        Some(level) => theme.say(&format!("level-{}", level.number())),
        None => theme.say("class-too-few"),
    };
    say!(theme.language, "class-rests-on", figure = level, hands = pupil.telling_hands)
}

pub fn trend(pupil: &ReportRow, theme: &Theme) -> String {
    theme.say(match pupil.trend {
        None => "class-too-few",
        Some(Trend::Falling) => "class-falling",
        Some(Trend::Steady) => "class-steady",
        Some(Trend::Rising) => "class-rising",
    })
}

pub fn hands(pupil: &ReportRow) -> String {
    pupil.hands().map(|count| count.to_string()).join(" · ")
}

pub fn hands_in_words(pupil: &ReportRow, theme: &Theme) -> String {
    let [alone, helped, missed] = pupil.hands();
    say!(theme.language, "class-hands-in-words", alone = alone, helped = helped, missed = missed)
}

pub fn marks(pupil: &ReportRow) -> Option<String> {
    let (right, marked) = pupil.marks;
    (marked > 0).then(|| format!("{right}/{marked}"))
}

/// Why a pupil has no weakness listed.
pub fn no_weakness(pupil: &ReportRow, theme: &Theme) -> String {
    theme.say(match pupil.level {
        _ if pupil.seldom_alone => "class-seldom-alone",
        Some(_) => "class-none-found",
        None => "class-too-few",
    })
}

/// Solid for alone, thin for with help, and hollow for missed, so that no colour is needed.
pub fn spawn_bar(parent: &mut Parent, theme: &Theme, counts: [u64; 3], width: f32) {
    let [gold, red, green, _] = theme.palette.confetti;
    let all: u64 = counts.iter().sum();
    let room = width - 2.0 * BAR_GAP - 3.0 * SHORTEST_PART;
    let looks =
        [(green, BAR_HEIGHT, true), (gold, BAR_HEIGHT / 2.0, true), (red, BAR_HEIGHT, false)];
    parent.spawn(row(BAR_GAP).wide(width).packed()).with_children(|bar| {
        for (count, (colour, height, is_solid)) in counts.into_iter().zip(looks) {
            if count == 0 {
                continue;
            }
            let length = SHORTEST_PART + room * count as f32 / all.max(HANDS_IN_A_FULL_BAR) as f32;
            let node = rounded(length.floor(), height, 3.0);
            if is_solid {
                bar.spawn((node, BackgroundColor(colour)));
            } else {
                bar.spawn((Node { border: px(2).all(), ..node }, BorderColor::all(colour)));
            }
        }
    });
}
