//! Dials: rows whose value is turned up and down. The value is the note of the row's `Caption`.

use std::ops::RangeInclusive;

use bevy::ui_widgets::{Activate, observe};
use bevy::{ecs::spawn::SpawnIter, input::keyboard::Key, prelude::*};

use super::button::{Caption, CaptionPart, Emphasis, control, pointer_control};
use super::layout::{Layout, rounded, row};
use super::page::PAGE_WIDTH;
use super::{focus::Focus, keyboard::KeyPress, speech::Spoken, theme::Theme, typography::text};
use crate::text::say;

const ARROW_WIDTH: f32 = 46.0;

/// A dial has been turned.
#[derive(EntityEvent, Clone, Copy)]
pub struct DialTurn {
    pub entity: Entity,
    notches: i64,
    /// From its end round to its start, as when the row itself is pressed.
    wraps: bool,
}

impl DialTurn {
    /// Moves `value` along sorted `choices`. From between two of them it goes to the next one.
    pub fn along<T: Copy + Ord>(self, choices: impl IntoIterator<Item = T>, value: &mut T) {
        let choices: Vec<T> = choices.into_iter().collect();
        let index = match choices.binary_search(value) {
            Err(above) if self.notches > 0 => above as i64 - 1 + self.notches,
            Ok(index) | Err(index) => index as i64 + self.notches,
        };
        let count = choices.len() as i64;
        let chosen = choices
            [if self.wraps { index.rem_euclid(count) } else { index.clamp(0, count - 1) } as usize];
        // A value past the end of the choices must not jump back as it is turned further out.
        if self.wraps || (chosen > *value) == (self.notches > 0) {
            *value = chosen;
        }
    }

    /// Moves `value` round `choices` that have no natural order.
    pub fn round<T: Copy + PartialEq>(self, choices: impl IntoIterator<Item = T>, value: &mut T) {
        let choices: Vec<T> = choices.into_iter().collect();
        let index = choices.iter().position(|choice| choice == value).unwrap_or(0) as i64;
        *value = choices[(index + self.notches).rem_euclid(choices.len() as i64) as usize];
    }

    /// Counts up or down within `usual`. A value that was set outside it moves freely.
    pub fn count(self, usual: RangeInclusive<i64>, value: i64) -> i64 {
        let (next, (least, most)) = (value + self.notches, usual.clone().into_inner());
        match usual.contains(&value) {
            false => next,
            true if self.wraps && next > most => least,
            true => next.clamp(least, most),
        }
    }
}

impl Theme {
    pub fn dial_width(&self) -> f32 {
        self.by_text_size(660.0, 900.0)
    }

    pub fn on_or_off(&self, on: bool) -> String {
        self.say(if on { "dial-on" } else { "dial-off" })
    }

    /// The row is one stop for the keyboard, which turns it with ← and →; the pointer has arrows.
    /// With `leap`, it has a second pair that move this many notches.
    pub fn dial(&self, label: &str, leap: Option<i64>) -> impl Bundle + use<> {
        self.dial_of(label, leap, self.dial_width(), self.by_text_size(230.0, 320.0))
    }

    /// For a whole page.
    pub fn wide_dial(&self, label: &str, leap: Option<i64>) -> impl Bundle + use<> {
        self.dial_of(label, leap, PAGE_WIDTH, 320.0)
    }

    /// For half a page.
    pub fn narrow_dial(&self, label: &str, width: f32) -> impl Bundle + use<> {
        self.dial_of(label, None, width, width * 0.4)
    }

    fn dial_of(
        &self,
        label: &str,
        leap: Option<i64>,
        whole: f32,
        value_width: f32,
    ) -> impl Bundle + use<> {
        let node = Node {
            width: px(whole),
            padding: UiRect::left(px(18)).with_right(px(2)),
            column_gap: px(0),
            ..self.button_node()
        };
        let arrows = |signs: [&str; 2], sign: i64| {
            let arrows = signs.into_iter().zip([Some(1), leap]);
            let mut arrows: Vec<_> = arrows
                .filter_map(|(arrow, by)| Some(self.arrow(label, arrow, sign * by?)))
                .collect();
            if sign < 0 {
                arrows.reverse();
            }
            SpawnIter(arrows.into_iter())
        };
        let (down, up) = (arrows(["‹", "«"], -1), arrows(["›", "»"], 1));
        let width = value_width - leap.map_or(0.0, |_| 2.0 * ARROW_WIDTH);
        let room = whole - value_width - 2.0 * ARROW_WIDTH - 22.0;
        let name = (CaptionPart::Label.text(self.body().within(room)), Node::DEFAULT.growing());
        let value = (CaptionPart::Note, text("", self.body().bold().within(width)));
        let value = (row(0.0).wide(width), children![value]);
        (
            (control(Emphasis::Normal, node), Caption::new(label)),
            (observe(cycle), observe(turn_by_key)),
            Children::spawn((Spawn(name), down, Spawn(value), up)),
        )
    }

    fn arrow(&self, label: &str, sign: &str, notches: i64) -> impl Bundle + use<> {
        let spoken = match notches {
            -1 => say!(self.language, "dial-down", label = label),
            1 => say!(self.language, "dial-up", label = label),
            leap => format!("{label}: {leap:+}"),
        };
        let turn = move |press: On<Activate>, parents: Query<&ChildOf>, mut commands: Commands| {
            if let Ok(dial) = parents.get(press.entity) {
                commands.trigger(DialTurn { entity: dial.parent(), notches, wraps: false });
            }
        };
        let style = self.heading().at_most(28.0).coloured(self.palette.muted);
        let button = pointer_control(Emphasis::Inset, rounded(ARROW_WIDTH, 42.0, 10.0));
        (button, Spoken(spoken), observe(turn), children![text(sign, style)])
    }
}

fn cycle(press: On<Activate>, mut commands: Commands) {
    commands.trigger(DialTurn { entity: press.entity, notches: 1, wraps: true });
}

fn turn_by_key(mut key: On<KeyPress>, focus: Focus, mut commands: Commands) {
    let notches = match key.input.logical_key {
        _ if !key.input.state.is_pressed() || !focus.is_in_use() => return,
        Key::ArrowLeft => -1,
        Key::ArrowRight => 1,
        _ => return,
    };
    key.propagate(false);
    commands.trigger(DialTurn { entity: key.focused_entity, notches, wraps: false });
}

#[cfg(test)]
mod tests {
    use super::*;

    fn by(notches: i64) -> DialTurn {
        DialTurn { entity: Entity::PLACEHOLDER, notches, wraps: false }
    }

    #[test]
    fn a_value_that_is_not_on_the_dial_moves_the_way_that_it_is_turned() {
        for (mut value, notches, wanted) in [
            (25, 1, 30),
            (25, -1, 20),
            (99, 1, 99),
            (99, -1, 30),
            (5, -1, 5),
            (5, 1, 10),
            (30, 1, 30),
        ] {
            by(notches).along([10, 20, 30], &mut value);
            assert_eq!(value, wanted);
        }
        let counts = [(1000, 1), (1000, -1), (995, 10), (-5, -1), (3, -10)];
        assert_eq!(
            counts.map(|(value, notches)| by(notches).count(0..=999, value)),
            [1001, 999, 999, -6, 0]
        );
    }
}
