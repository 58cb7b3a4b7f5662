//! Keeps glyph atlases small. Bevy gives each font at each size two megabytes, for good.

use std::hash::BuildHasher;

use bevy::text::{FontAtlas, FontAtlasKey, FontAtlasSet, FontHinting, FontSize, FontSource};
use bevy::{platform::hash::FixedHasher, prelude::*};

use crate::game::Phase;

/// The side of the atlas that Bevy makes when there is none, or when ours is full.
const USUAL_SIDE: f32 = 512.0;

pub fn plugin(app: &mut App) {
    let systems = (drop_all.run_if(resource_changed::<UiScale>), start_small).chain();
    app.add_systems(
        Update,
        systems.run_if(resource_exists::<FontAtlasSet>).in_set(Phase::Decorate),
    );
}

/// Every text has just been spawned again, at sizes that the old atlases do not hold.
fn drop_all(mut atlases: ResMut<FontAtlasSet>) {
    atlases.clear();
}

/// Puts a small atlas under the key that Bevy is about to look up for each new text.
fn start_small(
    texts: Query<(&TextFont, &FontHinting), Added<TextFont>>,
    (window, scale, fonts): (Single<&Window>, Res<UiScale>, Res<Assets<Font>>),
    mut atlases: ResMut<FontAtlasSet>,
    mut images: ResMut<Assets<Image>>,
) {
    let scale = window.scale_factor() * scale.0;
    for (text, &hinting) in &texts {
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
