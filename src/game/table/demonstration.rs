//! Shows what a sign does, with things that move. It plays once, and its last picture tells the same.

use bevy::prelude::*;

use crate::game::ui::{Art, Glide, Pose, Vanishing, cross, placed, prelude::*, tinted_art};
use crate::rules::{Number, Operator, Step};

/// Time to look at the things before they move.
const FIRST_LOOK: f32 = 0.7;
const MOVE: f32 = 0.7;
/// All the moves begin within this time.
const SPREAD: f32 = 1.5;
/// By then everything has come to rest.
pub const SECONDS_TO_DEMONSTRATE: f32 = FIRST_LOOK + SPREAD + MOVE;

/// `step` has small numbers, as a lesson's first hands do.
pub fn demonstrate(parent: &mut Parent, theme: &Theme, step: Step, size: Vec2) {
    let count = |number: Number| number.numerator() as u32;
    let (left, right) = (count(step.left), count(step.right));
    parent.spawn((rounded(size.x, size.y, 0.0), Unspoken)).with_children(|parent| {
        let mut mat = Mat { parent, theme, size };
        match step.operator {
            Operator::Add => mat.join(left, right),
            Operator::Subtract => mat.take_away(left, right),
            Operator::Multiply => mat.form_rows(left, right),
            Operator::Divide if !step.right.is_whole() => {
                mat.cut_bars(count(step.result), step.right.denominator() as u32)
            }
            Operator::Divide if !step.result.is_whole() => mat.cut_bars(left, right),
            Operator::Divide => mat.share_out(left, right),
        }
    });
}

/// Points on it are from its middle.
struct Mat<'a, 'w> {
    parent: &'a mut Parent<'w>,
    theme: &'a Theme,
    size: Vec2,
}

/// The middle of cell `index` of `count`, laid `across` to a row, from the middle of them all.
fn cell_of(index: u32, count: u32, across: u32, pitch: Vec2) -> Vec2 {
    let cells = uvec2(across.min(count), count.div_ceil(across)).as_vec2();
    (uvec2(index % across, index / across).as_vec2() - (cells - 1.0) / 2.0) * pitch
}

/// When the move numbered `index` of `count` begins.
fn turn_of(index: u32, count: u32) -> f32 {
    FIRST_LOOK + SPREAD * index as f32 / count as f32
}

impl Mat<'_, '_> {
    fn node(&self, at: Vec2, size: Vec2) -> Node {
        placed(self.size / 2.0 + at, size.floor())
    }

    fn fruit(&mut self, name: &str, side: f32, at: Vec2, motion: impl Bundle) {
        let node = self.node(at, Vec2::splat(side * 0.94));
        self.parent.spawn((Art::new(format!("things/{name}")), node, motion));
    }

    fn join(&mut self, first: u32, second: u32) {
        let apart = (first.min(3) + second.min(3)) as f32 + 1.5;
        let side = (self.size / vec2(apart, 2.2)).min_element();
        let pitch = Vec2::splat(side);
        let all = first + second;
        for index in 0..all {
            let (name, order, count, way) = match index.checked_sub(first) {
                None => ("apple", index, first, Vec2::NEG_X),
                Some(order) => ("pear", order, second, Vec2::X),
            };
            let heap = way * (self.size.x - side * count.min(3) as f32) / 2.0;
            let from = heap + cell_of(order, count, 3, pitch);
            let to = cell_of(index, all, 5, pitch);
            let slide = Glide::new(Pose::at(from - to), Pose::REST, SPREAD);
            self.fruit(name, side, to, slide.after(FIRST_LOOK + MOVE / 2.0));
        }
    }

    fn take_away(&mut self, all: u32, taken: u32) {
        let side = (self.size / vec2(all.min(5) as f32 + 0.5, 2.2)).min_element();
        for index in 0..all {
            let at = cell_of(index, all, 5, Vec2::splat(side));
            let Some(order) = (all - 1 - index < taken).then_some(all - 1 - index) else {
                self.fruit("apple", side, at, ());
                continue;
            };
            let turn = turn_of(order, taken);
            self.crossed_out_apple(side, at, turn);
            let gone = Pose { offset: vec2(self.size.x / 2.0 - at.x, -side), ..Pose::UNSEEN };
            let leave = Glide::new(Pose::REST, gone, MOVE * 1.4).after(turn);
            self.fruit("apple", side, at, (leave, Vanishing));
        }
    }

