//! Decides when the next frame runs. A table at rest draws nothing at all.

use std::time::Duration;

use bevy::winit::{UpdateMode, WinitSettings};
use bevy::{prelude::*, window::RequestRedraw};

const CLOCK_TICK: Duration = Duration::from_millis(250);
const ASLEEP: Duration = Duration::from_secs(600);

pub fn plugin(app: &mut App) {
    app.init_resource::<Pace>().add_message::<RequestRedraw>().add_systems(Last, plan_next_frame);
}

/// What this frame's systems need of the next one. It is forgotten after each frame.
#[derive(Resource, Default)]
pub struct Pace {
    drawing: bool,
    ticking: bool,
}

impl Pace {
    /// Something is moving or waiting its turn: run the next frame at once.
    pub fn keep_drawing(&mut self) {
        self.drawing = true;
    }

    /// A clock is running: wake a few times a second.
    pub fn keep_ticking(&mut self) {
        self.ticking = true;
    }
}

fn plan_next_frame(
    mut pace: ResMut<Pace>,
    settings: Option<ResMut<WinitSettings>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Pace { drawing, ticking } = std::mem::take(&mut *pace);
    if drawing {
        redraw.write(RequestRedraw);
    }
    if let Some(mut settings) = settings {
        let mode = UpdateMode::reactive_low_power(if ticking { CLOCK_TICK } else { ASLEEP });
        *settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
    }
}
