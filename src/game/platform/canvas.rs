//! The first and last steps of drawing a frame, made cheap: each covers the whole window, and a
//! software renderer pays for every pixel.

use bevy::core_pipeline::{Core2d, Core2dSystems, upscaling::upscaling};
use bevy::render::extract_resource::{ExtractResource, ExtractResourcePlugin};
use bevy::render::renderer::{RenderAdapter, RenderContext, ViewQuery};
use bevy::render::{
    GpuResourceAppExt, RenderApp, render_asset::RenderAssets, texture::GpuImage, view::ViewTarget,
};
use bevy::{camera::Hdr, ecs::schedule::ScheduleCleanupPolicy, prelude::*, ui_render::ui_pass};
use wgpu::{DownlevelFlags, TextureViewDescriptor, util::TextureBlitter};

pub struct CanvasPlugin;

impl Plugin for CanvasPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins(ExtractResourcePlugin::<Wallpaper>::default());
        app.sub_app_mut(RenderApp)
            .init_gpu_resource::<Blitters>()
            .add_systems(Core2d, draw_backdrop.in_set(Core2dSystems::MainPass));
    }

    fn finish(&self, app: &mut App) {
        let abilities = app.world().resource::<RenderAdapter>().get_downlevel_capabilities();
        if abilities.flags.contains(DownlevelFlags::VIEW_FORMATS) {
            let renderer = app.sub_app_mut(RenderApp);
            let policy = ScheduleCleanupPolicy::RemoveSystemsOnly;
            if renderer.remove_systems_in_set(Core2d, upscaling, policy).is_ok() {
                renderer.add_systems(Core2d, present.after(ui_pass));
            }
        } else {
            // Bevy asks for a second view of an 8-bit canvas, which OpenGL cannot give.
            let use_hdr = |mut commands: Commands, camera: Single<Entity, With<Camera>>| {
                commands.entity(*camera).insert(Hdr);
            };
            app.add_systems(Startup, use_hdr);
        }
    }
}

/// They belong to a device, so they are made again when it is replaced.
#[derive(Resource, Default)]
struct Blitters {
    backdrop: Option<TextureBlitter>,
    window: Option<TextureBlitter>,
}

/// A picture stretched under everything else. The camera must not clear its canvas over it.
#[derive(Resource, Clone, ExtractResource)]
pub struct Wallpaper(pub Handle<Image>);

/// An `ImageNode` would do, but Bevy's UI shader works out rounded corners for each of its pixels.
fn draw_backdrop(
    canvas: ViewQuery<&ViewTarget>,
    (backdrop, images): (If<Res<Wallpaper>>, Res<RenderAssets<GpuImage>>),
    mut blitters: ResMut<Blitters>,
    mut context: RenderContext,
) {
    let Some(picture) = images.get(&backdrop.0.0) else { return };
    let (canvas, device) = (canvas.into_inner(), context.render_device().wgpu_device().clone());
    let blitter = blitters
        .backdrop
        .get_or_insert_with(|| TextureBlitter::new(&device, canvas.main_texture_format()));
    let encoder = context.command_encoder();
    blitter.copy(&device, encoder, &picture.texture_view, canvas.main_texture_view());
}

/// Bevy's own copy to the window decodes sRGB in a shader. An sRGB view does it for much less.
fn present(
    canvas: ViewQuery<&ViewTarget>,
    mut blitters: ResMut<Blitters>,
    mut context: RenderContext,
) {
    let (canvas, device) = (canvas.into_inner(), context.render_device().wgpu_device().clone());
    // Asking for the window as an attachment is what tells Bevy to present it.
    let (Some(window), Some(format)) =
        (canvas.out_texture_color_attachment(None), canvas.out_texture_view_format())
    else {
        return;
    };
    let as_srgb = Some(canvas.main_texture_format().add_srgb_suffix());
    let view = TextureViewDescriptor { format: as_srgb, ..default() };
    let source = wgpu::Texture::create_view(canvas.main_texture(), &view);
    let blitter = blitters.window.get_or_insert_with(|| TextureBlitter::new(&device, format));
    blitter.copy(&device, context.command_encoder(), &source, window.view);
}
