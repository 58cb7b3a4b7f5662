//! The `Theme` resource: colours, language, text size, fonts and textures.

use std::sync::Arc;

use bevy::{platform::collections::HashMap, prelude::*};
use fontique::Blob;

use super::{palette::Palette, textures::Textures};
use crate::game::frame::Phase;
use crate::play::ThemeName;
use crate::text::{self, Language, say};

/// It needs the [`Looks`] resource.
pub fn plugin(app: &mut App) {
    app.init_resource::<Theme>().add_systems(
        PreUpdate,
        follow_looks.run_if(resource_changed::<Looks>).after(Phase::Follow),
    );
}

/// The choices that a theme is made from.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Looks {
    pub theme: ThemeName,
    pub language: Language,
    pub text_percent: u32,
    pub reduced_motion: bool,
}

#[derive(Resource)]
pub struct Theme {
    pub palette: &'static Palette,
    pub language: Language,
    /// From 1 to 1.5.
    pub text_scale: f32,
    pub textures: Textures,
    fonts: HashMap<text::Font, Handle<Font>>,
}

impl FromWorld for Theme {
    fn from_world(world: &mut World) -> Self {
        let looks = *world.resource::<Looks>();
        let palette = Palette::named(looks.theme);
        let textures = Textures::new(palette, &mut world.resource_mut::<Assets<Image>>());
        let mut assets = world.resource_mut::<Assets<Font>>();
        // Borrowed, so that only the pages that are drawn from are ever read into memory.
        let load = |font: text::Font| Font {
            data: Blob::new(Arc::new(font.bytes())),
            ..Font::from_bytes(Vec::new())
        };
        let leading = text::Font::all().filter(|font| font.can_lead());
        let fonts = leading.map(|font| (font, assets.add(load(font)))).collect();
        let (language, text_scale) = (looks.language, looks.text_scale());
        Self { palette, language, text_scale, textures, fonts }
    }
}

impl Looks {
    fn text_scale(&self) -> f32 {
        self.text_percent.clamp(100, 150) as f32 / 100.0
    }
}

impl Theme {
    /// Between `usual` at the usual text size and `largest` at the largest.
    pub fn by_text_size(&self, usual: f32, largest: f32) -> f32 {
        usual.lerp(largest, (self.text_scale - 1.0) * 2.0).round()
    }

    pub fn has_large_text(&self) -> bool {
        self.text_scale > 1.0
    }

    /// A message that has no variables.
    pub fn say(&self, message_id: &str) -> String {
        say!(self.language, message_id)
    }

    pub(super) fn font(&self, font: text::Font) -> &Handle<Font> {
        &self.fonts[&font]
    }
}

fn follow_looks(
    looks: Res<Looks>,
    mut theme: ResMut<Theme>,
    mut images: ResMut<Assets<Image>>,
    mut window: Single<&mut Window>,
) {
    let palette = Palette::named(looks.theme);
    if palette != theme.palette {
        (theme.palette, theme.textures) = (palette, Textures::new(palette, &mut images));
    }
    (theme.language, theme.text_scale) = (looks.language, looks.text_scale());
    window.title = theme.say("window-title");
}
