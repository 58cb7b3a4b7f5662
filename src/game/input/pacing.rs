//! Lets one click or command through each frame, so that each meets the screen the last one left.
//!
//! Picking knows only where the pointer ended up in a frame, and a key's meaning depends on what
//! came before it. Without this, fast input would be misread.

use std::collections::VecDeque;

use bevy::input::{keyboard::Key, touch::TouchPhase};
use bevy::{ecs::message::MessageCursor, picking::PickingSystems, prelude::*, window::WindowEvent};

use crate::game::{frames::Pace, screens::Screen, typing::Typing};

pub fn plugin(app: &mut App) {
    app.add_message::<WindowEvent>()
        .add_systems(First, hold_back_input.before(PickingSystems::Input));
}

fn hold_back_input(
    mut events: ResMut<Messages<WindowEvent>>,
    (mut seen, mut waiting): (Local<MessageCursor<WindowEvent>>, Local<VecDeque<WindowEvent>>),
    (typing, screen): (Res<Typing>, Res<State<Screen>>),
    mut pace: ResMut<Pace>,
) {
    let is_repeat =
        |event: &WindowEvent| matches!(event, WindowEvent::KeyboardInput(key) if key.repeat);
    for event in seen.read(&events) {
        // A held key must not run on after it is let go.
        if !(is_repeat(event) && waiting.iter().any(is_repeat)) {
            waiting.push_back(line_feed_as_enter(event.clone()));
        }
    }
    events.clear();

    let takes_text = typing.takes_text(**screen);
    while let Some(event) = waiting.pop_front() {
        let ends_frame = is_command(&event, takes_text);
        events.write(event);
        if ends_frame {
            pace.keep_drawing();
            break;
        }
    }
    seen.clear(&events);
}

/// Programs that type for a person, such as dictation, end a line with the Linefeed key.
fn line_feed_as_enter(mut event: WindowEvent) -> WindowEvent {
    if let WindowEvent::KeyboardInput(key) = &mut event
        && matches!(&key.logical_key, Key::Character(text) if text == "\n")
    {
        key.logical_key = Key::Enter;
    }
    event
}

fn is_command(event: &WindowEvent, takes_text: bool) -> bool {
    match event {
        WindowEvent::KeyboardInput(key) if key.state.is_pressed() => match key.logical_key {
            Key::Shift | Key::Control | Key::Alt | Key::AltGraph | Key::Super => false,
            Key::Character(_) => !takes_text,
            _ => true,
        },
        WindowEvent::MouseButtonInput(button) => button.state.is_pressed(),
        WindowEvent::TouchInput(touch) => touch.phase == TouchPhase::Started,
        _ => false,
    }
}
