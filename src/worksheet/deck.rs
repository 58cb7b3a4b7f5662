//! Lays out a deck to print on both sides and cut out, and a sheet to keep its score on.

use krilla::Document;

use super::canvas::{Area, Canvas, Ink, Style};
use super::sheet::draw_footer;
use super::{Meter, Order, RatedHand, WorksheetError, card, key, press::Press};
use crate::solver::Assessment;
use crate::text::{rules_sentence, say};

const COLUMNS: usize = 3;
const ROWS: usize = 4;
const ANSWERS_ON_A_BACK: usize = 4;
const PLAYERS: usize = 5;
const ROUNDS: usize = 20;
const CUT: (Ink, f32) = (Ink::LINE, 0.4);

pub fn print(
    document: &mut Document,
    press: &Press,
    order: &Order,
    puzzles: &[RatedHand],
    meter: &Meter,
) -> Result<(), WorksheetError> {
    let (width, height) = (press.body.width / COLUMNS as f32, press.body.height / ROWS as f32);
    let faces = card::has_faces(order, puzzles);
    for (page, cards) in puzzles.chunks(COLUMNS * ROWS).enumerate() {
        meter.report(0.4..0.95, page * COLUMNS * ROWS, puzzles.len())?;
        for is_back in [false, true] {
            press.add_page(document, |canvas| {
                for (place, puzzle) in cards.iter().enumerate() {
                    // Paper that is turned over on its long edge has its columns the other way round.
                    let column =
                        if is_back { COLUMNS - 1 - place % COLUMNS } else { place % COLUMNS };
                    let left = press.body.left + column as f32 * width;
                    let top = press.body.top + (place / COLUMNS) as f32 * height;
                    let (area, number) =
                        (Area { left, top, width, height }, page * COLUMNS * ROWS + place + 1);
                    let style = Style::regular(8.0).soft().flush_right();
                    canvas.text(&number.to_string(), area.right() - 12.0, area.top + 20.0, style);
                    if is_back {
                        draw_back(canvas, order, puzzle, area)
                    } else {
                        draw_front(canvas, order, puzzle, area, faces)
                    }
                }
                let footer = if is_back { "deck-backs" } else { "deck-fronts" };
                draw_footer(canvas, &say!(order.language, footer), "");
            });
        }
    }
    press.add_page(document, |canvas| draw_score_sheet(canvas, order));
    Ok(())
}

fn draw_front(canvas: &mut Canvas, order: &Order, puzzle: &RatedHand, area: Area, faces: bool) {
    canvas.rounded(area, 0.0, None, Some(CUT));
    let (middle, inner) = (area.middle().0, area.width - 20.0);
    let goal = order.goal();
    canvas.text_within(&goal, (middle, area.top + 38.0), Style::bold(15.0).centred(), inner);
    let cards =
        Area { left: area.left + 10.0, top: area.middle().1 - 40.0, width: inner, height: 80.0 };
    card::draw_hand(canvas, puzzle.hand, cards, faces, 0);
    // The dots are the card's points, and must not tell whether it has a solution.
    let level =
        if order.rules.has_impossible() { Assessment::of_impossible().level } else { puzzle.level };
    if order.rules.has_impossible() {
        canvas.text_within(
            &say!(order.language, "no-solution-rule"),
            (middle, area.top + 52.0),
            Style::regular(8.0).soft().centred(),
            inner,
        );
    }
    canvas.level_dots(level, (middle - 26.0, area.bottom() - 30.0), (13.0, 0.0), 4.2);
    if puzzle.needs_fractions && !order.rules.has_impossible() {
        canvas.text("½", area.left + 12.0, area.top + 24.0, Style::bold(14.0));
    }
}

fn draw_back(canvas: &mut Canvas, order: &Order, puzzle: &RatedHand, area: Area) {
    let mut write = |text: &str, y: f32, style: Style| {
        canvas.text_within(text, (area.middle().0, y), style.centred(), area.width - 24.0);
    };
    write(&key::spaced(puzzle.hand), area.top + 36.0, Style::bold(13.0));
    if puzzle.is_impossible() {
        return write(
            &say!(order.language, "technique-no-solution"),
            area.top + 60.0,
            Style::regular(11.0),
        );
    }
    let answers = key::answers(puzzle.hand, order);
    let shown = answers.iter().filter(|answer| !answer.steps.is_empty()).take(ANSWERS_ON_A_BACK);
    for (line, answer) in (0..).map(|index: u8| f32::from(index)).zip(shown) {
        let y = area.top + 60.0 + 26.0 * line;
        write(&answer.formula, y, Style::regular(11.0));
        write(&answer.steps, y + 10.0, Style::regular(7.5).soft());
    }
    let note = say!(order.language, "deck-other-ways");
    write(&note, area.bottom() - 12.0, Style::regular(7.0).soft());
}

fn draw_score_sheet(canvas: &mut Canvas, order: &Order) {
    let (press, language) = (canvas.press, order.language);
    let body = press.body;
    let title = say!(language, "deck-score-sheet", title = order.title());
    canvas.text_within(&title, (body.left, body.top + 16.0), Style::bold(21.0), body.width);
    let mut y = body.top + 24.0;
    for sentence in [rules_sentence(&order.rules, language), say!(language, "deck-how-to-play")] {
        for line in press.wrap(&sentence, Style::regular(10.5), body.width) {
            y += 15.0;
            canvas.text(&line, body.left, y, Style::regular(10.5));
        }
    }
    let (top, first_width) = (y + 14.0, 60.0);
    let (width, height) =
        ((body.width - first_width) / PLAYERS as f32, (body.bottom() - top) / (ROUNDS + 2) as f32);
    for row in 0..ROUNDS + 2 {
        let (label, fill) = match row {
            0 => (say!(language, "worksheet-name"), Some(Ink::TINT)),
            1..=ROUNDS => (row.to_string(), None),
            _ => (say!(language, "deck-total"), Some(Ink::TINT)),
        };
        let first =
            Area { left: body.left, top: top + row as f32 * height, width: first_width, height };
        canvas.rounded(first, 0.0, fill, Some((Ink::SOFT, 0.5)));
        let (x, y) = first.middle();
        canvas.text_level_with(&label, x, y, Style::bold(10.0).centred());
        for player in 0..PLAYERS {
            let cell = Area { left: first.right() + player as f32 * width, width, ..first };
            canvas.rounded(cell, 0.0, None, Some((Ink::SOFT, 0.5)));
        }
    }
}
