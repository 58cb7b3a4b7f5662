//! Keeps glyph atlases small. Bevy gives each font at each size two megabytes, for good.
//!
//! It tries the atlases that it has before it makes one, so a small one is put there in time.

use std::hash::BuildHasher;

use bevy::platform::collections::{HashMap, HashSet};
use bevy::text::{
    EditableText, FontAtlas, FontAtlasKey, FontAtlasSet, FontHinting, FontSize, FontSource,
};
use bevy::{platform::hash::FixedHasher, prelude::*};

use super::typography::{choose_fonts, width_in_ems};
use crate::game::frame::Phase;

/// How much of an atlas can be counted on, since glyphs do not pack perfectly.
const USABLE_SHARE: f32 = 0.7;
/// A new atlas has room for this many glyphs beyond those that call for it, if they are small.
const SPARE_GLYPHS: f32 = 12.0;
/// The most room to spare, in square pixels.
const MOST_SPARE: f32 = 20_000.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, make_room.after(choose_fonts).in_set(Phase::Style));
}

/// What one font at one size has been asked for.
#[derive(Default)]
struct Demand {
    signs: HashSet<char>,
    /// In square pixels. Below zero, the signs do not all fit.
    room: f32,
}

fn make_room(
    texts: Query<(AnyOf<(Ref<Text>, &EditableText)>, Ref<TextFont>, &FontHinting)>,
    (window, scale, fonts): (Single<&Window>, Res<UiScale>, Res<Assets<Font>>),
    (mut demands, mut last_scale): (Local<HashMap<FontAtlasKey, Demand>>, Local<f32>),
    mut atlases: ResMut<FontAtlasSet>,
    mut images: ResMut<Assets<Image>>,
) {
    let scale = window.scale_factor() * scale.0;
    let rescaled = std::mem::replace(&mut *last_scale, scale) != scale;
    // Every text is about to be laid out again, at sizes that the old atlases do not hold.
    if rescaled {
        atlases.clear();
        demands.clear();
    }
    for (content, font, &hinting) in &texts {
        let content = match &content {
            (Some(text), _) if rescaled || text.is_changed() || font.is_changed() => text.as_str(),
            (_, Some(field)) => field.editor().raw_text(),
            _ => continue,
        };
        let (FontSource::Handle(handle), FontSize::Px(size)) = (&font.font, font.font_size) else {
            continue;
        };
        let Some(data) = fonts.get(handle).map(|font| &font.data) else { continue };
        let key = FontAtlasKey {
            id: data.id() as u32,
            index: 0,
            font_size_bits: (size * scale).to_bits(),
            variations_hash: FixedHasher.hash_one::<&[i16]>(&[]),
            hinting,
            font_smoothing: font.font_smoothing,
        };
        let Demand { signs, room } = demands.entry(key).or_default();
        for sign in content.chars().filter(|&sign| signs.insert(sign)) {
            let ems = width_in_ems(sign.encode_utf8(&mut [0; 4]));
            *room -= (ems * size * scale + 4.0) * (size * scale + 4.0);
        }
    }
    for (key, demand) in demands.iter_mut().filter(|(_, demand)| demand.room < 0.0) {
        let size = f32::from_bits(key.font_size_bits);
        let area =
            -demand.room + (SPARE_GLYPHS * 0.7 * size * size).min(MOST_SPARE * scale * scale);
        let side = (area / USABLE_SHARE).sqrt().max(1.3 * size);
        demand.room += area;
        let atlas = FontAtlas::new(&mut images, UVec2::splat(side as u32), key.font_smoothing);
        atlases.entry(*key).or_default().push(atlas);
    }
}
