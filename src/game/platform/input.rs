//! Lets one click or command into each frame, so that each meets the screen that the last one left.
//!
//! Picking knows only where the pointer ended up in a frame, and a key goes to whatever had the
//! focus as the frame began. Without this, fast input would be misread.

use std::{collections::VecDeque, time::Duration};

use bevy::ecs::{message::MessageCursor, system::SystemParam};
use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use bevy::input::touch::TouchPhase;
use bevy::window::{Ime, WindowEvent};
use bevy::{input_focus::InputFocus, prelude::*, text::EditableText, winit::RawWinitWindowEvent};

use super::double_press::{LastPress, Pressing};
use super::modifiers::{Held, SystemModifiers, is_modifier};
use crate::game::frame::{NextFrame, Phase, Screen};

pub fn plugin(app: &mut App) {
    app.init_resource::<Queue>()
        .add_systems(First, (hold_back, let_in).chain().in_set(Phase::Input));
}

/// It never reaches picking, where Bevy's buttons would take it for a left click.
#[derive(Event)]
pub struct RightClick;

#[derive(Resource, Default)]
pub struct Queue {
    /// Each with the time at which it came in.
    waiting: VecDeque<(WindowEvent, Duration)>,
    seen: MessageCursor<WindowEvent>,
    pointer: Vec2,
    /// The last frame had a click or a command, so something else may be under the pointer.
    has_acted: bool,
    held: Held,
    modifiers: SystemModifiers,
}

/// Bevy sends input twice over: in one ordered stream, and in a stream for each kind.
#[derive(SystemParam)]
struct Streams<'w> {
    all: ResMut<'w, Messages<WindowEvent>>,
    keys: ResMut<'w, Messages<KeyboardInput>>,
    focus_losses: ResMut<'w, Messages<KeyboardFocusLost>>,
    input_method: ResMut<'w, Messages<Ime>>,
    touches: ResMut<'w, Messages<TouchInput>>,
}

impl Streams<'_> {
    fn clear(&mut self) {
        self.all.clear();
        self.keys.clear();
        self.focus_losses.clear();
        self.input_method.clear();
        self.touches.clear();
    }

    fn write(&mut self, event: WindowEvent) {
        match event.clone() {
            WindowEvent::KeyboardInput(key) => _ = self.keys.write(key),
            WindowEvent::KeyboardFocusLost(loss) => _ = self.focus_losses.write(loss),
            WindowEvent::Ime(text) => _ = self.input_method.write(text),
            WindowEvent::TouchInput(touch) => _ = self.touches.write(touch),
            _ => {}
        }
        self.all.write(event);
    }
}

impl Queue {
    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Gives a key the name and code that Bevy's widgets look for.
    fn tidy(&mut self, key: &mut KeyboardInput) {
        // Programs that type for a person, such as dictation, end a line with the Linefeed key.
        if key.logical_key == Key::Enter || key.logical_key == Key::Character("\n".into()) {
            (key.logical_key, key.key_code) = (Key::Enter, KeyCode::Enter);
        }
        let is_chord = self.held.values().any(|held| matches!(held, Key::Control | Key::Super));
        if let Some(letter) = letter_of(key).filter(|_| is_chord) {
            key.logical_key = Key::Character(letter.to_string().into());
        }
        // A key can come up under another name, and would then stay down: Shift makes Alt into Meta.
        if key.state.is_pressed() {
            self.held.insert(key.key_code, key.logical_key.clone());
        } else if let Some(name) = self.held.remove(&key.key_code) {
            key.logical_key = name;
        }
    }
}

fn hold_back(
    (mut queue, mut streams): (ResMut<Queue>, Streams),
    (time, raw): (Res<Time<Real>>, Option<Res<Messages<RawWinitWindowEvent>>>),
) {
    let queue = &mut *queue;
    if let Some(raw) = raw {
        queue.modifiers.catch_up(&raw);
    }
    let is_repeat =
        |event: &WindowEvent| matches!(event, WindowEvent::KeyboardInput(key) if key.repeat);
    for event in queue.seen.read(&streams.all).cloned().collect::<Vec<_>>() {
        // A held key must not run on after it is let go.
        let runs_on =
            is_repeat(&event) && queue.waiting.iter().any(|(waiting, _)| is_repeat(waiting));
        let WindowEvent::KeyboardInput(key) = event else {
            queue.waiting.push_back((event, time.elapsed()));
            continue;
        };
        for mut key in queue.modifiers.surround(key, &queue.held).into_iter().filter(|_| !runs_on) {
            queue.tidy(&mut key);
            queue.waiting.push_back((key.into(), time.elapsed()));
        }
    }
    streams.clear();
}