    fn crossed_out_apple(&mut self, side: f32, at: Vec2, turn: f32) {
        let faint = tinted_art("things/apple", side * 0.94, Color::WHITE.with_alpha(0.22));
        let node = self.node(at, Vec2::splat(side));
        let mut ghost = self.parent.spawn((node, Glide::pop(MOVE).after(turn), children![faint]));
        ghost.with_children(|ghost| cross(ghost, side, self.theme.palette.muted));
    }

    fn form_rows(&mut self, rows: u32, each: u32) {
        let pitch = (self.size / vec2(each as f32 + 1.0, rows as f32)).min_element().min(50.0);
        for row in 0..rows {
            let turn = turn_of(row, rows);
            let middle = cell_of(row, rows, 1, Vec2::splat(pitch));
            let size = vec2(pitch * (each as f32 + 0.4), pitch * 0.9);
            let tray = Node { border_radius: BorderRadius::MAX, ..self.node(middle, size) };
            self.parent.spawn((tray, BackgroundColor(self.theme.palette.faint)));
            for index in 0..each {
                let at = middle + cell_of(index, each, each, Vec2::splat(pitch));
                let from = Pose { offset: Vec2::X * (-self.size.x / 2.0 - at.x), ..Pose::UNSEEN };
                let roll_in = Glide::new(from, Pose::REST, MOVE).after(turn);
                self.fruit("apple", pitch * 0.88, at, roll_in);
            }
        }
    }

    fn share_out(&mut self, all: u32, plates: u32) {
        let each = all / plates;
        let pitch = (self.size.x / plates as f32).min(130.0);
        let side = (self.size / vec2(all.min(10) as f32 + 0.4, 3.6)).min_element().min(pitch * 0.8);
        let across = ((pitch * 0.86 / side) as u32).clamp(1, each.max(1));
        let plate_at = |plate| cell_of(plate, plates, plates, Vec2::X * pitch);
        let rim = Vec2::Y * (self.size.y / 2.0 - pitch * 0.16);
        for plate in 0..plates {
            let node = self.node(plate_at(plate) + rim, vec2(1.0, 0.3) * pitch * 0.92);
            self.parent.spawn((Art::new("things/plate"), node));
        }
        let pile = Vec2::Y * (side * all.div_ceil(10) as f32 - self.size.y) / 2.0;
        for index in 0..all {
            let (plate, order) = (index % plates, index / plates);
            let beside = cell_of(order % across, across, across, Vec2::X * side);
            let above = Vec2::NEG_Y * side * (0.45 + 0.86 * (order / across) as f32);
            let to = plate_at(plate) + rim + beside + above;
            let from = pile + cell_of(index, all, 10, Vec2::splat(side));
            let deal = Glide::new(Pose::at(from - to), Pose::REST, MOVE).after(turn_of(index, all));
            self.fruit("apple", side, to, deal);
        }
    }

    /// Each bar is one whole. It is cut, and then the pieces that count are coloured.
    fn cut_bars(&mut self, pieces: u32, in_a_whole: u32) {
        let palette = self.theme.palette;
        let wholes = pieces.div_ceil(in_a_whole);
        let across = wholes.min(2);
        let pitch = self.size / uvec2(across, wholes.div_ceil(across).max(2)).as_vec2();
        let piece = ((pitch - 14.0) / vec2(in_a_whole as f32, 1.0)).floor();
        for whole in 0..wholes {
            let middle = cell_of(whole, wholes, across, pitch);
            let bar = self.node(middle, piece * vec2(in_a_whole as f32, 1.0) + 4.0);
            self.parent.spawn((bar, BackgroundColor(palette.text)));
            for part in 0..in_a_whole {
                let at = middle + cell_of(part, in_a_whole, in_a_whole, piece);
                let node = self.node(at, piece - vec2(3.0, 0.0));
                let cut = Glide::pop(MOVE / 2.0).after(FIRST_LOOK / 2.0);
                self.parent.spawn((node.clone(), BackgroundColor(palette.well), cut));
                let index = whole * in_a_whole + part;
                if index < pieces {
                    let colour_in =
                        Glide::pop(MOVE / 2.0).after(turn_of(index, pieces) + MOVE / 2.0);
                    self.parent.spawn((node, BackgroundColor(palette.aside), colour_in));
                }
            }
        }
    }
}
