//! Starts the renderer on the best graphics driver there is: Vulkan or its kin, or else OpenGL.
//!
//! Bevy's own start-up does not tell wgpu about the display, and OpenGL cannot draw without that.

use std::sync::Arc;

use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper,
};
use bevy::render::{RenderPlugin, settings::RenderCreation};
use bevy::{prelude::*, tasks::block_on, winit::DisplayHandleWrapper};
use wgpu::{
    Backends, DeviceDescriptor, Instance, InstanceDescriptor, Limits, MemoryHints, PowerPreference,
    RequestAdapterOptions,
};

use super::faults;
use crate::text::{Language, say};

/// Takes the place of `RenderPlugin`. It holds the language to complain in.
pub struct Graphics(pub Language);

impl Plugin for Graphics {
    fn build(&self, app: &mut App) {
        let display = app.world().resource::<DisplayHandleWrapper>();
        // One at a time, because each driver that is loaded costs time and memory.
        let mut choices = Backends::from_env().into_iter().chain([Backends::PRIMARY, Backends::GL]);
        let Some(render_creation) =
            choices.find_map(|backends| block_on(connect(backends, display)))
        else {
            faults::give_up(&say!(self.0, "no-graphics"));
        };
        app.add_plugins(RenderPlugin {
            render_creation,
            synchronous_pipeline_compilation: true,
            ..default()
        });
    }
}

async fn connect(backends: Backends, display: &DisplayHandleWrapper) -> Option<RenderCreation> {
    let descriptor = InstanceDescriptor::new_with_display_handle(Box::new(display.0.clone()));
    let instance = Instance::new(InstanceDescriptor {
        backends,
        flags: wgpu::InstanceFlags::empty(),
        ..descriptor
    });
    let frugal = RequestAdapterOptions { power_preference: PowerPreference::LowPower, ..default() };
    let adapter = instance.request_adapter(&frugal).await.ok()?;
    // Flat shapes and text need next to nothing, and Bevy skips the set-up of what is not granted.
    let needs = DeviceDescriptor {
        required_limits: Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits()),
        memory_hints: MemoryHints::MemoryUsage,
        ..default()
    };
    let (device, queue) = adapter.request_device(&needs).await.ok()?;
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
