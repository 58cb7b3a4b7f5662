//! Reading a key as it bubbles up from the focus.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::{ecs::system::SystemParam, input_focus::FocusedInput, prelude::*};

/// Observers get these when a key comes up too.
pub type KeyPress = FocusedInput<KeyboardInput>;

#[derive(SystemParam)]
pub struct Modifiers<'w>(Res<'w, ButtonInput<Key>>);

impl Modifiers<'_> {
    pub fn shift(&self) -> bool {
        self.0.pressed(Key::Shift)
    }

    fn control(&self) -> bool {
        self.0.any_pressed([Key::Control, Key::Super])
    }

    /// Control, or Cmd. Some systems report AltGr, which types signs, as Control and Alt together.
    pub fn chord(&self) -> bool {
        self.control() && !self.0.pressed(Key::Alt)
    }

    /// Whether a key stands for itself.
    pub fn plain(&self) -> bool {
        self.control() == self.0.pressed(Key::Alt)
    }
}

/// Whether Esc has just been pressed. If so, it goes no further.
pub fn takes_escape(key: &mut On<KeyPress>) -> bool {
    let input = &key.input;
    let is_escape = input.state.is_pressed() && !input.repeat && input.logical_key == Key::Escape;
    if is_escape {
        key.propagate(false);
    }
    is_escape
}
