//! Draws a step's picture. Its two kinds of thing differ in shape as well as in colour.

use bevy::prelude::*;

use crate::game::ui::{cross, line, placed, prelude::*};
use crate::play::view::{Bar, Picture};

pub const SIZE: Vec2 = Vec2::new(630.0, 216.0);
const ROOM: Vec2 = Vec2::new(SIZE.x - 32.0, SIZE.y - 24.0);
const LABEL_WIDTH: f32 = 80.0;
const ROW_LABEL_WIDTH: f32 = 160.0;

pub fn spawn(parent: &mut Parent, theme: &Theme, picture: &Picture) {
    let mut panel = parent.spawn(theme.panel(column(0.0).wide(SIZE.x).tall(SIZE.y)));
    panel.with_children(|panel| match picture {
        &Picture::TenFrames { first, added, taken } => {
            ten_frames(panel, theme, first, added, taken)
        }
        Picture::Rows { each, labels } => rows(panel, theme, *each, labels),
        Picture::Bars(bars) => bars.iter().for_each(|bar| pieces(panel, theme, bar)),
        Picture::Hops { stops, hops } => number_line(panel, theme, stops, hops),
    });
}

fn ten_frames(panel: &mut Parent, theme: &Theme, first: u32, added: u32, taken: u32) {
    let frames = (first + added).div_ceil(10).max(1);
    let side: f32 = if frames <= 2 { 52.0 } else { 36.0 };
    let across = if frames == 4 { 2.0 } else { 3.0 };
    let node = row(18.0).wide((5.0 * side + 18.0) * across + 4.0).wrapping();
    panel.spawn(Node { max_width: px(ROOM.x), ..node }).with_children(|all| {
        for frame in 0..frames {
            all.spawn(rounded(5.0 * side, 2.0 * side, 0.0)).with_children(|cells| {
                for cell in 0..10_u32 {
                    let centre = (Vec2::new((cell % 5) as f32, (cell / 5) as f32) + 0.5) * side;
                    let node = Node { border: px(2).all(), ..placed(centre, Vec2::splat(side)) };
                    let mut square = cells.spawn((node, BorderColor::all(theme.palette.muted)));
                    square.with_children(|square| match 10 * frame + cell {
                        index if index < first - taken => {
                            counter(square, side, side, theme.palette.aside)
                        }
                        index if index < first => {
                            counter(square, side, side, theme.palette.faint);
                            cross(square, side - 4.0, theme.palette.warning)
                        }
                        index if index < first + added => {
                            counter(square, side, side / 8.0, theme.palette.teams[0])
                        }
                        _ => {}
                    });
                }
            });
        }
    });
}

/// In a cell of this side.
fn counter(cell: &mut Parent, side: f32, radius: f32, colour: Color) {
    let side = (side * 0.36).round() * 2.0;
    cell.spawn((rounded(side, side, radius), BackgroundColor(colour)));
}

fn rows(panel: &mut Parent, theme: &Theme, each: u32, labels: &[String]) {
    let palette = theme.palette;
    // A gap after every five makes a row easier to count.
    let cells_across = each as f32 + 0.4 * (each / 5) as f32;
    let side = ((ROOM.x - ROW_LABEL_WIDTH) / cells_across).min(ROOM.y / labels.len() as f32);
    let side = side.min(48.0).floor();
    for label in labels {
        let (fill, ink, radius) = if label.ends_with('?') {
            (palette.accent, palette.accent_ink, side / 8.0)
        } else {
            (palette.teams[0], palette.text, side)
        };
        panel.spawn(row(0.0).tall(side)).with_children(|dots| {
            for dot in 1..=each {
                let margin = px(if dot % 5 == 0 { (side * 0.4).floor() } else { 0.0 }).right();
                let mut cell = dots.spawn(Node { margin, ..rounded(side, side, 0.0) });
                cell.with_children(|cell| counter(cell, side, radius, fill));
            }
            let style = theme.heading().at_most((side * 0.85).min(28.0)).coloured(ink);
            let place = row(0.0).wide(ROW_LABEL_WIDTH).packed().padded(px(16).left());
            dots.spawn((place, children![text(label, style.within(ROW_LABEL_WIDTH - 16.0))]));
        });
    }
}

fn pieces(panel: &mut Parent, theme: &Theme, bar: &Bar) {
    let palette = theme.palette;
    let wholes = bar.pieces.div_ceil(bar.in_a_whole).max(1);
    // A whole is as long in each bar of a picture, and those that do not fit go on below.
    let piece = (120.0 / bar.in_a_whole as f32).floor().clamp(4.0, 60.0);
    let height = if wholes > 8 { 12.0 } else { 30.0 };
    let label = text(&bar.label, theme.heading().at_most(24.0).within(LABEL_WIDTH - 6.0));
    let node = Node { margin: px(8).vertical(), ..row(0.0).wide(ROOM.x).packed() };
    panel.spawn(node).with_children(|line| {
        line.spawn((row(0.0).wide(LABEL_WIDTH), children![label]));
        line.spawn(row(6.0).wide(ROOM.x - LABEL_WIDTH).wrapping().packed()).with_children(|all| {
            for whole in 0..wholes {
                let rim =
                    (Node { border: px(2).all(), ..row(0.0) }, BorderColor::all(palette.text));
                all.spawn(rim).with_children(|parts| {
                    for part in 0..bar.in_a_whole {
                        let is_filled = whole * bar.in_a_whole + part < bar.pieces;
                        let fill = if is_filled { palette.aside } else { Color::NONE };
                        let cut = if is_filled { palette.on_accent } else { palette.muted };
                        let border = px(if part > 0 { 1.5 } else { 0.0 }).left();
                        let node = Node { border, ..rounded(piece, height, 0.0) };
                        parts.spawn((node, BackgroundColor(fill), BorderColor::all(cut)));
                    }
                });
            }
        });
    });
}

fn number_line(panel: &mut Parent, theme: &Theme, stops: &[String], hops: &[String]) {
    const HEIGHT: f32 = 120.0;
    const SEGMENTS: u32 = 12;
    let palette = theme.palette;
    let pitch = (ROOM.x - 180.0) / hops.len() as f32;
    let point = |index: usize| Vec2::new(90.0 + pitch * index as f32, HEIGHT);
    let label = |words: &str, at: Vec2, colour| {
        let style = theme.heading().at_most(28.0).coloured(colour).within(170.0);
        (placed(at, Vec2::new(170.0, 36.0)), children![text(words, style)])
    };
    panel.spawn(rounded(ROOM.x, ROOM.y, 0.0)).with_children(|sheet| {
        sheet.spawn(line(
            Vec2::new(10.0, HEIGHT),
            Vec2::new(ROOM.x - 10.0, HEIGHT),
            3.0,
            palette.muted,
        ));
        for (index, hop) in hops.iter().enumerate() {
            let on_arc = |segment: u32| {
                let share = segment as f32 / SEGMENTS as f32;
                point(index).lerp(point(index + 1), share) - Vec2::Y * 240.0 * share * (1.0 - share)
            };
            for segment in 0..SEGMENTS {
                sheet.spawn(line(on_arc(segment), on_arc(segment + 1), 4.0, palette.aside));
            }
            sheet.spawn(label(hop, on_arc(SEGMENTS / 2) - Vec2::Y * 26.0, palette.text));
        }
        for (index, stop) in stops.iter().enumerate() {
            let colour = if stop == "?" { palette.accent_ink } else { palette.text };
            sheet.spawn(line(point(index), point(index), 16.0, colour));
            sheet.spawn(label(stop, point(index) + Vec2::Y * 34.0, colour));
        }
    });
}
