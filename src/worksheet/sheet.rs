//! Lays out one pupil's sheet.

use krilla::Document;

use super::canvas::{Area, Canvas, Ink, Style};
use super::press::Press;
use super::{Order, RatedHand, Sheet, card};
use crate::rules::Number;

use crate::text::{rules_sentence, rules_sentence_for, say};

const MOST_ROWS: usize = 5;
/// A hand with more digits than this, counting each card as its longest, takes the page's width.
const DIGITS_IN_HALF_A_PAGE: usize = 18;
const GUTTER: f32 = 7.0;
const FIELD_HEIGHT: f32 = 29.0;
const TALLEST_BOX: f32 = 190.0;
const PADDING: f32 = 8.0;
const WRITING_LINE: (Ink, f32) = (Ink::SOFT, 0.5);
/// A child's handwriting needs this much.
const CLOSEST_LINES: f32 = 20.0;

pub fn print(document: &mut Document, press: &Press, order: &Order, sheet: &Sheet) {
    let is_long = |puzzle: &RatedHand| {
        let cards = puzzle.hand.cards();
        cards.iter().any(|card| card.to_string().len() * cards.len() > DIGITS_IN_HALF_A_PAGE)
    };
    let columns = if sheet.puzzles.iter().any(is_long) { 1 } else { 2 };
    let pages = sheet.puzzles.len().div_ceil(MOST_ROWS * columns);
    let rows = sheet.puzzles.len().div_ceil(pages * columns);
    let faces = card::has_faces(order, &sheet.puzzles);
    for (page, puzzles) in sheet.puzzles.chunks(rows * columns).enumerate() {
        press.add_page(document, |canvas| {
            let top = draw_heading(canvas, order, sheet);
            let width = (press.body.width + GUTTER) / columns as f32 - GUTTER;
            let height =
                TALLEST_BOX.min((press.body.bottom() + GUTTER - top) / rows as f32 - GUTTER);
            for (place, puzzle) in puzzles.iter().enumerate() {
                let left = press.body.left + (place % columns) as f32 * (width + GUTTER);
                let top = top + (place / columns) as f32 * (height + GUTTER);
                let area = Area { left, top, width, height };
                draw_puzzle(canvas, order, puzzle, page * rows * columns + place + 1, area, faces);
            }
            let footer = say!(order.language, "worksheet-page", page = page + 1, pages = pages);
            let has_fractions = puzzles.iter().any(|puzzle| puzzle.needs_fractions);
            let legend = if order.rules.has_impossible() {
                "no-solution-on-paper"
            } else if has_fractions {
                "worksheet-dots-and-fractions"
            } else {
                "worksheet-dots"
            };
            draw_footer(canvas, &say!(order.language, legend), &footer);
        });
    }
}

/// Returns where the heading ends.
fn draw_heading(canvas: &mut Canvas, order: &Order, sheet: &Sheet) -> f32 {
    let (press, language) = (canvas.press, order.language);
    let body = press.body;
    let (code, style) =
        (say!(language, "worksheet-code", code = sheet.code.as_str()), Style::bold(10.0).centred());
    let width = press.width(&code, style) + 20.0;
    // Every sheet of a set has the same heading, whether or not its pupil has weak facts.
    let rules = if order.weak_facts {
        rules_sentence_for(&say!(language, "worksheet-any-target"), &order.rules, language)
    } else {
        rules_sentence(&order.rules, language)
    };
    let rules = press.wrap(&rules, Style::regular(10.0), body.width);
    let fields = body.top + 30.0 + 13.0 * rules.len() as f32;
    canvas.stamp(format!("heading of {}", sheet.code), (0.0, 0.0), |canvas| {
        let badge = Area { left: body.right() - width, top: body.top - 2.0, width, height: 21.0 };
        canvas.rounded(badge, badge.height / 2.0, Some(Ink::TINT), None);
        canvas.text_level_with(&code, badge.middle().0, badge.middle().1, style);
        canvas.text_within(
            &order.title(),
            (body.left, body.top + 16.0),
            Style::bold(21.0),
            body.width - width - 12.0,
        );
        for (line, words) in (0..).map(|index: u8| f32::from(index)).zip(&rules) {
            canvas.text(words, body.left, body.top + 34.0 + 13.0 * line, Style::regular(10.0));
        }
        let (pupil, out_of) = (&sheet.pupil, format!("/ {}", sheet.puzzles.len()));
        let mut left = body.left;
        for (label, value, share) in [
            ("name", &pupil.name, 0.38),
            ("class", &pupil.class, 0.17),
            ("number", &pupil.number, 0.12),
            ("date", &String::new(), 0.18),
            ("score", &out_of, 0.15),
        ] {
            let width = share * (body.width - 4.0 * GUTTER);
            let field = Area { left, top: fields, width, height: FIELD_HEIGHT };
            canvas.rounded(field, 5.0, None, Some(WRITING_LINE));
            let caption = say!(language, format!("worksheet-{label}"));
            let small = Style::regular(7.0).soft();
            canvas.text(&caption, left + 5.0, fields + 9.0, small);
            // Tall marks, as in Thai, would touch a caption above them.
            let indent = 8.0 + if label == "name" { press.width(&caption, small) } else { 0.0 };
            let (x, style) = if label == "score" {
                (field.right() - 6.0, Style::bold(12.0).flush_right())
            } else {
                (left + indent, Style::bold(13.0))
            };
            if !value.is_empty() {
                canvas.text_within(value, (x, field.bottom() - 6.0), style, width - indent - 6.0);
            }
            left = field.right() + GUTTER;
        }
    });
    fields + FIELD_HEIGHT + GUTTER
}

