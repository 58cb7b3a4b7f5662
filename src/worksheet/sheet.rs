//! Lays out one pupil's sheet.

use krilla::Document;

use super::canvas::{Area, Canvas, Ink, Style};
use super::press::Press;
use super::{Order, Puzzle, Sheet, card};
use crate::rules::Number;
use crate::solver::Level;
use crate::text::{rules_sentence, say};

const MOST_ROWS: usize = 5;
/// A hand with more digits than this, counting each card as its longest, takes the page's width.
const DIGITS_IN_HALF_A_PAGE: usize = 18;
const GUTTER: f32 = 10.0;
const TALLEST_BOX: f32 = 190.0;
const PADDING: f32 = 11.0;
const WRITING_LINE: (Ink, f32) = (Ink::SOFT, 0.5);
/// Room for a child's handwriting.
const LINE_SPACING: f32 = 24.0;

pub fn print(document: &mut Document, press: &Press, order: &Order, sheet: &Sheet) {
    let is_long = |puzzle: &Puzzle| {
        let cards = puzzle.hand.cards();
        cards.iter().any(|card| card.to_string().len() * cards.len() > DIGITS_IN_HALF_A_PAGE)
    };
    let columns = if sheet.puzzles.iter().any(is_long) { 1 } else { 2 };
    let pages = sheet.puzzles.len().div_ceil(MOST_ROWS * columns);
    let rows = sheet.puzzles.len().div_ceil(pages * columns);
    let highest = sheet.puzzles.iter().flat_map(|puzzle| puzzle.hand.cards()).max().copied();
    let is_full_deck = |highest| (11..=13).contains(&highest);
    let faces = if order.own_hands.is_some() {
        highest.is_some_and(is_full_deck)
    } else {
        *order.rules.range().end() == 13
    };
    for (page, puzzles) in sheet.puzzles.chunks(rows * columns).enumerate() {
        press.add_page(document, |canvas| {
            let top = draw_heading(canvas, order, sheet);
            let width = (press.body.width + GUTTER) / columns as f32 - GUTTER;
            let height =
                TALLEST_BOX.min((press.body.bottom() + GUTTER - top) / rows as f32 - GUTTER);
            for (place, puzzle) in puzzles.iter().enumerate() {
                let left = press.body.left + (place % columns) as f32 * (width + GUTTER);
                let area = Area {
                    left,
                    top: top + (place / columns) as f32 * (height + GUTTER),
                    width,
                    height,
                };
                draw_puzzle(canvas, order, puzzle, page * rows * columns + place + 1, area, faces);
            }
            let footer = say!(order.language, "worksheet-page", page = page + 1, pages = pages);
            draw_footer(canvas, &say!(order.language, "worksheet-dots"), &footer);
        });
    }
}

/// Returns where the heading ends.
fn draw_heading(canvas: &mut Canvas, order: &Order, sheet: &Sheet) -> f32 {
    let (press, language) = (canvas.press, order.language);
    let body = press.body;
    canvas.text(&order.title(), body.left, body.top + 20.0, Style::bold(26.0));

    let (code, style) =
        (say!(language, "worksheet-code", code = sheet.code.as_str()), Style::bold(10.0).centred());
    let width = press.width(&code, style) + 20.0;
    let badge = Area { left: body.right() - width, top: body.top, width, height: 21.0 };
    canvas.rounded(badge, badge.height / 2.0, Some(Ink::TINT), None);
    canvas.text_level_with(&code, badge.middle().0, badge.middle().1, style);

    let (mut y, style) = (body.top + 26.0, Style::regular(11.0));
    for line in press.wrap(&rules_sentence(&order.rules, language), style, body.width) {
        y += 15.0;
        canvas.text(&line, body.left, y, style);
    }
    y += 28.0;
    let blanks = [
        (say!(language, "worksheet-name"), 0.0, 0.6),
        (say!(language, "worksheet-date"), 0.64, 1.0),
    ];
    for (label, from, to) in blanks {
        let (from, to) = (body.left + from * body.width, body.left + to * body.width);
        let width = canvas.text(&label, from, y, Style::bold(10.0));
        canvas.rule(from + width + 6.0, to, y + 2.0, WRITING_LINE);
    }
    y + 16.0
}

fn draw_puzzle(
    canvas: &mut Canvas,
    order: &Order,
    puzzle: &Puzzle,
    number: usize,
    area: Area,
    faces: bool,
) {
    canvas.rounded(area, 8.0, None, Some((Ink::LINE, 0.6)));
    let (left, right, top) = (area.left + PADDING, area.right() - PADDING, area.top + PADDING);

    let (label, radius) = (number.to_string(), 9.0);
    let style =
        canvas.press.fitted(&label, Style::bold(9.5).centred().in_ink(Ink::WHITE), 1.6 * radius);
    canvas.disc(left + radius, top + radius, radius, Some(Ink::BLACK), None);
    canvas.text_level_with(&label, left + radius, top + radius, style);
    for (place, level) in Level::ALL.into_iter().enumerate() {
        let fill = (level <= puzzle.level).then_some(Ink::SOFT);
        canvas.disc(
            right - 2.0,
            top + 26.0 - 6.0 * place as f32,
            1.8,
            fill,
            Some((Ink::SOFT, 0.4)),
        );
    }

    let height = (area.height * 0.42).min(58.0);
    let cards = Area { left: left + 24.0, top, width: right - left - 36.0, height };
    card::draw_hand(canvas, puzzle.hand, cards, faces, number);

    let mut y = area.bottom() - PADDING - 1.0;
    let target = format!("= {}", Number::from(order.rules.target()).pretty());
    let width = canvas.text(&target, right, y, Style::bold(13.0).flush_right());
    canvas.rule(left, right - width - 6.0, y + 1.0, WRITING_LINE);
    while y - 2.0 * LINE_SPACING > cards.bottom() - 6.0 {
        y -= LINE_SPACING;
        canvas.rule(left, right, y + 1.0, (Ink::LINE, 0.4));
    }
}

pub fn draw_footer(canvas: &mut Canvas, left: &str, right: &str) {
    let (body, style) = (canvas.press.body, Style::regular(8.0).in_ink(Ink::SOFT));
    canvas.text(left, body.left, body.bottom() + 15.0, style);
    canvas.text(right, body.right(), body.bottom() + 15.0, style.flush_right());
}
