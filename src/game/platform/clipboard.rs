//! Copies text to the system's clipboard.

use bevy::{clipboard::Clipboard, prelude::*};

pub fn plugin(app: &mut App) {
    app.add_observer(copy);
}

#[derive(Event, Clone)]
pub struct CopyText {
    pub text: String,
    /// What to tell the player once it is done.
    pub confirmation: String,
}

/// Holds the confirmation, or `None` if the clipboard could not be reached.
#[derive(Event)]
pub struct Copied(pub Option<String>);

fn copy(wanted: On<CopyText>, mut clipboard: ResMut<Clipboard>, mut commands: Commands) {
    let done = clipboard.set_text(wanted.text.as_str()).ok();
    commands.trigger(Copied(done.map(|()| wanted.confirmation.clone())));
}
