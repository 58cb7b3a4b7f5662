//! A lost graphics device, as after a driver's reset, is replaced. The game and its room go on.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::render::error_handler::{ErrorType, RenderError, RenderErrorHandler, RenderErrorPolicy};
use bevy::render::renderer::RenderDevice;

use super::trial::{self, FirstPicture};
use super::{faults, graphics, machine::Machine, window::Unready};
use crate::game::frame::waker;

const BETWEEN_TRIES: Duration = Duration::from_secs(1);
/// Time enough for a driver to be installed.
const LONGEST_OUTAGE: Duration = Duration::from_secs(120);
/// Set it, and the device is lost once, after the first picture. No driver can be reset to order.
const DRILL: &str = "TWENTYFOUR_LOSE_DEVICE";

/// From the loss until the next picture.
#[derive(Resource)]
struct Outage {
    since: Instant,
    next_try: Instant,
}

pub fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(handle)).add_observer(end_outage);
    if std::env::var_os(DRILL).is_some() {
        app.add_observer(lose_device_once);
    }
}

fn handle(error: &RenderError, world: &mut World, _: &mut World) -> RenderErrorPolicy {
    let machine = world.resource::<Machine>().clone();
    let (now, cause) = (Instant::now(), format!("{:?}: {}", error.ty, error.description));
    if trial::is_under_way() {
        trial::fail(&machine, &cause);
    }
    if error.ty == ErrorType::DeviceLost && !world.contains_resource::<Outage>() {
        faults::record(&machine, &cause);
        world.insert_resource(Outage { since: now, next_try: now });
    }
    // Other errors follow a loss, since all that belonged to the device has gone with it.
    let outage = world.get_resource_mut::<Outage>();
    let Some(mut outage) = outage.filter(|outage| now < outage.since + LONGEST_OUTAGE) else {
        // As at any other exit, this makes the last save.
        world.clear_all();
        trial::fail(&machine, &cause);
    };
    let is_due = now >= outage.next_try;
    if is_due {
        outage.next_try = now + BETWEEN_TRIES;
    }
    world.resource::<Unready>().set(true);
    waker(world)();
    let replacement = is_due.then(|| graphics::restart(world)).flatten();
    replacement.map_or(RenderErrorPolicy::StopRendering, RenderErrorPolicy::Recover)
}

fn end_outage(_: On<FirstPicture>, outage: Option<Res<Outage>>, mut commands: Commands) {
    if outage.is_some() {
        info!(event = "recovered");
        commands.remove_resource::<Outage>();
    }
}

fn lose_device_once(_: On<FirstPicture>, device: Res<RenderDevice>, mut is_done: Local<bool>) {
    if !std::mem::replace(&mut *is_done, true) {
        device.wgpu_device().destroy();
    }
}
