//! Pointer, keys and screen readers become one type, `Action`.

mod focus;
mod keys;
mod pacing;
mod pointer;
mod shortcuts;

use bevy::prelude::*;

pub use focus::{Focus, Towards};
pub use pointer::Hover;
pub use shortcuts::Shortcut;

use super::{Phase, action::Action, modes::Session, player::Player, remarks::Warning};
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_message::<Request>()
        .add_message::<Action>()
        .add_plugins((pacing::plugin, focus::plugin, pointer::plugin, keys::plugin))
        .add_systems(
            PreUpdate,
            (keys::read_keys, pointer::read_presses, pointer::read_screen_reader, admit)
                .chain()
                .in_set(Phase::Input),
        );
}

/// The picking component: an entity that stands for an action. Entities come and go as screens are
/// redrawn, so hover and focus remember the action and not the entity.
#[derive(Component, Clone, Copy, Debug)]
#[require(Pickable)]
pub struct Control(pub Action);

/// A control that the focus passes over, because the keyboard has a shorter way to the same thing.
#[derive(Component)]
pub struct PointerOnly;

/// An action that the mode has yet to allow.
#[derive(Message)]
pub struct Request(pub Action);

fn admit(
    mut requests: MessageReader<Request>,
    (session, player): (Res<Session>, Res<Player>),
    mut actions: MessageWriter<Action>,
    mut warnings: MessageWriter<Warning>,
) {
    let mut objection = None;
    for &Request(action) in requests.read() {
        match session.objection_to(action) {
            Some(message_id) => objection = Some(message_id),
            None => _ = actions.write(action),
        }
    }
    if let Some(message_id) = objection {
        warnings.write(Warning(say!(player.language(), message_id)));
    }
}
