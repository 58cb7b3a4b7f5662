//! One line of text to type in. Bevy's `EditableText` does the editing.

use std::time::Duration;

use bevy::text::{EditableText, TextCursorStyle, TextEdit, apply_text_edits};
use bevy::ui_widgets::{ImeSystems, observe};
use bevy::{clipboard::Clipboard, input::keyboard::Key, input_focus::InputFocus, prelude::*};

use super::focus::{Focusable, OwnFocusRing};
use super::keyboard::{KeyPress, Modifiers};
use super::{speech::Spoken, theme::Theme, typography::TextStyle};
use crate::game::frame::Phase;

/// Past the limits of a formula and a name, so that their readers are the ones to name the limit.
const LONGEST_TEXT: usize = 1_100;

pub fn plugin(app: &mut App) {
    // Bevy applies edits late in the frame, too late for the rest of the screen to follow them.
    let edit = (paste_as_one_line, apply_text_edits).chain().after(ImeSystems::HandleEvents);
    app.add_systems(PreUpdate, edit.in_set(Phase::Edit))
        .add_systems(Update, (invite_input_method, widen_spaces).in_set(Phase::Style));
}

/// Enter was pressed in the field.
#[derive(EntityEvent)]
pub struct Submit {
    pub entity: Entity,
}

/// A field for words. In any other, an input method would swallow the letters.
#[derive(Component)]
pub struct InputMethod;

/// A field in which a pasted line break becomes a semicolon, and not a space.
#[derive(Component)]
pub struct KeepsLinesApart;

pub fn contents(field: &EditableText) -> String {
    field.value().to_string()
}

pub fn text_field(
    theme: &Theme,
    label: &str,
    content: &str,
    style: TextStyle,
    node: Node,
) -> impl Bundle + use<> {
    let field = EditableText {
        max_characters: Some(LONGEST_TEXT),
        cursor_width: 0.1,
        // A blink would need frames, and a resting window has none.
        cursor_blink_period: Duration::MAX,
        ..EditableText::new(content)
    };
    let cursor = TextCursorStyle {
        color: theme.palette.accent_ink,
        selection_color: theme.palette.faint,
        unfocused_selection_color: Color::NONE,
        selected_text_color: None,
    };
    let input = (Focusable, OwnFocusRing, Pickable::default(), observe(other_keys));
    (field, cursor, style.components(), theme.panel(node), Spoken(label.into()), input)
}

/// The keys that Bevy's field leaves out, or swallows for nothing.
fn other_keys(
    mut key: On<KeyPress>,
    modifiers: Modifiers,
    mut fields: Query<&mut EditableText>,
    mut commands: Commands,
) {
    let entity = key.focused_entity;
    let Ok(mut field) = fields.get_mut(entity) else { return };
    match key.input.logical_key {
        _ if !key.input.state.is_pressed() || field.is_composing() => return,
        Key::Escape | Key::ArrowUp | Key::ArrowDown => return key.propagate(true),
        Key::Enter if !key.input.repeat => commands.trigger(Submit { entity }),
        Key::Space if modifiers.shift() => field.queue_edit(TextEdit::Insert(" ".into())),
        Key::Backspace if modifiers.shift() => field.queue_edit(TextEdit::Backspace),
        Key::Insert if modifiers.shift() => field.queue_edit(TextEdit::Paste),
        _ => return,
    }
    key.propagate(false);
}

/// Bevy would paste line breaks too, and pass over a text that is too long in silence.
fn paste_as_one_line(
    mut fields: Query<(&mut EditableText, Has<KeepsLinesApart>)>,
    mut clipboard: ResMut<Clipboard>,
) {
    for (mut field, keeps_lines) in
        fields.iter_mut().filter(|field| field.0.pending_edits.contains(&TextEdit::Paste))
    {
        let pasted = clipboard.fetch_text().poll_result().and_then(Result::ok).unwrap_or_default();
        let room = LONGEST_TEXT.saturating_sub(field.value().chars().count());
        let lines = pasted.lines().map(str::trim).filter(|line| !line.is_empty());
        let pasted = lines.collect::<Vec<_>>().join(if keeps_lines { "; " } else { " " });
        let signs = pasted.chars().map(|sign| if sign.is_control() { ' ' } else { sign });
        let line = TextEdit::Insert(signs.take(room).collect());
        for edit in field.pending_edits.iter_mut().filter(|edit| **edit == TextEdit::Paste) {
            *edit = line.clone();
        }
    }
}

/// Among numbers, “1 1” must not pass for “11”.
fn widen_spaces(mut fields: Query<&mut EditableText, (Added<EditableText>, Without<InputMethod>)>) {
    for mut field in &mut fields {
        field.editor.edit_styles().insert(parley::StyleProperty::WordSpacing(8.0));
    }
}

fn invite_input_method(
    focus: Res<InputFocus>,
    fields: Query<(), With<InputMethod>>,
    window: Single<&mut Window>,
) {
    let wanted = focus.get().is_some_and(|entity| fields.contains(entity));
    window.into_inner().map_unchanged(|window| &mut window.ime_enabled).set_if_neq(wanted);
}
