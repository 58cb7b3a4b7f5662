//! Starts the renderer on the adapter that is chosen.

use std::sync::Arc;

use bevy::ecs::system::NonSendMarker;
use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderDevice, RenderInstance, RenderQueue, WgpuWrapper,
};
use bevy::render::{RenderPlugin, settings::RenderCreation};
use bevy::winit::DisplayHandleWrapper;
use bevy::{prelude::*, tasks::block_on, window::RawHandleWrapper};
use wgpu::{
    Adapter, AdapterInfo, DeviceDescriptor, DeviceType, Limits, MemoryHints, RequestDeviceError,
};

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
        .add_systems(Startup, check_that_it_presents)
        .add_systems(First, keep_window_drawable);
    }
}

fn start(machine: &Machine, display: &DisplayHandleWrapper) -> (RenderInstance, RenderCreation) {
    let Some((instance, adapter)) = choose(machine, display) else {
        let story =
            trial::just_failed().into_iter().map(|(label, cause)| format!("{label}: {cause}"));
        faults::give_up(machine, Breakdown::NoGraphics, &story.collect::<Vec<_>>().join("\n"));
    };
    trial::begin(machine, label(&adapter.get_info()));

    let connected = block_on(connect(instance.clone(), adapter));
    (instance, connected.unwrap_or_else(|error| fail(machine, &error.to_string())))
}

/// Another device, in place of one that was lost. `None` while the driver is still away.
pub(super) fn restart(world: &World) -> Option<RenderCreation> {
    let (instance, adapter) = choose(world.resource(), world.resource())?;
    // Software is on offer even then, and the canvas was set up for one backend.
    let kind = |adapter: &AdapterInfo| (adapter.backend, adapter.device_type == DeviceType::Cpu);
    if kind(&adapter.get_info()) != kind(world.resource::<RenderAdapterInfo>()) {
        return None;
    }
    block_on(connect(instance, adapter)).ok()
}

fn choose(machine: &Machine, display: &DisplayHandleWrapper) -> Option<(RenderInstance, Adapter)> {
    let failed = Vec::from_iter(trial::just_failed().into_iter().map(|(label, _)| label));
    let wishes = Wishes::from_env(trial::distrusted(machine));
    let (instance, adapter) = wishes.choose(machine, display, &failed)?;
    Some((RenderInstance(Arc::new(WgpuWrapper::new(instance))), adapter))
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
