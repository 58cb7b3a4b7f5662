//! Bevy takes a modifier to be on while its key is down. With Sticky Keys, the system knows better.

use std::collections::VecDeque;

use bevy::ecs::message::MessageCursor;
use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::{platform::collections::HashMap, prelude::*, winit::RawWinitWindowEvent};
use winit::{event::WindowEvent, keyboard::ModifiersState};

const IS_MAC: bool = cfg!(target_os = "macos");
/// The name of the key that shortcuts are made with.
pub const CHORD_KEY: &str = if IS_MAC { "Cmd" } else { "Ctrl" };

const MODIFIERS: [(ModifiersState, Key, KeyCode); 4] = [
    (ModifiersState::CONTROL, Key::Control, KeyCode::ControlLeft),
    (ModifiersState::SUPER, Key::Super, KeyCode::SuperLeft),
    (ModifiersState::SHIFT, Key::Shift, KeyCode::ShiftLeft),
    (ModifiersState::ALT, Key::Alt, KeyCode::AltLeft),
];

/// The name that each held key went down under.
pub type Held = HashMap<KeyCode, Key>;

#[derive(Default)]
pub struct SystemModifiers {
    seen: MessageCursor<RawWinitWindowEvent>,
    now: ModifiersState,
    at_each_press: VecDeque<ModifiersState>,
}

impl SystemModifiers {
    pub fn catch_up(&mut self, events: &Messages<RawWinitWindowEvent>) {
        self.at_each_press.clear();
        for raw in self.seen.read(events) {
            match &raw.event {
                WindowEvent::ModifiersChanged(modifiers) => self.now = modifiers.state(),
                WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                    if event.state.is_pressed() =>
                {
                    self.at_each_press.push_back(self.now)
                }
                _ => {}
            }
        }
    }

    /// `key`, between the presses and releases that make Bevy see the modifiers that count for it.
    /// Every key must come through here, in order.
    pub fn surround(&mut self, key: KeyboardInput, held: &Held) -> Vec<KeyboardInput> {
        match self.at_each_press.pop_front_if(|_| key.state.is_pressed()) {
            Some(modifiers) if !is_modifier(&key.logical_key) => {
                surround(key, modifiers, held, IS_MAC)
            }
            _ => vec![key],
        }
    }
}

fn surround(
    key: KeyboardInput,
    on: ModifiersState,
    held: &Held,
    is_mac: bool,
) -> Vec<KeyboardInput> {
    // A Mac's Option key types signs, such as ÷, and on some layouts the brackets.
    let option_types = is_mac && matches!(key.logical_key, Key::Character(_));
    let mut changes = Vec::new();
    for (flag, name, usual_code) in MODIFIERS {
        let mut down = held
            .iter()
            .filter(|(_, held_name)| **held_name == name)
            .map(|(&code, _)| code)
            .peekable();
        if flag == ModifiersState::ALT && option_types {
            changes.extend(down.map(|code| (name.clone(), code, [Released, Pressed])));
        } else if on.contains(flag) && down.peek().is_none() {
            changes.push((name.clone(), usual_code, [Pressed, Released]));
        }
    }
    let stroke = |turn: usize| {
        let window = key.window;
        changes.iter().map(move |(name, code, states)| KeyboardInput {
            key_code: *code,
            logical_key: name.clone(),
            state: states[turn],
            text: None,
            repeat: false,
            window,
        })
    };
    stroke(0).chain([key.clone()]).chain(stroke(1)).collect()
}

pub fn is_modifier(key: &Key) -> bool {
    matches!(key, Key::Shift | Key::Control | Key::Alt | Key::AltGraph | Key::Super | Key::Meta)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn strokes(on: ModifiersState, held: &[(KeyCode, Key)], is_mac: bool) -> String {
        let key = KeyboardInput {
            key_code: KeyCode::Slash,
            logical_key: Key::Character("÷".into()),
            state: Pressed,
            text: None,
            repeat: false,
            window: Entity::PLACEHOLDER,
        };
        let strokes = surround(key, on, &held.iter().cloned().collect(), is_mac);
        let name = |input: &KeyboardInput| format!("{:?} {:?}", input.state, input.key_code);
        strokes.iter().map(name).collect::<Vec<_>>().join(", ")
    }

    #[test]
    fn a_latched_modifier_is_pressed_for_its_key_and_a_held_one_is_left_alone() {
        let (control, held) = (ModifiersState::CONTROL, [(KeyCode::ControlRight, Key::Control)]);
        assert_eq!(
            strokes(control, &[], false),
            "Pressed ControlLeft, Pressed Slash, Released ControlLeft"
        );
        assert_eq!(strokes(control, &held, false), "Pressed Slash");
    }

    #[test]
    fn option_is_let_go_for_a_sign_on_a_mac_only() {
        let (alt, held) = (ModifiersState::ALT, [(KeyCode::AltRight, Key::Alt)]);
        assert_eq!(strokes(alt, &held, true), "Released AltRight, Pressed Slash, Pressed AltRight");
        assert_eq!(strokes(alt, &[], true), "Pressed Slash");
        assert_eq!(strokes(alt, &held, false), "Pressed Slash");
    }
}
