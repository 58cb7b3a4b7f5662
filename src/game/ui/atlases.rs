//! Keeps glyph atlases small. Bevy gives each font at each size two megabytes, for good.

use std::hash::BuildHasher;

use bevy::text::{FontAtlas, FontAtlasKey, FontAtlasSet, FontHinting, FontSize, FontSource};
use bevy::{platform::hash::FixedHasher, prelude::*};

use super::typography::choose_fonts;
use crate::game::frame::Phase;

/// The side of the atlas that Bevy makes when there is none, or when ours is full.
const USUAL_SIDE: f32 = 512.0;

pub fn plugin(app: &mut App) {
    let systems = (drop_all.run_if(resource_changed::<UiScale>), start_small).chain();
    app.add_systems(Update, systems.after(choose_fonts).in_set(Phase::Style));
}

/// Every text is about to be laid out again, at sizes that the old atlases do not hold.
fn drop_all(mut atlases: ResMut<FontAtlasSet>) {
    atlases.clear();
}

/// Puts a small atlas under the key that Bevy is about to look up for each changed text.
fn start_small(
    texts: Query<(Ref<Text>, Ref<TextFont>, &FontHinting)>,
    (window, scale, fonts): (Single<&Window>, Res<UiScale>, Res<Assets<Font>>),
    mut atlases: ResMut<FontAtlasSet>,
    mut images: ResMut<Assets<Image>>,
) {
    let (rescaled, scale) = (scale.is_changed(), window.scale_factor() * scale.0);
    for (content, text, &hinting) in &texts {
        if content.is_empty() || !(rescaled || content.is_changed() || text.is_changed()) {
            continue;
        }
        let (FontSource::Handle(font), FontSize::Px(size)) = (&text.font, text.font_size) else {
            continue;
        };
        // Small type needs room for an alphabet, and large type for little more than the digits.
        let side = (176.0 + 1.6 * size) * scale;
        let Some(font) = fonts.get(font).filter(|_| side < USUAL_SIDE) else { continue };
        let key = FontAtlasKey {
            id: font.data.id() as u32,
            index: 0,
            font_size_bits: (size * scale).to_bits(),
            variations_hash: FixedHasher.hash_one::<&[i16]>(&[]),
            hinting,
            font_smoothing: text.font_smoothing,
        };
        let small =
            || vec![FontAtlas::new(&mut images, UVec2::splat(side as u32), text.font_smoothing)];
        atlases.entry(key).or_insert_with(small);
    }
}
