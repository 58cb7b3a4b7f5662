//! Keys on the screen, for a player with only a pointer.

use bevy::prelude::*;
use bevy::text::{EditableText, TextEdit};
use bevy::ui_widgets::{Activate, observe};

use crate::game::ui::{pointer_control, prelude::*};

/// Lays out `keys`, each with its observer, in rows of `per_row`.
pub fn keypad<B: Bundle>(body: &mut Parent, theme: &Theme, keys: Vec<(String, B)>, per_row: usize) {
    let (rows, mut keys) = (keys.len().div_ceil(per_row), keys.into_iter());
    for _ in 0..rows {
        body.spawn(row(8.0)).with_children(|line| {
            for (label, action) in keys.by_ref().take(per_row) {
                let node = theme.button_node().wide(58.0).padded(UiRect::ZERO);
                let key = (pointer_control(Emphasis::Normal, node), Caption::new(label));
                line.spawn((key, action, children![CaptionPart::Label.text(theme.body().bold())]));
            }
        });
    }
}

/// The observer of a key that changes the page's field. `edits` is given the text so far.
pub fn edits(edits: impl Fn(&str) -> Vec<TextEdit> + Send + Sync + 'static) -> impl Bundle {
    observe(move |_: On<Activate>, mut field: Single<&mut EditableText>| {
        let edits = edits(&contents(&field));
        field.pending_edits.extend(edits);
    })
}
