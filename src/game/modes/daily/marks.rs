//! How a day's hands went, as squares. Only a hand solved with no hint is filled in.

use bevy::prelude::*;

use crate::game::frame::Phase;
use crate::game::ui::{Parent, Spoken, Theme, rounded, row, set_text, text};
use crate::play::{DailyMark, DailyResult};
use crate::text::{Language, say};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint.in_set(Phase::Show));
}

#[derive(Component, PartialEq)]
pub struct Square {
    pub slot: usize,
    pub mark: DailyMark,
    pub is_current: bool,
}

/// Its number, or its date if it has none.
pub fn name_of_day(result: &DailyResult, language: Language) -> String {
    let numbered = |number: i64| say!(language, "daily-number", number = number.to_string());
    result.number().map_or_else(|| result.date.to_string(), numbered)
}

pub fn mark_name(mark: DailyMark) -> &'static str {
    ["mark-unplayed", "mark-solved", "mark-helped", "mark-skipped", "mark-revealed"][mark as usize]
}

pub fn square(theme: &Theme, slot: usize, mark: DailyMark, side: f32) -> impl Bundle + use<> {
    let node = Node { border: px(2).all(), ..rounded(side, side, side / 4.0) };
    let sign = text("", theme.heading().at_most(side * 0.55));
    (Square { slot, mark, is_current: false }, node, Spoken::default(), children![sign])
}

pub fn squares(parent: &mut Parent, theme: &Theme, result: &DailyResult, side: f32) {
    parent.spawn(row(side / 6.0)).with_children(|squares| {
        for (slot, mark) in result.marks().into_iter().enumerate() {
            squares.spawn(square(theme, slot, mark, side));
        }
    });
}

fn paint(
    mut squares: Query<
        (&Square, &Children, &mut Spoken, &mut BackgroundColor, &mut BorderColor),
        Changed<Square>,
    >,
    mut signs: Query<(&mut Text, &mut TextColor)>,
    theme: Res<Theme>,
) {
    let palette = theme.palette;
    for (square, children, mut spoken, mut ground, mut border) in &mut squares {
        let Square { slot, mark, is_current } = *square;
        let mark =
            if is_current && mark == DailyMark::Skipped { DailyMark::Unplayed } else { mark };
        let sign = match mark {
            DailyMark::Solved | DailyMark::Helped => "✓".into(),
            DailyMark::Unplayed => (slot + 1).to_string(),
            DailyMark::Skipped => "–".into(),
            DailyMark::Revealed => "×".into(),
        };
        let (fill, rim, ink) = match mark {
            DailyMark::Solved => (palette.accent, palette.accent, palette.on_accent),
            DailyMark::Helped => (palette.panel, palette.accent_ink, palette.accent_ink),
            _ => (palette.panel, palette.faint, palette.text),
        };
        spoken.0 = format!("{}: {}", slot + 1, theme.say(mark_name(mark)));
        ground.0 = fill;
        *border = BorderColor::all(if is_current { palette.text } else { rim });
        if let Ok((mut text, mut colour)) = signs.get_mut(children[0]) {
            set_text(&mut text, &sign);
            colour.0 = ink;
        }
    }
}
