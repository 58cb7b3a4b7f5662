//! Dials: the rows on a page whose value is turned up and down.

use bevy::prelude::*;

use super::page::{Page, Parent, WIDTH};
use crate::game::theme::{Emphasis, row};
use crate::game::{action::Action, input::PointerOnly};
use crate::text::say;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dial {
    Level,
    CardRange,
    DeadEndNotice,
    Music,
    Effects,
    Language,
    Theme,
    TextSize,
    ReducedMotion,

    Duellists,
    WinningScore,
    SecondsToPlay,
    Handicap(usize),

    Target,
    Cards,
    Lowest,
    Highest,
    Fractions,
    Negatives,

    Pupils,
    HandsEach,
    SheetLevel,
    Paper,
}

/// How far a dial was turned.
#[derive(Clone, Copy)]
pub struct Turning {
    notches: i32,
    wraps: bool,
}

impl Turning {
    pub fn of(action: &Action) -> Option<(Dial, Self)> {
        match *action {
            Action::Turn(dial, notches) => Some((dial, Self { notches, wraps: false })),
            Action::Cycle(dial) => Some((dial, Self { notches: 1, wraps: true })),
            _ => None,
        }
    }

    /// Moves `value` along `choices`. Numbers stop at their ends unless the dial is being cycled.
    pub fn along<T: Copy + PartialEq>(self, choices: impl IntoIterator<Item = T>, value: &mut T) {
        let choices: Vec<T> = choices.into_iter().collect();
        let last = choices.len() as i32 - 1;
        let index = choices
            .iter()
            .position(|choice| choice == value)
            .map_or(0, |index| index as i32 + self.notches);
        *value = choices
            [if self.wraps { index.rem_euclid(last + 1) } else { index.clamp(0, last) } as usize];
    }

    /// Moves `value` round `choices` that have no natural order.
    pub fn round<T: Copy + PartialEq>(self, choices: impl IntoIterator<Item = T>, value: &mut T) {
        Self { wraps: true, ..self }.along(choices, value);
    }
}

impl Page<'_> {
    pub fn yes_or_no(&self, yes: bool) -> String {
        self.say(if yes { "dial-on" } else { "dial-off" })
    }

    pub fn dial_width(&self) -> f32 {
        self.look.by_text_size(660.0, WIDTH)
    }

    /// The row is one stop for the keyboard, which turns it with ← and →; the pointer has arrows.
    pub fn dial(&self, body: &mut Parent, dial: Dial, label: &str, value: &str) {
        let look = &self.look;
        let node = Node {
            width: px(self.dial_width()),
            padding: UiRect::left(px(18)).with_right(px(2)),
            column_gap: px(0),
            ..look.button_node()
        };
        let value_width = look.by_text_size(230.0, 320.0);
        // A target can be hundreds away, so it has arrows for tens as well.
        let (leap, value_width) =
            if dial == Dial::Target { (Some(10), value_width - 92.0) } else { (None, value_width) };
        body.spawn(look.control(
            Action::Cycle(dial),
            &format!("{label}: {value}"),
            Emphasis::Normal,
            node,
        ))
        .with_children(|line| {
            let arrow = |sign: &str, notches: i32| {
                let spoken = say!(
                    look.language,
                    if notches < 0 { "dial-down" } else { "dial-up" },
                    label = label
                );
                let node = Node {
                    width: px(46),
                    height: px(42),
                    border_radius: BorderRadius::all(px(10)),
                    ..row(0.0)
                };
                let text =
                    look.text(sign, look.heading().at_most(28.0).coloured(look.palette.muted));
                (
                    look.control(Action::Turn(dial, notches), &spoken, Emphasis::Inset, node),
                    PointerOnly,
                    children![text],
                )
            };
            line.spawn((look.text(label, look.body()), Node { flex_grow: 1.0, ..default() }));
            if let Some(leap) = leap {
                line.spawn(arrow("«", -leap));
            }
            line.spawn(arrow("‹", -1));
            let text = look.text(value, look.body().bold().fitting(value, value_width));
            line.spawn((Node { width: px(value_width), ..row(0.0) }, children![text]));
            line.spawn(arrow("›", 1));
            if let Some(leap) = leap {
                line.spawn(arrow("»", leap));
            }
        });
    }
}
