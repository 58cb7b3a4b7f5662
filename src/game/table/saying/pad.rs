//! The large keys for a result, and the two buttons beside the picture.

use bevy::prelude::*;

use super::PressKey;
use crate::game::shortcuts::Shortcut;
use crate::game::table::puzzle::{Play, Puzzle};
use crate::game::table::{guide::PointedAs, layout::ShowTable};
use crate::game::ui::{icon, pointer_control, prelude::*};
use crate::play::{Command, EntryKey, view::Spot};

const SIDE_WIDTH: f32 = 132.0;
pub const SIDE_BUTTONS: [Shortcut; 2] = [Shortcut::Undo, Shortcut::Hint];

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (show_keys, show_help).in_set(ShowTable));
}

#[derive(Component)]
struct PadKey(EntryKey);

#[derive(Component)]
struct SideButton(Shortcut);

pub fn spawn(panel: &mut Parent, theme: &Theme) {
    let digit = |digit: char| (EntryKey::Sign(digit), digit.to_string(), digit.to_string());
    let others = [
        (EntryKey::Sign('-'), "−", "ask-minus"),
        (EntryKey::Sign('/'), "/", "ask-stroke"),
        (EntryKey::Erase, "⌫", "ask-erase"),
        (EntryKey::Done, "✓", "ask-done"),
    ];
    let others = others.map(|(key, label, name)| (key, label.into(), theme.say(name)));
    panel.spawn(Node { width: percent(100), ..row(6.0) }).with_children(|pad| {
        for (key, label, name) in "1234567890".chars().map(digit).chain(others) {
            let (emphasis, spot) = match key {
                EntryKey::Sign(sign) => (Emphasis::Normal, Spot::Sign(sign)),
                EntryKey::Erase => (Emphasis::Outlined, Spot::Erase),
                EntryKey::Done => (Emphasis::Lit, Spot::Done),
            };
            let node = Node { flex_shrink: 1.0, ..rounded(76.0, 76.0, 14.0) };
            let label = (
                Caption::new(label),
                children![CaptionPart::Label.text(theme.title().at_most(32.0))],
            );
            pad.spawn((
                (PadKey(key), PointedAs(spot)),
                pointer_control(emphasis, node),
                label,
                Spoken(name),
                triggers(PressKey(key)),
            ));
        }
    });
}

pub fn side_button(shortcut: Shortcut, theme: &Theme) -> impl Bundle + use<> {
    let (picture, message_id, command) = match shortcut {
        Shortcut::Hint => ("help", "ask-show-me", Command::Hint),
        _ => ("undo", "ask-take-back", Command::Undo),
    };
    let node = Node { flex_direction: FlexDirection::Column, ..rounded(SIDE_WIDTH, 84.0, 14.0) };
    let label = CaptionPart::Label.text(theme.body().bold().within(SIDE_WIDTH - 16.0));
    let caption = Caption::new(theme.say(message_id));
    let button = (control(Emphasis::Normal, node), caption, children![icon(picture, 36.0), label]);
    (row(0.0).wide(SIDE_WIDTH), children![(SideButton(shortcut), button, triggers(Play(command)))])
}

fn show_keys(mut keys: Query<(&PadKey, &mut Node)>, puzzle: Res<Puzzle>) {
    for (key, mut node) in &mut keys {
        show(&mut node, key.0.is_of_use(puzzle.attempt().rules()));
    }
}

fn show_help(mut buttons: Query<(&SideButton, &mut Node)>, puzzle: Res<Puzzle>) {
    let has_picture = puzzle.attempt().asking().is_some_and(|asking| asking.shows_picture());
    for (button, mut node) in &mut buttons {
        show(&mut node, button.0 != Shortcut::Hint || !has_picture);
    }
}