fn draw_puzzle(
    canvas: &mut Canvas,
    order: &Order,
    puzzle: &RatedHand,
    number: usize,
    area: Area,
    faces: bool,
) {
    let (frame, corner) = (Area::sized(area.width, area.height), (area.left, area.top));
    let cards = Area {
        left: PADDING + 40.0,
        top: PADDING - 1.0,
        width: frame.width - 2.0 * PADDING - 60.0,
        height: (frame.height * 0.36).min(58.0),
    };
    let steps = puzzle.hand.cards().len() - 1;
    let target = format!("= {}", Number::from(puzzle.rules(&order.rules).target()).pretty());
    let target_size = if order.weak_facts { 19.0 } else { 13.0 };
    canvas.stamp(format!("box {number} {steps} {target} {frame:?}"), corner, |canvas| {
        draw_box(canvas, (&target, target_size), number, steps, frame, cards.bottom())
    });
    let name = format!("hand {} {target} {} {faces} {frame:?}", puzzle.hand, number % 4);
    canvas.stamp(name, corner, |canvas| {
        card::draw_hand(canvas, puzzle.hand, cards, faces, number);
        // The marks would tell which hands have a solution.
        if order.rules.has_impossible() {
            return;
        }
        let first_dot = (frame.right() - PADDING - 2.0, PADDING + 26.0);
        canvas.level_dots(puzzle.level, first_dot, (0.0, -6.0), 1.8);
        if puzzle.needs_fractions {
            canvas.text("½", PADDING + 9.0, PADDING + 35.0, Style::bold(14.0).centred());
        }
    });
}

/// The frame, the hand's number, and a line for each step below `top`.
fn draw_box(
    canvas: &mut Canvas,
    (target, target_size): (&str, f32),
    number: usize,
    steps: usize,
    frame: Area,
    top: f32,
) {
    canvas.rounded(frame, 8.0, None, Some((Ink::LINE, 0.6)));
    let (label, radius, right) = (number.to_string(), 9.0, frame.right() - PADDING);
    let style =
        canvas.press.fitted(&label, Style::bold(9.5).centred().in_ink(Ink::WHITE), 1.6 * radius);
    canvas.disc(PADDING + radius, PADDING + radius, radius, Some(Ink::BLACK), None);
    canvas.text_level_with(&label, PADDING + radius, PADDING + radius, style);

    let bottom = frame.bottom() - PADDING + 1.0;
    let lines = steps.min(((bottom - top) / CLOSEST_LINES) as usize).max(steps.min(3));
    let width = canvas.text(target, right, bottom - 1.0, Style::bold(target_size).flush_right());
    canvas.rule(PADDING, right - width - 6.0, bottom, WRITING_LINE);
    for line in 1..lines {
        let y = top + (bottom - top) * line as f32 / lines as f32;
        canvas.rule(PADDING, right, y, WRITING_LINE);
    }
}

pub fn draw_footer(canvas: &mut Canvas, left: &str, right: &str) {
    let (body, style) = (canvas.press.body, Style::regular(8.0).soft());
    canvas.stamp(format!("footer {left}"), (body.left, body.bottom() + 15.0), |canvas| {
        _ = canvas.text_within(left, (0.0, 0.0), style, body.width - 70.0)
    });
    canvas.text(right, body.right(), body.bottom() + 15.0, style.flush_right());
}