/// What an event means for the others in its frame.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Harmless,
    /// It changes what later events mean: a move of the pointer, or a modifier key.
    Setting,
    Text,
    PointerDown,
    PointerUp,
    Command,
}

fn kind_of(event: &WindowEvent, typing: bool) -> Kind {
    match event {
        WindowEvent::KeyboardInput(key) => match key.logical_key {
            ref key if is_modifier(key) => Kind::Setting,
            _ if !key.state.is_pressed() => Kind::Harmless,
            Key::Character(_) | Key::Space if typing => Kind::Text,
            _ => Kind::Command,
        },
        WindowEvent::Ime(_) => Kind::Text,
        WindowEvent::CursorMoved(_) => Kind::Setting,
        WindowEvent::MouseButtonInput(click) if click.state.is_pressed() => Kind::PointerDown,
        WindowEvent::MouseButtonInput(_) => Kind::PointerUp,
        WindowEvent::TouchInput(touch) if touch.phase == TouchPhase::Moved => Kind::Setting,
        WindowEvent::TouchInput(_) => Kind::Command,
        _ => Kind::Harmless,
    }
}

fn let_in(
    (mut queue, mut last_press): (ResMut<Queue>, ResMut<LastPress>),
    (focus, fields): (Res<InputFocus>, Query<&EditableText>),
    next_screen: Res<NextState<Screen>>,
    mut streams: Streams,
    mut next_frame: ResMut<NextFrame>,
    mut commands: Commands,
) {
    // A field's first two signs can still turn out to be shortcuts.
    let field = focus.get().and_then(|entity| fields.get(entity).ok());
    let typing = field.is_some_and(|field| field.value().chars().nth(1).is_some());
    let leaving = !matches!(*next_screen, NextState::Unchanged);
    let (mut acted, mut moved) = (leaving.then_some(Kind::Command), queue.has_acted);

    while let Some((event, _)) = queue.waiting.front() {
        let kind = kind_of(event, typing);
        let fits = match (acted, kind) {
            (None, _) | (_, Kind::Harmless) | (Some(Kind::Text), Kind::Text) => true,
            // A click goes to what the pointer was over in the frame before.
            (Some(Kind::PointerDown), Kind::PointerUp) => !moved,
            _ => false,
        };
        let Some((event, time)) = queue.waiting.pop_front_if(|_| fits) else { break };
        match kind {
            Kind::Harmless => {}
            Kind::Setting => moved = true,
            _ => acted = Some(kind),
        }
        let press = match &event {
            WindowEvent::CursorMoved(cursor) => {
                queue.pointer = cursor.position;
                None
            }
            WindowEvent::MouseButtonInput(click) if click.button != MouseButton::Left => {
                if click.button == MouseButton::Right && kind == Kind::PointerDown {
                    commands.trigger(RightClick);
                }
                continue;
            }
            WindowEvent::TouchInput(touch) if touch.phase == TouchPhase::Started => {
                Some(Pressing::Pointer(touch.position))
            }
            // Ctrl+Z after Ctrl+Shift+Z is not the same key again.
            WindowEvent::KeyboardInput(_) if kind == Kind::Setting => {
                *last_press = default();
                None
            }
            WindowEvent::KeyboardInput(key) if kind != Kind::Harmless => {
                Some(Pressing::Key(key.logical_key.clone()))
            }
            _ => (kind == Kind::PointerDown).then_some(Pressing::Pointer(queue.pointer)),
        };
        if press.is_none_or(|press| last_press.admits(press, time)) {
            streams.write(event);
        }
    }
    queue.has_acted = acted.is_some();
    if queue.has_acted || !queue.is_empty() {
        next_frame.at_once();
    }
    queue.seen.clear(&streams.all);
}

/// The key's Latin letter, in lower case. In another script it goes by the key's place instead.
pub fn letter_of(key: &KeyboardInput) -> Option<char> {
    let Key::Character(text) = &key.logical_key else { return None };
    match text.chars().next()? {
        sign if sign.is_ascii() => sign.is_ascii_alphabetic().then(|| sign.to_ascii_lowercase()),
        '×' | '÷' => None,
        _ => format!("{:?}", key.key_code).strip_prefix("Key")?.to_lowercase().parse().ok(),
    }
}
