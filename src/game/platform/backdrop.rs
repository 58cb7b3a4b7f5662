//! Stretches a picture over the camera's canvas, under everything else.
//!
//! An `ImageNode` would do, but Bevy's UI shader works out rounded corners and blends for each of
//! its pixels. Over a whole window, that is a third of a software renderer's frame.

use bevy::core_pipeline::{Core2d, Core2dSystems};
use bevy::prelude::*;
use bevy::render::extract_resource::{ExtractResource, ExtractResourcePlugin};
use bevy::render::renderer::{RenderContext, ViewQuery};
use bevy::render::{RenderApp, render_asset::RenderAssets, texture::GpuImage, view::ViewTarget};
use wgpu::util::TextureBlitter;

pub fn plugin(app: &mut App) {
    app.add_plugins(ExtractResourcePlugin::<Backdrop>::default());
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.add_systems(Core2d, draw.in_set(Core2dSystems::MainPass));
    }
}

/// The camera must not clear its canvas, or it would do so over this.
#[derive(Resource, Clone, ExtractResource)]
pub struct Backdrop(pub Handle<Image>);

fn draw(
    canvas: ViewQuery<&ViewTarget>,
    (backdrop, images): (If<Res<Backdrop>>, Res<RenderAssets<GpuImage>>),
    mut blitter: Local<Option<TextureBlitter>>,
    mut context: RenderContext,
) {
    let Some(picture) = images.get(&backdrop.0.0) else { return };
    let (canvas, device) = (canvas.into_inner(), context.render_device().wgpu_device().clone());
    let blitter =
        blitter.get_or_insert_with(|| TextureBlitter::new(&device, canvas.main_texture_format()));
    blitter.copy(
        &device,
        context.command_encoder(),
        &picture.texture_view,
        canvas.main_texture_view(),
    );
}
