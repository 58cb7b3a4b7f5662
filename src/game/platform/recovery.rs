//! A lost graphics device, as after a driver's reset, is replaced. The game and its room go on.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::render::error_handler::{ RenderError, RenderErrorHandler, RenderErrorPolicy};
use bevy::render::renderer::RenderDevice;

use super::trial::{self, FirstPicture};
use super::{faults, graphics, machine::Machine, window::Unready};
use crate::game::frame::waker;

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
    has_recovered: bool,
}

pub fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(handle)).add_observer(end_outage);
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
        world.remove_resource::<Outage>().filter(|last| !last.has_recovered || now < last.ends);
    let mut outage = current.unwrap_or_else(|| {
        faults::record(&machine, &cause);
        Outage { ends: now + LONGEST_OUTAGE, next_try: now, devices: 0, has_recovered: false }
    });
    if now >= outage.ends || outage.devices == MOST_DEVICES {
        // As at any other exit, this makes the last save.
        world.clear_all();
        trial::fail(&machine, &cause);
    }
    let mut replacement = None;
    if now >= outage.next_try {
        replacement = graphics::restart(world);
        outage.next_try = now + BETWEEN_TRIES;
        outage.devices += u32::from(replacement.is_some());
    }
    world.insert_resource(Outage { has_recovered: false, ..outage });
    world.resource::<Unready>().set(true);
    waker(world)();
    replacement.map_or(RenderErrorPolicy::StopRendering, RenderErrorPolicy::Recover)
}

fn end_outage(_: On<FirstPicture>, mut outage: If<ResMut<Outage>>) {
    info!(event = "recovered");
    outage.has_recovered = true;
}

fn lose_device_once(_: On<FirstPicture>, device: Res<RenderDevice>, mut is_done: Local<bool>) {
    if !std::mem::replace(&mut *is_done, true) {
        device.wgpu_device().destroy();
    }
}
