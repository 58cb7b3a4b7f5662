//! Presses and hovering, from Bevy's picking, and the same from a screen reader.

use bevy::picking::hover::HoverMap;
use bevy::window::{CursorIcon, SystemCursorIcon};
use bevy::{
    a11y::{AccessibilityRequested, ActionRequest},
    prelude::*,
    ui::picking_backend::UiPickingSettings,
};

use super::{Control, Focus, Request};
use crate::game::{Phase, action::Action, frames::Pace};

pub fn plugin(app: &mut App) {
    app.insert_resource(UiPickingSettings { require_markers: true })
        .init_resource::<Hover>()
        .init_resource::<HoverMap>()
        .init_resource::<ButtonInput<MouseButton>>()
        .add_message::<Pointer<Press>>()
        .init_resource::<AccessibilityRequested>()
        .add_message::<ActionRequest>()
        .add_systems(Update, listen_for_screen_reader)
        .add_systems(
            PreUpdate,
            (track_hover, shape_cursor.run_if(resource_changed::<Hover>))
                .chain()
                .in_set(Phase::Input),
        );
}

/// The control under the pointer.
#[derive(Resource, Default, PartialEq)]
pub struct Hover {
    pub over: Option<Action>,
    pub pressed: bool,
}

/// A control acts as the button goes down: it feels quicker, and the screen may be redrawn before
/// the button comes up.
pub fn read_presses(
    mut presses: MessageReader<Pointer<Press>>,
    controls: Query<&Control>,
    mut focus: ResMut<Focus>,
    mut requests: MessageWriter<Request>,
) {
    for press in presses.read().filter(|press| press.button == PointerButton::Primary) {
        if let Ok(&Control(action)) = controls.get(press.entity) {
            focus.visible = false;
            requests.write(Request(action));
        }
    }
}

pub fn read_screen_reader(
    mut asked: MessageReader<ActionRequest>,
    controls: Query<&Control>,
    mut focus: ResMut<Focus>,
    mut requests: MessageWriter<Request>,
) {
    for ask in asked.read() {
        let target =
            Entity::try_from_bits(ask.target_node.0).and_then(|entity| controls.get(entity).ok());
        match (ask.action, target) {
            (accesskit::Action::Click, Some(&Control(action))) => {
                _ = requests.write(Request(action))
            }
            (accesskit::Action::Focus, Some(&Control(action))) => {
                (focus.on, focus.visible) = (Some(action), true)
            }
            _ => {}
        }
    }
}

/// Its requests wait in a queue, and do not wake the window as a key would.
fn listen_for_screen_reader(connected: Res<AccessibilityRequested>, mut pace: ResMut<Pace>) {
    if connected.get() {
        pace.keep_ticking();
    }
}

fn track_hover(
    map: Res<HoverMap>,
    buttons: Res<ButtonInput<MouseButton>>,
    controls: Query<&Control>,
    mut hover: ResMut<Hover>,
) {
    let over =
        map.values().flat_map(|hits| hits.keys()).find_map(|&entity| controls.get(entity).ok());
    hover.set_if_neq(Hover {
        over: over.map(|control| control.0),
        pressed: buttons.pressed(MouseButton::Left),
    });
}

fn shape_cursor(mut commands: Commands, hover: Res<Hover>, window: Single<Entity, With<Window>>) {
    let icon =
        if hover.over.is_some() { SystemCursorIcon::Pointer } else { SystemCursorIcon::Default };
    commands.entity(*window).try_insert(CursorIcon::System(icon));
}
