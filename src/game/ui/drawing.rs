//! Lines and dashes, built from plain nodes so that they are sharp at any scale.

use bevy::prelude::*;

use super::layout::{rounded, row};
use super::widgets::Parent;

const DASH: f32 = 9.0;
const DASH_GAP: f32 = 6.0;
const PEN: f32 = 3.0;

/// From the top left corner of its parent.
pub fn placed(centre: Vec2, size: Vec2) -> Node {
    let corner = centre - size / 2.0;
    Node {
        position_type: PositionType::Absolute,
        left: px(corner.x),
        top: px(corner.y),
        width: px(size.x),
        height: px(size.y),
        ..row(0.0)
    }
}

/// With round ends.
pub fn line(from: Vec2, to: Vec2, width: f32, colour: Color) -> impl Bundle {
    let size = Vec2::new(from.distance(to) + width, width);
    let node = Node { border_radius: BorderRadius::MAX, ..placed(from.midpoint(to), size) };
    let slope = UiTransform::from_rotation(Rot2::radians((to - from).to_angle()));
    (node, slope, BackgroundColor(colour))
}

/// Over the middle of a square parent with this side.
pub fn cross(parent: &mut Parent, side: f32, colour: Color) {
    let middle = Vec2::splat(side / 2.0);
    for arm in [Vec2::new(1.0, 1.0), Vec2::new(1.0, -1.0)].map(|arm| arm * side * 0.22) {
        parent.spawn(line(middle - arm, middle + arm, 4.0, colour));
    }
}

/// A dashed outline, just inside a parent of this size.
pub fn dashes(parent: &mut Parent, size: Vec2, radius: f32, colour: Color) {
    let (pen, bend, none) = (px(PEN), px(radius), px(0));
    for (is_right, is_low) in [(false, false), (true, false), (true, true), (false, true)] {
        let pick = |is_it: bool, value| if is_it { value } else { none };
        let centre = Vec2::select(BVec2::new(is_right, is_low), size - radius, Vec2::splat(radius));
        // A whole ring with three quarters cut away: Bevy bends no corner further than half a side.
        let quarter =
            Vec2::select(BVec2::new(is_right, is_low), Vec2::ONE, Vec2::NEG_ONE) * radius / 2.0;
        let window =
            Node { overflow: Overflow::clip(), ..placed(centre + quarter, Vec2::splat(radius)) };
        let ring = Node {
            position_type: PositionType::Absolute,
            left: pick(is_right, px(-radius)),
            top: pick(is_low, px(-radius)),
            border: pen.all(),
            border_radius: BorderRadius::all(bend),
            ..rounded(2.0 * radius, 2.0 * radius, 0.0)
        };
        parent.spawn((window, children![(ring, BorderColor::all(colour))]));
    }
    for (along, across) in [(Vec2::X, Vec2::Y), (Vec2::Y, Vec2::X)] {
        let straight = size.dot(along) - 2.0 * radius - DASH_GAP;
        let count = (straight / (DASH + DASH_GAP)).round().max(1.0);
        let pitch = straight / count;
        for index in 0..count as u32 {
            let middle = radius + DASH_GAP / 2.0 + pitch * (index as f32 + 0.5);
            for edge in [PEN / 2.0, size.dot(across) - PEN / 2.0] {
                let dash = placed(
                    along * middle + across * edge,
                    along * (pitch - DASH_GAP) + across * PEN,
                );
                parent.spawn((dash, BackgroundColor(colour)));
            }
        }
    }
}
