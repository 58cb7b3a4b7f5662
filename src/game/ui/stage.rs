//! The root of everything drawn, and its size.

use bevy::input_focus::tab_navigation::TabGroup;
use bevy::ui::picking_backend::UiPickingSettings;
use bevy::{camera::CompositingSpace, prelude::*};

use super::{art::Art, layout::covering, theme::Theme};
use crate::game::{frame::Phase, platform::canvas::Wallpaper};

/// Screens are laid out in units of which the window always holds at least this many.
const SMALLEST_CANVAS: Vec2 = Vec2::new(960.0, 720.0);
/// Each scale needs its own glyph atlases, so dragging the window's edge changes it in steps.
const SCALE_STEPS: f32 = 24.0;

pub fn plugin(app: &mut App) {
    // Now, because the first screen is entered before `Startup`.
    let world = app.world_mut();
    let camera = Camera { clear_color: ClearColorConfig::None, ..default() };
    world.spawn((Camera2d, camera, Msaa::Off, CompositingSpace::Srgb, UiPickingCamera));
    let stage = world.spawn((covering(), TabGroup::default())).id();
    app.insert_resource(Stage(stage))
        .insert_resource(WindowUnits(SMALLEST_CANVAS))
        .init_resource::<Scenery>()
        .insert_resource(UiPickingSettings { require_markers: true })
        .add_systems(PreUpdate, follow_window.in_set(Phase::Follow))
        .add_systems(Update, lay_backdrop.in_set(Phase::Style));
}

/// The entity that screens are children of. Keys that nothing else wants bubble up to it.
#[derive(Resource, Clone, Copy)]
pub struct Stage(pub Entity);

/// A picture behind the screen, in place of the felt. Its middle is the window's, and its unit the layout's.
#[derive(Resource, Default, PartialEq)]
pub struct Scenery(pub Option<(Art, Veil)>);

#[derive(Clone, Copy, PartialEq)]
pub enum Veil {
    /// Words must have a ground of their own.
    Clear,
    /// Words can be read straight on it.
    Thick,
}

/// The window's size in layout units.
#[derive(Resource, Clone, Copy, Deref, PartialEq)]
pub struct WindowUnits(Vec2);

fn follow_window(
    window: Single<&Window>,
    mut canvas: ResMut<WindowUnits>,
    mut scale: ResMut<UiScale>,
) {
    let fit = (window.size() / SMALLEST_CANVAS).min_element();
    let stepped = ((fit * SCALE_STEPS + 1e-3).floor() / SCALE_STEPS).max(0.25);
    scale.reborrow().map_unchanged(|scale| &mut scale.0).set_if_neq(stepped);
    canvas.set_if_neq(WindowUnits((window.size() / stepped).max(SMALLEST_CANVAS)));
}

fn lay_backdrop(
    (theme, scenery, scale): (Res<Theme>, Res<Scenery>, Res<UiScale>),
    window: Single<&Window>,
    mut images: ResMut<Assets<Image>>,
    mut laid_for: Local<UVec2>,
    mut commands: Commands,
) {
    let size = window.physical_size();
    let is_resized = std::mem::replace(&mut *laid_for, size) != size;
    if !is_resized && !theme.is_changed() && !scenery.is_changed() && !scale.is_changed() {
        return;
    }
    let painted = scenery.0.as_ref().and_then(|(art, veil)| {
        let veil = match veil {
            Veil::Clear => [theme.palette.clear_veil; 2],
            // Most words are low on the screen, where the picture is busiest.
            Veil::Thick => {
                let upper = theme.palette.thick_veil;
                [upper, upper.with_alpha(upper.alpha().max(0.96))]
            }
        };
        art.paint_backdrop(size, scale.0 * window.scale_factor(), veil)
    });
    let backdrop = painted.map_or_else(|| theme.textures.felt.clone(), |image| images.add(image));
    commands.insert_resource(Wallpaper(backdrop));
}
