//! Starts the renderer on the adapter that is chosen, and watches for its failures.

use std::sync::Arc;

use bevy::ecs::system::NonSendMarker;
use bevy::render::error_handler::RenderErrorHandler;
use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderDevice, RenderInstance, RenderQueue, WgpuWrapper,
};
use bevy::render::{RenderPlugin, settings::RenderCreation};
use bevy::winit::DisplayHandleWrapper;
use bevy::{prelude::*, tasks::block_on, window::RawHandleWrapper};
use wgpu::{Adapter, DeviceDescriptor, Limits, MemoryHints, RequestDeviceError};

use super::adapters::{Wishes, label};
use super::faults::{self, Breakdown};
use super::machine::Machine;
use super::trial::{self, fail};

/// Takes the place of `RenderPlugin`.
pub struct Graphics;

impl Plugin for Graphics {
    fn build(&self, app: &mut App) {
        let (machine, display) = (app.world().resource(), app.world().resource());
        let (instance, render_creation) = start(machine, display);
        app.add_plugins(RenderPlugin {
            render_creation,
            synchronous_pipeline_compilation: true,
            ..default()
        })
        // Bevy gives it to the render world alone.
        .insert_resource(instance)
        .insert_resource(RenderErrorHandler(|error, world, _| {
            let machine = world.resource::<Machine>().clone();
            if !trial::is_under_way() {
                // As at any other exit, this makes the last save.
                world.clear_all();
            }
            fail(&machine, &format!("{:?}: {}", error.ty, error.description))
        }))
        .add_systems(Startup, check_that_it_presents)
        .add_systems(First, keep_window_drawable);
    }
}

fn start(machine: &Machine, display: &DisplayHandleWrapper) -> (RenderInstance, RenderCreation) {
    let (failed, causes): (Vec<_>, Vec<_>) = trial::just_failed().into_iter().unzip();
    let wishes = Wishes::from_env(trial::prepare(machine));
    let Some((instance, adapter)) = wishes.choose(display, &failed) else {
        trial::call_off();
        let story = failed.iter().zip(causes).map(|(label, cause)| format!("{label}: {cause}"));
        faults::give_up(machine, Breakdown::NoGraphics, &story.collect::<Vec<_>>().join("\n"));
    };
    trial::begin(label(&adapter.get_info()));
    let instance = RenderInstance(Arc::new(WgpuWrapper::new(instance)));
    let connected = block_on(connect(instance.clone(), adapter));
    (instance, connected.unwrap_or_else(|error| fail(machine, &error.to_string())))
}

async fn connect(
    instance: RenderInstance,
    adapter: Adapter,
) -> Result<RenderCreation, RequestDeviceError> {
    // Flat shapes and text need next to nothing, and Bevy skips the set-up of what is not granted.
    let needs = DeviceDescriptor {
        required_limits: Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits()),
        memory_hints: MemoryHints::MemoryUsage,
        ..default()
    };
    let (device, queue) = adapter.request_device(&needs).await?;
    Ok(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        instance,
    ))
}

/// The adapter is chosen before there is a window to ask about.
fn check_that_it_presents(
    (instance, adapter): (Res<RenderInstance>, Res<RenderAdapter>),
    (window, machine): (Single<&RawHandleWrapper>, Res<Machine>),
    _on_main_thread: NonSendMarker,
) {
    // SAFETY: every system lets the main thread use a window's handle.
    match instance.create_surface(unsafe { window.get_handle() }) {
        Ok(surface) if adapter.is_surface_supported(&surface) => {}
        Ok(_) => fail(&machine, "it cannot present to the window"),
        Err(error) => fail(&machine, &error.to_string()),
    }
}

/// A window can be stretched past the largest picture that the adapter can make.
fn keep_window_drawable(mut window: Single<&mut Window>, device: Res<RenderDevice>) {
    let size = window.physical_size().min(UVec2::splat(device.limits().max_texture_dimension_2d));
    if size != window.physical_size() {
        window.resolution.set_physical_resolution(size.x, size.y);
    }
}
