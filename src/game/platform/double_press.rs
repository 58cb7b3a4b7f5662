//! Drops the second half of a double click or a doubled key, if the first half changed the view.

use std::time::Duration;

use bevy::{input::keyboard::Key, prelude::*};

/// The usual limit of a double click on a desktop.
const DOUBLE_CLICK: Duration = Duration::from_millis(500);
const DOUBLED_KEY: Duration = Duration::from_millis(350);
/// How far a finger may wander between two taps, in logical pixels.
const SAME_SPOT: f32 = 24.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<LastPress>()
        .add_observer(|_: On<ViewChanged>, mut last: ResMut<LastPress>| last.changed_view = true);
}

/// The same click or key would now do something else.
#[derive(Event)]
pub struct ViewChanged;

#[derive(Clone)]
pub enum Pressing {
    Pointer(Vec2),
    Key(Key),
}

#[derive(Resource, Default)]
pub struct LastPress {
    press: Option<(Pressing, Duration)>,
    changed_view: bool,
}

impl LastPress {
    /// Whether a press that came in at `time` is to be acted on.
    pub fn admits(&mut self, press: Pressing, time: Duration) -> bool {
        let doubles = self.press.as_ref().is_some_and(|(last, then)| match (last, &press) {
            (Pressing::Pointer(was), Pressing::Pointer(is)) => {
                was.distance(*is) < SAME_SPOT && time - *then < DOUBLE_CLICK
            }
            // Escape does no harm, and backs out of several pages in a row.
            (Pressing::Key(was), Pressing::Key(is)) => {
                was == is && *is != Key::Escape && time - *then < DOUBLED_KEY
            }
            _ => false,
        });
        if doubles && self.changed_view {
            return false;
        }
        *self = Self { press: Some((press, time)), changed_view: false };
        true
    }
}
