//! Draws one of the game's pictures, in greys. It knows plain paths only.

use krilla::geom::PathBuilder;
use usvg::tiny_skia_path::PathSegment;
use usvg::{Group, Node, Options, Paint, Resolvers, Transform, Tree};

use super::canvas::{Canvas, Ink};
use crate::art;

pub fn draw_art(canvas: &mut Canvas, name: &str, corner: (f32, f32), side: f32) {
    canvas.stamp(format!("{name} {side}"), corner, |canvas| {
        if let Some(tree) = art::svg(name)
            .and_then(|svg| Tree::from_str(svg, &Options::default(), &Resolvers::default()).ok())
        {
            draw_group(canvas, tree.root(), side / tree.size().width());
        }
    });
}

fn draw_group(canvas: &mut Canvas, group: &Group, scale: f32) {
    for node in group.children() {
        match node {
            Node::Group(inner) => draw_group(canvas, inner, scale),
            Node::Path(path) => {
                let transform = path.abs_transform().post_scale(scale, scale);
                let fill = path.fill().map(|fill| ink(fill.paint()));
                let pen = path.stroke().map(|pen| {
                    (ink(pen.paint()), pen.width().get() * transform.sx.hypot(transform.ky))
                });
                canvas.shape(outline(path, transform), fill, pen);
            }
            _ => {}
        }
    }
}

fn outline(path: &usvg::Path, transform: Transform) -> PathBuilder {
    let mut outline = PathBuilder::new();
    for segment in path.data().clone().transform(transform).iter().flat_map(|data| data.segments())
    {
        match segment {
            PathSegment::MoveTo(to) => outline.move_to(to.x, to.y),
            PathSegment::LineTo(to) => outline.line_to(to.x, to.y),
            PathSegment::QuadTo(by, to) => outline.quad_to(by.x, by.y, to.x, to.y),
            PathSegment::CubicTo(one, two, to) => {
                outline.cubic_to(one.x, one.y, two.x, two.y, to.x, to.y)
            }
            PathSegment::Close => outline.close(),
        }
    }
    outline
}

fn ink(paint: &Paint) -> Ink {
    match paint {
        Paint::Color(colour) => Ink::as_light_as([colour.red, colour.green, colour.blue]),
        _ => Ink::LINE,
    }
}
