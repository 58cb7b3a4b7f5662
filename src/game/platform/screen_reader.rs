//! Wakes a resting window for a screen reader. Neither its arrival nor its requests do so.

use std::{thread, time::Duration};

use bevy::winit::accessibility::WinitActionRequestHandlers;
use bevy::{a11y::AccessibilityRequested, prelude::*};

use crate::game::frame::waker;

const WATCH_FOR_READER: Duration = Duration::from_millis(500);
const WATCH_FOR_REQUESTS: Duration = Duration::from_millis(40);

pub fn plugin(app: &mut App) {
    let has_window = |queues: Res<WinitActionRequestHandlers>| !queues.is_empty();
    app.add_systems(Last, watch.run_if(has_window.and_then(run_once)));
}

fn watch(world: &mut World) {
    let (wake, reader) = (waker(world), world.resource::<AccessibilityRequested>().clone());
    let queues: Vec<_> = world.resource::<WinitActionRequestHandlers>().values().cloned().collect();
    thread::spawn(move || {
        while !reader.get() {
            thread::sleep(WATCH_FOR_READER);
        }
        loop {
            wake();
            thread::sleep(WATCH_FOR_REQUESTS);
            while queues.iter().all(|queue| queue.lock().is_ok_and(|queue| queue.is_empty())) {
                thread::sleep(WATCH_FOR_REQUESTS);
            }
        }
    });
}
