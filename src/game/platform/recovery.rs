//! A lost graphics device, as after a driver's reset, is replaced. The game and its room go on.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy};
use bevy::render::renderer::RenderDevice;

use super::faults::{self, Breakdown};
use super::trial::{self, PictureReady};
use super::{graphics, machine::Machine, window::Ready};
use crate::game::frame::{NextFrame, waker};

const BETWEEN_TRIES: Duration = Duration::from_secs(1);
/// Time enough for a driver to be installed.
const LONGEST_OUTAGE: Duration = Duration::from_secs(120);
/// In one outage. A fault that outlasts them is not the device's, and would make the window flash.
const MOST_DEVICES: u32 = 4;
/// Set it, and the device is lost once, after the first picture. No driver can be reset to order.
const DRILL: &str = "TWENTYFOUR_LOSE_DEVICE";

/// The latest. Errors that come soon after it began belong to it, even if a picture came between.
#[derive(Resource)]
struct Outage {
    ends: Instant,
    next_try: Instant,
    devices: u32,
    is_drawing: bool,
}

pub fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(handle)).add_observer(end_outage);
    app.add_systems(Update, keep_trying);
    if std::env::var_os(DRILL).is_some() {
        app.add_observer(lose_device_once);
    }
}

/// It cannot go by the error's kind: the first sign of a loss is often a texture that is invalid.
fn handle(error: &RenderError, world: &mut World, _: &mut World) -> RenderErrorPolicy {
    let machine = world.resource::<Machine>().clone();
    let (now, cause) = (Instant::now(), format!("{:?}: {}", error.ty, error.description));
    if trial::is_under_way() {
        trial::fail(&machine, &cause);
    }
    let current =
        world.remove_resource::<Outage>().filter(|last| !last.is_drawing || now < last.ends);
    let mut outage = current.unwrap_or_else(|| {
        faults::record(&machine, &cause);
        Outage { ends: now + LONGEST_OUTAGE, next_try: now, devices: 0, is_drawing: true }
    });
    let mut replacement = None;
    if now >= outage.next_try {
        replacement = (outage.devices < MOST_DEVICES).then(|| graphics::restart(world)).flatten();
        if replacement.is_none() && (now >= outage.ends || outage.devices == MOST_DEVICES) {
            // As at any other exit, this makes the last save.
            world.clear_all();
            faults::give_up(&machine, Breakdown::Other, &cause);
        }
        outage.next_try = now + BETWEEN_TRIES;
        outage.devices += u32::from(replacement.is_some());
    }
    if replacement.is_some() {
        world.resource::<Ready>().set(false);
    }
    // This frame has already planned its rest.
    if replacement.is_some() || outage.is_drawing {
        waker(world)();
    }
    world.insert_resource(Outage { is_drawing: false, ..outage });
    replacement.map_or(RenderErrorPolicy::StopRendering, RenderErrorPolicy::Recover)
}

fn keep_trying(outage: If<Res<Outage>>, mut next_frame: ResMut<NextFrame>) {
    if !outage.is_drawing {
        next_frame.within(BETWEEN_TRIES.as_secs_f64());
    }
}

fn end_outage(_: On<PictureReady>, mut outage: If<ResMut<Outage>>) {
    info!(event = "recovered");
    outage.is_drawing = true;
}

fn lose_device_once(_: On<PictureReady>, device: Res<RenderDevice>, mut is_done: Local<bool>) {
    if !std::mem::replace(&mut *is_done, true) {
        device.wgpu_device().destroy();
        // Unlike a real loss, this is reported only when the device is next polled.
        device.poll(wgpu::PollType::wait_indefinitely()).ok();
    }
}
