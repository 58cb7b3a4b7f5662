//! The look of everything: colours, type, scale, and the widgets made from them.

mod atlases;
mod palette;
mod textures;
mod typography;
mod widgets;

use bevy::{platform::collections::HashMap, prelude::*};

pub use palette::Palette;
pub use typography::{Type, clock_text, grouped, width_in_ems};
pub use widgets::{Emphasis, accessible, column, row};

use super::{Phase, input::Control, input::Hover, player::Player};
use crate::text::{Language, Weight};
pub use textures::Textures;

/// Screens are laid out in units of which the window always holds at least this many.
const SMALLEST_CANVAS: Vec2 = Vec2::new(960.0, 720.0);
/// Each scale needs its own glyph atlases, so dragging the window's edge changes it in steps.
const SCALE_STEPS: f32 = 24.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<UiScale>()
        .init_resource::<Look>()
        .add_plugins(atlases::plugin)
        .add_systems(Update, (follow_settings, follow_window).before(Phase::Draw))
        .add_systems(Update, paint_controls.in_set(Phase::Decorate));
}

#[derive(Resource)]
pub struct Look {
    pub palette: &'static Palette,
    pub language: Language,
    /// From 1 to 1.5.
    pub text_scale: f32,
    /// The window's size in layout units.
    pub canvas: Vec2,
    pub textures: Textures,
    fonts: HashMap<crate::text::Font, Handle<Font>>,
}

impl FromWorld for Look {
    fn from_world(world: &mut World) -> Self {
        let palette = Palette::named(world.resource::<Player>().settings().theme);
        let textures = Textures::new(palette, &mut world.get_resource_or_init::<Assets<Image>>());
        let mut assets = world.get_resource_or_init::<Assets<Font>>();
        let mut fonts = HashMap::new();
        for language in Language::ALL {
            for weight in [Weight::Regular, Weight::Bold] {
                let font = crate::text::Font { language, weight };
                fonts.insert(font, assets.add(Font::from_bytes(font.bytes().to_vec())));
            }
        }
        Self {
            palette,
            language: Language::English,
            text_scale: 1.0,
            canvas: SMALLEST_CANVAS,
            textures,
            fonts,
        }
    }
}

impl Look {
    /// Between `usual` at the usual text size and `largest` at the largest.
    pub fn by_text_size(&self, usual: f32, largest: f32) -> f32 {
        usual.lerp(largest, (self.text_scale - 1.0) * 2.0).round()
    }
}

/// A control's colours at rest and under the pointer.
#[derive(Component, Clone, Copy)]
#[require(BackgroundColor)]
pub struct Paint {
    rest: Color,
    hover: Color,
}

fn follow_settings(player: Res<Player>, mut look: ResMut<Look>, mut images: ResMut<Assets<Image>>) {
    let palette = Palette::named(player.settings().theme);
    if palette != look.palette {
        look.palette = palette;
        look.textures = Textures::new(palette, &mut images);
    }
    let text_scale = player.settings().text_percent.clamp(100, 150) as f32 / 100.0;
    if (player.language(), text_scale) != (look.language, look.text_scale) {
        (look.language, look.text_scale) = (player.language(), text_scale);
    }
}

fn follow_window(window: Single<&Window>, mut look: ResMut<Look>, mut scale: ResMut<UiScale>) {
    let fit = (window.size() / SMALLEST_CANVAS).min_element();
    let stepped = ((fit * SCALE_STEPS + 1e-3).floor() / SCALE_STEPS).max(0.25);
    let canvas = (window.size() / stepped).max(SMALLEST_CANVAS);
    if stepped != scale.0 {
        scale.0 = stepped;
        look.set_changed();
    }
    if canvas != look.canvas {
        look.canvas = canvas;
    }
}

fn paint_controls(
    hover: Res<Hover>,
    mut controls: Query<(&Control, &Paint, &mut BackgroundColor, &mut UiTransform)>,
) {
    for (control, paint, mut background, mut transform) in &mut controls {
        let hovered = hover.over == Some(control.0);
        background.set_if_neq(BackgroundColor(if hovered { paint.hover } else { paint.rest }));
        transform.set_if_neq(UiTransform::from_translation(Val2::px(
            0.0,
            if hovered && hover.pressed { 2.0 } else { 0.0 },
        )));
    }
}
