//! Gradients and shadows, painted once into small images.
//!
//! Bevy can draw both directly, but each needs a shader of its own, which a software renderer is
//! slow to compile and slow to run.

use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::{asset::RenderAssetUsages, image::ImageSampler, prelude::*};

use super::palette::Palette;

/// Fine enough that neighbouring pixels of the felt differ by one shade at most.
const FINE: UVec2 = UVec2::splat(256);

pub struct Textures {
    pub felt: Handle<Image>,
    pub card: Handle<Image>,
    /// A white, blurred card, to be tinted. It reaches [`Self::BLUR_REACH`] past the card's edge.
    pub blur: Handle<Image>,
    /// A white, dashed outline of a card, to be tinted.
    pub dashes: Handle<Image>,
}

impl Textures {
    /// As a share of the card's width or height.
    pub const BLUR_REACH: f32 = 0.125;

    pub fn new(palette: &Palette, images: &mut Assets<Image>) -> Self {
        let felt = |at: Vec2| {
            palette
                .felt_centre
                .mix(&palette.felt_edge, smooth((at - Vec2::new(0.5, 0.46)).length() / 0.74))
        };
        let card = |at: Vec2| palette.card_top.mix(&palette.card_bottom, at.y);
        let blur = |at: Vec2| {
            let fade = 2.4 * Self::BLUR_REACH;
            let outside_core = ((at - 0.5).abs() - (0.5 - fade)).max(Vec2::ZERO).length();
            Color::WHITE.with_alpha(smooth(1.0 - outside_core / fade))
        };
        let dashes = |at: Vec2| {
            const CORNER: Vec2 = Vec2::new(0.12, 0.088);
            let inside = ((at - 0.5).abs() - (0.5 - CORNER)).max(Vec2::ZERO) / CORNER;
            let along = if inside.x > inside.y { at.y * 20.0 } else { at.x * 15.0 };
            let is_dash = (0.2..0.8).contains(&along.fract());
            let ink = 1.6 - (inside.length() - 0.92).abs() * 18.0;
            Color::WHITE.with_alpha(if is_dash { ink.clamp(0.0, 1.0) } else { 0.0 })
        };
        // Smoothing is slow, and makes no difference to a gentle gradient.
        Self {
            felt: images.add(paint(FINE, felt)),
            card: images
                .add(Image { sampler: ImageSampler::nearest(), ..paint(UVec2::new(1, 64), card) }),
            blur: images
                .add(Image { sampler: ImageSampler::nearest(), ..paint(UVec2::splat(160), blur) }),
            dashes: images.add(paint(UVec2::new(184, 250), dashes)),
        }
    }
}

/// A square of black and white squares, with sharp edges at any size.
pub fn chequered(side: usize, is_black: impl Fn(usize, usize) -> bool) -> Image {
    let colour = |at: Vec2| {
        let square = at * side as f32;
        if is_black(square.x as usize, square.y as usize) { Color::BLACK } else { Color::WHITE }
    };
    Image { sampler: ImageSampler::nearest(), ..paint(UVec2::splat(side as u32), colour) }
}

fn smooth(share: f32) -> f32 {
    EaseFunction::SmoothStep.sample_clamped(share)
}

/// `colour_at` takes a point of the unit square.
fn paint(size: UVec2, colour_at: impl Fn(Vec2) -> Color) -> Image {
    let points =
        (0..size.element_product()).map(|index| UVec2::new(index % size.x, index / size.x));
    let points = points.map(|pixel| (pixel.as_vec2() + 0.5) / size.as_vec2());
    let pixels = points.flat_map(|at| colour_at(at).to_linear().to_u8_array()).collect();
    image_of(size, pixels)
}

/// `pixels` are red, green, blue and alpha, as they are to be seen.
pub(super) fn image_of(size: UVec2, pixels: Vec<u8>) -> Image {
    let size = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    Image::new(
        size,
        TextureDimension::D2,
        pixels,
        TextureFormat::Rgba8Unorm,
        RenderAssetUsages::default(),
    )
}
