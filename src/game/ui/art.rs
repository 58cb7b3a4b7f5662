//! The SVG pictures of `assets/art`, each painted at just the size at which it is shown.

use bevy::asset::AssetEventSystems;
use bevy::{platform::collections::HashMap, prelude::*, ui::UiSystems};
use resvg::tiny_skia::{self, GradientStop, LinearGradient, Pixmap, Point, SpreadMode, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use super::layout::rounded;
use super::textures::image_of;

pub fn plugin(app: &mut App) {
    let show_art = show_art.after(UiSystems::Layout).before(AssetEventSystems);
    app.add_systems(PostUpdate, show_art);
}

/// It fills its node, and loses its edges if the node has another shape.
#[derive(Component, Clone, Debug, PartialEq, Eq, Hash)]
#[require(ImageNode = stretched(Color::WHITE))]
pub struct Art {
    name: String,
    /// From the picture's top left corner.
    part: Option<IRect>,
    /// The id of an element that is left out.
    without: Option<&'static str>,
}

fn stretched(colour: Color) -> ImageNode {
    ImageNode::default().with_mode(NodeImageMode::Stretch).with_color(colour)
}

/// A square picture.
pub fn art(name: &str, side: f32) -> impl Bundle + use<> {
    (Art::new(name), rounded(side, side, 0.0))
}

/// The same in a colour: a white picture takes it, and any other is darkened by it.
pub fn tinted_art(name: &str, side: f32, colour: Color) -> impl Bundle + use<> {
    (art(name, side), stretched(colour))
}

impl Art {
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), part: None, without: None }
    }

    pub fn part(self, part: IRect) -> Self {
        Self { part: Some(part), ..self }
    }

    pub fn without(self, id: &'static str) -> Self {
        Self { without: Some(id), ..self }
    }

    fn tree(&self) -> Tree {
        let svg = crate::art::svg(&self.name)
            .unwrap_or_else(|| panic!("assets/art has no {}", self.name));
        let style_sheet = self.without.map(|id| format!("#{id} {{ display: none }}"));
        Tree::from_str(svg, &Options { style_sheet, ..default() }, &Resolvers::default())
            .expect("the tests read every picture")
    }

    /// Where the elements with these ids are, from the middle of the picture.
    pub fn centres_of(&self, ids: impl Iterator<Item = String>) -> Vec<Vec2> {
        let tree = self.tree();
        let boxes = ids.filter_map(|id| tree.node_by_id(&id)?.abs_bounding_box());
        let centre = |found: tiny_skia::Rect| {
            vec2(found.left(), found.top()).midpoint(vec2(found.right(), found.bottom()))
        };
        boxes.map(|found| centre(found) - size_of(&tree) / 2.0).collect()
    }

    fn paint(&self, size: UVec2) -> Option<Image> {
        let tree = self.tree();
        let whole = Rect::from_corners(Vec2::ZERO, size_of(&tree));
        let part = self.part.map_or(whole, |part| part.as_rect());
        let mut pixmap = Pixmap::new(size.x, size.y)?;
        let scale = (size.as_vec2() / part.size()).max_element();
        draw(&tree, part.center(), scale, &mut pixmap);
        let mut pixels = pixmap.take_demultiplied();
        // A picture that is turned or scaled is blended with its clear pixels, so they must not be black.
        for clear in pixels.chunks_exact_mut(4).filter(|pixel| pixel[3] == 0) {
            clear[..3].fill(u8::MAX);
        }
        Some(image_of(size, pixels))
    }

    /// The picture's middle, with `scale` pixels to its unit, seen through a veil that goes
    /// from one colour at the top to another further down.
    pub(super) fn paint_backdrop(
        &self,
        size: UVec2,
        scale: f32,
        veil: [Color; 2],
    ) -> Option<Image> {
        let tree = self.tree();
        let [upper, lower] = veil.map(|colour| {
            let [red, green, blue, alpha] = colour.to_linear().to_u8_array();
            tiny_skia::Color::from_rgba8(red, green, blue, alpha)
        });
        let mut ground = lower;
        ground.set_alpha(1.0);
        let mut pixmap = Pixmap::new(size.x, size.y)?;
        pixmap.fill(ground);
        draw(&tree, size_of(&tree) / 2.0, scale, &mut pixmap);
        let stops = vec![GradientStop::new(0.0, upper), GradientStop::new(1.0, lower)];
        let [top, middle] = [0.15, 0.65].map(|share| Point::from_xy(0.0, share * size.y as f32));
        let shader =
            LinearGradient::new(top, middle, stops, SpreadMode::Pad, Transform::identity())?;
        let paint = tiny_skia::Paint { shader, ..default() };
        let all = tiny_skia::Rect::from_xywh(0.0, 0.0, size.x as f32, size.y as f32)?;
        pixmap.fill_rect(all, &paint, Transform::identity(), None);
        Some(image_of(size, pixmap.take()))
    }
}

fn size_of(tree: &Tree) -> Vec2 {
    vec2(tree.size().width(), tree.size().height())
}

/// With `centre` of the picture in the middle of the pixmap.
fn draw(tree: &Tree, centre: Vec2, scale: f32, pixmap: &mut Pixmap) {
    let shift = uvec2(pixmap.width(), pixmap.height()).as_vec2() / 2.0 - centre * scale;
    let transform = Transform::from_scale(scale, scale).post_translate(shift.x, shift.y);
    resvg::render(tree, transform, &mut pixmap.as_mut());
}

/// Nodes with the same picture and size share one image, which goes with the last of them.
fn show_art(
    mut nodes: Query<
        (&Art, &ComputedNode, &mut ImageNode),
        Or<(Changed<Art>, Changed<ComputedNode>)>,
    >,
    mut images: ResMut<Assets<Image>>,
    mut painted: Local<HashMap<(Art, UVec2), AssetId<Image>>>,
) {
    painted.retain(|_, id| images.contains(*id));
    for (art, node, mut picture) in &mut nodes {
        let size = node.size.round().as_uvec2();
        let key = (art.clone(), size);
        let shared = painted.get(&key).and_then(|&id| images.get_strong_handle(id));
        let Some(image) = shared.or_else(|| Some(images.add(art.paint(size)?))) else { continue };
        painted.insert(key, image.id());
        picture.image = image;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_picture_can_be_painted_and_is_like_no_other() {
        let mut seen = HashMap::new();
        for &(name, _) in crate::art::FILES {
            let pixels = Art::new(name).paint(UVec2::splat(48)).unwrap().data.unwrap();
            let inked = pixels.chunks(4).filter(|pixel| pixel[3] > 0).count();
            assert!(inked > 100, "{name}");
            assert_eq!(seen.insert(pixels, name), None, "{name}");
        }
    }
}
